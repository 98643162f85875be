"""A galaxy and a trench with systems."""

from tests.engine.boards import galaxy_text

KIT = "hull: 2\nenergy: 6\nsystems: torpedo jump cloak pulse\n"
GALAXY = galaxy_text("U-------M", "", "", "", "D-E")
TRENCH = "----------\nX-------v-\n----------"
