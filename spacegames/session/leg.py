"""One leg of a voyage, as a session."""

from spacegames.engine.rulebooks import AnyScore, wreck_points
from spacegames.engine.turn import Status
from spacegames.engine.voyage import FIRST_RULES, LEGS, RANKS, Prize, landed
from spacegames.session.replaying import standing
from spacegames.session.session import Session
from spacegames.session.voyage import Voyage
from spacegames.storage.modes import LEG
from spacegames.wording import voyage as words


class LegSession(Session):
    """The leg that a voyage is flying. The voyage saves it."""

    def __init__(self, voyage: Voyage) -> None:
        leg = voyage.save.legs[-1]
        super().__init__(voyage.store, voyage.engines[-1], LEG, actions=leg.actions)
        self.voyage, self.took_back = voyage, leg.took_back
        self.leg = voyage.save.leg
        self.ship, self.score_before = standing(voyage.save, voyage.engines[:-1])
        self.prize: Prize | None = leg.prize

    @property
    def voyage_score(self) -> AnyScore:
        """Return the voyage's score with all that this leg has earned, its win included."""
        save = self.voyage.save
        leg, after_flight = save.legs[-1]._replace(closed=True), save.rulebook.after_flight
        return after_flight(self.ship, self.score_before, save.rank, leg, self.engine)[1]

    @property
    def setting(self) -> str:
        return words.place_of(self.leg)

    @property
    def brief(self) -> tuple[str, ...]:
        if self.prize is None:
            return (words.without_crate(self.leg),)
        kit = self.engine.state.kit
        name, _, rule, _ = words.about_prize(self.prize, self.ship._replace(hull=kit.hull))
        if kit.has_crate:
            return (f"The crate is aboard. Win the leg to open it: {name}.",)
        return (f"The crate holds: {name}. {rule}",)

    @property
    def can_undo(self) -> bool:
        return bool(self.actions) and self._has_take_back

    @property
    def _has_take_back(self) -> bool:
        return self.voyage.has_take_back and not (self.took_back or self.voyage.settled)

    @property
    def undo_label(self) -> str:
        return "Take back (1)" if self._has_take_back else "No take-back"

    @property
    def heading(self) -> str:
        if self.engine.status is Status.LOST:
            return "Ship lost"
        return "Voyage won" if self.leg == LEGS - 1 else "Leg won"

    @property
    def points_earned(self) -> int:
        """V17: the points for the wrecks of the last turn."""
        return 0 if self.voyage.save.rules == FIRST_RULES else wreck_points(self.engine.history[-1])

    @property
    def winning_words(self) -> str:
        return words.ACE_BEATEN if self.leg == LEGS - 1 else ""

    def small_print(self) -> list[str]:
        if self.engine.status is Status.LOST:
            stakes = "Your take-back is spent." if self.took_back else "You have one take-back."
            if not RANKS[self.voyage.save.rank].take_back:
                stakes = "This rank has no take-back."
            return [words.ACE_WINS] * (self.leg == LEGS - 1) + [stakes]
        before, after = self.score_before.points, self.voyage_score.points
        gains = {name: after[name] - before[name] for name in after}
        points = ", ".join(f"{name} {gain:+}" for name, gain in gains.items() if gain)
        return [points, *([self._from_the_crate(self.prize)] if self.prize else [])]

    def _from_the_crate(self, prize: Prize) -> str:
        kit = self.engine.state.kit
        if not kit.has_crate:
            return "The crate is left behind"
        return f"From the crate: {words.about_prize(prize, landed(self.ship, kit)).name}"

    def undo(self, actions: int = 1) -> bool:
        """Take back the last move. A leg allows this once (V16)."""
        if not self.can_undo:
            return False
        self.took_back = True
        return super().undo()

    def keep(self) -> None:
        self.voyage.keep_leg(self.actions, self.took_back)
