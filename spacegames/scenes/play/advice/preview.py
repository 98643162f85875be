"""The next turn, drawn on the board: where each enemy will go, and what will be hit."""

from pygame import Vector2

from spacegames.engine import events
from spacegames.engine.events import Event
from spacegames.engine.grid import Square, angle_of
from spacegames.engine.pieces import Token
from spacegames.scenes.pieces import colour_of, draw_token
from spacegames.scenes.play import marks
from spacegames.scenes.play.event_animations import PLAYERS
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas


def draw(canvas: Canvas, board: Board, tokens: list[Token], coming: list[Event]) -> None:
    standing = {token[:2]: token for token in tokens}
    for event in coming:
        if not board.shows(event.square) and not isinstance(event, events.Fired):
            continue
        centre = board.centre(event.square)
        match event:
            case events.Moved(end, piece, start) if piece not in PLAYERS:
                ghost = standing[piece, start]._replace(angle=angle_of(start, end), laden=False)
                draw_token(canvas, ghost, centre, board.cell * 0.66, opacity=0.55)
                _arrow(canvas, board, start, end, colour_of(piece))
            case events.Transited(end, start):
                marks.draw_dashes(canvas, board.centre(start), centre, theme.WORMHOLE)
                marks.draw_legal(canvas, board, end, theme.WORMHOLE, lit=True)
            case events.Fired(_, gun):
                canvas.line(board.centre(gun) - (board.cell / 2, 0), centre, theme.FATAL, 3)
            case events.Stolen(end, start):
                _arrow(canvas, board, start, end, theme.GOAL)
            case events.Destroyed() | events.WormholeBlocked():
                _cross(canvas, centre, board.cell * 0.24, theme.RISK)
            case events.Shielded():
                canvas.circle(centre, board.cell * 0.5, theme.YOU, 3)
            case events.Lost():
                marks.draw_legal(canvas, board, event.square, theme.FATAL, lit=True)
                canvas.sprite("warning", centre, board.cell * 0.6, tint=theme.VOID)
                canvas.sprite("warning", centre, board.cell * 0.5, tint=theme.WHITE)


def _arrow(canvas: Canvas, board: Board, start: Square, end: Square, colour: str) -> None:
    between = board.centre(start).lerp(board.centre(end), 0.55)
    for size, tint in ((0.44, theme.VOID), (0.34, colour)):
        canvas.sprite("arrow", between, board.cell * size, angle_of(start, end), tint=tint)


def _cross(canvas: Canvas, centre: Vector2, reach: float, colour: str) -> None:
    for weight, ink in ((7, theme.VOID), (4, colour)):
        for arm in (Vector2(reach, reach), Vector2(reach, -reach)):
            canvas.line(centre - arm, centre + arm, ink, weight)
