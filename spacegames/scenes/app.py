"""What all screens share."""

from typing import Any

from spacegames.scenes.manager import Scene, SceneManager
from spacegames.scenes.notices import Notices
from spacegames.scenes.routes import Route
from spacegames.storage.store import Store
from spacegames.ui.audio import Audio
from spacegames.ui.canvas import Style
from spacegames.ui.inputs import Controls
from spacegames.ui.menu import Menu
from spacegames.ui.window import Window


class App:
    """The window, the devices, the player's files and the stack of scenes."""

    def __init__(
        self, store: Store, flags: dict[str, Any] | None = None, debug: bool = False
    ) -> None:
        """`flags` are settings from the command line. They hold for this run and are not kept."""
        self.store, self.debug = store, debug
        self.settings = store.settings._replace(**flags or {})
        self.window = Window((self.settings.width, self.settings.height), self.settings.maximised)
        self.controls = Controls(self.window)
        self.audio = Audio()
        self.scenes = SceneManager()
        self.notices = Notices()
        # Seconds of ambient motion so far.
        self.clock = 0.0
        self._apply_settings()

    def go(self, route: Route, *arguments: object, **named: object) -> None:
        """Open a screen on top of the present one."""
        if scene := route.load()(self, *arguments, **named):
            self.scenes.open(scene)

    def go_from_title(self, route: Route, *arguments: object) -> None:
        """Open a screen in place of all that is open, so that leaving it leads to the title."""
        self.scenes.to_title()
        self.go(route, *arguments)

    def new_menu(self, focus: str | None = None) -> Menu:
        return Menu(self.audio, lambda: self.scenes.hasty, focus)

    def change(self, **settings: Any) -> None:
        """Change some settings, now and for good."""
        self.settings = self.settings._replace(**settings)
        self.store.keep_settings(self.store.settings._replace(**settings))
        self._apply_settings()

    def remember_window(self) -> None:
        """A window that fills the screen keeps the size that it had before, to go back to."""
        if self.window.fullscreen:
            return
        if self.window.maximised:
            self.change(maximised=True)
        else:
            width, height = self.window.native.size
            self.change(maximised=False, width=width, height=height)

    def _apply_settings(self) -> None:
        settings = self.settings
        self.window.set_fullscreen(settings.fullscreen)
        self.window.style = Style(
            settings.larger_text, settings.high_contrast, settings.letter_tiles
        )
        self.controls.keymap.rebind(dict(settings.keys))

    def open_devices(self) -> None:
        self.audio.open()
        self.controls.pads.open()


class Screen(Scene):
    """A scene that is handed the app, through which it reaches all else."""

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app

    def close(self) -> None:
        self.app.scenes.close(self)
