"""Draws what an aimed move would bring: ghosts, arrows, wrecks and energy."""

from collections import Counter

from pygame import FRect, Vector2

from spacegames.engine import events
from spacegames.engine.events import Event
from spacegames.engine.grid import Square, angle_of, neighbours, step_toward
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Token
from spacegames.engine.turn import Stuck
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.view.board import marks
from spacegames.view.board.pieces import colour_of, draw_hull_pips, draw_token
from spacegames.view.motion.animation import PLAYERS

# A piece where it will be: its share of a square, and its opacity.
GHOST_SIZE, GHOST_OPACITY = 0.66, 0.55
# In a smaller cell, a tag would hide several pieces.
ROOM_FOR_A_TAG = 56


def draw(canvas: Canvas, board: Board, tokens: list[Token], coming: list[Event]) -> None:
    """Draw a preview of the events that a move would bring."""
    standing = {token[:2]: token for token in tokens}
    struck = events.Damaged | events.Shielded | events.Deflected
    blows = {event.square for event in coming if isinstance(event, struck)}
    covered = (at for e in coming if isinstance(e, events.ModuleActed) for at in e.squares)
    for square in filter(board.shows, dict.fromkeys(covered)):
        marks.draw_reach(canvas, board, square)
    energy: Counter[Square] = Counter()
    for event in coming:
        if not board.shows(event.square) and not isinstance(event, events.Fired):
            continue
        centre = board.centre(event.square)
        match event:
            case events.Warped():
                hull = min(one.hull for one in coming if isinstance(one, events.Weakened))
                _draw_warp(canvas, board, event, hull)
            case events.Moved(end, piece, start) if piece not in PLAYERS:
                ghost = standing.get((piece, start), Token(piece, start))
                ghost = ghost._replace(angle=angle_of(start, end), laden=False, asleep=False)
                draw_token(canvas, ghost, centre, board.cell * GHOST_SIZE, opacity=GHOST_OPACITY)
                marks.draw_step(canvas, board, start, end, colour_of(piece))
            case events.Moved(end, _, start) if end not in (start, *neighbours(start)):
                marks.draw_arc(canvas, board, start, end)
            case events.Spawned(square, piece):
                ghost = Token(piece, square)
                draw_token(canvas, ghost, centre, board.cell * GHOST_SIZE, opacity=GHOST_OPACITY)
            case events.Launched(_, start):
                marks.draw_dashes(canvas, centre, board.centre(start), theme.YOU)
            case events.Pulsed():
                canvas.circle(centre, board.cell * 1.5, theme.YOU, 2)
            case events.Charged(square, gain):
                energy[square] += gain
            case events.Deflected(square, energy=price):
                energy[square] -= price
            case events.Transited(end, start):
                marks.draw_dashes(canvas, board.centre(start), centre, theme.WORMHOLE)
                ship = next(token for token in tokens if token.piece in PLAYERS)
                draw_token(canvas, ship, centre, board.cell * GHOST_SIZE, opacity=GHOST_OPACITY)
            case events.WormholeBlocked(far, piece):
                near = next(e.square for e in coming if isinstance(e, events.Moved))
                marks.draw_dashes(canvas, board.centre(near), centre, theme.WORMHOLE)
                marks.draw_stuck(canvas, board, Stuck(piece, step_toward(far, near), far))
            case events.Fired(_, gun):
                muzzle = board.centre(gun).move_towards(centre, board.cell / 2)
                canvas.line(muzzle, centre, theme.FATAL, 3)
            case events.Stolen(end, start):
                marks.draw_step(canvas, board, start, end, theme.GOAL)
            # A wreck on the player's own square is part of a blow, which has its own mark.
            case events.Destroyed(square) if square not in blows:
                marks.draw_wreck(canvas, board, square)
    for square, hull in Counter(e.square for e in coming if isinstance(e, events.Weakened)).items():
        marks.draw_hull_lost(canvas, board, square, hull)
    for square, change in energy.items():
        marks.draw_gain(canvas, board, square, change)


def _draw_warp(canvas: Canvas, board: Board, warp: events.Warped, hull: int) -> None:
    """Draw the flagship's ghost on its next berth, with the hull that it will have."""
    centre, declared = board.centre(warp.square), DECLARED[warp.piece]
    marks.draw_warp(canvas, board, warp.start, warp.square)
    canvas.sprite(declared.sprite, centre, board.cell * 0.72, opacity=0.8)
    canvas.sprite(declared.sprite, centre, board.cell * 0.72, opacity=0.45, tint=marks.WARPING)
    draw_hull_pips(
        canvas,
        centre + Vector2(0, board.cell * 0.45),
        max(8, board.cell * 0.18),
        hull,
        declared.hull,
    )
    if board.cell >= ROOM_FOR_A_TAG:
        tag = Box(
            canvas, FRect(0, 0, 112, 20).move_to(center=centre - Vector2(0, board.cell * 0.7))
        )
        tag.clamp_ip(board.rect)
        tag.plate(theme.VOID, marks.WARPING, cut=5).caps("Warps here", 10, marks.WARPING, "center")
