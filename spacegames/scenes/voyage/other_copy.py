"""Two copies of the game can have one voyage open. The one that is behind gives way."""

from spacegames.scenes.app import App
from spacegames.scenes.routes import Route
from spacegames.session.voyage import Voyage


def gave_way(app: App, voyage: Voyage) -> bool:
    """If this voyage is out of date, show the stored one in its place."""
    if overtaken := voyage.overtaken:
        app.notices.add("Another copy of the game has flown on. This is where the voyage stands.")
        app.go(Route.RESUME_VOYAGE)
    return overtaken
