"""The ways to play a map. Code asks a mode what it allows, and never which mode it is."""

from typing import NamedTuple


class Mode(NamedTuple):
    """Where a game is saved, how it begins, and what follows its result."""

    # As saves and records spell it. Each game has one save slot for each name.
    name: str
    saved: bool = True
    # The screen that a game which is not saved leads back to.
    comes_from: str = ""
    # The board is laid out as in the editor.
    tests_map: bool = False
    # It opens with the game's own introduction, in place of the map's briefing.
    introduces_game: bool = False
    # Wins and losses are counted in the records.
    tallied: bool = False
    earns_medals: bool = False
    # A win leads on to the next mission.
    in_campaign: bool = False
    in_pack: bool = False
    # A win has a line of text to send to friends.
    shares_result: bool = False
    # A result leads on to a new generated puzzle.
    endless: bool = False
    # Its file opens as a replay, even if the game is unfinished.
    only_watched: bool = False
    # The map is the player's own, or was opened from a file or the clipboard.
    can_keep_map: bool = False
    # V16: it is a leg of a voyage.
    at_stake: bool = False
    # It is a lost leg, flown again for practice.
    replays_leg: bool = False

    @property
    def undo_is_final(self) -> bool:
        """Return whether an undo stays on the player's record."""
        return self.tallied or self.at_stake


CLASSIC = Mode("classic", introduces_game=True, tallied=True)
MISSION = Mode("mission", earns_medals=True, in_campaign=True)
DAILY = Mode("daily", earns_medals=True, shares_result=True, endless=True)
PUZZLE = Mode("puzzle", earns_medals=True, endless=True)
CUSTOM = Mode("custom", can_keep_map=True)
PACK = Mode("pack", earns_medals=True, in_pack=True)
SCRIPT = Mode("script", only_watched=True)
LEG = Mode("voyage", at_stake=True)
EDITOR_TEST = Mode("test", saved=False, comes_from="Editor", tests_map=True)
PRACTICE = Mode("practice", saved=False, comes_from="Summary", replays_leg=True)

# A leg has no slot of its own, since its voyage saves it.
SAVED_MODES = {mode.name: mode for mode in (CLASSIC, MISSION, DAILY, PUZZLE, CUSTOM, PACK)}
MODES_OF_FILES = SAVED_MODES | {SCRIPT.name: SCRIPT}
