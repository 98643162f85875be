"""The palette: dark, quiet ground and bright pieces. Colours are "#rrggbb" or "#rrggbbaa"."""

from functools import cache

import pygame

from spacegames.engine.pieces import Tone

VOID = "#070b16"
PANEL = "#0f182b"
RAISED = "#1b2942"
LINE = "#263754"
BORDER = "#3d5378"
FLOOR = "#101a2d"
TEXT = "#e8f0fa"
DIM = "#93a5c2"
WHITE = "#ffffff"

YOU = "#58c8ff"
GOAL = "#8cf5a8"
RISK = "#ffc857"
FATAL = "#ff4d6d"
ENEMY = "#f08d3a"
WORMHOLE = "#b197ff"
SECOND_WORMHOLE = "#5fe3d6"

TONES = {
    Tone.PLAIN: DIM,
    Tone.YOU: YOU,
    Tone.GOAL: GOAL,
    Tone.RISK: RISK,
    Tone.FATAL: FATAL,
    Tone.ENEMY: ENEMY,
    Tone.WORMHOLE: WORMHOLE,
    Tone.SECOND_WORMHOLE: SECOND_WORMHOLE,
}

# What takes a colour's place in high contrast.
STARK = {
    VOID: "#000000",
    PANEL: "#000000",
    RAISED: "#141c2c",
    LINE: "#7f93b8",
    BORDER: "#b4c4e0",
    TEXT: "#ffffff",
    DIM: "#dfe8f7",
    YOU: "#7fdcff",
    FATAL: "#ff8096",
}


def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"


@cache
def mixed(ground: str, colour: str, share: float) -> str:
    """Return an opaque blend of `colour` into `ground`."""
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(ground).lerp(colour, share))
