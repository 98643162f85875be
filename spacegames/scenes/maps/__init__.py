"""The screens that choose or make a map to play."""
