"""Posters: the title's card for each game and banner for the voyage, and the bare picture."""

from pygame import FRect

from spacegames.engine.maps import KINDS
from spacegames.storage.voyages import VoyageSave
from spacegames.ui import art, theme, widgets
from spacegames.ui.canvas import Canvas

CUT, INSET, MOTTO_SIZE = 20, 24, 16


def draw_card(
    canvas: Canvas, card: FRect, game: str, opacity: float, focused: bool, chosen: bool
) -> None:
    """A chosen card points at its modes."""
    draw_poster(canvas, card, game, opacity, focused, chosen)
    if chosen:
        x, y = card.midbottom
        canvas.polygon([(x - 12, y - 1), (x + 12, y - 1), (x, y + 10)], theme.YOU)
    title, motto = KINDS[game].title, KINDS[game].motto
    if canvas.compact:
        canvas.caps(title, (card.x + 14, card.bottom - INSET), 21)
        return
    left, width = card.x + INSET, card.width - 2 * INSET
    top = card.bottom - INSET * 0.85 - canvas.paragraph_height(motto, width, MOTTO_SIZE)
    canvas.paragraph(motto, (left, top), width, MOTTO_SIZE, theme.YOU if chosen else theme.DIM)
    canvas.caps(title, (left, top - INSET), 28)


def draw_banner(
    canvas: Canvas, banner: FRect, saved: VoyageSave | None, opacity: float, focused: bool
) -> None:
    small = canvas.compact
    draw_poster(canvas, banner, "voyage", opacity, focused, focused)
    column = widgets.Column(canvas, banner.inflate((-28, -14) if small else (-48, -44)))
    canvas.caps("Voyage", column.take(28 if small else 38).midleft, 21 if small else 28)
    motto = "Nine legs. One try." if small else "Two ships. Nine legs. One try."
    canvas.text(motto, column.take(22 if small else 28).midleft, 14 if small else 16, theme.YOU)
    column.take(4 if small else 10)
    label = f"Fly leg {saved.leg + 1}" if saved and not saved.finished else "Set out"
    button = column.take(26 if small else 36).move_to(width=110 if small else 140)
    widgets.button(canvas, button, label, focused)


def draw_poster(
    canvas: Canvas,
    box: FRect,
    name: str,
    opacity: float = 1,
    focused: bool = False,
    lit: bool = False,
) -> None:
    if opacity:
        poster = art.poster(f"poster_{name}", canvas.pixels(box).size, canvas.px(CUT))
        canvas.blit(poster, box.topleft, "topleft", opacity)
    if focused:
        for spread, strength in ((14, 0.1), (8, 0.22)):
            halo = theme.faded(theme.YOU, strength)
            canvas.plate(box.inflate(spread, spread), None, halo, CUT + 2, spread / 2)
    canvas.plate(box, None, theme.YOU if lit else theme.BORDER, CUT, 2 if lit else 1)
