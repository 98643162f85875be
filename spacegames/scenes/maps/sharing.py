"""Maps and games on their way in and out: the clipboard, and exported files."""

from collections.abc import Callable
from functools import partial

from spacegames.engine.maps import GameMap, MapError
from spacegames.engine.maptext import plain, read_map, write_fenced, write_map
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.prompt import TextPrompt
from spacegames.storage import saves, voyages
from spacegames.storage.saves import Save
from spacegames.storage.voyages import VoyageSave
from spacegames.ui import clipboard
from spacegames.ui.menu import Button

LONGEST_NAME = 40


def copy_text(app: App, text: str) -> None:
    if clipboard.put(text):
        app.notices.confirm("Copied to the clipboard.")
    else:
        app.notices.add("The clipboard can't be used.")


def copy(app: App, game_map: GameMap) -> None:
    copy_text(app, write_fenced(game_map))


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


def export(app: App, content: GameMap | Save | VoyageSave) -> None:
    if isinstance(content, GameMap):
        name, text = f"{content.game}-map.txt", write_map(content)
    elif isinstance(content, VoyageSave):
        name, text = "voyage.json", voyages.encode(content)
    else:
        name, text = f"{content.map.game}-{content.mode.name}.json", saves.encode(content)
    try:
        path = plain(str(app.store.export(name, text)))
    except OSError as fault:
        app.notices.add(f"It could not be exported: {fault.strerror}.")
        return
    choices = [
        Button("ok", "OK"),
        Button("copy_the_path", "Copy the path", partial(copy_text, app, path)),
    ]
    app.scenes.open(
        Dialog(
            app, "Exported", ["Drop this file on any copy of the game to open it.", path], choices
        )
    )


def ask_name(app: App, game_map: GameMap, then: Callable[[str], None]) -> None:
    app.scenes.open(TextPrompt(app, "Name", game_map.name, LONGEST_NAME, then))
