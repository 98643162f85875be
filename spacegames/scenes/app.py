"""What all scenes share, and one frame of the main loop: time passes, events in, a picture out."""

import gc
import time
from pathlib import Path
from typing import Any

import pygame

from spacegames.scenes import routes
from spacegames.scenes.manager import Scene, SceneManager
from spacegames.scenes.notices import Notices
from spacegames.storage.store import Store
from spacegames.ui.audio import Audio
from spacegames.ui.canvas import Style
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Controls, Input, Press, RightClick, Typed
from spacegames.ui.window import Window

FRAME = 1 / 60
AMBIENT_FRAME, AMBIENT_FRAME_WHILE_BUSY = 1 / 30, 1 / 10
# Stars stop twinkling this long after the last input, so a waiting game costs next to nothing.
AWAKE_FOR = 6.0
# Seconds of background work between two looks at the event queue.
WORK_SLICE = 0.003
# Milliseconds between looks at the event queue. pygame.event.wait would look every one.
NAP_AWAKE, NAP_RESTING, NAP_AWAY = 1, 15, 30


class App:
    def __init__(
        self, store: Store, flags: dict[str, Any] | None = None, debug: bool = False
    ) -> None:
        """`flags` are settings from the command line. They hold for this run and are not kept."""
        self.store, self.debug = store, debug
        self.settings = store.settings._replace(**flags or {})
        self.window = Window((self.settings.width, self.settings.height))
        self.controls = Controls(self.window)
        self.audio = Audio()
        self.scenes = SceneManager()
        self.notices = Notices()
        # Seconds of ambient motion so far.
        self.clock = 0.0
        self._awake = AWAKE_FOR
        self._focused, self._minimised = True, False
        self._since_drawn = FRAME
        self._changed = True
        self._laid_out: Scene | None = None
        self._clicked: Scene | None = None
        self._apply_settings()

    def change(self, **settings: Any) -> None:
        """Change some settings, now and for good."""
        self.settings = self.settings._replace(**settings)
        self.store.keep_settings(self.store.settings._replace(**settings))
        self._apply_settings()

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

    def run(self) -> None:
        # Sound and gamepads can be slow to open, so the first picture does not wait for them.
        self.frame(0)
        self.open_devices()
        gc.freeze()
        before = time.perf_counter()
        while self.scenes.stack:
            now = time.perf_counter()
            self.frame(now - before)
            before = now
            pygame.time.wait(self._nap())

    def _nap(self) -> int:
        if not self.scenes.stack or self.scenes.busy:
            return 0
        if self._awake > 0 or self._since_drawn < 2 * FRAME:
            return NAP_AWAKE
        return NAP_RESTING if self._focused else NAP_AWAY

    def frame(self, seconds: float) -> None:
        self._pass_time(seconds)
        for event in pygame.event.get():
            self._handle(event)
            if not self.scenes.stack:
                return
        due = self._changed and self._since_drawn >= FRAME
        if (due or self._laid_out is not self.scenes.top) and not self._minimised:
            self._draw()
            self.window.show()
            self._changed, self._since_drawn = False, 0.0
        self._work()
        audible = 0 if self.settings.mute or self._minimised else 1 / 10
        self.audio.mix(
            self.scenes.music, self.settings.music * audible, self.settings.effects * audible
        )

    def _work(self) -> None:
        # Collecting a search's many states would stall a frame.
        if self.scenes.busy:
            gc.disable()
            if self.scenes.work(WORK_SLICE):
                self._laid_out = None
        else:
            gc.enable()

    def _pass_time(self, seconds: float) -> None:
        self._changed |= self.scenes.top.update(seconds)
        self._changed |= self.notices.update(seconds)
        while self.store.folder.notices:
            self.notices.add(self.store.folder.notices.popleft())
            self._changed = True
        self._since_drawn += seconds
        if self._awake > 0 and self.scenes.top.ambient and not self.settings.reduced_motion:
            self.clock += seconds
            pace = AMBIENT_FRAME_WHILE_BUSY if self.scenes.busy else AMBIENT_FRAME
            self._changed |= self._since_drawn >= pace
        self._awake -= seconds
        if press := self.controls.repeat(seconds):
            self.give(press)

    def _draw(self) -> None:
        self.scenes.draw(self.window.canvas)
        self.notices.draw(self.window.canvas)
        self._laid_out = self.scenes.top

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.scenes.stack.clear()
            case pygame.WINDOWSIZECHANGED if not self.settings.fullscreen:
                self.change(width=self.window.native.size[0], height=self.window.native.size[1])
                self._laid_out = None
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                self._laid_out = None
            case pygame.WINDOWMINIMIZED:
                self._minimised, self._awake = True, 0
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWFOCUSGAINED:
                self._focused, self._minimised, self._changed = True, False, True
            case pygame.WINDOWFOCUSLOST:
                self._focused, self._awake = False, 0
            case pygame.DROPFILE:
                routes.dropped(self, Path(event.file))
            case _:
                using_pad = self.controls.using_pad
                if (given := self.controls.read(event, self.scenes.top.scope)) is not None:
                    self.give(given)
                self._changed |= using_pad != self.controls.using_pad

    def give(self, given: Input) -> None:
        """Hand an input to the scene on top."""
        scene = self.scenes.top
        # Drawing is what places a scene's buttons, and a quick player may get there first.
        if self._laid_out is not scene and not isinstance(given, Typed):
            self._draw()
        match given:
            case Press(Command.FULLSCREEN) if not scene.takes_all_keys:
                self.change(fullscreen=not self.settings.fullscreen)
            case Click(double=True) if scene is not self._clicked:
                # The first click opened this scene, and the second was not meant for it.
                pass
            case _:
                scene.handle(given)
        if isinstance(given, Click):
            self._clicked = scene
        self._changed, self._awake = True, AWAKE_FOR
        if isinstance(given, Press | Click | RightClick):
            # Anything may have moved, and an answer does not wait for the next frame.
            self._laid_out = None
