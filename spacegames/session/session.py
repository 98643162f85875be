"""One game as the player has it: the engine, the help taken, and its place in the store."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from spacegames.analysis.jobs import Job, finish
from spacegames.analysis.solver import Answer, Solution, Solver
from spacegames.engine.actions import Action
from spacegames.engine.engine import Engine
from spacegames.engine.events import Event
from spacegames.engine.maps import GameMap, Pack
from spacegames.engine.turn import Status
from spacegames.games import Game, engine_for, game_of
from spacegames.session.packs import place_in
from spacegames.session.replaying import resume
from spacegames.storage.modes import Mode
from spacegames.storage.records import Result, classic_tally
from spacegames.storage.resources import mission_note, missions
from spacegames.storage.saves import MAX_ACTIONS, Save, slot_name
from spacegames.storage.store import Store


@dataclass
class Session:
    """A game in progress. Every change goes through it, and is saved if its mode is."""

    store: Store
    engine: Engine[Any]
    mode: Mode
    id: str = field(default_factory=lambda: os.urandom(6).hex())
    help: frozenset[str] = frozenset()
    # The actions as a save spells them, kept as they come so that a long game saves no slower.
    actions: str = ""
    # The local date on which it was first kept, which is when the player pressed Start.
    begun: str = ""
    # The unfinished game whose slot this one took. Undo at the very start brings it back.
    replaced: Save | None = None
    # The pack that its map is from, if that is known.
    pack: Pack | None = None
    # The solver's answer for the starting position, once `find_par` has finished.
    from_start: Answer | None = None
    # In practice on a lost leg: the moves of a win, from the leg's start.
    known_win: tuple[Action, ...] = ()

    @classmethod
    def new(
        cls,
        store: Store,
        game_map: GameMap,
        mode: Mode,
        seed: int | None = None,
        pack: Pack | None = None,
    ) -> Session:
        old = store.save_in(slot_name(game_map.game, mode))
        replaced = old if old and old.resumable else None
        return cls(store, engine_for(game_map, seed), mode, replaced=replaced, pack=pack)

    @classmethod
    def resumed(cls, store: Store, save: Save, engine: Engine[Any] | None = None) -> Session | None:
        """Return the saved game, or None if it is beyond repair. The store then says why.

        `engine` is the save's replay, if that has been done already.
        """
        if found := (save, engine) if engine else resume(store, save):
            save, engine = found
            actions = " ".join(save.actions.split())
            kept = store.my_packs.packs.values() if save.mode.in_pack else ()
            pack = next((one for one in kept if place_in(one, save.map) is not None), None)
            return cls(store, engine, save.mode, save.id, save.help, actions, save.begun, pack=pack)
        return None

    def restarted(self) -> Session:
        """Return a new game on the same map. Restarting twice does not forget the game before."""
        ours = self.as_save()
        replaced = ours if ours.resumable and self.mode.saved else None
        replaced = replaced if self.actions else self.replaced
        engine = engine_for(self.engine.map, None)
        return Session(self.store, engine, self.mode, replaced=replaced, pack=self.pack)

    @property
    def game(self) -> Game[Any]:
        return game_of(self.engine.map)

    @cached_property
    def number(self) -> int:
        """The mission's number in its campaign, or 0."""
        ids = [mission.id for mission in missions(self.game.name)] if self.mode.in_campaign else []
        return ids.index(self.engine.map.id) + 1 if self.engine.map.id in ids else 0

    @property
    def setting(self) -> str:
        """A short line that says where the map belongs, such as its chapter or its pack."""
        if self.number:
            return f"{self.engine.map.chapter} · Mission {self.number}"
        if self.pack and (place := place_in(self.pack, self.engine.map)) is not None:
            return f"Map {place + 1} of {len(self.pack.maps)}{self.engine.map.byline}"
        if self.mode.replays_leg:
            return "Practice"
        return self.game.kind.title + self.engine.map.byline

    @property
    def brief(self) -> tuple[str, ...]:
        return self.engine.map.brief

    @property
    def finished(self) -> bool:
        return self.engine.status is not Status.PLAYING

    @property
    def can_undo(self) -> bool:
        return bool(self.actions) or self.replaced is not None

    @property
    def undo_label(self) -> str:
        return "Undo"

    @property
    def heading(self) -> str:
        """The headline of the result."""
        return self.game.words.victory if self.engine.status is Status.WON else "Game lost"

    @property
    def full(self) -> bool:
        """Whether the game has as many actions as a save can hold."""
        return len(self.engine.history) > MAX_ACTIONS

    @property
    def winning_words(self) -> str:
        """What is said of a win in place of the usual sentence, or ""."""
        return mission_note(self.engine.map, "won") if self.number else ""

    def small_print(self) -> list[str]:
        """Return the lines of figures that go under the result."""
        engine, assisted = self.engine, bool(self.help)
        facts = self.game.words.tally(engine)
        if engine.map.has_dice:
            facts += f" · seed {engine.seed}"
        elif self.par:
            facts += f" · par {self.par}"
        if not self.mode.tallied:
            return [facts]
        tally = classic_tally(self.store.records, self.game.name, engine.map.id, assisted)
        record = f"{'With help: won' if assisted else 'Won'} {tally.won} of {tally.played}"
        return [facts, f"{record} · streak {tally.streak}"]

    # Par

    @cached_property
    def solver(self) -> Solver[Any]:
        return Solver(self.game.model)

    def find_par(self) -> Job[None]:
        self.from_start = yield from self.solver.solve(self.engine.history[0].state)

    @property
    def par(self) -> int:
        """The best possible score, or 0 if there is none or it is not known yet."""
        return self.from_start.cost if isinstance(self.from_start, Solution) else 0

    # Playing

    def step(self, action: Action) -> list[Event]:
        before = len(self.engine.history)
        events = self.engine.step(action)
        if len(self.engine.history) > before:
            word = self.engine.rules.write_action(action)
            self.actions += f" {word}" if self.actions else word
            self.help |= self.engine.help
            self.keep()
        return events

    def undo(self, actions: int = 1) -> bool:
        if not self.actions:
            return False
        for _ in range(actions):
            self.engine.undo()
        self.actions = " ".join(self.actions.split()[:-actions])
        self.take_help("undo")
        return True

    def take_help(self, kind: str) -> None:
        self.help |= {kind}
        self.keep()

    # Saving

    def as_save(self) -> Save:
        engine = self.engine
        return Save(
            self.id,
            self.mode,
            engine.map,
            engine.seed,
            self.actions,
            self.help,
            engine.turn,
            self.finished,
            self.begun,
        )

    def keep(self) -> None:
        """Save the game, and record its result if it has one."""
        self.begun = self.begun or date.today().isoformat()
        if self.mode.saved:
            self.store.keep_save(self.as_save())
        if self.mode.shares_result and (self.actions or "hint" in self.help):
            # A restart forgets this game, but the shared text must count the try, and its hint.
            mark = "hint" if "hint" in self.help else "try"
            self.store.keep_result(f"{self.id}+{mark}", self.result()._replace(won=False))
        if self.finished:
            self._record()

    def result(self) -> Result:
        engine, used = self.engine, tuple(sorted(self.help))
        won = engine.status is Status.WON
        return Result(
            self.game.name,
            self.mode.name,
            engine.map.id,
            won,
            engine.score,
            self.par,
            used,
            self.begun,
            crate=won and engine.state.kit.has_crate and "cheat" not in used,
        )

    def _record(self) -> None:
        """Record the result. A game keeps its first ending without help, and its best with."""
        earns_medal = self.mode.earns_medals and self.engine.status is Status.WON
        if earns_medal and self.from_start is None:
            # A medal needs the par. Only a script could win a mission before it is known.
            finish(self.find_par())
        result, records = self.result(), self.store.records
        already_won = self.id in records and records[self.id].won
        if not (earns_medal or (self.mode.tallied and not already_won)):
            return
        if self.help:
            self.store.keep_result(f"{self.id}+help", result)
        elif earns_medal or self.id not in records:
            self.store.keep_result(self.id, result)
