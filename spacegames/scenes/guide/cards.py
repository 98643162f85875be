"""The cards of a topic: diagrams, or notes dealt onto as many cards as they need."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect

from spacegames.games import Game
from spacegames.scenes.guide import pictures
from spacegames.scenes.guide.contents import Keys, Line, Notes, Topic
from spacegames.scenes.play.legend import Mark, draw_mark
from spacegames.ui import lettering, theme, widgets
from spacegames.ui.board import Board
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.inputs import Controls
from spacegames.wording.guide.diagrams import diagram_of
from spacegames.wording.guide.pages import Card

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
    widgets.panel(canvas, place)
    badge = FRect(0, 0, 24, 24).move_to(midleft=head.midleft)
    canvas.plate(badge, colour, cut=5)
    canvas.caps(str(number), badge.center, 12, theme.VOID, "center")
    widgets.title(canvas, part.title, FRect(head.x + 35, head.y, head.w - 35, head.h), 14)
    part.draw(body)


def _layout(canvas: Canvas, place: FRect) -> tuple[FRect, FRect]:
    column = widgets.Column(canvas, place.inflate((-32, -12) if canvas.compact else (-38, -16)))
    head = column.take(30 if canvas.compact else 38)
    column.take(2 if canvas.compact else 6)
    return head, column.rest


def _draw_diagram(canvas: Canvas, game: Game[Any], card: Card, body: FRect) -> None:
    column = widgets.Column(canvas, body)
    caption = column.take_foot(CAPTION_LINES * 14 * LEADING + 12)
    canvas.paragraph(card.caption, (caption.left, caption.top + 8), caption.width)
    area, wide = column.rest, body.width > body.height
    if wide:
        halves = widgets.side_by_side(area, 2, ARROW_GAP)
    else:
        upper = FRect(area.topleft, (area.width, (area.height - ARROW_GAP) / 2))
        halves = [upper, upper.move_to(bottom=area.bottom)]
    rooms = [FRect(half.x + LABEL, half.y, half.w - LABEL, half.h) for half in halves]
    before, after = (_board_in(canvas, room, card, game.kind.first) for room in rooms)
    diagram = diagram_of(card, game.kind, game.engine)
    pictures.draw_before(canvas, before, game, diagram)
    pictures.draw_after(canvas, after, game, diagram)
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
    column = widgets.Column(canvas, body)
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
