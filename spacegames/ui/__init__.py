"""Window, input, drawing and widgets. Nothing in here knows any game's rules."""
