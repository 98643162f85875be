"""A finished game, stepped through one action at a time."""

from functools import partial
from typing import Any

from spacegames.engine.history import Engine
from spacegames.games import engine_for
from spacegames.scenes.app import App, Screen
from spacegames.scenes.play.hud import Hud
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.play.view import view_for
from spacegames.ui import widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Input, Press, Scroll
from spacegames.ui.menu import Menu


class ReplayScene(Screen):
    """Its view has an engine of its own, which is handed more or less of the history."""

    subtitle = "Replay"
    ambient = True

    def __init__(self, app: App, played: Engine[Any]) -> None:
        super().__init__(app)
        self.history = list(played.history)
        self.view = view_for(app, engine_for(played.map, played.seed))
        self.music = played.map.game
        self.buttons = Menu(app.audio, "")

    @property
    def position(self) -> int:
        return len(self.view.engine.history) - 1

    def go_to(self, position: int) -> None:
        position = min(len(self.history) - 1, max(0, position))
        one_on = position == self.position + 1
        self.view.engine.history = self.history[: position + 1]
        if one_on:
            self.view.show(self.history[position])
        else:
            self.view.load(self.view.engine)

    def targets(self) -> dict[Command | None, tuple[str, int]]:
        return {
            Command.LEFT: ("Earlier", self.position - 1),
            Command.RIGHT: ("Later", self.position + 1),
            Command.UP: ("First", 0),
            Command.DOWN: ("Last", len(self.history)),
        }

    def handle(self, event: Input) -> None:
        match event:
            case Press(Command.BACK):
                self.close()
            case Press(command) if command in self.targets():
                self.go_to(self.targets()[command][1])
            case Press(Command.CONFIRM) | Press(char=" "):
                self.go_to(self.position + 1)
            case Scroll(lines):
                self.go_to(self.position + lines)
            case Press():
                pass
            case _:
                self.buttons.handle(event)

    def update(self, seconds: float) -> bool:
        return self.view.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        view, keys = self.view, self.app.controls.hint
        view.draw_board(canvas)
        self.draw_marks(canvas)
        setting = f"{self.subtitle} · {self.position} of {len(self.history) - 1}"
        hints = [
            KeyHint(
                keys(command), text, partial(self.go_to, position), f"go_{command.name.lower()}"
            )
            for command, (text, position) in self.targets().items()
            if command
        ]
        close = KeyHint(keys(Command.BACK), "Close", self.close, "close")
        shown = [*hints[: 3 if canvas.compact else 4], close]
        view.draw_hud(
            canvas,
            Hud(view.engine.map.title, setting, shown, self.buttons, draw_details=self.draw_body),
        )

    def draw_marks(self, canvas: Canvas) -> None:
        """What a debrief adds to the board."""

    def draw_body(self, column: widgets.Column) -> None:
        """What a debrief adds to the panel."""
