"""A campaign's chart, and the ends of its chapters."""
