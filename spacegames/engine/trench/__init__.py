"""The trench's rules. `classic.py` is the original game, and `rules.py` adds the missions to it."""
