"""The ship's hull, energy and systems, wherever a layout has room for them."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from spacegames.engine.kit import ENERGIES, Kit, System
from spacegames.ui import theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import Canvas
from spacegames.ui.menu import Menu

# A narrower button than these has no room for its state in words, its price in pips, or its name.
ROOM_FOR_STATE, ROOM_FOR_PIPS, ROOM_FOR_NAME = 250, 204, 134
ROOM_FOR_LABEL, PRICE_PIP = 185, 13


def draw_hull(canvas: Canvas, rect: FRect, hull: int, most: int) -> None:
    _draw_gauge(canvas, rect, "Hull", "hull_pip", theme.YOU, hull, most)


def draw_energy(canvas: Canvas, rect: FRect, energy: int) -> None:
    _draw_gauge(canvas, rect, "Energy", "energy_pip", theme.RISK, energy, ENERGIES[-1])


def _draw_gauge(
    canvas: Canvas, rect: FRect, label: str, pip: str, colour: str, value: int, most: int
) -> None:
    """A spent pip is smaller as well as dimmer. A narrow gauge has no label."""
    right = canvas.caps(f"{value}/{most}", rect.midright, 12, colour, "midright").left - 6
    left = rect.left
    if rect.width >= ROOM_FOR_LABEL:
        canvas.caps(label, rect.midleft, 12 if rect.width >= ROOM_FOR_STATE else 10, theme.DIM)
        left += 80 if rect.width >= ROOM_FOR_STATE else 68
    pitch = min(rect.height, (right - left) / most)
    for number in range(most):
        size, tint = (pitch, colour) if number < value else (pitch * 0.65, theme.BORDER)
        canvas.sprite(pip, (left + (number + 0.5) * pitch, rect.centery), size, tint=tint)


def draw_systems(
    canvas: Canvas,
    places: Sequence[FRect],
    kit: Kit,
    armed: System | None,
    buttons: Menu,
    arm: Callable[[System], None] | None,
    keys: Sequence[str],
) -> None:
    for system, place, key in zip(System, places, keys, strict=True):
        pointed = bool(arm and buttons.add(system.value, place, partial(arm, system)))
        _draw_system(canvas, place, system, kit, key, system is armed, pointed)


def _draw_system(
    canvas: Canvas, rect: FRect, system: System, kit: Kit, key: str, armed: bool, pointed: bool
) -> None:
    """Armed is filled, too dear is hollow, and not fitted is dashed."""
    fitted, ready = kit.fitted(system), system in kit.affordable()
    ink = theme.VOID if armed else theme.TEXT if ready else theme.DIM
    if not fitted:
        Box(canvas, rect).dashed(theme.BORDER)
    elif armed:
        canvas.plate(rect, theme.YOU, cut=8)
    else:
        canvas.plate(rect, theme.RAISED if ready else None, theme.YOU if pointed else theme.BORDER)
    wide, named = rect.width >= ROOM_FOR_PIPS, rect.width >= ROOM_FOR_NAME
    left = rect.left + (8 if wide else 5)
    if key and wide:
        left = widgets.keycap(canvas, key, (left, rect.centery)).right + 6
    elif key:
        left = canvas.caps(key, (left, rect.centery), 10, ink).right + 2
    icon = min(28, rect.height - 6) if wide else 20
    tint = theme.YOU if ready and not armed else ink
    canvas.sprite(f"system_{system.value}", (left + icon / 2, rect.centery), icon, tint=tint)
    if named:
        name = fitted.word if fitted else system.value
        canvas.caps(name, (left + icon + (6 if wide else 1), rect.centery), 12 if wide else 10, ink)
    right = _draw_price(canvas, rect, fitted.price, kit.energy, armed) if fitted else rect.right - 4
    if rect.width >= ROOM_FOR_STATE and (armed or not ready):
        state = (
            "Armed" if armed else f"{fitted.price - kit.energy} short" if fitted else "Not fitted"
        )
        canvas.caps(state, (right - 6, rect.centery), 10, ink, "midright")


def _draw_price(canvas: Canvas, rect: FRect, price: int, energy: int, armed: bool) -> float:
    """Returns where it begins. A narrow button has a figure in place of the pips."""
    if rect.width < ROOM_FOR_PIPS:
        colour = theme.VOID if armed else theme.RISK
        canvas.sprite("energy_pip", (rect.right - 9, rect.centery), 14, tint=colour)
        return canvas.caps(str(price), (rect.right - 16, rect.centery), 10, colour, "midright").left
    left = rect.right - 8 - price * PRICE_PIP
    for number in range(price):
        tint = theme.VOID if armed else theme.RISK if number < energy else theme.BORDER
        canvas.sprite(
            "energy_pip", (left + (number + 0.5) * PRICE_PIP, rect.centery), 19, tint=tint
        )
    return left
