"""A voyage as it is seen: courses, points, the last legs, the summary."""

import itertools

import pygame
import pytest

from spacegames import Status, Warp
from spacegames.engine.events import Warped
from spacegames.engine.grid import Square
from spacegames.engine.voyage.ranks import Rank
from spacegames.engine.voyage.route import LEGS
from spacegames.shell import to
from spacegames.ui.canvas import Canvas
from spacegames.view.board import marks
from spacegames.view.hud import panel, wide_panel
from spacegames.wording import voyage as words
from tests.campaigns import play_out
from tests.engine.boards import galaxy_text
from tests.scenes.inspector import WINDOWS
from tests.voyages import FRESH, WON, before_leg, calm_courses, fly_leg, lose_leg, open_at, words_on


def flown_moves(scene):
    return list(map(scene.engine.rules.read_action, WON.legs[scene.session.leg].actions.split()))


@pytest.fixture
def heard(player, monkeypatch):
    sounds = []
    monkeypatch.setattr(player.app.audio, "play", sounds.append)
    return sounds


def test_a_whole_voyage_is_won_by_mouse_and_keys_and_its_score_never_falls(player):
    open_at(player.app, 0)
    scores = []
    for leg in WON.legs:
        player.settle()
        player.choose(f"course_{leg.course + 1}")
        for move in flown_moves(player.scene):
            play_out(player, [move])
            scores.append(player.scene.hud().points[0])
        player.settle()
        player.choose("onward")
        if leg.kept:
            player.choose(leg.kept)
            if leg.replaced:
                modules = [one.value for one in player.scene.ship.modules]
                player.choose(f"slot_{modules.index(leg.replaced)}")
            player.choose("keep")
    player.settle()
    assert player.app.store.voyage == WON
    assert scores == sorted(scores)
    assert {"Home by dawn", "Opens: Admiral", "Your best", f"{scores[-1]:,}"} <= words_on(player)
    player.press("return")
    assert player.scene.plan.rank is Rank.ADMIRAL


def test_the_cards_show_each_courses_offers_theme_and_forecast(player):
    open_at(player.app, 4, ship=before_leg(4).ship._replace(energy=6))
    assert "Plotting..." in words_on(player)
    player.settle()
    scene = player.scene
    offered = {offer.value.title() for offers in scene.offers for offer in offers}
    used = words.systems_used(
        [move.system for move in scene.forecasts[1] if hasattr(move, "system")]
    )
    assert {
        "+75 points",
        FRESH.ahead[9].theme,
        "Jammed",
        words.ANY_SHIP,
        words.YOUR_SHIP,
        used,
        *offered,
    } <= words_on(player)
    player.press("right down")
    assert scene.offer is WON.legs[4].offers[1]
    player.choose("course_1 1")
    assert (player.scene, scene.offer) == (scene, scene.offers[0][1])


def test_a_ship_that_finds_no_way_is_told_so_and_need_not_wait_for_it(player):
    drained = before_leg(4).ship._replace(energy=0)
    open_at(player.app, 4, ship=drained)
    player.settle()
    assert words.NO_SAFE_WAY in words_on(player)
    open_at(player.app, 4, ship=drained)
    player.scene.jobs["forecast"] = itertools.repeat(None)
    player.press("right return")
    assert player.scene_name == "TrekLegScene"


def test_the_brief_moves_on_and_the_objective_is_ticked_when_the_flagship_breaks(player):
    scene = fly_leg(player, 7)
    player.settle()
    assert {"Break the flagship", "It takes 3 more hits.", "0/3"} <= words_on(player)
    for move in flown_moves(scene):
        if scene.engine.state.flagship:
            scene.act(move)
    player.settle()
    assert "Break the flagship" in words_on(player) and "flagship" not in scene.session.brief[0]


def test_aiming_at_a_hit_shows_where_the_flagship_will_warp(player, heard):
    scene = fly_leg(player, 7)
    for move in flown_moves(scene):
        if any(isinstance(event, Warped) for event in scene.advisor.forecasts[move].events):
            break
        scene.act(move)
    player.settle()
    player.hover(*scene.view.selection.target(move))
    assert "Warps here" in words_on(player)
    scene.act(move)
    player.settle()
    assert any("warps to the berth" in line for line in player.log)


@pytest.mark.parametrize("leg", [1, 5, 6])
def test_after_a_loss_hints_win_from_the_last_chance_and_no_record_changes(player, leg):
    fly_leg(player, leg)
    lose_leg(player)
    player.choose("onward")
    player.settle()
    summary, store = player.scene, player.app.store
    before, chance = (dict(store.records), store.voyage, dict(store.saves)), summary.last_leg.chance
    assert any(
        ("last chance:" if chance.is_last else "could still") in text for text in words_on(player)
    )
    player.press("return")
    assert player.scene.engine.state == summary.last_leg.engine.history[chance.place].state
    for _ in chance.line:
        player.press("h")
        player.settle()
        player.scene.act(player.scene.advisor.hint.move)
    player.settle()
    assert player.scene.engine.status is Status.WON
    player.choose("summary")
    assert (player.scene, (store.records, store.voyage, store.saves)) == (summary, before)


