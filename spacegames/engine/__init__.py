"""The rules. Nothing in here knows of pygame, files or time."""
