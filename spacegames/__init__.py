"""Trek & Trench. These names are the Python API; importing them does not import pygame."""

from spacegames.engine.actions import Edit, Fly, Teleport, Warp
from spacegames.engine.maps import MapError
from spacegames.engine.turn import Status
from spacegames.games import TrekEngine, TrenchEngine

__version__ = "1.0.0"

__all__ = [
    "Edit",
    "Fly",
    "MapError",
    "Status",
    "Teleport",
    "TrekEngine",
    "TrenchEngine",
    "Warp",
]
