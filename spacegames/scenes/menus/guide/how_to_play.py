"""Draws a page on how to play: three numbered steps, and three things to watch out for."""

import textwrap
from typing import Any

from pygame import Vector2

from spacegames.engine import events
from spacegames.engine.forecast import forecast
from spacegames.engine.grid import angle_of
from spacegames.engine.turn import State
from spacegames.games import Game
from spacegames.scenes.boards import guide_cards
from spacegames.scenes.boards.guide_cards import Topic
from spacegames.scenes.boards.views import VIEWS
from spacegames.ui import theme
from spacegames.ui.board import Board
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.inputs import Controls
from spacegames.view.board import marks
from spacegames.wording.guide import STEPS, GuideCard, diagram_of

POINTER = ((0, 0), (0, 26), (7, 20), (12, 30), (17, 28), (12, 18), (20, 18))


def draw_steps(area: Box, topic: Topic, controls: Controls) -> None:
    scope = VIEWS[topic.game.name].scope

    for number, box in area.each_col(range(STEPS), gap=(12, 6)):
        card, colour = topic.page.cards[number], theme.GOAL if number else theme.YOU
        title, caption = card.title, card.caption
        if controls.using_pad and card.for_pad:
            title, caption = card.for_pad
        body = box.panel(colour).pad((19, 8), (14, 10))
        badge, heading = body.take(52, gap=6).cols((44, 26), REST, gap=(13, 7))
        badge = badge.part(REST, badge.width).plate(colour, cut=(9, 5))
        badge.caps(str(number + 1), (21, 14), theme.VOID, "center")
        _draw_heading(heading, title)
        caption = controls.name_keys(caption, scope)
        body.take_foot(body.pick((2, 4)) * 14 * LEADING, gap=8).paragraph(caption)
        _draw_picture(body, topic.game, card, pointer=not controls.using_pad)


def _draw_heading(box: Box, title: str) -> None:
    """Write a title in the largest capitals that fit, on as few lines as it needs."""
    for size in (12,) if box.compact else (17, 14, 12):
        wrappings = (textwrap.wrap(title, letters) for letters in range(len(title), 0, -1))
        fitting = (w for w in wrappings if all(box.canvas.caps_width(x, size) <= box.w for x in w))
        lines = next(fitting)
        if len(lines) * size * 1.5 <= box.height:
            break
    for line, row in box.part(REST, len(lines) * size * 1.5).each_row(lines):
        row.caps(line, size)


def draw_warnings(area: Box, topic: Topic) -> None:
    """Draw the warnings side by side, or one above another in a small window."""
    icon, label = area.take((44, 26)).cols(29, REST)
    icon.sprite("warning", 19, theme.RISK)
    rule = label.caps("Watch out for", 14, theme.RISK, spacing=0.8)
    rule.cols(10, REST)[1].shift(0, label.height / 2).rule()
    if area.compact:
        height = area.canvas.paragraph_height(topic.page.rule, area.width)
        area.take_foot(height, gap=6).paragraph(topic.page.rule, colour=theme.DIM)
    each = area.each_row if area.compact else area.each_col
    for card, box in each(topic.page.cards[STEPS:], gap=(12, 6)):
        body = box.panel().pad((19, 14), (9, 8))
        if area.compact:
            picture, words = body.cols(REST, REST, gap=14)
            title, caption = words.rows(26, REST)
        else:
            title, picture, caption = body.rows(28, REST, 41, gap=4)
        title.caps(card.title, (14, 12), theme.TONES[card.tone])
        caption.paragraph(card.caption)
        _draw_picture(picture, topic.game, card)


def _draw_picture(room: Box, game: Game[Any], card: GuideCard, pointer: bool = False) -> None:
    """Draw a card's board once: with the moves on offer, the route ahead, or the result."""
    canvas, board = room.canvas, guide_cards.board_in(room, card, game.kind.first, largest=68)
    diagram = diagram_of(card, game.kind, game.engine)
    if card.show == "result":
        guide_cards.draw_after(canvas, board, game, diagram)
        return
    with canvas.clipped(board.rect):
        guide_cards.draw_ground(canvas, board, game, diagram.before)
        if card.show == "moves":
            _draw_moves(canvas, board, game, diagram.before)
        else:
            for event in diagram.events:
                if isinstance(event, events.Moved) and event.piece is game.kind.player.piece:
                    guide_cards.draw_leg(canvas, board, event.start, event.square, theme.YOU)
        guide_cards.draw_tokens(canvas, board, game.rules.tokens(diagram.before))
        marks.draw_cursor(canvas, board, diagram.after.player)
    if pointer and card.show == "moves":
        outline = [board.centre(diagram.after.player) + Vector2(point) for point in POINTER]
        canvas.polygon(outline, theme.TEXT)
        for start, end in zip(outline, [*outline[1:], outline[0]], strict=True):
            canvas.line(start, end, theme.VOID, 2)


def _draw_moves(canvas: Canvas, board: Board, game: Game[Any], state: State) -> None:
    allowed = (move for move in game.rules.moves(state) if not game.rules.refusal(state, move))
    for move in (forecast(game.rules, state, action) for action in allowed):
        if move.square != state.player:
            # A ship that can't stay where it is has arrows on its marks.
            flies = game.rules.target(state, game.rules.steady(state)) != state.player
            angle = angle_of(state.player, move.square) if flies else None
            marks.draw_move(canvas, board, move.square, move.fate)
            marks.draw_sign(canvas, board, move.square, move.fate, move.blows, angle)
