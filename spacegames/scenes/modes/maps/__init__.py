"""The player's own maps and packs."""
