"""The command line: its arguments, the window's launch, `check` and the text games."""
