"""What the trench adds to the shared game scene: tiles, controls and cheats."""
