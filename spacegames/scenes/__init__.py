"""The screens. `manager.py` switches between `title.py`, `trek/`, `trench/` and the rest."""
