"""The pause menu of a voyage. It has no restart, and no way into the editor (V16)."""

from functools import partial

from spacegames.games import VOYAGE_GAMES
from spacegames.scenes.app import App
from spacegames.scenes.dialog import Dialog
from spacegames.scenes.routes import Route
from spacegames.scenes.voyage.other_copy import gave_way
from spacegames.session.voyage import Voyage
from spacegames.ui.menu import Button


def pause(app: App, voyage: Voyage) -> Dialog:
    def abandon() -> None:
        if not gave_way(app, voyage):
            voyage.abandon()
            app.go(Route.VOYAGE_ON, voyage)

    def ask() -> None:
        choices = [Button("fly_on", "Fly on"), Button("abandon", "Abandon it", abandon, final=True)]
        text = ["It ends here, as a loss, with the score that it has."]
        app.scenes.open(Dialog(app, "Abandon the voyage?", text, choices))

    choices = [
        Button("resume", "Resume"),
        Button("settings", "Settings", partial(app.go, Route.SETTINGS)),
        Button("help", "Help", partial(show_help, app, voyage)),
        Button("onward", "End the voyage", abandon, final=True)
        if voyage.settled
        else Button("abandon", "Abandon voyage", ask),
        Button("title", "Save and leave", app.scenes.to_title),
    ]
    return Dialog(app, "Paused", [], choices)


def show_help(app: App, voyage: Voyage) -> None:
    app.go(Route.HELP, VOYAGE_GAMES[voyage.save.leg].name, page="voyage")
