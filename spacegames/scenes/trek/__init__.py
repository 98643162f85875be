"""What Trek adds to the shared game scene: tiles, controls and cheats."""
