"""The one table of screens. Screens name each other by it, and so form no circle of imports.

An entry is loaded when it is first taken, so the title waits for no other screen.
"""

from enum import Enum
from importlib import import_module
from typing import Any


class Route(Enum):
    """A screen's class, or a function that opens screens. Each takes the app first."""

    HELP = "guide.scene:GuideScene"
    RECORDS = "records.scene:RecordsScene"
    SETTINGS = "settings:SettingsScene"
    MISSIONS = "campaign.scene:CampaignScene"
    CLOSING = "campaign.closing:ClosingScene"
    PUZZLES = "maps.puzzles:PuzzlesScene"
    DAILY = "maps.daily:DailyScene"
    MY_MAPS = "maps.mymaps:MyMapsScene"
    START_FROM = "maps.start_from:StartFromScene"
    MAKE_PACK = "maps.make_pack:MakePackScene"
    PACK = "maps.pack:show"
    EDITOR = "editor.scene:EditorScene"
    REPLAY = "replay:ReplayScene"
    DEBRIEF = "debrief.scene:DebriefScene"

    NEW_GAME = "play.starting:new_game"
    CLASSIC = "play.starting:classic"
    NEXT_PUZZLE = "maps.puzzles:next_puzzle"
    IN_PACK = "play.starting:in_pack"
    RESUME = "play.starting:resume"
    OPENED = "play.starting:opened"
    DROPPED = "play.starting:dropped"
    PASTED = "play.starting:pasted"

    VOYAGE = "voyage.flow:resume_or_set_out"
    SET_OUT = "voyage.set_out:set_out"
    RESUME_VOYAGE = "voyage.flow:resume"
    VOYAGE_ON = "voyage.flow:go_on"
    VOYAGE_MENU = "voyage.menu:pause"
    VOYAGE_REPLAY = "voyage.replay:watch"

    # Every game has these two, in the folder that has its name.
    GAME_SCENE = "{game}.scene:SCENE"
    GAME_VIEW = "{game}.view:VIEW"

    def load(self, game: str = "") -> Any:
        module, _, name = self.value.format(game=game).partition(":")
        return getattr(import_module(f"spacegames.scenes.{module}"), name)
