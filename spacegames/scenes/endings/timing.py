"""The clock that all endings share, in seconds from the moment of the win."""

# The board shows the win first, and an ending's picture takes over from here.
SEEN_FROM = 0.7
# By now the picture has come to rest.
STILL = 4.0
