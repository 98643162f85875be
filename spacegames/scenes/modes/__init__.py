"""The screens of every way to play but Classic, and those that look back at a game."""
