"""Draws one topic of the guide: its banner, and its cards of diagrams or words."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect, Vector2

from spacegames.engine import events
from spacegames.engine.equipment.kit import Module, System
from spacegames.engine.forecast import Fate
from spacegames.engine.grid import EMPTY, Square, angle_of, neighbours
from spacegames.engine.pieces import Token, Tone
from spacegames.engine.turn import State, Status
from spacegames.games import Game
from spacegames.scenes.boards.views import VIEWS
from spacegames.ui import lettering, theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.box import REST, Box, Size
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Controls
from spacegames.view.board import marks, move_preview
from spacegames.view.board.pieces import colour_of, draw_icon, draw_token
from spacegames.view.hud.legend import Mark, draw_mark
from spacegames.wording.guide import Diagram, GuideCard, GuidePage, diagram_of

TAG_ICONS = {Tone.FATAL: "warning", Tone.RISK: "warning", Tone.GOAL: "tick"}
DIAL_TICKS = 48
PORTRAIT: Size = (118.6, 52.8)
DIAL_RADIUS: Size = (70.2, 33)
NOTE_SIZE: Size = (16, 14)
MARK_SIZE: Size = (44, 33)
# The opacity of a piece on the square that it has left.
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
    events.Woke: "Awake",
    events.Deflected: "Deflected",
}
# The strip that holds "Before" or "After", and the gap that holds the arrow between them.
LABEL, ARROW_GAP = 30, 26
CAPTION_HEIGHT = 2 * 14 * LEADING + 4

# A paragraph, a mark with its meaning, or a command with its keys on the device in use.
Line = str | Mark | Command
# A card's title, and the function that draws its body.
Face = tuple[str, Callable[[Box], None]]


class Topic(NamedTuple):
    game: Game[Any]
    page: GuidePage
    # The cards of words that follow the page's diagrams, each as a title and its lines.
    notes: tuple[tuple[str, Sequence[Line]], ...] = ()


def draw_picture(box: Box, page: GuidePage, size: float) -> None:
    """Draw a page's piece or icon at the centre of the box."""
    if page.piece:
        draw_icon(box.canvas, page.piece, box.center, size)
    elif page.is_icon:
        box.sprite(page.sprite, size * 0.85, theme.TONES[page.tone])
    else:
        box.sprite(page.sprite, size)


def draw_banner(banner: Box, page: GuidePage) -> None:
    """Draw a page's name, rule, tags and picture."""
    canvas, colour = banner.canvas, theme.TONES[page.tone]
    # In a small window the picture sits high, so that the tags can run beneath it.
    portrait = banner.panel(colour).part((296, 104), (banner.height, 80), "topright")
    with canvas.clipped(banner.pad(1, 1)):
        _draw_dial(canvas, Vector2(portrait.center), banner.pick(DIAL_RADIUS), colour)
    draw_picture(portrait, page, banner.pick(PORTRAIT))

    words = banner.pad((26, 16), (12, 6)).cols(REST, (236, 92))[0]
    name, rule, tags = words.rows((50, 30), REST, (42, 28))
    name.title(page.name, (28, 17))
    is_short = len(canvas.wrap(page.rule, rule.width, 19)) == 1
    size = 19 if is_short and not rule.compact else rule.pick(NOTE_SIZE)
    height = canvas.paragraph_height(page.rule, rule.width, size)
    rule.part(REST, height).shift(0, (-3, 0)).paragraph(page.rule, size)
    widths = [canvas.caps_width(tag.text, 10) + 43 for tag in page.tags]
    for tag, box in zip(page.tags, tags.part(REST, 25).cols(*widths, gap=8), strict=True):
        tint, icon = theme.TONES[tag.tone], TAG_ICONS.get(tag.tone, "arrow")
        box.tinted(tint).part(32, REST, "midleft").sprite(icon, 14, tint)
        box.shift(30).caps(tag.text, 10, theme.mixed(tint, theme.TEXT, 0.3))


def _draw_dial(canvas: Canvas, centre: Vector2, radius: float, colour: str) -> None:
    canvas.glow(centre, radius * 4.4, colour, 0.4)
    canvas.circle(centre, radius, theme.mixed(theme.PANEL, colour, 0.55), 1)
    if canvas.compact:
        return
    canvas.circle(centre, radius * 1.74, theme.mixed(theme.PANEL, colour, 0.2), 1)
    for tick in range(DIAL_TICKS):
        way = Vector2(radius, 0).rotate(360 * tick / DIAL_TICKS)
        canvas.line(centre + way * 1.28, centre + way * 1.35, theme.mixed(theme.PANEL, colour, 0.4))


# Cards


def faces_of(topic: Topic, controls: Controls, card: Box) -> list[Face]:
    """Return a topic's cards for boxes of this size. Long notes run on over several cards."""
    body, scope = _head_and_body(card)[1], VIEWS[topic.game.name].scope
    keys_for = partial(controls.labels, scope=scope)
    faces: list[Face] = [(c.title, partial(_draw_diagram, topic.game, c)) for c in topic.page.cards]
    for title, lines in topic.notes:
        room = 0.0
        for written in lines:
            line = controls.name_keys(written, scope) if isinstance(written, str) else written
            if isinstance(line, Command) and not keys_for(line):
                continue
            if _line_height(body, line) > room:
                shown: list[Line] = []
                faces.append((title, partial(_draw_lines, shown, keys_for)))
                room = body.height
            shown.append(line)
            room -= _line_height(body, line)
    return faces


