"""Texts name the keys in force, every layout reaches every command, and input methods work."""

import re
import sys
from collections import defaultdict

import pygame
import pytest

from spacegames.scenes.menus.settings import bind
from spacegames.scenes.play import starting
from spacegames.shell import to
from spacegames.shell.dialog import Prompt, TextPrompt
from spacegames.storage.modes import MISSION
from spacegames.storage.resources import ASSETS, missions
from spacegames.ui import text_field
from spacegames.ui.commands import LETTER_COMPASS, Command, Keymap, Scope, place_of
from spacegames.ui.inputs import SCREEN_STAYS_ON
from tests.scenes.pad import Pad
from tests.voyages import words_on

PLACES = [
    *"QWERTYUIOP", "LEFTBRACKET", "RIGHTBRACKET",
    *"ASDFGHJKL", "SEMICOLON", "APOSTROPHE",
    *"ZXCVBNM", "COMMA", "PERIOD", "SLASH",
]  # fmt: skip
# What each of those keys prints.
LAYOUTS = {
    "US": "qwertyuiop[]asdfghjkl;'zxcvbnm,./",
    "French": "azertyuiop^$qsdfghjklmùwxcvbn,;:!",
    "Dvorak": "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    "Colemak": "qwfpgjluy;[]arstdhneio'zxcvbkm,./",
    "Workman": "qdrwbjfup;[]ashtgyneoi'zxmcvkl,./",
    "Neo": "xvlcwkhgfqß`uiaeosnrtdyüöäpzbm,.j",
    "Bépo": "bépoè^vdljzwauie,ctsrnmàyx.k'qghf",
    "Turkish F": "fgğ\u0131odrnhpqwuieaütkmlyşjövcçzsb.,",
}


def keymap_for(layout, monkeypatch):
    printed = zip(map(ord, LAYOUTS[layout]), map(place_of, PLACES), strict=True)
    scancodes = defaultdict(int, printed)
    monkeypatch.setattr(pygame.key, "ScancodeWrapper", lambda _: scancodes)
    return Keymap()


def key_printed(layout, letter):
    return place_of(PLACES[LAYOUTS[layout].index(letter)])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("chosen", [{}, LETTER_COMPASS], ids=["defaults", "compass"])
def test_every_command_has_a_key_of_its_own(layout, chosen, monkeypatch):
    keymap = keymap_for(layout, monkeypatch)
    keymap.rebind(chosen)
    for scope in Scope.each():
        wanted = {command for command in Command if command.keys and command.scope & scope}
        assert {keymap.command(scope, place) for place in range(512)} - {None} == wanted
        names = [keymap.labels(command, scope)[0] for command in wanted]
        assert len(set(names)) == len(names)


def test_on_dvorak_the_systems_are_on_their_letters(monkeypatch):
    keymap = keymap_for("Dvorak", monkeypatch)
    armed = [keymap.command(Scope.FLYING, key_printed("Dvorak", letter)) for letter in "tjku"]
    assert armed == [Command.TORPEDO, Command.JUMP, Command.CLOAK, Command.PULSE]
    assert keymap.command(Scope.FLYING, place_of("W")) is Command.FLY_UP


def test_no_mission_or_page_of_the_guide_names_a_fixed_key():
    texts = "\n".join(path.read_text("utf-8") for path in ASSETS.rglob("*.txt"))
    assert re.findall(r"[Pp]ress [A-Z]\w*|\([A-Z]\)", texts) == []


def test_a_briefing_names_the_key_or_the_trigger_that_arms(player):
    bind(player.app, Command.TORPEDO, place_of("X"))
    starting.new_game(player.app, missions("trek")[14], MISSION)
    assert "To arm a system, click it, or press X for the torpedo." in player.scene.text
    player.app.scenes.to_title()
    pad = Pad(player)
    pad.plug()
    pad.press("DOWN")
    starting.new_game(player.app, missions("trek")[14], MISSION)
    text = player.scene.text
    pad.unplug()
    assert "Press RT to arm a system." in text


def test_the_trenchs_introduction_names_a_rebound_key(player):
    bind(player.app, Command.FLY_UP, place_of("I"))
    player.choose("trench classic")
    assert player.scene.text[-1].startswith("Press I to climb, Right arrow to fly straight")


def test_the_guide_names_the_keys_in_force(player):
    player.app.change(keys=tuple(LETTER_COMPASS.items()))
    bind(player.app, Command.NEXT_SYSTEM, place_of("M"))
    player.app.go(to.Help("trek"))
    player.scene.show_tab(2)
    seen = set()
    for _ in range(3):
        seen |= words_on(player)
        player.press("return")
    text = " ".join(seen)
    assert "{" not in text
    assert "numpad" not in text
    assert re.search(r"\bM\.", text)


def compose(player, text):
    player.post(pygame.TEXTEDITING, text=text, start=0, length=0)
    player.wait()


def key_down(player, name, char=""):
    player.post(pygame.KEYDOWN, scancode=place_of(name), key=0, mod=0, unicode=char)


def test_a_word_that_is_being_composed_is_shown_and_keeps_its_keys(player):
    answers = []
    player.app.scenes.open(TextPrompt(player.app, "Name", "Old", 40, answers.append))
    player.wait()
    key_down(player, "N", "n")
    compose(player, "ni")
    assert "Oldni" in words_on(player)
    key_down(player, "BACKSPACE")
    compose(player, "n")
    key_down(player, "RETURN")
    compose(player, "")
    player.post(pygame.TEXTINPUT, text="ñ")
    player.wait()
    assert (player.scene.field.text, answers) == ("Oldñ", [])
    player.press("return")
    assert answers == ["Oldñ"]


def test_a_digit_that_begins_a_composition_is_typed_once(player):
    player.app.scenes.open(Prompt(player.app, "Row", [], print))
    player.wait()
    key_down(player, "7", "7")
    compose(player, "\uff17")
    key_down(player, "RETURN")
    player.post(pygame.TEXTINPUT, text="\uff17")
    player.wait()
    assert player.scene.field.text == "7"


@pytest.mark.parametrize(("system", "place"), [("win32", [300, 150]), ("darwin", [200, 100])])
def test_candidates_are_placed_in_the_systems_own_units(player, monkeypatch, system, place):
    canvas, given = player.app.window.canvas, []
    monkeypatch.setattr(canvas, "density", 1.5)
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(pygame.key, "set_text_input_rect", given.append)
    text_field.place_input_method(canvas, pygame.FRect(300, 150, 2, 20))
    assert given[0][:2] == place


def test_a_pad_keeps_the_screensaver_away_while_it_is_played(player):
    pad = Pad(player)
    pad.plug()
    assert pygame.display.get_allow_screensaver()
    pad.press("DOWN")
    player.wait(SCREEN_STAYS_ON - 1)
    while_played = pygame.display.get_allow_screensaver()
    player.wait(2)
    pad.unplug()
    assert not while_played
    assert pygame.display.get_allow_screensaver()
