"""The main loop. In each frame time passes, events come in, and a picture goes out."""

import sys
import time
from pathlib import Path

import pygame

from spacegames.analysis import garbage
from spacegames.analysis.jobs import tidy, unfreed
from spacegames.shell import to
from spacegames.shell.app import App
from spacegames.shell.stack import Scene
from spacegames.ui.commands import Command
from spacegames.ui.inputs import Click, Input, Press, RightClick, Typed
from spacegames.ui.window import from_sdl

FRAME = 1 / 60
AMBIENT_FRAME, AMBIENT_FRAME_WHILE_BUSY = 1 / 30, 1 / 10
# Stars stop twinkling this long after the last input, so a waiting game costs next to nothing.
AWAKE_FOR = 6.0
# Seconds of background work between two looks at the event queue.
WORK_SLICE = 0.003
# Milliseconds between looks at the event queue. pygame.event.wait would look every one.
NAP_AWAKE, NAP_RESTING, NAP_AWAY = 1, 15, 30
# For this many seconds, macOS may hand over the command line again as dropped files.
STARTING_FOR = 2.0
# Seconds after launch from which `load_ahead` takes a step in each idle frame.
IMPORTS_FROM = 0.3
# Where SDL shows the window through OpenGL, the first pictures of a new size can be cropped.
REPEATS_AFTER_RESIZE = 3


