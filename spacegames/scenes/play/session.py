"""One game as the player has it: the engine, the help taken, and its place in the store."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from spacegames.engine.actions import Action, is_cheat
from spacegames.engine.events import Event
from spacegames.engine.history import Engine
from spacegames.engine.maps import GameMap
from spacegames.engine.turn import Status
from spacegames.games import engine_for
from spacegames.resources import missions
from spacegames.storage.records import Result
from spacegames.storage.replaying import MAX_ACTIONS, resume, word_for
from spacegames.storage.saves import Save, slot_name
from spacegames.storage.store import Store


@dataclass
class Session:
    """With no store, nothing is kept."""

    store: Store | None
    engine: Engine[Any]
    mode: str
    id: str = field(default_factory=lambda: os.urandom(6).hex())
    help: frozenset[str] = frozenset()
    # The actions as a save spells them, kept as they come so that a long game saves no slower.
    actions: str = ""
    # The unfinished game whose slot this one took. Undo at the very start brings it back.
    replaced: Save | None = None
    par: int = 0

    @classmethod
    def new(
        cls, store: Store | None, game_map: GameMap, mode: str, seed: int | None = None
    ) -> Session:
        old = store.saves.get(slot_name(game_map.game, mode)) if store else None
        replaced = old if old and old.resumable else None
        return cls(store, engine_for(game_map, seed), mode, replaced=replaced)

    @classmethod
    def resumed(cls, store: Store, save: Save) -> Session | None:
        """None if the save is beyond repair. The store has then said why."""
        if found := resume(store, save):
            save, engine = found
            return cls(store, engine, save.mode, save.id, save.help, " ".join(save.actions.split()))
        return None

    def afresh(self) -> Session:
        """The same map from the start. Restarting twice does not forget the game before."""
        fresh = Session.new(self.store, self.engine.map, self.mode)
        fresh.replaced = fresh.replaced or (None if self.actions else self.replaced)
        return fresh

    @property
    def is_test(self) -> bool:
        """Whether this is the editor's test-play."""
        return self.store is None

    @property
    def ranked(self) -> bool:
        """Whether a win earns a medal."""
        return self.mode in ("mission", "daily")

    @cached_property
    def number(self) -> int:
        """A mission's place in its campaign, or 0."""
        ids = [mission.id for mission in missions(self.game)] if self.mode == "mission" else []
        return ids.index(self.engine.map.id) + 1 if self.engine.map.id in ids else 0

    @property
    def title(self) -> str:
        name = self.engine.map.title
        return f"Mission {self.number} · {name}" if self.number else name

    @property
    def game(self) -> str:
        return self.engine.map.game

    @property
    def finished(self) -> bool:
        return self.engine.status is not Status.PLAYING

    @property
    def full(self) -> bool:
        return len(self.engine.history) > MAX_ACTIONS

    def step(self, action: Action) -> list[Event]:
        before = len(self.engine.history)
        events = self.engine.step(action)
        if len(self.engine.history) > before:
            self.actions += f" {word_for(action)}" if self.actions else word_for(action)
            if is_cheat(action):
                self.help |= {"cheat"}
            self.keep()
        return events

    def undo(self, actions: int = 1) -> bool:
        if not self.actions:
            return False
        for _ in range(actions):
            self.engine.undo()
            self.actions = self.actions.rpartition(" ")[0]
        self.take_help("undo")
        return True

    def take_help(self, kind: str) -> None:
        self.help |= {kind}
        self.keep()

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
        )

    def keep(self) -> None:
        if self.store:
            self.store.keep_save(self.as_save())

    def result(self) -> Result:
        won, used = self.engine.status is Status.WON, tuple(sorted(self.help))
        return Result(
            self.game, self.mode, self.engine.map.id, won, self.engine.score, self.par, used
        )

    def record(self) -> None:
        """A game has two results at most: its first ending without help, and its best with."""
        if not (self.store and self.finished):
            return
        result, records = self.result(), self.store.records
        if self.mode != "classic" and not (self.ranked and result.won):
            return
        if self.mode == "classic" and self.id in records and records[self.id].won:
            return
        key = f"{self.id}+help" if self.help else self.id
        old = records.get(key)
        if old is None or (self.help and result.won and (not old.won or result.score < old.score)):
            self.store.keep_result(key, result)
