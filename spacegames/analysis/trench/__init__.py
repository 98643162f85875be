"""The trench run's bounds, shortcuts and generator. Start reading at `model.py`."""