def draw_card(card: Box, number: int, face: Face, colour: str) -> None:
    title, draw_body = face
    head, body = _head_and_body(card.panel())
    badge, heading = head.cols(24, REST, gap=11)
    badge.part(24, 24).plate(colour, cut=5).caps(str(number), 12, theme.VOID, "center")
    heading.title(title, 14)
    draw_body(body)


def _head_and_body(card: Box) -> list[Box]:
    return card.pad((19, 16), (8, 6)).rows((38, 30), REST, gap=(6, 2))


def _line_height(body: Box, line: Line) -> float:
    if isinstance(line, str):
        return body.canvas.paragraph_height(line, body.width, body.pick(NOTE_SIZE)) + 10
    return body.pick(MARK_SIZE) * 1.25 if isinstance(line, Mark) else 30


def _draw_lines(lines: list[Line], keys_for: Callable[[Command], list[str]], body: Box) -> None:
    for line in lines:
        row = body.take(_line_height(body, line))
        if isinstance(line, str):
            row.paragraph(line, NOTE_SIZE)
        elif isinstance(line, Mark):
            picture, meaning = row.part(REST, MARK_SIZE).cols(MARK_SIZE, REST, gap=16)
            draw_mark(row.canvas, line, picture)
            meaning.text(line.value, size=16)
        else:
            widgets.key_hint(row.canvas, keys_for(line), line.value, row.midleft, theme.TEXT)


# Diagrams


def _draw_diagram(game: Game[Any], card: GuideCard, body: Box) -> None:
    """Draw a card's board before and after its moves, side by side if the card is wide."""
    canvas, wide = body.canvas, body.width > body.height * 1.5
    body.take_foot(CAPTION_HEIGHT, gap=8).paragraph(card.caption)
    halves = (body.cols if wide else body.rows)(REST, REST, gap=ARROW_GAP)
    rooms = (half.cols(LABEL, REST)[1] for half in halves)
    before, after = (board_in(room, card, game.kind.first, 80 if wide else 56) for room in rooms)
    diagram = diagram_of(card, game.kind, game.engine)
    draw_before(canvas, before, game, diagram)
    draw_after(canvas, after, game, diagram)
    for word, board, colour in (("Before", before, theme.DIM), ("After", after, theme.TEXT)):
        image = lettering.capitals(word, canvas.px(11), canvas.ink(colour), 1)
        canvas.blit(pygame.transform.rotate(image, 90), (board.left - 17, board.rect.centery))
    between = (before.rect.right + after.left - LABEL) / 2 if wide else before.rect.centerx
    canvas.sprite("arrow", (between, body.centery), 18, 0 if wide else 270, tint=theme.DIM)


def board_in(room: Box, card: GuideCard, first: int, largest: int = 56) -> Board:
    rows, cols, whole = len(card.rows), len(card.rows[0]), room.canvas.whole
    cell = whole(min(room.width / cols, room.height / rows, largest))
    place = room.part(cell * cols, cell * rows)
    return Board(whole(place.left), whole(place.top), cell, rows, cols, first)


def draw_before(canvas: Canvas, board: Board, game: Game[Any], diagram: Diagram) -> None:
    """Draw the first position, with the marks that aiming at the first move would show."""
    state, move, coming = diagram.before, diagram.first, diagram.turns[0]
    tokens, target = game.rules.tokens(state), move.square if move else coming[0].square
    with canvas.clipped(board.rect):
        draw_ground(canvas, board, game, state)
        for lane in game.rules.lanes(state):
            marks.draw_lane(canvas, board, lane, VIEWS[game.name].lane_width)
        # A safe mark says nothing about a pass, and may be wrong if dice are still to be rolled.
        rolls = any(isinstance(event, events.Rolled) for event in coming)
        if move and (move.fate is not Fate.SAFE or not (rolls or target == state.player)):
            marks.draw_move(canvas, board, target, move.fate)
        draw_tokens(canvas, board, tokens)
        if move:
            move_preview.draw(canvas, board, tokens, move.events)
            for stuck in move.stuck:
                marks.draw_step(canvas, board, stuck.square, stuck.behind, colour_of(stuck.piece))
            marks.draw_corner_sign(canvas, board, target, move.fate, move.blows)
        # A jump has its arc instead.
        if target in neighbours(state.player):
            marks.draw_step(canvas, board, state.player, target, theme.YOU)


