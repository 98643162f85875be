"""Generated missions: the making of one, and the endless puzzles."""

from collections import Counter
from dataclasses import replace

from spacegames.analysis.generator import DIFFICULTIES, Builder
from spacegames.analysis.jobs import Job
from spacegames.engine.maps import GameMap
from spacegames.engines import or_fresh
from spacegames.games import GAMES
from spacegames.session.progress import medals
from spacegames.storage.modes import PUZZLE
from spacegames.storage.records import Records

# The difficulty of the puzzle that follows a daily mission.
AFTER_A_DAILY = DIFFICULTIES[1]


class PuzzleGeneration:
    """A mission that is being generated. One screen can go on where another stopped."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.map: GameMap | None = None
        self._steps = self._make()

    def _make(self) -> Job[None]:
        self.map = yield from self.builder.make()

    def work(self) -> Job[None]:
        # With `yield from`, a job that is dropped would take the half-made board with it.
        for _ in self._steps:
            yield


def new_puzzle(game: str, difficulty: str, seed: int | None = None) -> PuzzleGeneration:
    """Start generating a puzzle. Its id is its difficulty and seed, as in "easy-412"."""
    seed = or_fresh(seed)
    builder = GAMES[game].generator.from_seed(seed, difficulty)
    builder.template = replace(builder.template, id=f"{difficulty}-{seed}")
    return PuzzleGeneration(builder)


def difficulty_of(map_id: str) -> str:
    word = map_id.partition("-")[0]
    return word if word in DIFFICULTIES else AFTER_A_DAILY


def solved(records: Records, game: str) -> Counter[str]:
    """Return how many different puzzles have been won, by difficulty."""
    return Counter(map(difficulty_of, medals(records, game, PUZZLE)))
