"""What all scenes share, and the main loop: events in, time passes, a picture out."""

import time
from pathlib import Path
from typing import Any

import pygame

from spacegames.scenes import routes
from spacegames.scenes.manager import Scene, SceneManager
from spacegames.scenes.notices import Notices
from spacegames.storage.store import Store
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Controls, Press
from spacegames.ui.window import Window

FRAME = 1 / 60
AMBIENT_FRAME = 1 / 30
# Stars stop twinkling this long after the last input, so a waiting game costs next to nothing.
AWAKE_FOR = 6.0


class App:
    def __init__(
        self, store: Store, flags: dict[str, Any] | None = None, debug: bool = False
    ) -> None:
        """`flags` are settings from the command line. They hold for this run and are not kept."""
        self.store, self.debug = store, debug
        self.settings = store.settings._replace(**flags or {})
        self.window = Window()
        self.window.set_fullscreen(self.settings.fullscreen)
        self.controls = Controls(self.window)
        self.scenes = SceneManager()
        self.notices = Notices()
        # Seconds of ambient motion so far.
        self.clock = 0.0
        self._awake = AWAKE_FOR
        self._since_drawn = FRAME
        self._changed = True
        self._laid_out: Scene | None = None

    def change(self, **settings: Any) -> None:
        """Change some settings, now and for good."""
        self.settings = self.settings._replace(**settings)
        self.store.keep_settings(self.store.settings._replace(**settings))
        if self.settings.fullscreen != self.window.fullscreen:
            self.window.set_fullscreen(self.settings.fullscreen)

    def run(self) -> None:
        before = time.perf_counter()
        while self.scenes.stack:
            now = time.perf_counter()
            self.frame(now - before)
            before = now
            pygame.time.wait(2 if self._awake > 0 else 10)

    def frame(self, seconds: float) -> None:
        self._changed |= self.scenes.top.update(seconds)
        self._changed |= self.notices.update(seconds)
        while self.store.folder.notices:
            self.notices.add(self.store.folder.notices.popleft())
            self._changed = True
        self._since_drawn += seconds
        if self._awake > 0 and not self.settings.reduced_motion:
            self.clock += seconds
            self._changed |= self._since_drawn >= AMBIENT_FRAME
        self._awake -= seconds

        for event in pygame.event.get():
            self._handle(event)
            if not self.scenes.stack:
                return
        if self._laid_out is not self.scenes.top or (self._changed and self._since_drawn >= FRAME):
            self._draw()
            self.window.show()
            self._changed, self._since_drawn = False, 0.0

    def _draw(self) -> None:
        self.scenes.draw(self.window.canvas)
        self.notices.draw(self.window.canvas)
        self._laid_out = self.scenes.top

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.scenes.stack.clear()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._laid_out = None
        elif event.type == pygame.DROPFILE:
            routes.dropped(self, Path(event.file))
            self._changed = True
        elif (given := self.controls.read(event, self.scenes.top.scope)) is not None:
            # Drawing is what places a scene's buttons, and a quick player may get there first.
            if self._laid_out is not self.scenes.top:
                self._draw()
            if isinstance(given, Press) and given.command is Command.FULLSCREEN:
                self.change(fullscreen=not self.settings.fullscreen)
            else:
                self.scenes.top.handle(given)
            self._changed, self._awake = True, AWAKE_FOR
            if isinstance(given, Press | Click):
                # An answer does not wait for the next frame.
                self._since_drawn = FRAME
