"""Slow work is done between frames or on the painter's thread, and leaves nothing behind."""

import textwrap
import threading
import weakref

import pygame
import pytest

from spacegames.engine.actions import Warp
from spacegames.maptext.one_map import read_map, write_maps
from spacegames.scenes.modes.voyage import pictures
from spacegames.session import replaying
from spacegames.session.session import Session
from spacegames.shell import stack, to
from spacegames.storage import saves
from spacegames.storage.modes import CUSTOM
from spacegames.storage.resources import missions
from spacegames.ui import art, large_art
from tests.voyages import WON, WON_FILE, words_on


def long_save(app):
    session = Session.new(app.store, read_map("UDE-----F" + "\n---------" * 8), CUSTOM, 1)
    for _ in range(300):
        session.step(Warp(1, 1))
    return session.as_save()


@pytest.mark.parametrize(
    ("text_for", "scene"),
    [
        (lambda app: saves.encode(long_save(app)), "TrekScene"),
        (lambda app: WON_FILE.read_text("utf-8"), "LegReplayScene"),
        (lambda app: textwrap.indent(write_maps(missions("trek")), "> "), "PackScene"),
    ],
)
def test_a_file_opens_a_step_at_a_time_behind_a_bar(player, tmp_path, text_for, scene):
    path, shares = tmp_path / "file", []
    path.write_text(text_for(player.app), "utf-8")
    player.app.go(to.DroppedFile(path))
    loading = player.scene
    assert "Loading" not in words_on(player)
    loading.update(0.2)
    assert "Loading" in words_on(player)
    while player.scene is loading:
        player.app.scenes.work(0)
        shares.append(loading.share_done)
    assert player.scene_name == scene
    assert shares == sorted(shares) and len(set(shares)) > 50 and shares[-1] > 0.95


@pytest.mark.parametrize(
    "leave", [stack.SceneStack.to_title, lambda scenes: scenes.top.start_again()]
)
def test_a_long_game_that_is_left_is_freed(player, monkeypatch, leave):
    monkeypatch.setattr(replaying, "LONG_GAME", 100)
    player.app.go(to.Resume(long_save(player.app)))
    player.wait()
    # Holding the engine stands for a cycle that the collector has been told to skip.
    engine = player.scene.engine
    moment = weakref.ref(engine.history[50])
    leave(player.app.scenes)
    player.settle()
    assert moment() is None


@pytest.fixture
def slow_dawn(player, monkeypatch):
    """A won voyage's ending, whose picture is not finished until the event is set."""
    go_on, paint = threading.Event(), pictures.dawn
    monkeypatch.setattr(pictures, "dawn", lambda scale: go_on.wait(20) and paint(scale))
    player.loop.live = True
    player.app.store.keep_voyage(WON)
    player.app.go(to.SavedVoyage())
    player.wait(0)
    yield go_on
    go_on.set()


def test_an_ending_waits_for_its_picture(player, slow_dawn):
    player.wait(3)
    assert player.scene.age == 0
    slow_dawn.set()
    while player.app.window.canvas.awaits_a_picture:
        player.wait(0)
    player.wait(0)
    while player.app.window.canvas.awaits_a_picture:
        player.wait(0)
    player.wait(1)
    assert player.scene.age == 1


def test_the_window_goes_without_waiting_for_a_picture(player, slow_dawn, monkeypatch):
    window, hidden = player.app.window, []
    hide = window.hide
    monkeypatch.setattr(
        window, "hide", lambda: hidden.append(window.canvas.awaits_a_picture) or hide()
    )
    player.post(pygame.QUIT)
    player.loop.run()
    assert hidden == [True]


def test_a_screens_slow_pictures_go_with_it_but_the_titles_stay(player):
    player.wait(1)
    titles = set(player.app.window.canvas.pictures)
    player.app.store.keep_voyage(WON)
    player.app.go(to.SavedVoyage())
    player.wait()
    assert set(player.app.window.canvas.pictures) > titles != set()
    player.app.scenes.to_title()
    player.wait()
    assert set(player.app.window.canvas.pictures) == titles


@pytest.mark.parametrize(
    "name", ["poster_trek", "poster_trench", "poster_voyage", "globe", "station"]
)
def test_stretched_light_looks_as_the_sprite_does(player, name):
    part = pygame.Rect(0, 150, 600, 300)
    plain, quick = art.opaque(part.size), art.opaque(part.size)
    plain.blit(art.rasterise(name, 600), area=part)
    quick.blit(large_art.part_of(name, 600, part))
    alike = pygame.transform.threshold(None, quick, None, (12, 12, 12), None, 0, plain)
    assert alike > 0.99 * part.width * part.height