@pytest.mark.parametrize(("wrecks", "call"), [(2, "Double"), (3, "Triple")])
def test_several_wrecks_are_called_and_their_points_float_up(player, heard, wrecks, call):
    for leg in range(LEGS):
        scene = fly_leg(player, leg)
        for move in flown_moves(scene):
            heard.clear()
            scene.act(move)
            if scene.session.points_earned == 10 * wrecks**2 and not scene.finished:
                player.wait(scene.view.animation.settled_at + 0.1)
                assert f"{call} +{10 * wrecks**2}" in words_on(player)
                assert "double" in heard and f"{call}! That scores {10 * wrecks**2}." in player.log
                return
    pytest.fail("The voyage has no such turn.")


@pytest.mark.parametrize(
    ("leg", "banner", "sound"),
    [(7, "The flagship", "flagship_arrives"), (8, "Jammed", "jam_falls")],
)
def test_the_last_two_legs_are_announced_once_and_have_their_own_music(
    player, heard, leg, banner, sound
):
    scene = fly_leg(player, leg)
    player.wait(scene.view.animation.settled_at + 0.5)
    assert banner in words_on(player)
    assert (sound in heard, player.app.scenes.music) == (True, "finale")
    scene.act(flown_moves(scene)[0])
    heard.clear()
    player.app.go(to.SavedVoyage())
    player.wait(2)
    assert sound not in heard
    assert fly_leg(player, 6).music == "trek"


def test_with_reduced_motion_the_flagship_is_announced_by_sound_and_words_alone(player, heard):
    player.app.change(reduced_motion=True)
    scene = fly_leg(player, 7)
    player.wait(0.3)
    assert scene.view.animation.settled and "flagship_arrives" in heard
    assert player.log == ["The flagship has arrived."]


@pytest.mark.parametrize(("size", "larger"), [((1280, 720), False), ((800, 450), True)])
def test_the_fullest_panel_still_shows_the_newest_message(player, size, larger):
    player.app.change(larger_text=larger)
    player.resize(size)
    fly_leg(player, 7)
    player.settle()
    assert "The flagship has arrived." in words_on(player)


def test_the_ace_talks_on_the_ninth_leg_and_has_the_last_word(player):
    scene = fly_leg(player, 8)
    assert scene.view.log.news(lambda text: True)[::4] == (words.ACE[0], "The ace")
    for move in flown_moves(scene):
        scene.act(move)
    assert scene.engine.status is Status.WON
    assert scene.result.outcome.lines[0] == words.ACE_BEATEN


def test_the_first_voyage_teaches_each_new_thing_once(player, monkeypatch):
    told = []

    def keep(_, note, *room, **options):
        if note.title == "Tip" and note.text not in told[-1:]:
            told.append(note.text)

    monkeypatch.setattr(wide_panel, "draw_radio", keep)
    monkeypatch.setattr(panel, "_draw_note", keep)
    for leg in range(LEGS):
        scene = fly_leg(player, leg)
        for move in flown_moves(scene):
            scene.draw(player.app.window.canvas)
            scene.act(move)
    assert len(told) == len(set(told))
    for subject in ("Lurker:", "Stalker:", "Flagship:", "new module", "jammed", "score 40"):
        assert any(subject in text for text in told), subject


def test_a_losss_summary_says_what_ended_it_and_what_the_ship_was(player):
    scene = fly_leg(player, 5)
    ship = scene.session.ship
    lose_leg(player)
    cause = scene.result.outcome.lines[0]
    player.choose("onward")
    names = {*(one.system.value for one in ship.systems), *(m.value.title() for m in ship.modules)}
    assert {"Lost on leg 6", cause, *names} <= words_on(player)
    player.press("n")
    assert (player.scene_name, player.app.store.voyage.legs) == ("CourseScene", ())


def test_the_last_chances_tags_hide_neither_the_ship_nor_its_killer(player, monkeypatch):
    board = galaxy_text("-----E", "", "", "", "", "-M", "-*D*", "-+-U")
    fly_leg(player, 0, 0, ahead=calm_courses(board, "7,5"), ship=FRESH.ship._replace(hull=1))
    player.wait()
    player.scene.act(Warp(7, 3))
    player.settle()
    player.choose("onward")
    player.settle()
    boards, tags = [], []

    def note_tag(canvas, text, centre, *_):
        tags.append(pygame.FRect(0, 0, canvas.caps_width(text, 12) + 12, 22).move_to(center=centre))

    monkeypatch.setattr(marks, "draw_numbers", lambda canvas, board, *_: boards.append(board))
    monkeypatch.setattr(marks, "draw_tag", note_tag)
    # The last window's squares are too small for tags.
    for size, style in WINDOWS[:-1]:
        tags.clear()
        player.app.scenes.draw(Canvas(pygame.Surface(size), style))
        centres = [boards[-1].centre(square) for square in (Square(8, 4), Square(6, 2))]
        assert len(tags) >= 2
        assert not [at for at in centres for tag in tags if tag.collidepoint(at)], size