class MainLoop:
    """Hands inputs to the scene on top, and draws only when something has changed."""

    def __init__(self, app: App) -> None:
        self.app = app
        # False while a script steps the frames, and wants each picture whole.
        self.live = False
        self._awake = AWAKE_FOR
        self._age = 0.0
        self._imports = app.scenes.load_ahead()
        self._focused, self._minimised, self._reshaped = True, False, False
        self._since_drawn = FRAME
        self._changed, self._repeats = True, REPEATS_AFTER_RESIZE
        # The scene that was on top at the last frame, the last drawing and the last click.
        self._framed: Scene | None = None
        self._drawn: Scene | None = None
        self._clicked: Scene | None = None

    def run(self) -> None:
        self.live = True
        # Sound and gamepads can be slow to open, so the first picture does not wait for them.
        self.frame(0)
        self.app.open_devices()
        garbage.keep_all_so_far()
        before = time.perf_counter()
        while self.app.scenes.stack:
            now = time.perf_counter()
            self.frame(now - before)
            before = now
            pygame.time.wait(self._nap())
        self.app.window.hide()
        self.app.audio.mix("", 0, 0)

    def _nap(self) -> int:
        """Return the milliseconds to sleep before the next frame."""
        if not self.app.scenes.stack or self.app.scenes.busy:
            return 0
        if self._awake > 0 or self._since_drawn < 2 * FRAME:
            return NAP_AWAKE
        return NAP_RESTING if self._focused else NAP_AWAY

    def frame(self, seconds: float) -> None:
        self._pass_time(seconds)
        for event in list(iter(_next_event, None)):
            self._handle(event)
            if not self.app.scenes.stack:
                return
        # A new size can come just before the news that the window was maximised, so wait for both.
        if self._reshaped:
            self._reshaped = False
            self.app.remember_window()
        due = self._changed and self._since_drawn >= FRAME
        if (due or self._drawn is not self.app.scenes.top) and not self._minimised:
            self._draw()
            self.app.window.show()
            self._changed, self._since_drawn = self._repeats > 0, 0.0
            self._repeats = max(0, self._repeats - 1)
        # A screen's first picture is slow, so its jobs wait for the next frame.
        if self._framed is self.app.scenes.top or not self.live:
            self._work()
        self._framed = self.app.scenes.top
        audible = 0 if self.app.settings.mute or self._minimised else 1 / 10
        self.app.audio.mix(
            self.app.scenes.music,
            self.app.settings.music * audible,
            self.app.settings.effects * audible,
        )

    def request_redraw(self) -> None:
        """Draw in this frame, without waiting for the next one to be due."""
        self._drawn = None

    def _work(self) -> None:
        busy = self.app.scenes.busy
        garbage.collect(not busy)
        if busy and self.app.scenes.work(WORK_SLICE):
            self.request_redraw()
        elif unfreed and not busy:
            next(tidy(), None)
        elif self.live and self._age > IMPORTS_FROM and self._since_drawn > 0:
            next(self._imports, None)

    def _pass_time(self, seconds: float) -> None:
        self._changed |= self.app.scenes.update(seconds)
        self._changed |= self.app.notices.update(seconds)
        while self.app.store.folder.notices:
            self.app.notices.add(self.app.store.folder.notices.popleft())
            self._changed = True
        self._age += seconds
        self._since_drawn += seconds
        if self._awake > 0 and self.app.scenes.top.ambient and not self.app.settings.reduced_motion:
            self.app.clock += seconds
            pace = AMBIENT_FRAME_WHILE_BUSY if self.app.scenes.busy else AMBIENT_FRAME
            self._changed |= self._since_drawn >= pace
        self._awake -= seconds
        if press := self.app.controls.update(seconds):
            self.give(press)

    def _draw(self) -> None:
        self.app.controls.take_text(self.app.scenes.top.takes_text)
        self.app.window.canvas.live = self.live
        self.app.scenes.draw(self.app.window.canvas)
        self.app.notices.draw(self.app.window.canvas)
        self._drawn = self.app.scenes.top

    def _handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.app.scenes.stack.clear()
            case pygame.WINDOWSIZECHANGED:
                self.app.window.note_new_size()
                self._reshaped, self._repeats = True, REPEATS_AFTER_RESIZE
                self.request_redraw()
            case pygame.WINDOWEXPOSED:
                self.request_redraw()
            case pygame.WINDOWMAXIMIZED:
                self.app.window.maximised = True
                self._reshaped, self._minimised, self._changed = True, False, True
            case pygame.WINDOWMINIMIZED:
                self._minimised, self._awake = True, 0
            case pygame.WINDOWRESTORED | pygame.WINDOWFOCUSGAINED:
                self._focused, self._minimised, self._changed = True, False, True
            case pygame.WINDOWFOCUSLOST:
                self._focused, self._awake = False, 0
            case pygame.DROPFILE:
                self._open_dropped(from_sdl(event.file))
            case _:
                using_pad = self.app.controls.using_pad
                if (given := self.app.controls.read(event, self.app.scenes.top.scope)) is not None:
                    self.give(given)
                self._changed |= using_pad != self.app.controls.using_pad

    def _open_dropped(self, path: Path) -> None:
        arguments = [Path(word).absolute() for word in sys.argv]
        if self._age > STARTING_FOR or path.absolute() not in arguments:
            self.app.go(to.DroppedFile(path))

    def give(self, given: Input) -> None:
        """Hand an input to the scene on top."""
        scene = self.app.scenes.top
        # Drawing is what places a scene's buttons, and a quick player may get there first.
        if self._drawn is not scene and not isinstance(given, Typed):
            self._draw()
        match given:
            case Press(Command.FULLSCREEN) if not scene.takes_all_keys:
                self.app.change(fullscreen=not self.app.settings.fullscreen)
            case Typed(keyless=True):
                # A key that closes the scene ends the text, which was not meant for the next.
                for key in given.as_keys():
                    if scene.takes_text and self.app.scenes.stack[-1:] == [scene]:
                        self.give(key)
            case Click(number=number) if number > 1 and scene is not self._clicked:
                # The first click opened this scene, and the second was not meant for it.
                pass
            case _:
                self.app.scenes.handle(given)
        if isinstance(given, Click) and given.number == 1:
            self._clicked = scene
        self._changed, self._awake = True, AWAKE_FOR
        if isinstance(given, Press | Click | RightClick):
            # Anything may have moved, and an answer does not wait for the next frame.
            self.request_redraw()


def _next_event() -> pygame.Event | None:
    """Return the next event. `pygame.event.get` would lose them all if it failed on one."""
    try:
        return pygame.event.poll() or None
    except SystemError as fault:
        if not isinstance(fault.__cause__, UnicodeDecodeError):
            raise
        # A dropped file's name is not UTF-8. The error holds that name.
        name = fault.__cause__.object.decode("utf-8", "surrogateescape")
        return pygame.Event(pygame.DROPFILE, file=name)
