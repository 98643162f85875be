"""What a replay and a debrief share: a finished game, seen one position at a time."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from spacegames.engine.actions import Action, is_cheat
from spacegames.engine.history import Engine
from spacegames.games import engine_for
from spacegames.scenes.app import App, Screen
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.play.view import view_for
from spacegames.ui.commands import Command, Scope
from spacegames.ui.inputs import Input, Press, Scroll
from spacegames.ui.menu import Button


class SteppingScene(Screen):
    """Its view has an engine of its own, which is handed more or less of the history."""

    ambient = True

    def __init__(self, app: App, played: Engine[Any]) -> None:
        super().__init__(app)
        self.history = list(played.history)
        self.last = len(self.history) - 1
        self.view = view_for(app, engine_for(played.map, played.seed))
        self.music = played.map.game
        self.buttons = app.new_menu("")

    @abstractmethod
    def controls(self) -> dict[Command, Button]:
        """What each command does just now, in the order that the keys are listed."""

    @property
    def scope(self) -> Scope:
        return Scope.WATCHING

    @property
    def position(self) -> int:
        return len(self.view.engine.history) - 1

    @property
    def next_move(self) -> Action | None:
        """The move that was made from here. A cheat is not one."""
        made = self.history[self.position + 1].action if self.position < self.last else None
        return None if made is None or is_cheat(made) else made

    def go_to(self, position: int) -> None:
        position = min(self.last, max(0, position))
        one_on = position == self.position + 1
        self.view.engine.history = self.history[: position + 1]
        if one_on:
            self.view.show(self.history[position])
        else:
            self.view.load(self.view.engine)

    def steps(self, go: Callable[[int], None]) -> dict[Command, Button]:
        return {
            Command.LEFT: Button("earlier", "Earlier", partial(go, self.position - 1)),
            Command.RIGHT: Button("later", "Later", partial(go, self.position + 1)),
            Command.UP: Button("first", "First", partial(go, 0)),
            Command.DOWN: Button("last", "Last", partial(go, self.last)),
        }

    def key_hints(self) -> list[KeyHint]:
        keys = partial(self.app.controls.hint, scope=self.scope)
        return [
            KeyHint(keys(command), button.label, button.action, button.id)
            for command, button in self.controls().items()
        ]

    def _obey(self, command: Command) -> None:
        if (button := self.controls().get(command)) and button.action:
            button.action()

    def handle(self, event: Input) -> None:
        match event:
            case Press(command) if command:
                self._obey(command)
            case Press(char=" "):
                self._obey(Command.CONFIRM)
            case Scroll(lines) if lines:
                self._obey(Command.RIGHT if lines > 0 else Command.LEFT)
            case _:
                self.buttons.handle(event)

    def update(self, seconds: float) -> bool:
        return self.view.update(seconds)
