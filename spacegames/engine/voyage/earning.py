"""The points that a leg earns, turn by turn (V17)."""

from typing import Any

from spacegames.engine.enemies import kills
from spacegames.engine.engine import Engine, Moment
from spacegames.engine.pieces import Piece
from spacegames.engine.turn import Status
from spacegames.engine.voyage.route import DARING, LEGS, LEGS_AN_ACT
from spacegames.engine.voyage.score import (
    PARTS,
    POINTS_A_HULL,
    POINTS_A_LEG,
    POINTS_A_WRECK,
    POINTS_FOR_DARING,
    Score,
)
from spacegames.engine.voyage.ship import Ship, landed

# The flagship's rifts never run out, so while it lives wrecks score only up to this turn.
LAST_TURN_BY_THE_FLAGSHIP = 30


def wreck_points(moment: Moment[Any]) -> int:
    """Return the points for what was destroyed in one turn."""
    flagship_lives = any(enemy.piece is Piece.FLAGSHIP for enemy in moment.before.enemies)
    if flagship_lives and moment.turn > LAST_TURN_BY_THE_FLAGSHIP:
        return 0
    return POINTS_A_WRECK * kills(moment.events) ** 2


def leg_score(ship: Ship, leg: int, course: int, engine: Engine[Any]) -> Score:
    """Return what a leg has earned so far. `ship` is the one that entered it."""
    won = int(engine.status is Status.WON)
    points = (
        POINTS_A_LEG * won,
        POINTS_FOR_DARING[leg // LEGS_AN_ACT] * (won and course == DARING),
        sum(map(wreck_points, engine.history)),
        POINTS_A_HULL * landed(ship, engine.state.kit).hull * (won and leg == LEGS - 1),
    )
    return Score(won, tuple(zip(PARTS, points, strict=True)))
