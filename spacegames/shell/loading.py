"""Waits for a file or a long game to load, with a bar if that takes a while."""

from collections.abc import Callable
from typing import TypeVar

from spacegames.analysis.jobs import Job
from spacegames.session.opening import Progress
from spacegames.shell.app import App
from spacegames.shell.screen import Key, Screen
from spacegames.storage.documents import CannotOpen
from spacegames.ui import theme
from spacegames.ui.box import REST, Box
from spacegames.ui.canvas import Canvas

T = TypeVar("T")
# In seconds. A quicker load shows nothing, and each redraw slows a longer one.
SHOWN_AFTER = REDRAWN_EVERY = 0.1


def load(app: App, start: Callable[[Progress], Job[T]], then: Callable[[T], object]) -> None:
    """Run a job between frames and pass on its result. If it can't be opened, tell the player."""
    screen = Loading(app)
    screen.jobs["load"] = screen.follow(start(screen.progress), then)
    app.scenes.open(screen)


class Loading(Screen):
    """Takes no input: the longest save or pack that is allowed loads in a second or two."""

    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress, self._done, self._age = Progress(), 0, 0.0

    @property
    def share_done(self) -> float:
        return min(1, self._done / self.progress.steps) if self.progress.steps else 0

    def follow(self, job: Job[T], then: Callable[[T], object]) -> Job[None]:
        try:
            while True:
                yield next(job)
                self._done += 1
        except CannotOpen as fault:
            self.close()
            self.app.notices.add(str(fault))
            return
        except StopIteration as end:
            result: T = end.value
        self.close()
        then(result)

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, self._age + seconds
        return before // REDRAWN_EVERY != self._age // REDRAWN_EVERY

    def keys(self) -> list[Key]:
        return []

    def draw(self, canvas: Canvas) -> None:
        if self._age > SHOWN_AFTER:
            inside = Box(canvas).part(360, 96).panel(theme.YOU, opacity=1).pad(24, 22)
            inside.take(26).title("Loading")
            bar = inside.take_foot(8).fill(theme.LINE)
            bar.part(bar.width * self.share_done, REST, "midleft").fill(theme.YOU)
