"""Draws one topic of the guide: its heading, and its cards with their diagrams."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from spacegames.engine import events
from spacegames.engine.forecast import Fate
from spacegames.engine.grid import EMPTY, Square, neighbours
from spacegames.engine.kit import System
from spacegames.engine.pieces import Token, Tone
from spacegames.engine.turn import State, Status
from spacegames.games import Game
from spacegames.scenes.guide.contents import Keys, Line, Notes, Topic
from spacegames.scenes.pieces import colour_of, draw_icon, draw_token
from spacegames.scenes.play import advisor, marks
from spacegames.scenes.play.legend import Mark, draw_mark
from spacegames.scenes.play.view import view_class
from spacegames.ui import lettering, theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.box import Box
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.inputs import Controls
from spacegames.wording.guide import KIT, Card, Diagram, GuidePage, Tag, diagram_of

TAG_ICONS = {Tone.FATAL: "warning", Tone.RISK: "warning", Tone.GOAL: "tick"}
DIAL_TICKS = 48


def draw_picture(canvas: Canvas, page: GuidePage, centre: Point, size: float) -> None:
    if page.piece:
        draw_icon(canvas, page.piece, centre, size)
    elif page.group == KIT:
        canvas.sprite(page.sprite, centre, size * 0.85, tint=theme.TONES[page.tone])
    else:
        canvas.sprite(page.sprite, centre, size)


def draw_banner(canvas: Canvas, rect: FRect, page: GuidePage) -> None:
    small, colour = canvas.compact, theme.TONES[page.tone]
    Box(canvas, rect).panel(colour)
    # In a small window it sits high, so that the tags can run beneath it.
    portrait = Vector2(rect.topright) + ((-52, 40) if small else (-148, rect.height / 2))
    with canvas.clipped(rect.inflate(-2, -2)):
        _draw_dial(canvas, portrait, rect.height * (0.3 if small else 0.45), colour)
    draw_picture(canvas, page, portrait, rect.height * (0.48 if small else 0.76))

    inner = rect.inflate((-32, -12) if small else (-52, -24))
    inner.width -= 92 if small else 236
    column = Box(canvas, inner)
    Box(canvas, column.take(30 if small else 50)).title(page.name, 17 if small else 28)
    tags = column.take_foot(28 if small else 42)
    size = 14 if small else 19 if len(canvas.wrap(page.rule, inner.width, 19)) == 1 else 16
    top = column.centery - canvas.paragraph_height(page.rule, inner.width, size) / 2
    canvas.paragraph(page.rule, (inner.left, top - (0 if small else 3)), inner.width, size)
    left = tags.left
    for tag in page.tags:
        left = _draw_tag(canvas, tag, (left, tags.centery)).right + 8


def _draw_dial(canvas: Canvas, centre: Vector2, radius: float, colour: str) -> None:
    canvas.glow(centre, radius * 4.4, colour, 0.4)
    canvas.circle(centre, radius, theme.mixed(theme.PANEL, colour, 0.55), 1)
    if canvas.compact:
        return
    canvas.circle(centre, radius * 1.74, theme.mixed(theme.PANEL, colour, 0.2), 1)
    for tick in range(DIAL_TICKS):
        way = Vector2(radius, 0).rotate(360 * tick / DIAL_TICKS)
        canvas.line(centre + way * 1.28, centre + way * 1.35, theme.mixed(theme.PANEL, colour, 0.4))


def _draw_tag(canvas: Canvas, tag: Tag, mid_left: Point) -> FRect:
    colour = theme.TONES[tag.tone]
    box = FRect(0, 0, canvas.caps_width(tag.text, 10) + 43, 25).move_to(midleft=mid_left)
    Box(canvas, box).tinted(colour)
    canvas.sprite(TAG_ICONS.get(tag.tone, "arrow"), (box.left + 16, box.centery), 14, tint=colour)
    canvas.caps(tag.text, (box.left + 30, box.centery), 10, theme.mixed(colour, theme.TEXT, 0.3))
    return box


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
            advisor.draw(canvas, board, tokens, move.events)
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


LARGEST_CELL = 56
# The strip that holds "Before" or "After", and the gap that holds the arrow between them.
LABEL, ARROW_GAP = 30, 26
CAPTION_LINES = 2
MARK_SIZE, KEY_ROW = 44, 30


class Part(NamedTuple):
    """A card's title, and what draws its body."""

    title: str
    draw: Callable[[FRect], None]


class Block(NamedTuple):
    height: float
    draw: Callable[[FRect], object]


def parts_of(canvas: Canvas, controls: Controls, topic: Topic, place: FRect) -> list[Part]:
    """For cards of the size of `place`."""
    body = _layout(canvas, place)[1]
    return [
        *(Part(c.title, partial(_draw_diagram, canvas, topic.game, c)) for c in topic.page.cards),
        *(part for notes in topic.notes for part in _deal(canvas, controls, notes, body)),
    ]


