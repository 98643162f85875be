"""A box over the scene that says something and offers choices. It takes all keys while open."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from spacegames.engine.maptext import plain
from spacegames.scenes.app import App
from spacegames.scenes.screen import Screen
from spacegames.ui import art, clipboard, theme, widgets
from spacegames.ui.box import Box
from spacegames.ui.canvas import LEADING, Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press, Typed
from spacegames.ui.menu import Button
from spacegames.ui.text_field import TextField

PADDING = 24
WIDTH, DOCKED_WIDTH, POSTER_WIDTH = 440, 320, 860
# Along the foot: the width of the choices, and of a prompt's field.
FOOT_CHOICES, FOOT_FIELD = 220, 110
# A poster takes this share of the width, and is at least this many times as high as it is wide.
POSTER_SHARE, POSTER_ASPECT = 0.3, 1.3


class Dialog(Screen):
    """Any choice closes the dialog first, and Esc closes it with `on_back`.

    With a poster it is wide, and its choices stand in a row. A docked one covers the side panel,
    or the foot of a scene that has none, and leaves the board in view. If there is too much text,
    the text is cut and never the warning.
    """

    overlay = True

    def __init__(
        self,
        app: App,
        title: str,
        text: Sequence[str],
        choices: Sequence[Button],
        *,
        on_back: Callable[[], object] | None = None,
        warning: str = "",
        poster: str = "",
        docked: bool = False,
    ) -> None:
        super().__init__(app)
        self.title, self.text, self.choices = title, text, choices
        self.on_back, self.poster, self.docked = on_back, poster, docked
        self.warning, self.box = warning, FRect()
        self.takes_text = any(choice.keys for choice in choices)

    def choose(self, action: Callable[[], object] | None) -> None:
        self.close()
        if action:
            action()

    def handle(self, event: Input) -> None:
        keyed = {key: choice for choice in self.choices for key in choice.keys}
        match event:
            case Press(Command.BACK):
                self.choose(self.on_back)
            case Press(char=char) if char in keyed:
                self.menu.press(keyed[char].id)
            case _:
                self.menu.handle(event)

    def field_height(self) -> float:
        return 0

    def draw_field(self, canvas: Canvas, rect: FRect) -> None:
        """What a prompt shows between the text and the choices."""

    def draw(self, canvas: Canvas) -> None:
        if self.docked and (foot := self.app.scenes.in_view[0].foot):
            self._draw_along(canvas, foot)
        else:
            self._draw_upright(canvas)

    def _draw_along(self, canvas: Canvas, foot: FRect) -> None:
        """From left to right: the words, the field and the choices."""
        self.box, size = foot, 14 if canvas.compact else 16
        # The panel's cut corner would leave a scrap of what lies beneath.
        canvas.fill(foot, theme.VOID)
        Box(canvas, foot).panel(theme.YOU, opacity=1)
        inside = foot.inflate(-2 * PADDING, -12 if canvas.compact else -28)
        choices = Box(canvas, widgets.take_right(inside, FOOT_CHOICES))
        pitch = min(52, inside.height / len(self.choices))
        choices.take((inside.height - pitch * len(self.choices)) / 2)
        self._draw_choices(canvas, [choices.take(pitch).inflate(0, -6) for _ in self.choices])
        if height := self.field_height():
            field = widgets.take_right(inside, FOOT_FIELD)
            self.draw_field(canvas, field.inflate(0, height - field.height))
        column, width = Box(canvas, inside), inside.width
        Box(canvas, column.take(size * 2 - 2)).title(self.title, 17 if canvas.compact else 21)
        warning = canvas.paragraph_height(self.warning, width, size) if self.warning else 0
        lines = max(1, int((column.height - warning) / (size * LEADING)))
        column.paragraph(canvas.cut_to_lines(" ".join(self.text), width, lines, size), size)
        if self.warning:
            column.paragraph(self.warning, size, theme.RISK)

    def _draw_upright(self, canvas: Canvas) -> None:
        stage = canvas.stage.inflate(-32, -32)
        size, pitch = (14, 38) if canvas.compact else (16, 52)
        width = (
            min(stage.width, POSTER_WIDTH)
            if self.poster
            else DOCKED_WIDTH
            if self.docked
            else WIDTH
        )
        side = width * POSTER_SHARE if self.poster else 0
        inner = width - side - 2 * PADDING
        rows = 1 if self.poster else len(self.choices)
        height = 2 * PADDING + 42 + self.field_height() + rows * pitch
        if self.warning:
            height += canvas.paragraph_height(self.warning, inner, size) + 10
        text = _fitted(canvas, self.text, inner, size, stage.height - height)
        height += sum(canvas.paragraph_height(line, inner, size) + 10 for line in text)
        box = FRect(0, 0, width, max(height, side * POSTER_ASPECT)).move_to(center=stage.center)
        if self.docked:
            box = FRect(stage.right - width, stage.top, width, stage.height)
        else:
            canvas.fill(canvas.rect, theme.faded(theme.VOID, 0.72))
        self.box = box
        Box(canvas, box).panel(theme.YOU, opacity=1)
        if self.poster:
            place = FRect(box.topleft, (side, box.height))
            image = art.poster(self.poster, canvas.pixels(place).size, canvas.px(16))
            canvas.blit(image, place.topleft, "topleft")

        column = Box(
            canvas, FRect(box.x + side + PADDING, box.y + PADDING, inner, box.height - 2 * PADDING)
        )
        Box(canvas, column.take(26)).title(self.title)
        column.take(16)
        for number, line in enumerate(text):
            column.paragraph(line, size, theme.DIM if number else theme.TEXT)
            column.take(10)
        if self.warning:
            column.paragraph(self.warning, size, theme.RISK)
            column.take(10)
        self.menu.begin()
        self.draw_field(canvas, column.take(self.field_height()))
        if self.poster:
            places = widgets.side_by_side(column.take_foot(pitch), len(self.choices), 8)
        else:
            places = [column.take(pitch) for _ in self.choices]
        self._draw_choices(canvas, [FRect(p.x, p.y + 8, p.width, p.height - 8) for p in places])

    def _draw_choices(self, canvas: Canvas, places: list[FRect]) -> None:
        for choice, place in zip(self.choices, places, strict=True):
            focused = self.menu.add(
                choice.id, place, partial(self.choose, choice.action), choice.final
            )
            widgets.button(Box(canvas, place), choice.label, focused)
            if choice.keys:
                widgets.keycap(
                    canvas, choice.keys[0].strip() or "Space", (place.x + 10, place.centery)
                )


def _fitted(canvas: Canvas, text: Sequence[str], width: float, size: int, room: float) -> list[str]:
    """As much of the text as there is room for. A player's own briefing can be any length."""
    kept: list[str] = []
    for paragraph in text:
        lines = canvas.wrap(paragraph[:2000], width, size)
        fitting = int((room - 10) / (size * LEADING))
        if len(lines) > fitting:
            return [*kept, " ".join(lines[: max(0, fitting - 1)]) + " …"] if fitting > 0 else kept
        kept.append(paragraph)
        room -= canvas.paragraph_height(paragraph, width, size) + 10
    return kept


