"""Sample maps as text."""

from tests.engine.boards import galaxy_text

GALAXY = galaxy_text("U-D*", "F@-E")
NAMED_GALAXY = f"name: Café\nwormhole: 3,3 9,7\n{GALAXY}\n"
TRENCH = "*.**\nX-Hv\n****"
CLEAN = "name: Zoë\nX-*-\n-Tv-\n----\n"
