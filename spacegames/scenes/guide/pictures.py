"""The two small boards of a diagram, drawn with the marks of the board in play."""

from typing import Any

from pygame import FRect, Vector2

from spacegames.engine import events
from spacegames.engine.forecast import Fate
from spacegames.engine.grid import EMPTY, Square, neighbours
from spacegames.engine.kit import System
from spacegames.engine.pieces import Token
from spacegames.engine.turn import State, Status
from spacegames.games import Game
from spacegames.scenes.pieces import colour_of, draw_token
from spacegames.scenes.play import marks
from spacegames.scenes.play.advice import preview
from spacegames.scenes.play.view import view_class
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.canvas import Canvas
from spacegames.wording.guide.diagrams import Diagram

# The opacity of a piece where it was.
TRACE = 0.28
# The word that is pinned on the square of an event.
CALLOUTS = {
    events.Won: "Won",
    events.Lost: "Lost",
    events.Refused: "Refused",
    events.Collected: "Aboard",
    events.Stolen: "Stolen",
    events.Recovered: "Regained",
    events.Shielded: "Survived",
    events.WormholeBlocked: "Blocked",
    events.Vanished: "Closed",
}


def draw_before(canvas: Canvas, board: Board, game: Game[Any], diagram: Diagram) -> None:
    state, move, coming = diagram.before, diagram.first, diagram.turns[0]
    tokens, target = game.rules.tokens(state), move.square if move else coming[0].square
    with canvas.clipped(board.rect):
        _draw_ground(canvas, board, game, state)
        for lane in game.rules.lanes(state):
            marks.draw_lane(canvas, board, lane, view_class(game.name).lane_width)
        # A safe mark would be idle on a pass, and untrue where the dice are yet to roll.
        rolls = any(isinstance(event, events.Rolled) for event in coming)
        if move and (move.fate is not Fate.SAFE or not (rolls or target == state.player)):
            marks.draw_move(canvas, board, target, move.fate)
        _draw_tokens(canvas, board, tokens)
        if move:
            preview.draw(canvas, board, tokens, move.events)
            for stuck in move.stuck:
                marks.draw_step(canvas, board, stuck.square, stuck.behind, colour_of(stuck.piece))
            marks.draw_corner_sign(canvas, board, target, move.fate, move.blows)
        # A jump has its arc instead.
        if target in neighbours(state.player):
            marks.draw_step(canvas, board, state.player, target, theme.YOU)


def draw_after(canvas: Canvas, board: Board, game: Game[Any], diagram: Diagram) -> None:
    state, last_turn = diagram.after, diagram.turns[-1]
    with canvas.clipped(board.rect):
        _draw_ground(canvas, board, game, state)
        if state.status is Status.LOST:
            marks.draw_move(canvas, board, state.player, Fate.FATAL)
        _draw_traces(canvas, board, game, diagram)
        _draw_tokens(canvas, board, game.rules.tokens(state))
        for event in last_turn:
            if isinstance(event, events.Destroyed) and event.square != state.player:
                _draw_blast(canvas, board, event.square, game.rules.letters(state).at(event.square))
        for gain in (event for event in last_turn if isinstance(event, events.Charged)):
            marks.draw_gain(canvas, board, gain.square, gain.energy)
        for stuck in diagram.stuck:
            marks.draw_stuck(canvas, board, stuck)
    callouts = [(stuck.square, "Stuck") for stuck in diagram.stuck]
    callouts += [found for event in last_turn if (found := _callout_for(event, state))]
    # One word is all that so small a board can carry.
    if callouts:
        _draw_callout(canvas, board, *callouts[-1])


def _callout_for(event: events.Event, after: State) -> tuple[Square, str] | None:
    match event:
        case events.Damaged(square, hull=hull):
            return square, f"Hull {hull}"
        case events.Used(system=System.CLOAK):
            return after.player, "Cloaked"
    return (event.square, CALLOUTS[type(event)]) if type(event) in CALLOUTS else None


def _draw_ground(canvas: Canvas, board: Board, game: Game[Any], state: State) -> None:
    view, rect = view_class(game.name), board.rect
    canvas.fill(rect, theme.VOID)
    if not canvas.style.high_contrast:
        for corner, (*_, colour) in zip(
            (rect.topleft, rect.bottomright), view.clouds, strict=False
        ):
            canvas.glow(corner, rect.width * 1.3, colour, 0.8)
    view.draw_grid(canvas, board)
    view.draw_terrain(canvas, board, state.terrain)
    canvas.plate(rect, None, theme.LINE, cut=0)


def _draw_tokens(canvas: Canvas, board: Board, tokens: list[Token]) -> None:
    for token in tokens:
        draw_token(canvas, token, board.centre(token.square), board.cell)


def _draw_traces(canvas: Canvas, board: Board, game: Game[Any], diagram: Diagram) -> None:
    """The ways that pieces and shots went, and a faint piece where each set out."""
    stood = {token[:2]: token for token in game.rules.tokens(diagram.before)}
    for event in diagram.events:
        centre = board.centre(event.square)
        match event:
            case events.Moved(end, piece, start) if start != end:
                shade = theme.mixed(theme.VOID, colour_of(piece), 0.7)
                if end in neighbours(start):
                    marks.draw_dashes(canvas, board.centre(start), centre, shade)
                else:
                    marks.draw_arc(canvas, board, start, end)
                if token := stood.get((piece, start)):
                    ghost = token._replace(laden=False)
                    draw_token(canvas, ghost, board.centre(start), board.cell, opacity=TRACE)
            case events.Transited(_, start):
                marks.draw_dashes(canvas, board.centre(start), centre, theme.WORMHOLE)
            case events.Launched(_, start):
                marks.draw_dashes(canvas, centre, board.centre(start), theme.YOU)
            case events.Pulsed():
                canvas.circle(centre, board.cell * 1.5, theme.YOU, 2)
            case events.Fired(_, gun):
                canvas.line(board.centre(gun), centre, theme.FATAL, 3)


def _draw_blast(canvas: Canvas, board: Board, square: Square, remains: str) -> None:
    """Large on an empty square, and small where it would hide what is left."""
    if remains != EMPTY:
        marks.draw_wreck(canvas, board, square)
        return
    centre = board.centre(square)
    canvas.glow(centre, board.cell * 2.2, theme.ENEMY, 0.6)
    canvas.circle(centre, board.cell * 0.7, theme.mixed(theme.VOID, theme.RISK, 0.6), 1.5)
    canvas.sprite("burst", centre, board.cell * 1.15)


def _draw_callout(canvas: Canvas, board: Board, square: Square, word: str) -> None:
    """Above the square, or beneath one in the top row."""
    way = Vector2(0, 1 if square.row == board.first else -1)
    tip = board.centre(square) + way * board.cell * 0.44
    box = FRect(0, 0, canvas.caps_width(word, 12) + 12, 22).move_to(center=tip + way * 17)
    canvas.polygon([tip, tip + way * 8 + (7, 0), tip + way * 8 - (7, 0)], theme.TEXT)
    marks.draw_tag(canvas, word, Vector2(box.clamp(board.rect).center), theme.TEXT, theme.VOID)
