"""Draws a piece as its declaration describes it."""

import math

from pygame import FRect, Vector2
from pygame.typing import Point

from spacegames.engine.maps import DECLARED, letter_of
from spacegames.engine.pieces import Piece, Token
from spacegames.ui import lettering, theme
from spacegames.ui.canvas import Canvas

# In cells.
GLOW, VENT_GLOW, LETTER_TILE = 1.25, 2.2, 0.78
HULL_PIP = "#ff8096"
# In seconds.
STAR_BREATH, VENT_PULSE, WORMHOLE_TURN = 3, 1.2, 8


def colour_of(piece: Piece) -> str:
    return theme.TONES[DECLARED[piece].tone]


def draw_icon(canvas: Canvas, piece: Piece, centre: Point, size: float) -> None:
    if canvas.style.letter_tiles:
        draw_letter(canvas, DECLARED[piece].letter_for(), centre, size, colour_of(piece))
    else:
        canvas.sprite(DECLARED[piece].sprite, centre, size)


def draw_letter(
    canvas: Canvas, letter: str, centre: Point, size: float, colour: str, opacity: float = 1
) -> None:
    tile = lettering.tile(letter, canvas.px(size), canvas.ink(colour))
    canvas.blit(tile, centre, opacity=opacity)


def draw_hull_pips(canvas: Canvas, centre: Vector2, pip: float, left: int, most: int) -> None:
    plate = FRect(0, 0, pip * (most + 0.6), pip * 1.35).move_to(center=centre)
    canvas.plate(plate, theme.VOID, HULL_PIP, cut=pip / 3)
    for n in range(most):
        size, tint = (pip, HULL_PIP) if n < left else (pip * 0.6, theme.BORDER)
        canvas.sprite("hull_pip", centre + Vector2(pip * (n - (most - 1) / 2), 0), size, tint=tint)


def draw_token(
    canvas: Canvas,
    token: Token,
    centre: Vector2,
    cell: float,
    clock: float = 0,
    opacity: float = 1,
    scale: float = 1,
) -> None:
    """Draw a piece with its glow, its idle motion at this `clock`, and what it carries."""
    look, colour = DECLARED[token.piece], colour_of(token.piece)
    angle, scale, glow, light = token.angle - look.sprite_faces, round(scale, 1), GLOW, 0.3
    if token.piece is Piece.STAR:
        # Neighbours twinkle out of step. The sprite has a glow of its own.
        phase, light = token.square.row * 1.7 + token.square.col * 2.3, 0
        opacity *= 0.88 + 0.12 * math.sin(clock * math.tau / STAR_BREATH + phase)
    elif token.piece is Piece.VENT:
        glow, light = VENT_GLOW, 0.5 + 0.25 * math.sin(clock * math.tau / VENT_PULSE)
    elif token.piece in (Piece.WORMHOLE, Piece.SECOND_WORMHOLE):
        # Its three arms are alike, so forty pictures make a whole turn.
        light, angle = 0.2, clock * 360 / WORMHOLE_TURN % 120 // 3 * 3
    elif token.piece is Piece.BERTH:
        light = 0
    elif token.piece is Piece.LURKER:
        light = 0
        opacity *= (0.5 if canvas.style.letter_tiles else 0.85) + 0.15 * math.sin(clock * 2)
    elif look.hull > 1:
        glow, light = VENT_GLOW * 1.5, 0.6
    elif token.asleep:
        light, opacity = 0, opacity * (0.55 if canvas.style.letter_tiles else 1)
    canvas.glow(centre, cell * glow, colour, light * opacity)
    if canvas.style.letter_tiles:
        draw_letter(canvas, letter_of(token), centre, cell * LETTER_TILE * scale, colour, opacity)
    else:
        sprite = f"{look.sprite}_asleep" if token.asleep else look.sprite
        sprite += "_hurt" * (look.hull > 1 >= token.hull)
        canvas.sprite(sprite, centre, cell * look.size * scale, angle, opacity)
    if token.hull:
        draw_hull_pips(
            canvas, centre + Vector2(0, cell * 0.42), max(8, cell * 0.22), token.hull, look.hull
        )
    if token.countdown:
        # A letter tile has its letter in the middle.
        at = centre + Vector2(cell, -cell) * 0.32 * canvas.style.letter_tiles
        side = max(18, cell * 0.34)
        canvas.plate(FRect(0, 0, side, side).move_to(center=at), theme.VOID, cut=side / 3)
        canvas.caps(str(token.countdown), at, max(10, round(cell * 0.21)), anchor="center")
    if token.laden and token.piece is Piece.XWING:
        canvas.glow(centre, cell * 1.9, theme.YOU, 0.5)
        canvas.circle(centre, cell * 0.62, theme.YOU, 2)
    elif token.laden:
        corner = centre + Vector2(cell, -cell) * 0.36
        canvas.circle(corner, cell * 0.17, theme.VOID)
        canvas.circle(corner, cell * 0.17, theme.GOAL, 1)
        draw_icon(canvas, Piece.DILITHIUM, corner, cell * 0.27)
