"""Advice on a map with dice: the odds of each move, the chance of winning, and the best move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from spacegames.analysis.best_play import move_chances
from spacegames.analysis.jobs import Job
from spacegames.analysis.odds import Odds, all_odds
from spacegames.analysis.positions import TooBig
from spacegames.engine.actions import Action
from spacegames.engine.trench.state import VENT
from spacegames.scenes.play.advice.advisor import Advisor, Shortcuts
from spacegames.scenes.play.panel import KeyHint
from spacegames.scenes.play.words import Message, percent
from spacegames.ui import theme, widgets
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command

if TYPE_CHECKING:
    from spacegames.scenes.play.scene import AnyPlayScene

# A move that is riskier than this is marked in amber.
WORRYING = 0.05
# In a smaller cell a figure would hide the piece, so it stands in the panel alone.
ROOM_FOR_A_FIGURE = 40


class Chances(Advisor):
    def __init__(self, scene: AnyPlayScene) -> None:
        super().__init__(scene)
        self.odds: dict[Action, Odds] = {}
        self.winning: dict[Action, float] | None = None
        self.too_big = False

    @property
    def showing(self) -> bool:
        return self.scene.app.settings.odds

    def consider(self) -> None:
        super().consider()
        self.odds, self.winning, self.too_big = {}, None, False
        self._think()

    def _think(self) -> None:
        """Only of what is wanted."""
        jobs = self.scene.jobs
        jobs.clear()
        if self.showing and not self.odds:
            jobs["odds"] = self._count_odds()
        if (self.showing or self.hint_wanted) and self.winning is None:
            jobs["winning"] = self._find_best_play()

    def _count_odds(self) -> Job[None]:
        self.odds = yield from all_odds(self.scene.engine.rules, self.scene.engine.state)

    def _find_best_play(self) -> Job[None]:
        try:
            self.winning = yield from move_chances(self.scene.engine, self.scene.engine.state)
        except TooBig:
            self.winning, self.too_big = {}, True
        if self.hint_wanted:
            self.hint()

    def toggle(self) -> None:
        self.scene.app.change(odds=not self.showing)
        self.scene.app.audio.play("confirm")
        self._think()

    def hint(self) -> None:
        say = self.scene.view.say
        self.hint_wanted = self.winning is None
        if self.winning is None:
            say("Thinking...")
            self._think()
        elif self.too_big:
            say("No hint: this board is too big to work out.", theme.RISK)
        elif not any(self.winning.values()):
            say("No move that you know of wins from here.", theme.RISK)
        else:
            self.give_hint(next(iter(self.winning)))

    def shortcuts(self) -> Shortcuts:
        return {} if self.scene.finished else {Command.HINT: self.hint, Command.ODDS: self.toggle}

    def keys(self) -> list[KeyHint]:
        return [
            self.scene.key_hint(Command.HINT, "Hint"),
            self.scene.key_hint(Command.ODDS, "Odds"),
        ]

    def outlook(self, move: Action) -> Message | None:
        """The danger: being destroyed, or else robbed."""
        if not (self.showing and move in self.odds):
            return None
        odds = self.odds[move]
        danger = odds.loss + odds.theft
        colour = theme.FATAL if odds.loss == 1 else theme.RISK if danger > WORRYING else theme.YOU
        return Message(percent(danger), colour)

    def labels_square(self, move: Action) -> bool:
        view = self.scene.view
        on_vent = view.engine.state.terrain.at(view.target(move)) == VENT
        return bool(self.outlook(move)) and view.board.cell >= ROOM_FOR_A_FIGURE and not on_vent

    def draw_on_board(self, canvas: Canvas) -> None:
        super().draw_on_board(canvas)
        scene = self.scene
        for square, move in scene.targets().items():
            outlook = self.outlook(move)
            # Nothing covers the ship: the odds of a pass stand by its key.
            if outlook and self.labels_square(move) and square != scene.engine.state.player:
                box = scene.view.board.box(square)
                height = 12 if box.width > 60 else 10
                width = min(box.width - 2, canvas.caps_width(outlook.text, height) + 10)
                pill = FRect(0, 0, width, height + 8).move_to(midbottom=box.move(0, -3).midbottom)
                filled = square == scene.aim or outlook.colour == theme.FATAL
                ink = theme.TEXT if outlook.colour == theme.YOU else outlook.colour
                canvas.plate(pill, outlook.colour if filled else theme.VOID, cut=4)
                canvas.caps(
                    outlook.text, pill.center, height, theme.VOID if filled else ink, "center"
                )

    def draw_aimed(self, column: widgets.Column, title: str, move: Action) -> None:
        if not self.showing:
            return
        outlook, odds = self.outlook(move), self.odds.get(move)
        column.heading(
            title, *((f"Danger {outlook.text}", outlook.colour) if outlook else ("", theme.DIM))
        )
        for label, chance, colour in (
            ("Robbed", odds.theft if odds else None, theme.RISK),
            ("Destroyed", odds.loss if odds else None, theme.FATAL),
        ):
            _draw_chance(column, label, chance, colour)

    def draw_standing(self, column: widgets.Column) -> None:
        if not self.showing:
            return
        if self.too_big:
            row = column.take(24)
            column.canvas.text("Too big to find the chance to win.", row.midleft, 14, theme.DIM)
        else:
            chance = None if self.winning is None else max(self.winning.values(), default=0)
            _draw_chance(column, "Best play wins", chance, theme.GOAL)


def _draw_chance(column: widgets.Column, label: str, chance: float | None, colour: str) -> None:
    canvas = column.canvas
    row = column.take(21 if canvas.compact else 26)
    canvas.text(label, row.midleft)
    bar = FRect(row.left + 118, row.centery - 3, 108, 6)
    canvas.fill(bar, theme.RAISED)
    if chance:
        canvas.fill(FRect(bar.topleft, (max(2, bar.width * chance), 6)), colour)
    canvas.caps("..." if chance is None else percent(chance), row.midright, 12, colour, "midright")
