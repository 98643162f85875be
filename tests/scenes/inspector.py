"""Watches text as it is drawn, for any that is clipped, overlapping or faint."""

from itertools import combinations

import pygame

from spacegames.ui import lettering
from spacegames.ui.canvas import Canvas, Style


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    darker, lighter = sorted(luminance(pygame.Color(colour)) + 0.05 for colour in (one, other))
    return lighter / darker


class Inspector:
    """Notes each text's inked rectangle, and the faults that can be seen as it lands."""

    def __init__(self, monkeypatch):
        self.texts, self.plates, self.faults, self.made = [], [], [], {}
        for maker in ("capitals", "sentence"):
            monkeypatch.setattr(lettering, maker, self.noting(getattr(lettering, maker)))
        blit, plate = Canvas.blit, Canvas.plate

        def watched_blit(canvas, image, at, anchor="center", opacity=1):
            if image in self.made:
                place = image.get_rect(**{anchor: (at[0] * canvas.unit, at[1] * canvas.unit)})
                self.inspect(
                    canvas, image.get_bounding_rect(100).move(place.topleft), *self.made[image]
                )
            return blit(canvas, image, at, anchor, opacity)

        def watched_plate(canvas, rect, fill, *more, **options):
            box = canvas.pixels(rect)
            if rect.size == canvas.rect.size or (fill and fill[7:] in ("", "ff")):
                # What lay there is now covered, or dimmed behind a dialog.
                self.texts = [text for text in self.texts if not box.contains(text[0])]
            if min(rect.size) > 12:
                self.plates.append(box.clip(canvas.surface.get_clip()))
            plate(canvas, rect, fill, *more, **options)

        monkeypatch.setattr(Canvas, "blit", watched_blit)
        monkeypatch.setattr(Canvas, "plate", watched_plate)

    def noting(self, maker):
        def make(text, size, colour, *more):
            image = maker(text, size, colour, *more)
            self.made[image] = text, colour
            return image

        return make

    def inspect(self, canvas, rect, text, colour):
        if not rect.width:
            return
        if not canvas.surface.get_clip().contains(rect):
            self.faults.append(f"{text!r} is clipped")
            return
        holder = next(
            (box for box in reversed(self.plates) if box.collidepoint(rect.midleft)), None
        )
        if holder and not holder.contains(rect):
            self.faults.append(f"{text!r} overflows its box")
        if text.endswith("…"):
            self.faults.append(f"{text!r} is shortened")
        if (ratio := contrast(colour, pygame.transform.average_color(canvas.surface, rect))) < 4.5:
            self.faults.append(f"{text!r} has a contrast of {ratio:.1f}")
        self.texts.append((rect, text))

    def look_at(self, app, canvas=None):
        """The faults of a fresh drawing, still layers included."""
        self.texts, self.plates, self.faults = [], [], []
        app.scenes.draw(canvas or Canvas(app.window.canvas.surface, app.window.style))
        assert self.texts
        pairs = combinations(self.texts, 2)
        return self.faults + [
            f"{a!r} overlaps {b!r}" for (r, a), (s, b) in pairs if r.colliderect(s)
        ]


WINDOWS = [
    ((1280, 720), Style()),
    ((1280, 720), Style(larger_text=True)),
    ((800, 450), Style(high_contrast=True, letter_tiles=True)),
    ((800, 450), Style(larger_text=True)),
]
