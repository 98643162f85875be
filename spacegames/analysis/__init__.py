"""Questions asked of the rules. Each answers by running them, and knows nothing of pygame."""
