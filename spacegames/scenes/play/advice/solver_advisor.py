"""Advice on a map with no dice: what each move brings, hints in steps, and whether all is lost."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from spacegames.analysis import dead_ends
from spacegames.analysis.jobs import Job
from spacegames.analysis.solver import Answer, NoSolution, Solution
from spacegames.engine.forecast import Fate, Forecast, forecast
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Token, Tone
from spacegames.scenes.play import marks
from spacegames.scenes.play.advice import preview
from spacegames.scenes.play.advice.advisor import Advisor, Shortcuts
from spacegames.scenes.play.hud import Note
from spacegames.scenes.play.view import GameView
from spacegames.session import hints
from spacegames.session.session import Session
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas
from spacegames.ui.commands import Command
from spacegames.ui.menu import Button
from spacegames.wording.forecast import VERDICTS, foretell, heading, intent
from spacegames.wording.words import Message

# A lost position is named unasked only after this many turns in it. Sooner would reward probing.
TURNS_BEFORE_TELLING = 4


class SolverAdvisor(Advisor):
    """It solves every position as it comes. `undo` takes back so many actions."""

    def __init__(
        self,
        session: Session,
        view: GameView[Any],
        jobs: dict[str, Job[None]],
        undo: Callable[[int], None],
    ) -> None:
        super().__init__(session, view, jobs)
        self.solver, self._undo = session.solver, undo
        self.hints_given = 0
        # The length of the history when the player was told that the game is lost, or 0.
        self._told_at = 0
        jobs["par"] = session.find_par()

    def on_position_changed(self) -> None:
        place = self.hint.place
        super().on_position_changed()
        # The ring stays until something has happened in it.
        if all(event.square != place for event in self.engine.history[-1].events):
            self.hint = hints.Hint("", place=place)
        rules, state = self.engine.rules, self.engine.state
        self.forecasts = {move: forecast(rules, state, move) for move in rules.legal_moves(state)}
        self.from_here: Answer | None = None
        # The latest place in the history from which the game can be won, if that is not this one.
        self.last_chance: int | None = None
        if len(self.engine.history) < self._told_at:
            self._told_at = 0
        self.jobs.pop("why", None)
        self.jobs["advice"] = self._look_ahead()

    # Thinking

    def _look_ahead(self) -> Job[None]:
        history = self.engine.history
        answer = self.from_here = yield from self.solver.solve(history[-1].state)
        if self.hint_wanted:
            self.ask_hint()
        place = len(history) - 1
        while answer is NoSolution.UNWINNABLE and place > 0:
            place -= 1
            answer = yield from self.solver.solve(history[place].state)
            if isinstance(answer, Solution):
                self.last_chance = place
            yield
        turns_lost = self.engine.turn - history[place].turn
        if turns_lost >= TURNS_BEFORE_TELLING and not (self._told_at or self.session.finished):
            yield from self._tell_lost_cause()

    def _tell_lost_cause(self) -> Job[None]:
        dead_end = yield from dead_ends.explore(self.session.game.model, self.engine.state)
        never = self.session.from_start is NoSolution.UNWINNABLE
        self.view.say(hints.lost_cause(self.session, dead_end, never), Tone.RISK)
        self._told_at = self._told_at or len(self.engine.history)

    def ask_hint(self) -> None:
        self.hint_wanted = self.from_here is None
        match self.from_here:
            case None:
                self.view.say("Thinking...")
                # Jobs run in order, and the hint must not wait for a second search.
                if "par" in self.jobs:
                    self.jobs["par"] = self.jobs.pop("par")
            case Solution() as solution:
                hint = hints.hint(self.session, solution, self.hints_given)
                self.hints_given += 1
                self.give(
                    hint._replace(
                        text=f"{hint.text} {hints.missed_par(self.session, solution)}".strip()
                    )
                )
            case NoSolution.UNWINNABLE:
                self.session.take_help("hint")
                self.jobs["why"] = self._tell_lost_cause()
            case NoSolution.UNKNOWN:
                self.view.say("No hint: this has too many positions to search.", Tone.RISK)

    def rewind(self) -> Button | None:
        if self.last_chance is None or not (self._told_at or self.session.finished):
            return None
        history = self.engine.history
        go_back = partial(self._undo, len(history) - 1 - self.last_chance)
        return Button("rewind", f"Back to turn {history[self.last_chance].turn}", go_back)

    # Input

    def listed_keys(self) -> list[tuple[Command, str]]:
        found = [(Command.HINT, "Hint"), (Command.ODDS, "Scan")]
        rewind = self.rewind()
        return [*found, (Command.REWIND, "Go back") if rewind else (Command.RESTART, "Restart")]

    def shortcuts(self) -> Shortcuts:
        found: Shortcuts = {}
        if not self.session.finished:
            found |= {Command.HINT: self.ask_hint, Command.ODDS: self._point_at_next_piece}
        if (rewind := self.rewind()) and rewind.action:
            found[Command.REWIND] = rewind.action
        return found

    def _point_at_next_piece(self) -> None:
        """In place of a pointer: each enemy, nearest first, and then one of each other piece."""
        player = self.engine.state.player
        near_first = sorted(self.tokens, key=lambda token: math.dist(token.square, player))
        others = {token.piece: token.square for token in reversed(near_first)}
        enemies = [token.square for token in near_first if DECLARED[token.piece].enemy]
        stops = [*dict.fromkeys([*enemies, *others.values()]), None]
        stops.remove(player)
        here = stops.index(self.view.pointed) if self.view.pointed in stops else -1
        self.view.pointed = stops[(here + 1) % len(stops)]
        self.app.audio.play("tick")

    # Showing

    def _aimed(self) -> Forecast | None:
        move = self.view.aimed_move()
        return self.forecasts.get(move) if move else None

    def _pointed_token(self) -> Token | None:
        square, state = self.view.pointed, self.engine.state
        if square is None or square == state.player:
            return None
        ground = self.session.game.kind.terrain.get(state.terrain.at(square))
        there = [token for token in self.tokens if token.square == square]
        return there[-1] if there else ground and Token(ground, square)

    def note(self) -> Note | None:
        words, rules, state = self.view.words, self.engine.rules, self.engine.state
        aimed, token = self._aimed(), self._pointed_token()
        if token:
            declared = DECLARED[token.piece]
            if aimed and aimed.square == token.square:
                told = foretell(aimed)
                return Note(
                    declared.name, f"{declared.rule} {told}", VERDICTS[aimed.fate], token.piece
                )
            coming = aimed or forecast(rules, state, rules.steady(state))
            told = intent(words, state, token, coming, rules.tokens(coming.beats[-1][0]))
            return Note(declared.name, f"{declared.rule} {told}".strip(), piece=token.piece)
        if aimed:
            title = heading(words, state, aimed.move)
            if warning := self.view.warning(aimed):
                return Note(title, warning, Message("Dead end", Tone.RISK))
            return Note(title, foretell(aimed), VERDICTS[aimed.fate])
        return None

    def draw_under_pieces(self, canvas: Canvas) -> None:
        for square, move in self.view.targets().items():
            fate = self.forecasts[move].fate
            marks.draw_move(canvas, self.view.board, square, fate, square == self.view.aim)

    def draw_over_pieces(self, canvas: Canvas) -> None:
        board, aimed = self.view.board, self._aimed()
        if aimed:
            preview.draw(canvas, board, self.tokens, aimed.events)
        for stuck in aimed.stuck if aimed else self.engine.rules.stuck(self.engine.state):
            marks.draw_stuck(canvas, board, stuck)
        previewed = {event.square for event in aimed.events} - {aimed.square} if aimed else set()
        for square, move in self.view.targets().items():
            coming = self.forecasts[move]
            if square in previewed:
                marks.draw_corner_sign(canvas, board, square, coming.fate, coming.blows)
            elif coming.fate is Fate.SAFE and self.view.warning(coming):
                canvas.sprite("warning", board.centre(square), board.cell * 0.5, tint=theme.RISK)
            else:
                self.draw_sign(canvas, square, coming.fate, coming.blows)
        if token := self._pointed_token():
            marks.draw_cursor(canvas, board, token.square)
        self.draw_hint(canvas)
