import pygame

from spacegames.scenes.play import starting


def test_settings_are_changed_by_keys_or_mouse_and_remembered(player, launch):
    player.choose("settings")
    player.press("right right down left down return")
    player.choose("larger_text", "letter_tiles")
    row = player.buttons["speed"]
    player.click_at((row.right - 20, row.centery))
    player.resize((900, 500))
    again = launch().app
    changed = {"music": 7, "effects": 6, "mute": True, "speed": 5, "larger_text": True}
    assert changed.items() < again.settings._asdict().items()
    assert again.window.native.size == (900, 500) and again.window.canvas.style.letter_tiles


def test_a_rebound_key_works_shows_in_the_hints_and_can_be_reset(player):
    player.choose("settings", "keys", "FLY_UP")
    player.press("i escape escape")
    starting.classic(player.app, "trench", seed=2)
    player.press("return up i")
    assert (player.scene.engine.turn, player.scene.key_hints()[0].keys[0]) == (1, "i")
    player.choose("back", "settings", "keys", "reset_all")
    assert player.app.settings.keys == ()


def test_a_conflict_is_explained_and_the_cheat_key_stays_hidden(player):
    player.choose("settings", "keys")
    assert "CHEAT" not in player.buttons
    player.choose("UNDO")
    for key, reason in (("w", "Fly up"), ("7", "sector"), ("c", "reserved"), ("f11", "Fullscreen")):
        player.press(key)
        assert reason in player.scene.text[0]
    player.press("escape")
    assert player.app.settings.keys == ()


def test_a_held_arrow_repeats_in_menus_but_never_flies(trench):
    def hold(place):
        trench.post(pygame.KEYDOWN, scancode=place, key=0, mod=0, unicode="")
        for _ in range(12):
            trench.wait(0.11)
        trench.post(pygame.KEYUP, scancode=place, key=0, mod=0)

    hold(pygame.KSCAN_RIGHT)
    assert trench.scene.engine.turn == 1
    trench.choose("back", "settings")
    hold(pygame.KSCAN_RIGHT)
    assert trench.app.settings.music == 10
