"""A map as a card to choose from."""

from functools import lru_cache

from pygame import FRect, Surface

from spacegames.engine.maps import GameMap
from spacegames.scenes.maps.sketch import draw_thumbnail
from spacegames.session.puzzles import Charting
from spacegames.ui import art, theme, widgets
from spacegames.ui.canvas import Canvas, Style

ACROSS, CARDS_A_SHEET = 4, 8


def grid_of_cards(area: FRect) -> list[FRect]:
    return widgets.cells(area, ACROSS, (area.height + 11.9) / 2)


def draw_card(
    canvas: Canvas,
    card: FRect,
    game_map: GameMap,
    focused: bool,
    medal: int = 0,
    tag: str = "",
) -> None:
    widgets.list_row(canvas, card, focused)
    column = widgets.Column(canvas, card.inflate(-16, -12))
    foot = column.take_foot(24 if canvas.compact else 34)
    size = canvas.pixels(column.rest).size
    canvas.blit(_thumbnail(game_map, size, canvas.style), column.rest.center)
    name = game_map.title
    canvas.text(name, foot.center, 14 if canvas.compact else 16, theme.TEXT, "center", foot.width)
    if tag:
        badge = FRect(card.left + 5, card.top + 5, canvas.caps_width(tag, 12) + 16, 22)
        canvas.plate(badge, theme.YOU if focused else theme.RAISED, theme.YOU, cut=5)
        canvas.caps(tag, badge.center, 12, theme.VOID if focused else theme.TEXT, "center")
    if medal:
        side = 28 if canvas.compact else 36
        canvas.sprite(f"medal_{medal}", (card.right - side / 2 - 4, card.top + side / 2 + 4), side)


def progress_of(charting: Charting) -> float:
    """Drawing takes time from the search, so its bar moves in steps."""
    return round(charting.builder.progress * 25) / 25


def draw_progress(canvas: Canvas, box: FRect, charting: Charting) -> None:
    canvas.text("Charting...", box.move(0, -20).center, 16, anchor="center")
    bar = FRect(0, 0, box.width * 0.6, 8).move_to(center=box.move(0, 14).center)
    canvas.fill(bar, theme.LINE)
    canvas.fill(FRect(bar.topleft, (bar.width * progress_of(charting), 8)), theme.YOU)


@lru_cache(maxsize=16)
def _thumbnail(game_map: GameMap, size: tuple[int, int], style: Style) -> Surface:
    small = Canvas(art.clear(size), style)
    small.unit = 1
    draw_thumbnail(small, FRect((0, 0), size), game_map)
    return small.surface