def draw_after(canvas: Canvas, board: Board, game: Game[Any], diagram: Diagram) -> None:
    """Draw the last position, with traces of what happened on the way."""
    state, last_turn = diagram.after, diagram.turns[-1]
    with canvas.clipped(board.rect):
        draw_ground(canvas, board, game, state)
        if state.status is Status.LOST:
            marks.draw_move(canvas, board, state.player, Fate.FATAL)
        _draw_traces(canvas, board, game, diagram)
        tokens, ship = game.rules.tokens(state), game.kind.player.piece
        # A ship that was shot leaves no token, and its mark would be empty.
        if all(token.square != state.player for token in tokens):
            tokens = [*tokens, Token(ship, state.player)]
        draw_tokens(canvas, board, tokens)
        for event in last_turn:
            if isinstance(event, events.Destroyed) and event.square != state.player:
                _draw_blast(canvas, board, event.square, game.rules.letters(state).at(event.square))
        gains = [event for event in last_turn if isinstance(event, events.Charged)]
        for gain in gains:
            marks.draw_gain(canvas, board, gain.square, gain.energy)
        for stuck in diagram.stuck:
            marks.draw_stuck(canvas, board, stuck)
    callouts = [(stuck.square, "Stuck") for stuck in diagram.stuck]
    callouts += [found for event in last_turn if (found := _callout_for(event, state))]
    # There is room for just one word or gain, and on a single row for no word.
    if callouts and board.rows > 1 and not gains:
        _draw_callout(canvas, board, *callouts[-1])


def _callout_for(event: events.Event, after: State) -> tuple[Square, str] | None:
    match event:
        case events.Damaged(square, hull=hull) | events.Weakened(square, hull=hull) if hull:
            return square, f"Hull {hull}"
        case events.Used(system=System.CLOAK):
            return after.player, "Cloaked"
        case events.ModuleActed(module=Module.SLINGSHOT):
            return after.player, "Free"
    return (event.square, CALLOUTS[type(event)]) if type(event) in CALLOUTS else None


def draw_ground(canvas: Canvas, board: Board, game: Game[Any], state: State) -> None:
    view, rect = VIEWS[game.name], board.rect
    canvas.haze(rect, [(n, n, 1.2, colour) for n, (*_, colour) in enumerate(view.clouds[:2])])
    view.draw_grid(canvas, board)
    view.draw_terrain(canvas, board, state.terrain)
    canvas.plate(rect, None, theme.LINE, cut=0)


def draw_tokens(canvas: Canvas, board: Board, tokens: list[Token]) -> None:
    for token in tokens:
        draw_token(canvas, token, board.centre(token.square), board.cell)


def _draw_traces(canvas: Canvas, board: Board, game: Game[Any], diagram: Diagram) -> None:
    """Draw the paths of pieces and shots, and a faint piece where each piece started."""
    stood = {token[:2]: token for token in game.rules.tokens(diagram.before)}
    for event in diagram.events:
        centre = board.centre(event.square)
        match event:
            case events.Moved(end, piece, start) if start != end:
                if end in neighbours(start) or piece is not game.kind.player.piece:
                    draw_leg(canvas, board, start, end, colour_of(piece))
                else:
                    marks.draw_arc(canvas, board, start, end)
                if token := stood.get((piece, start)):
                    ghost = token._replace(laden=False)
                    draw_token(canvas, ghost, board.centre(start), board.cell, opacity=TRACE)
            case events.Transited(_, start):
                draw_leg(canvas, board, start, event.square, theme.WORMHOLE)
            case events.Launched(_, start):
                marks.draw_dashes(canvas, centre, board.centre(start), theme.YOU)
            case events.Pulsed():
                canvas.circle(centre, board.cell * 1.5, theme.YOU, 2)
            case events.Fired(_, gun):
                canvas.line(board.centre(gun), centre, theme.FATAL, 3)


def draw_leg(canvas: Canvas, board: Board, start: Square, end: Square, colour: str) -> None:
    """Draw a line from one square to another, with an arrow that the piece there leaves clear."""
    near, far = board.centre(start), board.centre(end)
    canvas.line(near, far, theme.mixed(theme.VOID, colour, 0.7), 2)
    tip = far.move_towards(near, board.cell * 0.55)
    canvas.sprite("arrow", tip, board.cell * 0.3, angle_of(start, end), tint=colour)


def _draw_blast(canvas: Canvas, board: Board, square: Square, remains: str) -> None:
    """Draw an explosion: a large one on an empty square, or a small one beside what remains."""
    if remains != EMPTY:
        marks.draw_wreck(canvas, board, square)
        return
    centre = board.centre(square)
    canvas.glow(centre, board.cell * 2.2, theme.ENEMY, 0.6)
    canvas.circle(centre, board.cell * 0.7, theme.mixed(theme.VOID, theme.RISK, 0.6), 1.5)
    canvas.sprite("burst", centre, board.cell * 1.15)


def _draw_callout(canvas: Canvas, board: Board, square: Square, word: str) -> None:
    """Draw a word that points at a square from above, or from below in the top row."""
    way = Vector2(0, 1 if square.row == board.first else -1)
    tip = board.centre(square) + way * board.cell * 0.44
    box = FRect(0, 0, canvas.caps_width(word, 12) + 12, 22).move_to(center=tip + way * 17)
    canvas.polygon([tip, tip + way * 8 + (7, 0), tip + way * 8 - (7, 0)], theme.TEXT)
    marks.draw_tag(canvas, word, Vector2(box.clamp(board.rect).center), theme.TEXT, theme.VOID)
