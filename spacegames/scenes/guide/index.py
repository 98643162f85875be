"""The list of a tab's topics. It scrolls a whole row at a time."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from spacegames.scenes.guide.banner import draw_picture
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Menu
from spacegames.wording.guide.pages import Page

# The strip at the foot that holds the key to the flags, and the buttons that scroll.
FOOT = 26


class Index:
    def __init__(self, pages: list[Page], flagged: Collection[str]) -> None:
        self.pages, self.flagged = pages, flagged
        # The first page in view, and the open one that was last brought into view.
        self.top = 0
        self._followed: int | None = None

    def scroll(self, rows: int) -> None:
        self.top = max(0, self.top + rows)

    def draw(
        self, canvas: Canvas, rect: FRect, menu: Menu, opened: int, show: Callable[[int], None]
    ) -> None:
        widgets.panel(canvas, rect, theme.YOU)
        column = widgets.Column(canvas, rect.inflate(-20, -12))
        foot = column.take_foot(FOOT)
        in_view = self._in_view(canvas, column.rest.height, opened)
        for number in in_view:
            page = self.pages[number]
            if self._is_headed(number, in_view.start):
                heading = column.take(_heading_height(canvas)).inflate(-16, 0)
                widgets.Column(canvas, heading).heading(page.group)
            row = column.take(_row_height(canvas))
            menu.add(f"page_{page.id}", row, partial(show, number))
            self._draw_row(canvas, row, page, number == opened)
        self._draw_foot(canvas, foot, menu, in_view)

    def _is_headed(self, number: int, top: int) -> bool:
        return number == top or self.pages[number].group != self.pages[number - 1].group

    def _in_view(self, canvas: Canvas, room: float, opened: int) -> range:
        """Scrolls no further than the end, and as far as a page that has just been opened."""

        def fits(top: int, last: int) -> bool:
            headings = sum(self._is_headed(number, top) for number in range(top, last + 1))
            rows = last + 1 - top
            return headings * _heading_height(canvas) + rows * _row_height(canvas) <= room

        def highest_showing(last: int) -> int:
            return next((top for top in range(last) if fits(top, last)), last)

        count = len(self.pages)
        if opened != self._followed:
            self._followed, self.top = opened, min(opened, max(self.top, highest_showing(opened)))
        self.top = min(self.top, highest_showing(count - 1))
        return range(self.top, self.top + sum(fits(self.top, n) for n in range(self.top, count)))

    def _draw_row(self, canvas: Canvas, row: FRect, page: Page, is_open: bool) -> None:
        small = canvas.compact
        if is_open:
            widgets.list_row(canvas, row, focused=True)
        icon = row.height - 8
        draw_picture(canvas, page, (row.left + (22 if small else 30), row.centery), icon)
        height = 14 if is_open and not small else 12
        canvas.caps(page.name, (row.left + (44 if small else 59), row.centery), height)
        if page.id in self.flagged:
            canvas.circle((row.right - 12, row.centery), 4, theme.GOAL)
        if is_open and not small:
            canvas.sprite("arrow", (row.right - 32, row.centery), 16, tint=theme.YOU)

    def _draw_foot(self, canvas: Canvas, foot: FRect, menu: Menu, in_view: range) -> None:
        if any(page.id in self.flagged for page in self.pages):
            canvas.circle((foot.left + 8, foot.centery), 4, theme.GOAL)
            canvas.text("On this board", (foot.left + 18, foot.centery), 14, theme.DIM)
        rows = len(in_view) - 1
        for name, by, offset, hidden in (
            ("up", -rows, 62, in_view.start),
            ("down", rows, 34, len(self.pages) - in_view.stop),
        ):
            if hidden:
                cap = widgets.keycap(canvas, name.upper(), (foot.right - offset, foot.centery))
                menu.add(f"scroll_{name}", cap.inflate(6, 4), partial(self.scroll, by))


def _row_height(canvas: Canvas) -> float:
    return 34 if canvas.compact else 44


def _heading_height(canvas: Canvas) -> float:
    return 24 if canvas.compact else 34
