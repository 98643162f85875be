"""One course on offer: its whole board, what is on it, and what its crate holds."""

from collections import Counter

from pygame import FRect

from spacegames.engine.maps import DECLARED, GameMap
from spacegames.engine.voyage import Prize, Ship
from spacegames.scenes.maps import preview
from spacegames.scenes.pieces import draw_icon
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.wording import voyage as words

# In a full window and in a compact one.
PADDING, BUTTON = (18, 8), (36, 26)
# The width of the words beside a square board, and of each of two columns beside a long one.
BESIDE_SQUARE, BESIDE_LONG = (204, 150), (214, 150)


def draw(canvas: Canvas, card: FRect, game_map: GameMap, prize: Prize | None, ship: Ship) -> FRect:
    """Returns the place for its button."""
    small = canvas.compact
    area = card.inflate(-2 * PADDING[small], -2 * PADDING[small])
    if card.width > 3 * card.height:
        second, first = (
            widgets.Column(canvas, widgets.take_right(area, BESIDE_LONG[small], PADDING[small]))
            for _ in range(2)
        )
    else:
        beside = widgets.take_right(area, BESIDE_SQUARE[small], PADDING[small])
        first = second = widgets.Column(canvas, beside)
    preview.draw(canvas, area.inflate(0, PADDING[small]), game_map)
    button = second.take_foot(BUTTON[small])
    widgets.title(canvas, game_map.name, first.take(22 if small else 26), 14 if small else 21)
    _draw_enemies(first, game_map)
    if prize:
        _draw_prize(second, words.about_prize(prize, ship))
    else:
        second.paragraph(words.LAST_LEG, 14, theme.DIM)
    return button


def _draw_enemies(column: widgets.Column, game_map: GameMap) -> None:
    canvas = column.canvas
    pieces = Counter(token.piece for token in game_map.tokens())
    counts = {
        one: pieces[one] for one in game_map.kind.legend if pieces[one] and DECLARED[one].enemy
    }
    if canvas.compact:
        places = widgets.side_by_side(column.take(30), max(4, len(counts)), 0)
        for (piece, count), place in zip(counts.items(), places, strict=False):
            draw_icon(canvas, piece, (place.left + 9, place.centery), 20)
            canvas.caps(str(count), (place.left + 21, place.centery), 10)
        return
    column.heading("On the board")
    for piece, count in counts.items():
        row = column.take(26)
        draw_icon(canvas, piece, (row.left + 13, row.centery), 26)
        canvas.text(DECLARED[piece].name + "s" * (count > 1), (row.left + 36, row.centery), 16)
        canvas.caps(str(count), row.midright, 14, anchor="midright")


def _draw_prize(column: widgets.Column, prize: words.PrizeWords) -> None:
    """Its rule is left out where there is no room for it."""
    canvas = column.canvas
    column.heading("In the crate")
    row = column.take(36 if canvas.compact else 42)
    canvas.sprite(prize.sprite, (row.left + 14, row.centery), 28, tint=theme.GOAL)
    canvas.caps(prize.name, (row.left + 36, row.centery - 9), 14, theme.GOAL)
    canvas.caps(prize.kind, (row.left + 36, row.centery + 10), 10, theme.DIM)
    if canvas.paragraph_height(prize.rule, column.rest.width) <= column.rest.height:
        column.paragraph(prize.rule)
