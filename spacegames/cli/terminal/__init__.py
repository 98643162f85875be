"""The text games: plain lines in and out, as in the originals."""