def draw(canvas: Canvas, place: FRect, number: int, part: Part, colour: str) -> None:
    head, body = _layout(canvas, place)
    Box(canvas, place).panel()
    badge = FRect(0, 0, 24, 24).move_to(midleft=head.midleft)
    canvas.plate(badge, colour, cut=5)
    canvas.caps(str(number), badge.center, 12, theme.VOID, "center")
    Box(canvas, FRect(head.x + 35, head.y, head.w - 35, head.h)).title(part.title, 14)
    part.draw(body)


def _layout(canvas: Canvas, place: FRect) -> tuple[FRect, FRect]:
    column = Box(canvas, place.inflate((-32, -12) if canvas.compact else (-38, -16)))
    head = column.take(30 if canvas.compact else 38)
    column.take(2 if canvas.compact else 6)
    return head, column


def _draw_diagram(canvas: Canvas, game: Game[Any], card: Card, body: FRect) -> None:
    column = Box(canvas, body)
    caption = column.take_foot(CAPTION_LINES * 14 * LEADING + 12)
    canvas.paragraph(card.caption, (caption.left, caption.top + 8), caption.width)
    area, wide = column, body.width > body.height
    if wide:
        halves = widgets.side_by_side(area, 2, ARROW_GAP)
    else:
        upper = FRect(area.topleft, (area.width, (area.height - ARROW_GAP) / 2))
        halves = [upper, upper.move_to(bottom=area.bottom)]
    rooms = [FRect(half.x + LABEL, half.y, half.w - LABEL, half.h) for half in halves]
    before, after = (_board_in(canvas, room, card, game.kind.first) for room in rooms)
    diagram = diagram_of(card, game.kind, game.engine)
    draw_before(canvas, before, game, diagram)
    draw_after(canvas, after, game, diagram)
    _draw_upright(canvas, "Before", before, theme.DIM)
    _draw_upright(canvas, "After", after, theme.TEXT)
    between = (before.rect.right + after.left - LABEL) / 2 if wide else before.rect.centerx
    canvas.sprite("arrow", (between, area.centery), 18, 0 if wide else 270, tint=theme.DIM)


def _board_in(canvas: Canvas, room: FRect, card: Card, first: int) -> Board:
    rows, cols = len(card.rows), len(card.rows[0])
    cell = canvas.whole(min(room.width / cols, room.height / rows, LARGEST_CELL))
    left, top = room.centerx - cell * cols / 2, room.centery - cell * rows / 2
    return Board(canvas.whole(left), canvas.whole(top), cell, rows, cols, first)


def _draw_upright(canvas: Canvas, word: str, board: Board, colour: str) -> None:
    image = lettering.capitals(word, canvas.px(11), canvas.ink(colour), 1)
    canvas.blit(pygame.transform.rotate(image, 90), (board.left - 17, board.rect.centery))


def _deal(canvas: Canvas, controls: Controls, notes: Notes, body: FRect) -> list[Part]:
    hands: list[list[Block]] = [[]]
    for line in notes.lines:
        block = _block(canvas, controls, line, body.width)
        if hands[-1] and sum(above.height for above in hands[-1]) + block.height > body.height:
            hands.append([])
        hands[-1].append(block)
    return [Part(notes.title, partial(_draw_blocks, canvas, hand)) for hand in hands]


def _draw_blocks(canvas: Canvas, blocks: list[Block], body: FRect) -> None:
    column = Box(canvas, body)
    for block in blocks:
        block.draw(column.take(block.height))


def _block(canvas: Canvas, controls: Controls, line: Line, width: float) -> Block:
    match line:
        case Mark():
            size = MARK_SIZE * (0.75 if canvas.compact else 1)
            return Block(size * 1.25, partial(_draw_mark, canvas, line, size))
        case Keys(command, scope):
            if not (keys := controls.labels(command, scope)):
                return Block(0, lambda row: None)
            hint = partial(widgets.key_hint, canvas, keys, command.value, colour=theme.TEXT)
            return Block(KEY_ROW, lambda row: hint(row.midleft))
        case _:
            size = 14 if canvas.compact else 16
            height = canvas.paragraph_height(line, width, size) + 10
            return Block(height, lambda row: canvas.paragraph(line, row.topleft, width, size))


def _draw_mark(canvas: Canvas, mark: Mark, size: float, row: FRect) -> None:
    box = FRect(0, 0, size, size).move_to(midleft=row.midleft)
    draw_mark(canvas, mark, box)
    canvas.text(mark.value, (box.right + 16, box.centery), 16)
