"""How each piece looks, and what the legend says of it."""

import math
from typing import NamedTuple

from pygame import Vector2
from pygame.typing import Point

from spacegames.engine.events import Piece
from spacegames.engine.grid import Square
from spacegames.ui import lettering, theme
from spacegames.ui.canvas import Canvas


class Look(NamedTuple):
    name: str
    sprite: str
    letter: str
    colour: str
    size: float
    legend: str


LOOKS = {
    Piece.SHIP: Look("Your ship", "ship", "U", theme.YOU, 0.86, "Warps one sector each turn."),
    Piece.DILITHIUM: Look(
        "Dilithium", "dilithium", "D", theme.GOAL, 0.84, "Land on it to take it aboard."
    ),
    Piece.EARTH: Look(
        "Earth", "earth", "E", theme.YOU, 0.92, "End next to it with a crystal to win."
    ),
    Piece.FERENGI: Look(
        "Ferengi", "ferengi", "F", theme.FERENGI, 0.84, "Steals from a ship next to it."
    ),
    Piece.ANOMALY: Look(
        "Anomaly", "anomaly", "@", theme.FATAL, 0.9, "Jumps anywhere. Fatal to touch."
    ),
    Piece.WORMHOLE: Look(
        "Wormhole", "wormhole", "W", theme.WORMHOLE, 0.92, "Carries you to its other mouth."
    ),
    Piece.STAR: Look("Star", "star", "*", theme.RISK, 0.78, "Blocks the way."),
    Piece.MARAUDER: Look(
        "Marauder",
        "marauder",
        "M",
        theme.FATAL,
        0.86,
        "Steps toward you, and sticks behind anything solid.",
    ),
    Piece.RAIDER: Look(
        "Raider", "raider", "R", theme.FERENGI, 0.84, "Closes in, steals, then backs away from you."
    ),
    Piece.DRIFTER: Look(
        "Drifter",
        "drifter",
        ">",
        theme.FATAL,
        0.86,
        "Flies straight, bounces, and is fatal to touch.",
    ),
    Piece.SECOND_WORMHOLE: Look(
        "Wormhole 2", "wormhole_2", "O", theme.SECOND_WORMHOLE, 0.92, "A second pair of mouths."
    ),
    Piece.HUNTER: Look(
        "Hunter",
        "hunter",
        "T",
        theme.FERENGI,
        0.96,
        "Wakes within six columns and steps toward you, cracking any wall it hits.",
    ),
    Piece.GUN: Look(
        "Gun",
        "gun",
        "G",
        theme.RISK,
        0.96,
        "Be in its row within six columns, and after your move it fires, even at a wall.",
    ),
    Piece.SHIELD: Look(
        "Shield",
        "shield",
        "S",
        theme.YOU,
        0.86,
        "Fly onto it and survive one blow, even smashing through a wall.",
    ),
    Piece.XWING: Look("X-wing", "xwing", "X", theme.YOU, 1.04, "Always flies one column forward."),
    Piece.VENT: Look("Vent", "vent", "v", theme.GOAL, 1.0, "Fly onto it to win."),
    Piece.TIE: Look(
        "TIE", "tie", "H", theme.FATAL, 0.94, "Moves one square at random, even into you or a wall."
    ),
    Piece.WALL: Look(
        "Wall", "hull_5", "*", theme.DIM, 1.0, "Fatal to fly into. A hit makes it debris."
    ),
    Piece.DEBRIS: Look(
        "Debris", "debris", ".", theme.FERENGI, 0.9, "Fatal to fly into. A hit clears it."
    ),
}


class Token(NamedTuple):
    """A piece on a board. `laden` marks a ship that carries the crystal, or a shield."""

    piece: Piece
    square: Square
    angle: float = 0
    laden: bool = False
    asleep: bool = False


def by_letter(*pieces: Piece) -> dict[str, Token]:
    """A token for each piece, under its letter in the map text."""
    return {LOOKS[piece].letter: Token(piece, Square(0, 0)) for piece in pieces}


def angle_of(start: Square, end: Square) -> int:
    """The way from one square to another, in degrees anticlockwise from east, to an eighth."""
    return round(math.degrees(math.atan2(start.row - end.row, end.col - start.col)) / 45) * 45


def draw_icon(canvas: Canvas, piece: Piece, centre: Point, size: float) -> None:
    look = LOOKS[piece]
    if canvas.style.letter_tiles:
        draw_letter(canvas, look.letter, centre, size, look.colour)
    else:
        canvas.sprite(look.sprite, centre, size)


def draw_letter(
    canvas: Canvas, letter: str, centre: Point, size: float, colour: str, opacity: float = 1
) -> None:
    canvas.blit(
        lettering.tile(letter, canvas.px(size), canvas.ink(colour)), centre, opacity=opacity
    )


def draw_token(
    canvas: Canvas,
    token: Token,
    centre: Vector2,
    cell: float,
    clock: float = 0,
    opacity: float = 1,
    scale: float = 1,
) -> None:
    look, angle = LOOKS[token.piece], token.angle
    # Neighbours are out of step with each other, so the board never pulses as one.
    phase = token.square.row * 1.7 + token.square.col * 2.3
    match token.piece:
        case Piece.STAR:
            # Its sprite has a glow of its own.
            light, opacity = 0.0, opacity * (0.88 + 0.12 * math.sin(clock * math.tau / 3 + phase))
        case Piece.VENT:
            light = 0.5 + 0.25 * math.sin(clock * math.tau / 1.2)
        case Piece.WORMHOLE | Piece.SECOND_WORMHOLE:
            # It has three like arms, so forty pictures make a whole turn.
            light, angle = 0.2, clock * 360 / 8 % 120 // 3 * 3
        case _ if token.asleep:
            light, opacity = 0.0, opacity * 0.7
        case _:
            light = 0.3
    canvas.glow(
        centre, cell * (2.2 if token.piece is Piece.VENT else 1.25), look.colour, light * opacity
    )
    if canvas.style.letter_tiles:
        draw_letter(
            canvas, _letter(token), centre, cell * 0.78 * round(scale, 1), look.colour, opacity
        )
    else:
        canvas.sprite(look.sprite, centre, cell * look.size * round(scale, 1), angle, opacity)
    if token.asleep:
        canvas.sprite("asleep", centre + Vector2(cell, -cell) * 0.38, cell * 0.34)
    if token.laden and token.piece is Piece.XWING:
        canvas.glow(centre, cell * 1.9, theme.YOU, 0.5)
        canvas.circle(centre, cell * 0.62, theme.YOU, 2)
    elif token.laden:
        corner = centre + Vector2(cell, -cell) * 0.36
        canvas.circle(corner, cell * 0.17, theme.VOID)
        canvas.circle(corner, cell * 0.17, theme.GOAL, 1)
        draw_icon(canvas, Piece.DILITHIUM, corner, cell * 0.27)


def _letter(token: Token) -> str:
    if token.piece is Piece.DRIFTER:
        return ">^<Y"[round(token.angle / 90) % 4]
    return "$" if token.piece is Piece.RAIDER and token.laden else LOOKS[token.piece].letter
