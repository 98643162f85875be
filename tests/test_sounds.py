"""Measures the shipped sounds. `python -m tests.test_sounds` prints the figures."""

import math
import struct
import wave
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

import pytest

SOUNDS = Path(__file__).parent.parent / "assets" / "sounds"
RATE = 22050
MUSIC = ["music_title", "music_trek", "music_trench", "music_finale"]
QUIET = ["tick", "anomaly", "ferengi", "tie", "marauder", "raider", "drifter", "hunter"]
QUIET += ["gunship", "ace", "shove", "stalker"]
EVENTS = sorted({path.stem for path in SOUNDS.iterdir()} - {*MUSIC, *QUIET})
EFFECTS = EVENTS + QUIET
# Loudness in dB below full scale.
BANDS = {"events": (EVENTS, -22, -19), "quiet": (QUIET, -28, -26), "music": (MUSIC, -31, -29)}


@cache
def read(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))


def peak(names):
    return max(max(map(abs, read(name))) for name in names) / 32768


def loudness(name):
    """The RMS of an effect's loudest 50 ms, or of a whole loop, in dB below full scale."""
    sound = read(name)
    window = len(sound) if name in MUSIC else min(len(sound), RATE // 20)
    energy = [0, *accumulate(value * value for value in sound)]
    most = max(b - a for a, b in zip(energy, energy[window:], strict=False))
    return 10 * math.log10(most / window / 32768**2)


def bends(sound):
    """The change of slope at each sample, which a jump or a corner makes large."""
    return [abs(b - a) for a, b in pairwise(b - a for a, b in pairwise(sound))]


def seam(name):
    """The sharpest bend where a loop joins, and the sharpest in the 50 ms on each side."""
    sound, near = read(name), RATE // 20
    return max(bends(sound[-2:] + sound[:2])), max(bends(sound[-near:]) + bends(sound[:near]))


def total_size():
    return sum(path.stat().st_size for path in SOUNDS.iterdir())


def test_three_effects_over_the_music_cannot_clip():
    assert 3 * peak(EFFECTS) + peak(MUSIC) < 1


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_in_silence(name):
    sound = read(name)
    assert sound[0] == sound[-1] == 0
    assert max(map(abs, sound[:3] + sound[-20:])) < 100
    assert abs(sum(sound)) / len(sound) < 50


@pytest.mark.parametrize("band", BANDS)
def test_loudness_is_even(band):
    names, least, most = BANDS[band]
    assert {name: loudness(name) for name in names if not least <= loudness(name) <= most} == {}


@pytest.mark.parametrize("name", MUSIC)
def test_a_loop_has_no_click_or_gap_at_its_seam(name):
    at_join, nearby = seam(name)
    assert at_join <= nearby
    sound, span = read(name), RATE // 2
    before, after = (sum(value * value for value in part) for part in (sound[-span:], sound[:span]))
    assert abs(10 * math.log10(before / after)) < 6
    assert min(before, after) / span > sum(value * value for value in sound) / len(sound) / 10


def test_the_sounds_are_small():
    assert total_size() < 5_000_000


if __name__ == "__main__":
    for band, (names, _, _) in BANDS.items():
        levels = [loudness(name) for name in names]
        spread = f"{min(levels):.1f} to {max(levels):.1f} dBFS"
        print(f"{band}: {len(names)} files, {spread}, peak {peak(names):.3f}")
    for name in MUSIC:
        print(f"{name}: {len(read(name)) / RATE} s, bend at the join and near it {seam(name)}")
    print(f"{total_size():,} bytes")
