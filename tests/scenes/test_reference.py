"""Every screen of the tours draws what its reference says. `--remake` rewrites the references.

A reference lists calls to the canvas, not pixels, which differ from one machine to another. So it
does not see inside a finished picture, such as a poster, an ending or the trench's tiles.
"""

import difflib
import importlib
import pkgutil
import time
import zlib
from datetime import date
from functools import cache
from itertools import groupby
from pathlib import Path, PurePosixPath

import pygame
import pytest

import spacegames
from spacegames.ui import art, clipboard, lettering
from spacegames.ui.canvas import DESIGN_SIZE, Canvas, Style
from tests.screens import TOURS

REFERENCES = Path(__file__).parent.parent / "fixtures" / "screens"
MOST_LINES_SHOWN = 80


def whole(number):
    """Round in two steps, so that a half goes the same way whatever its last bits are."""
    return round(round(number, 2))


def figures(numbers):
    return ",".join(str(whole(number)) for number in numbers)


class Recorder(Canvas):
    """A canvas that notes what is drawn and where, and paints no shapes."""

    def __init__(self, surface):
        super().__init__(surface, Style())
        self.calls = []

    def note(self, what, *places, **details):
        said = [f"{name}={value}" for name, value in details.items() if value]
        self.calls.append((" ".join([what, *said]), ">".join(map(figures, places))))

    def lines(self):
        """One line for each run of calls that differ only in their place."""
        runs = groupby(self.calls, key=lambda call: call[0])
        return [f"{what} at {' '.join(place for _, place in run)}" for what, run in runs]

    def clipped(self, rect):
        self.note("clip", rect)
        return super().clipped(rect)

    def blit(self, image, at, anchor="center", opacity=1):
        place = image.get_frect(**{anchor: at})
        self.note(getattr(image, "words", "picture"), place, faded=whole(100 - 100 * opacity))
        return place

    def nebula(self, clouds):
        self.haze(self.rect, clouds)

    def haze(self, rect, clouds):
        self.note(" ".join(["clouds", *(colour for *_, colour in clouds)]), rect)

    def fill(self, rect, colour):
        self.note(f"fill {colour}", rect)

    def fill_each(self, rect, offsets, colour):
        self.note(f"fill {colour}", rect, copies=len(list(offsets)))

    def plate(self, rect, fill, border=None, cut=8, weight=1):
        self.note(f"plate {fill} cut={whole(cut)}", rect, border=border and f"{border}/{weight:g}")

    def line(self, start, end, colour, weight=1):
        self.note(f"line {colour}", start, end, weight=whole(weight))

    def circle(self, centre, radius, colour, weight=0):
        self.note(f"circle {colour} {whole(radius)}", centre, weight=whole(weight))

    def polygon(self, points, colour):
        self.note(f"polygon {colour}", *points)

    def sprite(self, name, centre, size, angle=0, opacity=1, tint=None):
        angle, faded = whole(angle) % 360, whole(100 - 100 * opacity)
        self.note(f"sprite {name} {whole(size)}", centre, angle=angle, tint=tint, faded=faded)

    def glow(self, centre, size, colour, opacity=1):
        self.note(f"glow {colour} {whole(size)}", centre, faded=whole(100 - 100 * opacity))


class Words(pygame.Surface):
    """A blank in place of a line of text, which remembers what it says."""

    def __init__(self, size, words):
        super().__init__(size)
        self.words = words


class FixedDate(date):
    @classmethod
    def today(cls):
        return date(2027, 1, 15)


@pytest.fixture
def fixed_lettering(monkeypatch):
    """Give all letters one width, because builds of the font library measure them differently."""
    real_capitals = lettering.capitals.__wrapped__

    def width_of(text, size):
        return len(text) * size // 2

    def sentence(text, size, colour):
        return Words((max(1, width_of(text, size)), size), f"text {text!r} {colour}")

    def capitals(text, height, colour, spacing=0):
        return Words(real_capitals(text, height, colour, spacing).size, f"caps {text!r} {colour}")

    # These two get caches of their own, so that no other test meets the fixed widths.
    measurers = lettering.shortened.__wrapped__, lettering.wrapped.__wrapped__
    for function in (width_of, sentence, capitals, *measurers):
        monkeypatch.setattr(lettering, function.__name__, cache(function))


@pytest.fixture
def steady_player(launch, monkeypatch, fixed_lettering):
    """A player whose screens do not depend on the day, the machine's speed or its folders."""
    for found in pkgutil.walk_packages(spacegames.__path__, "spacegames."):
        module = None if found.name.endswith("__main__") else importlib.import_module(found.name)
        if getattr(module, "date", None) is date:
            monkeypatch.setattr(module, "date", FixedDate)
    # With this clock stopped, each job ends in the frame that starts it.
    monkeypatch.setattr(time, "perf_counter", lambda: 0)
    monkeypatch.setattr(clipboard, "get", lambda: "")
    player = launch()
    monkeypatch.setattr(player.app.store, "export", lambda name, _: PurePosixPath("exports", name))
    return player


def summary(lines):
    return f"({len(lines)} as before, {zlib.crc32(' '.join(lines).encode()) % 0x10000:04x})"


def record(player, tour):
    """Return the lines of a reference. What an earlier screen drew is cut to a checksum."""
    lines, before, surface = [], set(), art.opaque(DESIGN_SIZE)
    for screen in tour(player):
        player.settle()
        # The stars' twinkle would otherwise depend on the length of the tour so far.
        player.app.clock = 0
        canvas = Recorder(surface)
        player.app.scenes.draw(canvas)
        drawn = canvas.lines()
        lines.append(f"# {screen}")
        for repeated, run in groupby(drawn, key=before.__contains__):
            part = list(run)
            lines += [summary(part)] if repeated else part
        before.update(drawn)
    return lines


def differences(expected, drawn):
    """Yield the lines that differ, each group under the name of its screen."""
    named = None
    for kind, start, end, first, last in difflib.SequenceMatcher(
        None, expected, drawn
    ).get_opcodes():
        if kind != "equal":
            screen = next((line for line in reversed(drawn[:first]) if line.startswith("#")), None)
            if screen != named:
                yield (named := screen)
            yield from (f"- {line}" for line in expected[start:end])
            yield from (f"+ {line}" for line in drawn[first:last])


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_draws_what_its_reference_says(steady_player, request, tour):
    path, drawn = REFERENCES / f"{tour.__name__}.txt", record(steady_player, tour)
    if request.config.getoption("remake"):
        path.write_text("\n".join(drawn) + "\n", "utf-8", newline="\n")
    if found := list(differences(path.read_text("utf-8").splitlines(), drawn)):
        heading = f"The screens (+) differ from {path.name} (-). If that is meant, use --remake."
        pytest.fail("\n".join([heading, *found[:MOST_LINES_SHOWN]]), pytrace=False)
