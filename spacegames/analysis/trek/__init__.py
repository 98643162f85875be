"""Trek's bounds, shortcuts and generator. Start reading at `model.py`."""
