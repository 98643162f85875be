"""A seed is read from a bare number or a result's own line, and from nothing else."""

from datetime import date

import pygame
import pytest

from spacegames import System
from spacegames.engine.voyage.ranks import Rank
from spacegames.session.voyage import Voyage, VoyagePlan
from spacegames.session.voyage_records import seed_of
from spacegames.shell import to
from spacegames.ui import clipboard
from spacegames.wording.shared_voyage import (
    EARLIER_RULES,
    NO_SEED,
    TWO_RESULTS,
    Seed,
    read_seed,
    shared,
)

RESULT = (
    "Trek & Trench voyage: 3 of 9 legs, 742 points\n🟦🟥\nCaptain · jump · seed 481516 · rules 3"
)
FIRST_RELEASE = "Trek & Trench voyage 2027-01-03: 5 of 9 legs, 742 points\n🟦🟥"


@pytest.mark.parametrize(
    "text", ["481516", " 481,516\n", "#481516.", "481 516", "seed 481,516", "Seed: 481516"]
)
def test_a_bare_number_is_the_seed(text):
    assert read_seed(text) == Seed(481516)


def test_a_seed_may_be_negative_or_in_wide_digits():
    assert (read_seed("seed -5"), read_seed("\uff14\uff12")) == (Seed(-5), Seed(42))


@pytest.mark.parametrize(
    "talk", ["", "Try this before you go for Admiral:", "Nice seed! 3 tries so far", RESULT]
)
def test_talk_round_a_result_changes_nothing(talk):
    for text in (f"{talk}\n{RESULT}", f"{RESULT}\n{talk}", f"{RESULT} {talk}".replace("\n", " ")):
        assert read_seed(text) == Seed(481516, Rank.CAPTAIN, System.JUMP)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed-481516", NO_SEED),
        ("481.516", NO_SEED),
        ("48,15", NO_SEED),
        ("try Seed: 4172, I got 900", NO_SEED),
        ("5 of 9 legs, 742 points", NO_SEED),
        ("9" * 5000, "A seed has 20 digits at most."),
        (f"{RESULT}\nAdmiral · cloak · seed 7", TWO_RESULTS),
        (f"{RESULT}\n{FIRST_RELEASE}", TWO_RESULTS),
    ],
)
def test_anything_else_is_refused_with_the_cause(text, message):
    with pytest.raises(ValueError) as caught:
        read_seed(text)
    assert str(caught.value) == message


def paste(player, text):
    player.app.go(to.SetOut())
    clipboard.put(text)
    player.press("v", pygame.KMOD_LCTRL)
    return player.scene


@pytest.mark.parametrize(
    "text",
    [FIRST_RELEASE, *(RESULT.replace(" · rules 3", mark) for mark in ("", " · first rules"))],
)
def test_a_result_of_earlier_rules_says_that_its_boards_will_differ(player, text):
    paste(player, text)
    assert player.notices == EARLIER_RULES


def test_todays_boards_are_practice_only_after_the_scored_try(launch, tmp_path):
    today, friend = date.today(), launch(tmp_path / "friend")
    theirs = Voyage.begin(friend.app.store, VoyagePlan(day=today), System.JUMP)
    theirs.abandon()
    player = launch()
    for text in (shared(theirs.entry()), str(seed_of(today))):
        assert paste(player, text).plan == VoyagePlan(day=today)
    player.press("return")
    assert player.app.store.voyage.counts and player.notices == ""
    assert paste(player, shared(theirs.entry())).plan == VoyagePlan(own_seed=seed_of(today))
