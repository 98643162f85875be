"""Trek & Trench. These names are the Python API; importing them does not import pygame."""

from typing import TYPE_CHECKING

__version__ = "1.0.0"

__all__ = [  # noqa: F405
    "Edit",
    "Fly",
    "MapError",
    "Module",
    "Status",
    "System",
    "Teleport",
    "TrekEngine",
    "TrenchEngine",
    "Use",
    "Warp",
    "best_move",
    "odds",
    "win_chance",
]

if TYPE_CHECKING:
    from spacegames.api import *  # noqa: F403


def __getattr__(name: str) -> object:
    """Load the rules when they are first asked for, so that the title opens without them."""
    if name not in __all__:
        raise AttributeError(f"module 'spacegames' has no attribute {name!r}")
    from spacegames import api

    return getattr(api, name)
