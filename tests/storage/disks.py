"""Games to store, and a disk that fails."""

import errno
import os

from spacegames.engine.actions import Warp
from spacegames.session.session import Session
from spacegames.storage.modes import CLASSIC
from spacegames.storage.resources import classic_map


def fill_the_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", refuse)


def played(store, mode=CLASSIC):
    session = Session.new(store, classic_map("trek"), mode, seed=7)
    session.step(Warp(9, 7))
    store.folder.flush()
    return session
