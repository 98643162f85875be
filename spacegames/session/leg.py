"""One leg of a voyage, as a session."""

from spacegames.engine.turn import Status
from spacegames.engine.voyage import (
    LEGS,
    POINTS_A_CRATE,
    POINTS_A_HULL,
    POINTS_A_LEG,
    POINTS_FOR_NOTHING,
    Prize,
    with_prize,
)
from spacegames.modes import LEG
from spacegames.session.session import Session
from spacegames.session.voyage import Voyage
from spacegames.wording import voyage as words


class LegSession(Session):
    """The leg that a voyage is flying. The voyage saves it."""

    def __init__(self, voyage: Voyage) -> None:
        leg = voyage.save.legs[-1]
        super().__init__(voyage.store, voyage.engines[-1], LEG, actions=leg.actions)
        self.voyage, self.took_back = voyage, leg.took_back
        self.leg, self.ship = voyage.save.leg, voyage.ship
        self.prize: Prize | None = leg.prize

    @property
    def setting(self) -> str:
        return words.place_of(self.leg)

    @property
    def brief(self) -> tuple[str, ...]:
        if self.prize is None:
            return (words.LAST_LEG,)
        kit = self.engine.state.kit
        name, _, rule, _ = words.about_prize(self.prize, self.ship._replace(hull=kit.hull))
        if kit.has_crate:
            return (f"The crate is aboard. Win the leg to open it: {name}.",)
        return (f"The crate holds: {name}. {rule}",)

    @property
    def can_undo(self) -> bool:
        return bool(self.actions) and not (self.took_back or self.voyage.settled)

    @property
    def undo_label(self) -> str:
        return "No take-back" if self.took_back or self.voyage.settled else "Take back (1)"

    @property
    def heading(self) -> str:
        if self.engine.status is Status.LOST:
            return "Ship lost"
        return "Voyage won" if self.leg == LEGS - 1 else "Leg won"

    def small_print(self) -> list[str]:
        if self.engine.status is Status.LOST:
            return ["Your take-back is spent." if self.took_back else "You have one take-back."]
        kit = self.engine.state.kit
        earned = POINTS_A_LEG + POINTS_A_CRATE * bool(self.prize and kit.has_crate)
        points = f"{earned} points, less {self.engine.turn} for turns"
        if self.prize:
            return [points, self._from_the_crate(self.prize)]
        return [points, f"{POINTS_A_HULL * kit.hull} more for {kit.hull} hull"]

    def _from_the_crate(self, prize: Prize) -> str:
        kit = self.engine.state.kit
        ship = self.ship._replace(hull=kit.hull)
        if not kit.has_crate:
            return "The crate is left behind"
        if with_prize(ship, prize) == ship:
            return f"From the crate: {POINTS_FOR_NOTHING} more"
        return f"From the crate: {words.about_prize(prize, ship).name}"

    def undo(self, actions: int = 1) -> bool:
        """Take back the last move. A leg allows this once (V16)."""
        if not self.can_undo:
            return False
        self.took_back = True
        return super().undo()

    def keep(self) -> None:
        self.voyage.keep_leg(self.actions, self.took_back)
