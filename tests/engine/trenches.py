"""Moves on small trenches."""


def fly(game, words):
    """Play moves as `check` writes them, and give the last turn's events."""
    return [game.step(game.rules.read_action(word)) for word in words.split()][-1]
