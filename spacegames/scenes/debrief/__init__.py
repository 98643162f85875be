"""The debrief after a game with dice, which tells luck from skill."""
