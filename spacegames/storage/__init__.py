"""What the player keeps: saves, records and settings. It is handed its folder."""
