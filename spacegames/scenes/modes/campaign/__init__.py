"""A game's missions: their chart, and the end of a chapter."""