CHARACTERS_A_LINE = 45


class Prompt(Dialog):
    """Asks for a number or a label. It reads keys, so digits work unshifted on any layout."""

    def __init__(
        self,
        app: App,
        title: str,
        text: Sequence[str],
        on_answer: Callable[[str], None],
        longest: int = 4,
        docked: bool = False,
        on_back: Callable[[], object] | None = None,
    ) -> None:
        self.field = TextField("", longest)
        choices = [
            Button("ok", "OK", lambda: on_answer(plain(self.field.text))),
            Button("cancel", "Cancel", on_back),
        ]
        super().__init__(app, title, text, choices, on_back=on_back, docked=docked)
        self.takes_text = True

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.PASTE):
                self.append(plain(clipboard.get()[: 2 * self.field.longest]))
            case Press(char=char) if char:
                self.append(char.upper())
            case _ if not self.field.edit(event):
                super().handle(event)

    def append(self, text: str) -> None:
        self.field.insert(text)
        # Enter must give this answer, even if the pointer has come to rest on Cancel.
        self.menu.focus = "ok"

    def field_height(self) -> float:
        return self.field.height

    def draw_field(self, canvas: Canvas, rect: FRect) -> None:
        self.field.draw(canvas, rect)


class TextPrompt(Prompt):
    """Asks for words, as the system composes them. A letter that the font lacks shows as a box."""

    def __init__(
        self, app: App, title: str, old: str, longest: int, on_answer: Callable[[str], None]
    ) -> None:
        super().__init__(app, title, [], on_answer)
        # A pasted map may come with a longer text than can be typed.
        self.field = TextField(old, max(longest, len(old)), 1 + longest // CHARACTERS_A_LINE)

    def handle(self, event: Input) -> None:
        match event:
            case Typed(text):
                self.append(text if text.isprintable() else plain(text))
            case Press(char=char) if char:
                pass
            case _:
                super().handle(event)
