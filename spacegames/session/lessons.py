"""What a first voyage teaches: one sentence a turn, the first time that each thing matters."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from spacegames.engine.actions import Action, system_of
from spacegames.engine.events import Charged, Damaged
from spacegames.engine.forecast import Fate, Forecast
from spacegames.engine.maps import DECLARED
from spacegames.engine.pieces import Piece
from spacegames.session.leg import LegSession
from spacegames.wording.words import JAM

HURTS = (Fate.BLOW, Fate.FATAL)


class Lesson(NamedTuple):
    # The settings remember a lesson by this name, once it has been given.
    name: str
    text: str
    piece: Piece | None = None


def lessons(
    session: LegSession, forecasts: Mapping[Action, Forecast], undo_key: str, arm_key: str
) -> Iterator[Lesson]:
    """Yield the lessons that suit this position, the most pressing first."""
    engine, state = session.engine, session.engine.state
    plain = [one for move, one in forecasts.items() if not system_of(move)]
    uses = [one for move, one in forecasts.items() if system_of(move)]
    hurting = [one for one in plain if one.fate in HURTS]
    yield Lesson(session.game.name, session.game.words.first_lesson)
    if session.can_undo and any(isinstance(e, Damaged) for e in engine.history[-1].events):
        yield Lesson("take-back", f"That cost hull. {undo_key} takes the move back.")
    if uses and any(one.fate not in HURTS for one in uses) and hurting == plain:
        yield Lesson("cornered", f"No plain move is safe. Arm a system with {arm_key} for more.")
    if state.kit.jammed:
        yield Lesson("jam", f"You are jammed. {JAM}")
    if hurting:
        yield Lesson("blow", "Red moves lose hull. The damage stays for later legs.")
    if any(isinstance(event, Charged) for one in plain for event in one.events):
        yield Lesson(
            "wreck", "One of your moves wrecks an enemy, which gives energy. Aim at each to see."
        )
    # The flagship comes first, as it is the goal.
    for token in sorted(engine.rules.tokens(state), key=lambda one: -one.hull):
        if (declared := DECLARED[token.piece]).enemy:
            yield Lesson(token.piece.name, f"{declared.name}: {declared.rule}", token.piece)
    for module in state.kit.modules:
        yield Lesson(module.value, f"Your new module: {module.rule}")
    if session.points_earned:
        yield Lesson("points", "A wreck scores 10. Two in one turn score 40, and three score 90.")
    if session.offers and not state.kit.has_crate:
        yield Lesson(
            "crate", "End a move on the crate, and win, to keep something from it.", Piece.CRATE
        )
    if uses:
        yield Lesson("system", f"Arm a system with {arm_key}, and then move. It spends energy.")
    if engine.turn > 1:
        yield Lesson("pointing", "Point at a piece, or use Scan, to learn what it will do next.")
    if any(token.asleep for token in engine.rules.tokens(state)):
        yield Lesson("range", "Hunters past the dashed RANGE line wait until you are nearer.")
    if any(one.square == state.player for one in plain):
        yield Lesson("pass", "Pass, or click your ship, to stay where you are for a turn.")
