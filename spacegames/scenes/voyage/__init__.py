"""The voyage's own screens. Start reading at `flow.go_on`. Its legs use the game scenes."""
