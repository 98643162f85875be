"""The voyage's own screens. Start reading at `course.go_on`. Its legs use the game scenes."""
