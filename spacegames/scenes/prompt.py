"""Dialogs that ask for typing."""

from collections.abc import Callable, Sequence

from pygame import FRect

from spacegames.engine.maptext import plain
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.ui import clipboard
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press, Typed
from spacegames.ui.menu import Button
from spacegames.ui.text_field import TextField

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
