"""One leg of a voyage, as a session."""

from spacegames.engine.turn import Status
from spacegames.engine.voyage.earning import wreck_points
from spacegames.engine.voyage.ranks import RANKS, RankRules
from spacegames.engine.voyage.route import LEGS
from spacegames.session.session import Session
from spacegames.session.voyage import Voyage
from spacegames.storage.modes import LEG
from spacegames.wording import voyage as words


class LegSession(Session):
    """The leg that a voyage is flying. The voyage saves it."""

    def __init__(self, voyage: Voyage) -> None:
        leg = voyage.save.legs[-1]
        super().__init__(voyage.store, voyage.engines[-1], LEG, actions=leg.actions)
        self.voyage, self.take_backs, self.offers = voyage, leg.take_backs, leg.offers
        self.leg, self.ship = voyage.save.leg, voyage.save.ship

    @property
    def setting(self) -> str:
        return words.place_of(self.leg)

    @property
    def brief(self) -> tuple[str, ...]:
        return (words.brief(self.leg, self.offers, self.engine.state),)

    @property
    def can_undo(self) -> bool:
        return bool(self.actions) and self._has_take_back

    @property
    def _has_take_back(self) -> bool:
        return self.voyage.has_take_back and not self.voyage.settled

    @property
    def undo_label(self) -> str:
        if not self._has_take_back:
            return "No take-back"
        return "Take back (1)" if self._rank.take_backs == 1 else "Take back"

    @property
    def _rank(self) -> RankRules:
        return RANKS[self.voyage.save.rank]

    @property
    def heading(self) -> str:
        if self.engine.status is Status.LOST:
            return "Ship lost"
        return "Voyage won" if self.leg == LEGS - 1 else "Leg won"

    @property
    def points_earned(self) -> int:
        """V17: the points for the wrecks of the last turn."""
        return wreck_points(self.engine.history[-1])

    @property
    def winning_words(self) -> str:
        return words.ACE_BEATEN if self.leg == LEGS - 1 else ""

    def small_print(self) -> list[str]:
        if self.engine.status is Status.LOST:
            stakes = "You can take that move back."
            if not self._has_take_back:
                stakes = (
                    "Your take-back is spent." if self.take_backs else "This rank has no take-back."
                )
            return [words.ACE_WINS] * (self.leg == LEGS - 1) + [stakes]
        gains = self.voyage.save.legs[self.leg].score.parts
        points = ", ".join(f"{name} {gain:+,}" for name, gain in gains if gain)
        crate = (
            "The crate is aboard" if self.engine.state.kit.has_crate else "The crate is left behind"
        )
        return [points, *[crate] * bool(self.offers)]

    def undo(self, actions: int = 1) -> bool:
        """Take back the last move. The rank says how often a leg allows it (V16)."""
        if not self.can_undo:
            return False
        self.take_backs += 1
        return super().undo()

    def keep(self) -> None:
        self.voyage.keep_leg(self.actions, self.take_backs)
