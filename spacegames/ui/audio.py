"""All sound goes through one object, which is silent if there is no sound device."""

import io

import pygame

from spacegames.storage.resources import ASSETS

# The format of the files, so that nothing is converted while playing.
RATE, BITS, CHANNELS = 22050, -16, 1
FADE_MS = 400


class Audio:
    """Plays effects by name, and one loop of music."""

    def __init__(self) -> None:
        self._effects: dict[str, pygame.Sound] = {}
        self._effects_volume = 0.0
        # Two channels, so that one loop can fade out as the next fades in.
        self._music: list[pygame.Channel] = []
        self._playing: tuple[str, float] = ("", 0)

    def open(self) -> None:
        try:
            pygame.mixer.init(RATE, BITS, CHANNELS, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        # Three effects at once and the music stay below full scale.
        pygame.mixer.set_num_channels(5)
        pygame.mixer.set_reserved(2)
        self._music = [pygame.Channel(0), pygame.Channel(1)]

    def mix(self, track: str, music: float, effects: float) -> None:
        """Choose the music loop, and the two volumes from 0 to 1."""
        self._effects_volume = effects
        track = track if music else ""
        if not self._music or (track, music) == self._playing:
            return
        if track != self._playing[0]:
            self._music[0].fadeout(FADE_MS)
            self._music.reverse()
            if track:
                self._music[0].play(_load(f"music_{track}"), loops=-1, fade_ms=FADE_MS)
        if track and (loop := self._music[0].get_sound()):
            loop.set_volume(music)
        self._playing = track, music

    def play(self, name: str) -> None:
        if self._music and self._effects_volume:
            if name not in self._effects:
                self._effects[name] = _load(name)
            self._effects[name].set_volume(self._effects_volume)
            self._effects[name].play()


def _load(name: str) -> pygame.Sound:
    return pygame.Sound(io.BytesIO((ASSETS / "sounds" / f"{name}.wav").read_bytes()))
