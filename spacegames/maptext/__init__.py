"""Reads and writes maps and packs as text, and mends pasted ones."""
