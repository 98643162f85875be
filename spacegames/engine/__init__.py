"""The rules. Nothing in here knows of pygame, files, time or map text."""
