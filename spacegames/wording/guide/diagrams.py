"""A card's before and after. They are found by playing it, so they follow the rules."""

from typing import Any, NamedTuple

from spacegames.engine.actions import Action
from spacegames.engine.events import Event
from spacegames.engine.forecast import Forecast, forecast
from spacegames.engine.history import Engine
from spacegames.engine.maps import GameMap
from spacegames.engine.maptext import read_map
from spacegames.engine.pieces import MapKind
from spacegames.engine.turn import State, Stuck
from spacegames.wording.guide.pages import Card


class Diagram(NamedTuple):
    before: State
    after: State
    # What the board would show for the first move. None if that is refused.
    first: Forecast | None
    # The events of each move, and those left stuck by the last.
    turns: list[list[Event]]
    stuck: list[Stuck]

    @property
    def events(self) -> list[Event]:
        return [event for turn in self.turns for event in turn]


def map_of(card: Card, kind: MapKind) -> GameMap:
    """The card's rows are the top left corner of a map that is otherwise empty."""
    rows = [*card.rows, *[""] * (kind.heights[0] - len(card.rows))]
    letters = "\n".join(row.ljust(card.width or len(kind.blank[0]), "-") for row in rows)
    # A mission must have its cargo. If the card shows none, it lies in the far corner.
    for cargo in (piece for piece in kind.pieces if piece.cargo):
        if set(letters).isdisjoint(kind.letters_holding(cargo)):
            letters = letters[:-1] + cargo.letters
    return read_map("\n".join([*card.map_keys, letters]), kind.game)


def diagram_of(card: Card, kind: MapKind, engine_class: type[Engine[Any]]) -> Diagram:
    engine, rules = engine_class(map_of(card, kind), card.seed), engine_class.rules

    def action(word: str) -> Action:
        if (found := rules.read_action(word)) is None:
            raise ValueError(f"{word!r} in the card {card.title!r} is not a move in {kind.title}.")
        return found

    for word in card.setup:
        engine.step(action(word))
    before, forecasts, turns = engine.state, [], []
    for move in map(action, card.moves):
        refused = rules.refusal(engine.state, move)
        forecasts.append(None if refused else forecast(rules, engine.state, move))
        turns.append(engine.step(move))
    stuck = forecasts[-1].stuck if forecasts[-1] else []
    return Diagram(before, engine.state, forecasts[0], turns, stuck)
