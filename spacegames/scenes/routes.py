"""The table of screens, by which one screen opens another: `routes.RECORDS.open(app, game)`.

A screen is imported when it is first opened. So the title waits for no other screen, and two
screens can lead to each other without a circle of imports.
"""

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec

from spacegames.scenes.app import App
from spacegames.scenes.manager import Scene

P = ParamSpec("P")


class Route(Generic[P]):
    """The way to one screen. It takes the arguments of that screen's class or function."""

    def __init__(self, load: Callable[[], Callable[Concatenate[App, P], Scene | None]]) -> None:
        self.load = load

    def open(self, app: App, /, *arguments: P.args, **named: P.kwargs) -> None:
        """Open the screen on top of the present one."""
        if scene := self.load()(app, *arguments, **named):
            app.scenes.open(scene)

    def from_title(self, app: App, /, *arguments: P.args, **named: P.kwargs) -> None:
        """Close all but the title, and then open the screen."""
        app.scenes.to_title()
        self.open(app, *arguments, **named)


class LazyPackage:
    """Stands for a package, and imports each of its modules when that is first named."""

    def __init__(self, package: str) -> None:
        self._package = package

    def __getattr__(self, name: str) -> Any:
        module = import_module(f"{self._package}.{name}")
        return LazyPackage(module.__name__) if hasattr(module, "__path__") else module


if TYPE_CHECKING:
    # mypy reads the real modules, and so checks the arguments of every route.
    import spacegames.scenes.debrief
    import spacegames.scenes.editor.scene
    import spacegames.scenes.endings.closing
    import spacegames.scenes.guide.scene
    import spacegames.scenes.maps.daily
    import spacegames.scenes.maps.my_maps
    import spacegames.scenes.maps.pack
    import spacegames.scenes.maps.puzzles
    import spacegames.scenes.missions
    import spacegames.scenes.play.starting
    import spacegames.scenes.records
    import spacegames.scenes.replay
    import spacegames.scenes.settings
    import spacegames.scenes.voyage.course
    import spacegames.scenes.voyage.logbook
    import spacegames.scenes.voyage.menu
    import spacegames.scenes.voyage.set_out

    scenes = spacegames.scenes
else:
    scenes = LazyPackage("spacegames.scenes")

HELP = Route(lambda: scenes.guide.scene.GuideScene)
RECORDS = Route(lambda: scenes.records.RecordsScene)
SETTINGS = Route(lambda: scenes.settings.SettingsScene)
MISSIONS = Route(lambda: scenes.missions.MissionsScene)
CLOSING = Route(lambda: scenes.endings.closing.ClosingScene)
PUZZLES = Route(lambda: scenes.maps.puzzles.PuzzlesScene)
NEXT_PUZZLE = Route(lambda: scenes.maps.puzzles.next_puzzle)
DAILY = Route(lambda: scenes.maps.daily.DailyScene)
MY_MAPS = Route(lambda: scenes.maps.my_maps.MyMapsScene)
PACK = Route(lambda: scenes.maps.pack.show)
EDITOR = Route(lambda: scenes.editor.scene.EditorScene)
REPLAY = Route(lambda: scenes.replay.ReplayScene)
DEBRIEF = Route(lambda: scenes.debrief.DebriefScene)

NEW_GAME = Route(lambda: scenes.play.starting.new_game)
CLASSIC = Route(lambda: scenes.play.starting.classic)
IN_PACK = Route(lambda: scenes.play.starting.in_pack)
RESUME = Route(lambda: scenes.play.starting.resume)
OPENED = Route(lambda: scenes.play.starting.opened)
DROPPED = Route(lambda: scenes.play.starting.dropped)
PASTED = Route(lambda: scenes.play.starting.pasted)

VOYAGE = Route(lambda: scenes.voyage.course.resume_or_set_out)
SET_OUT = Route(lambda: scenes.voyage.set_out.SetOutScene)
LOGBOOK = Route(lambda: scenes.voyage.logbook.LogbookScene)
RESUME_VOYAGE = Route(lambda: scenes.voyage.course.resume)
VOYAGE_ON = Route(lambda: scenes.voyage.course.go_on)
VOYAGE_MENU = Route(lambda: scenes.voyage.menu.pause)
VOYAGE_REPLAY = Route(lambda: scenes.replay.watch)


def game_screens(game: str) -> Any:
    """Return a game's own folder of screens, which has `scene.SCENE` and `view.VIEW`."""
    return getattr(scenes, game)


def load_each(games: Iterable[str]) -> Iterator[object]:
    """Import and yield the screens one at a time."""
    yield from (one.load() for one in list(globals().values()) if isinstance(one, Route))
    for screens in map(game_screens, games):
        yield screens.scene.SCENE
        yield screens.view.VIEW


def load_all(games: Iterable[str]) -> list[object]:
    """Import and return every screen, which shows that none is missing."""
    return list(load_each(games))
