"""Maps and games on their way in and out: the clipboard, and exported files."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from spacegames.engine.maps import GameMap, MapError
from spacegames.engine.maptext import plain, read_map, write_map
from spacegames.scenes.dialog import Choice, Dialog
from spacegames.scenes.help import WORDS
from spacegames.scenes.prompt import TextPrompt
from spacegames.storage import progress, saves
from spacegames.storage.records import Result
from spacegames.storage.saves import Save
from spacegames.ui import clipboard

if TYPE_CHECKING:
    from spacegames.scenes.app import App

LONGEST_NAME = 40


def copy_text(app: App, text: str) -> None:
    if clipboard.put(text):
        app.notices.confirm("Copied to the clipboard.")
    else:
        app.notices.add("The clipboard can't be used.")


def copy(app: App, game_map: GameMap) -> None:
    copy_text(app, write_map(game_map))


def pasted(app: App, game: str | None = None) -> GameMap | None:
    """The map on the clipboard. If there is none, the player is told why."""
    text = clipboard.get()
    try:
        return read_map(text, game)
    except MapError as fault:
        app.notices.add(
            f"The pasted text is not a map. {fault}" if text else "The clipboard holds no text."
        )
        return None


def export(app: App, content: GameMap | Save) -> None:
    if isinstance(content, GameMap):
        name, text = f"{content.game}-map.txt", write_map(content)
    else:
        name, text = f"{content.map.game}-{content.mode}.json", saves.encode(content)
    try:
        path = plain(str(app.store.export(name, text)))
    except OSError as fault:
        app.notices.add(f"It could not be exported: {fault.strerror}.")
        return
    choices = [Choice("OK"), Choice("Copy the path", partial(copy_text, app, path))]
    app.scenes.open(
        Dialog(
            app, "Exported", ["Drop this file on any copy of the game to open it.", path], choices
        )
    )


def ask_name(app: App, game_map: GameMap, then: Callable[[str], None]) -> None:
    app.scenes.open(TextPrompt(app, "Name", game_map.name, LONGEST_NAME, then))


def daily_result(app: App, result: Result) -> str:
    """How a daily mission went, and nothing of the way."""
    words, hints = WORDS[result.game], "with hints" if "hint" in result.help else "no hints"
    streak = progress.streak(app.store.records, result.game, date.today())
    score = f"{words.count(result.score)} (par {result.par}), {hints}"
    return f"Trek & Trench daily {result.map_id}, {words.title}: {score}. Streak {streak}."
