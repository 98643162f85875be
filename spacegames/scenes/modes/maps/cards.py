"""A card on a shelf: what it shows, and how it is drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from spacegames.engine.maps import GameMap
from spacegames.ui import theme
from spacegames.ui.box import REST, Box, Size
from spacegames.ui.buttons import Button

CAPTION: Size = (52, 42)
MOST_MEDALS = 5


class MapCard(NamedTuple):
    title: str
    # The map in its picture. The card with none makes a new map.
    map: GameMap | None
    # With one action, pressing the card does it. With more, that leads to the row of actions.
    actions: Sequence[Button]
    # The line under the title, and the sentence beside the actions.
    line: str
    about: str = ""
    tag: str = ""
    # What keeps the map from being played.
    fault: str = ""
    par: int | None = None
    # 0 for a map that is not won yet, and None where medals are not shown.
    medal: int | None = None
    # For a pack: the medal of each of its maps.
    stack: Sequence[int] = ()


def picture_of(box: Box, card: MapCard) -> Box:
    """Return the place of a card's picture. A pack's leaves room for the stack behind it."""
    return box.rows((26, 14) if card.stack else 0, REST, CAPTION)[1]


def draw(box: Box, card: MapCard, image: Surface | None, chosen: bool, focused: bool) -> None:
    picture, accent = picture_of(box, card), theme.WORMHOLE if card.stack else theme.BORDER
    for inset, rise in ((32, 1), (16, 0.5)) if card.stack else ():
        behind = picture.pad(inset).shift(0, (box.top - picture.top) * rise)
        behind.plate(theme.mixed(theme.PANEL, accent, 0.5 - rise / 5), accent)
    caption = box.part(REST, CAPTION, "midbottom")
    face = picture.union(caption)
    face.plate(theme.mixed(theme.PANEL, theme.YOU, 0.2) if chosen else "#162238", cut=12)
    if image:
        box.canvas.blit(image, picture.topleft, "topleft")
    elif not card.map:
        _draw_invitation(picture)
    _draw_caption(caption.rule().pad((13, 10), (7, 3)), picture, card)
    if card.tag:
        colour = theme.RISK if card.fault else theme.WORMHOLE if card.stack else theme.YOU
        tag = picture.pad(8, 7).part(box.canvas.caps_width(card.tag, 10) + 16, 22, "topleft")
        tag.plate(colour, cut=5).caps(card.tag, 10, theme.VOID, "center")
    if chosen:
        face.pad(-4, -4).plate(None, theme.faded(theme.YOU, 0.2), cut=14, weight=4)
        face.plate(None, theme.YOU, cut=12, weight=3)
    elif card.map or focused:
        face.plate(None, theme.TEXT if focused else accent, cut=12)
    else:
        face.dashed(theme.YOU)


def _draw_invitation(picture: Box) -> None:
    """Draw a plus sign among a few pieces."""
    side = picture.height * 0.36
    picture.canvas.glow(picture.center, picture.height, "#2f7fe0", 0.7)
    picture.part(side, side).fill(theme.faded(theme.YOU, 0.2)).sprite("cursor", side * 1.15)
    picture.part(side / 2, 4).fill(theme.TEXT)
    picture.part(4, side / 2).fill(theme.TEXT)
    places = picture.grid(2, 2, gap=side / 2)
    for sprite, place in zip(("ship", "earth", "xwing", "vent"), places, strict=True):
        place.sprite(sprite, side / 2)


def _draw_caption(words: Box, picture: Box, card: MapCard) -> None:
    """Write the title and its line, with the par and medals at their right."""
    corner = picture.pad(4, 4).part(26, 26, "topright")
    if card.medal is not None and not words.compact:
        words, corner = words.cols(REST, 34, gap=10)
    if card.medal or (card.medal == 0 and not words.compact):
        draw_medal(corner, card.medal)
    title, line = words.rows(REST, 17)
    if card.stack:
        # A long pack shows only its best medals.
        best = sorted(card.stack, reverse=True)[:MOST_MEDALS]
        shown = best if len(card.stack) > MOST_MEDALS else card.stack
        row = picture.pad(6, 3).part(21 * len(shown), 21, "bottomright")
        if not words.compact:
            title, row = title.cols(REST, row.width, gap=4)
        for medal, place in row.each_col(shown):
            draw_medal(place, medal)
        won = f"{sum(map(bool, card.stack))} of {len(card.stack)} won"
        line = line.text(won, theme.GOAL, "midright")
    elif card.par is not None and words.compact:
        line = line.caps(f"Par {card.par}", 10, at="midright")
    elif card.par is not None:
        title.caps(str(card.par), 14, at="midright")
        line = line.caps("Par", 10, theme.DIM, "midright")
        title.width = line.width
    title.title(card.title, (14, 12))
    if card.fault:
        icon, line = line.cols(16, REST, gap=5)
        icon.sprite("warning", 16, theme.RISK)
        line.text(_first_to_fit(line, card.fault, "Not ready to play"), theme.RISK)
    else:
        line.text(_first_to_fit(line, card.line, *card.line.split(" · ")[::-1]), theme.DIM)


def _first_to_fit(box: Box, *texts: str) -> str:
    return next((text for text in texts if box.canvas.text_width(text) < box.width - 4), "")


def draw_medal(place: Box, medal: int) -> None:
    """Draw a medal, or an empty ring for one that is still to be won."""
    if medal:
        place.sprite(f"medal_{medal}", place.width)
    else:
        place.canvas.circle(place.center, place.width * 0.4, theme.BORDER, 1)
