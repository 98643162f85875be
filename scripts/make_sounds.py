#!/usr/bin/env python3
"""Synthesise everything in assets/sounds: `python3 scripts/make_sounds.py`.

All of it is in or near D (note 62), so that effects agree with each other and with the music.
"""

import struct
import wave
from collections.abc import Sequence
from pathlib import Path

from synth import (
    BRASS,
    GLASS,
    HOLLOW,
    RATE,
    SINE,
    SOFT,
    Timbre,
    Wave,
    flutter,
    loop,
    loudest_rms,
    low_pass,
    mix,
    noise,
    path,
    pluck,
    samples,
    saturate,
    swell,
    tone,
    without_offset,
    wobble,
)

SOUNDS = Path(__file__).resolve().parent.parent / "assets" / "sounds"

# In dB below full scale: an effect's loudest 50 ms, and the whole of a loop.
EVENT_LEVEL, QUIET_LEVEL, MUSIC_LEVEL = -20, -27, -30
# Three effects and the music cannot clip even if all their peaks coincide.
EFFECT_PEAK, MUSIC_PEAK = 0.28, 0.15


def note(seconds: float, pitch: float, timbre: Timbre = SOFT, decay: float = 4) -> Wave:
    return pluck(tone(path(seconds, pitch), timbre, 0.07), decay)


def run(pitches: Sequence[float], gap: float, ring: float, timbre: Timbre = SOFT) -> Wave:
    return mix(*((i * gap, 1, note(ring, pitch, timbre)) for i, pitch in enumerate(pitches)))


def chord(seconds: float, pitches: Sequence[float], timbre: Timbre) -> Wave:
    # Each note beats at its own rate, so that the chord shimmers instead of throbbing.
    held = (tone(path(seconds, p), timbre, 0.03 + 0.013 * i) for i, p in enumerate(pitches))
    return mix(*((0, 1, voice) for voice in held))


def fanfare(seconds: float, pitches: Sequence[float]) -> Wave:
    opening = low_pass(chord(seconds, pitches, BRASS), path(seconds, 80, 98, 94, 88, 78))
    return saturate(swell(opening, 0.05, seconds / 2), 1)


def pulse(seconds: float, pitch: float) -> Wave:
    """A bass note with enough overtones to be heard on a laptop."""
    voice = tone(path(seconds, pitch), BRASS, 0.1)
    return pluck(low_pass(voice, path(seconds, pitch + 38, pitch + 20, pitch + 12)), 2.5, 0.006)


def blast(seconds: float, pitch: float, seed: int) -> Wave:
    """Noise that darkens from `pitch` as it dies, over a falling thump."""
    roar = noise(path(seconds, pitch, pitch - 20, pitch - 30, pitch - 36), 0.7, seed)
    thump = tone(path(seconds * 0.6, 50, 36, 31), SOFT)
    body = saturate(mix((0, 1, roar), (0, 0.7, pluck(thump, 2))), 2)
    return pluck(low_pass(body, path(seconds, 118, 94, 78)), 3.5, 0.002)


def sweep(seconds: float, *pitches: float, air: float) -> Wave:
    """A gliding tone with a rush of air above it."""
    glide = path(seconds, *pitches)
    rush = noise([pitch + 19 for pitch in glide], 4)
    return mix((0, 1, tone(glide, SOFT, 0.15)), (0, air, rush))


def wormhole() -> Wave:
    swirl = wobble(path(0.6, 81, 66, 57, 69, 86), 0.9, 13)
    fifth = [pitch + 7 for pitch in swirl]
    voices = mix((0, 1, tone(swirl, SOFT, 0.25)), (0, 0.4, tone(fifth)), (0, 0.3, noise(fifth, 6)))
    return swell(voices, 0.06, 0.2)


def anomaly() -> Wave:
    tear = flutter(noise(path(0.2, 70, 80, 94), 4, 3), 55, 0.75)
    return swell(mix((0, 1, tear), (0, 0.35, tone(path(0.2, 50, 56), SOFT))), 0.05, 0.11)


def crumble() -> Wave:
    stones = [(0, 76), (0.05, 84), (0.11, 70), (0.15, 80), (0.22, 66), (0.3, 72)]
    falls = (
        (at, 1 - 2 * at, pluck(noise(path(0.1, pitch, pitch - 8), 3, pitch), 3, 0.002))
        for at, pitch in stones
    )
    return saturate(mix((0, 0.8, pluck(tone(path(0.2, 48, 38), SOFT))), *falls), 1.5)


def shield(*pitches: float) -> Wave:
    glide = path(0.3, *pitches)
    hum = mix((0, 1, tone(glide, HOLLOW, 0.2)), (0, 0.5, tone([pitch + 7 for pitch in glide])))
    return swell(flutter(low_pass(hum, [pitch + 24 for pitch in glide]), 30, 0.4), 0.02, 0.14)


def win_trek() -> Wave:
    """A climb, a suspended chord on the dominant, and home."""
    return mix(
        (0, 0.55, run([62, 69, 71, 78], 0.13, 0.45)),
        (0.52, 0.55, fanfare(0.6, [57, 64, 74, 76])),
        (0.95, 1, fanfare(1.55, [50, 57, 66, 69, 74])),
        (1.0, 0.2, run([86, 90, 93], 0.11, 0.8, GLASS)),
    )


def win_trench() -> Wave:
    """The torpedo until 0.5 s, the chain reaction until 2 s, then the chord."""
    chain = [(0.5, 92), (0.72, 86), (0.9, 96), (1.06, 88), (1.2, 98)]
    return mix(
        (0, 0.25, swell(sweep(0.52, 88, 79, 67, 52, air=1.6), 0.06, 0.15)),
        *((at, 0.55 + at / 4, blast(0.36, pitch, pitch)) for at, pitch in chain),
        (1.36, 1.2, blast(0.85, 94, 1)),
        (2, 0.8, fanfare(1.15, [50, 57, 62, 66, 69, 74])),
    )


def events() -> dict[str, Wave]:
    """The player's moves, and whatever changes the game."""
    crystal = [81, 86, 90]
    climb = [45, 48, 50, 53, 55, 57, 60, 62, 65, 67]  # D minor pentatonic, like the music under it
    blip = swell(low_pass(tone(path(0.07, 50, 49), HOLLOW), path(0.07, 82)), 0.005, 0.025)
    return {
        "confirm": run([74, 81], 0.055, 0.12),
        "warp": swell(sweep(0.22, 57, 64, 74, 81, air=0.35), 0.04, 0.11),
        "pass": pluck(tone(path(0.14, 62), SOFT, 0.1), 2.5, 0.015),
        "refuse": mix((0, 1, blip), (0.105, 1, blip)),
        "wormhole": wormhole(),
        "crystal": run(crystal, 0.08, 0.26, GLASS),
        "theft": run(crystal[::-1], 0.08, 0.26, GLASS),
        "recover": run([69, 74, 81, 86, 90], 0.05, 0.24, GLASS),
        "edit": mix((0, 1, note(0.07, 69, HOLLOW, 2.5)), (0.04, 0.8, note(0.08, 76, HOLLOW))),
        "undo": swell(tone(path(0.13, 76, 74, 67, 62), SOFT, 0.1), 0.07, 0.04),
        "hint": mix((0, 1, note(0.2, 83, SINE)), (0.1, 0.8, note(0.25, 88, SINE))),
        **{f"fly_{i}": pulse(0.15, pitch) for i, pitch in enumerate(climb)},
        "explode": blast(0.38, 98, 5),
        "shot": pluck(tone(path(0.16, 96, 79, 69, 62), HOLLOW, 0.3), 2.5, 0.002),
        "crumble": crumble(),
        "shield_up": shield(50, 59, 62, 62),
        "shield_down": shield(62, 60, 53, 45),
        "win_trek": win_trek(),
        "win_trench": win_trench(),
    }


def losses() -> dict[str, Wave]:
    """One sound for each way to lose, timed to its motion in scenes/play/loss.py."""
    scrape = pluck(flutter(noise(path(0.8, 96, 84, 66), 5, 21), 40, 0.7), 2.5, 0.01)
    clang = mix((0, 1, note(0.5, 51, GLASS, 3)), (0, 0.8, note(0.4, 57, HOLLOW)))
    alarm = pluck(tone(path(0.1, 86), HOLLOW), 1.5, 0.004)
    drain = flutter(tone(wobble(path(0.72, 45, 57, 74, 93), 1.5, 11), GLASS, 0.3), 22, 0.6)
    rubble = ((0.08 + 0.2 * n, 1 - 0.2 * n, blast(0.25, 100 - 6 * n, 22 + n)) for n in range(3))
    return {
        "lost_wall": mix((0, 1, pulse(0.3, 33)), (0.04, 1, blast(0.6, 84, 20)), (0.1, 0.5, scrape)),
        "lost_debris": mix((0, 0.7, crumble()), *rubble, (0.55, 0.5, crumble())),
        "lost_collision": mix((0, 0.8, blast(0.2, 108, 8)), (0.1, 1, blast(0.9, 100, 9))),
        "lost_ram": mix((0, 1, clang), (0.12, 0.8, clang), (0.25, 1, blast(0.7, 90, 25))),
        "lost_shot": mix(
            *((at, 0.4, alarm) for at in (0, 0.16)),
            (0.35, 1, blast(0.4, 110, 26)),
            (0.4, 0.4, pluck(sweep(0.6, 86, 74, 50, air=0.4), 2)),
        ),
        "lost_anomaly": mix((0, 0.7, swell(drain, 0.3, 0.03)), (0.72, 1, pulse(0.3, 38))),
        "lost_overflight": swell(sweep(1.05, 74, 72, 66, 57, 45, 38, air=0.5), 0.02, 0.7),
    }


def ship_systems() -> dict[str, Wave]:
    """The systems, each under its own name, and what spends and gains hull and energy."""
    launch = pluck(sweep(0.28, 50, 74, 81, 84, air=1.2), 2, 0.01)
    shimmer = flutter(tone(wobble(path(0.5, 86, 74, 69, 74), 0.3, 9), GLASS, 0.3), 18, 0.6)
    wave_front = pluck(noise(path(0.35, 90, 72, 60), 2, 4), 3, 0.01)
    clang = mix((0, 1, note(0.3, 56, GLASS, 3)), (0, 0.7, note(0.25, 62, HOLLOW)))
    return {
        "power": swell(tone(path(0.09, 62, 74), HOLLOW, 0.15), 0.05, 0.02),
        "torpedo": mix((0, 1, launch), (0, 0.8, pulse(0.1, 38))),
        "torpedo_hit": mix((0, 1, blast(0.5, 106, 11)), (0, 0.6, pulse(0.4, 38))),
        "jump": mix(
            (0, 1, swell(sweep(0.28, 62, 81, 86, 74, air=0.6), 0.03, 0.1)),
            (0.26, 0.8, pulse(0.12, 50)),
        ),
        "cloak": swell(shimmer, 0.04, 0.3),
        "pulse": mix(
            (0, 1, pluck(tone(path(0.4, 62, 45, 38), BRASS, 0.2), 3)), (0, 0.6, wave_front)
        ),
        "blow": saturate(mix((0, 1, clang), (0.06, 0.8, blast(0.26, 90, 12))), 1.5),
        "collision": mix(
            (0, 0.8, blast(0.25, 104, 13)), (0.1, 1, blast(0.5, 94, 14)), (0.1, 0.4, pulse(0.4, 45))
        ),
        "charge": run([81, 88, 93], 0.045, 0.14, HOLLOW),
    }


def modules() -> dict[str, Wave]:
    """Each module under its own name, timed to its motion in scenes/play/module_motions.py."""
    fuse = swell(tone(path(0.15, 74, 98), HOLLOW), 0.1, 0.02)
    beam = flutter(tone(path(0.32, 93, 86, 86, 81), BRASS, 0.2), 60, 0.4)
    blade = pluck(noise(path(0.09, 108, 88), 5, 31), 2, 0.01)
    ping = note(0.12, 83, GLASS)
    coins = run([86, 93], 0.06, 0.13, GLASS)
    return {
        "warhead": mix((0, 0.3, fuse), (0.18, 1, blast(0.6, 96, 30)), (0.18, 0.8, pulse(0.6, 33))),
        "lance": pluck(beam, 2, 0.004),
        "ram": mix(
            (0, 0.4, swell(sweep(0.14, 45, 57, air=1), 0.1, 0.02)), (0.14, 1, pulse(0.2, 38))
        ),
        "slingshot": pluck(tone(wobble(path(0.3, 50, 62, 81), 1.5, 24), HOLLOW, 0.1), 1.5, 0.01),
        "ambush": mix((0, 1, blade), (0.09, 1, blade), (0.1, 0.4, note(0.15, 92, GLASS))),
        "decoy": mix((0, 1, ping), (0.12, 0.6, ping), (0.24, 0.35, ping)),
        "nova": mix((0, 1, pluck(chord(0.5, [62, 69, 78], BRASS), 4)), (0, 1, blast(0.4, 112, 32))),
        "siphon": swell(flutter(sweep(0.34, 86, 74, 69, 81, air=0.5), 20, 0.7), 0.15, 0.06),
        "salvage": mix((0, 0.8, pluck(noise(path(0.04, 84), 3, 33))), (0.04, 1, coins)),
        "deflector": mix(
            (0, 1, note(0.3, 81, GLASS)), (0.03, 0.6, pluck(sweep(0.25, 98, 79, air=1)))
        ),
        "surge": swell(flutter(tone(path(0.36, 38, 57, 74, 74), BRASS, 0.2), 45, 0.5), 0.1, 0.1),
        "menders": run([62, 66, 69, 74], 0.07, 0.16),
        "jammed": swell(flutter(chord(0.2, [44, 45], HOLLOW), 32, 0.9), 0.005, 0.04),
        # Wrecks that go off one after another climb in pitch.
        **{
            f"wreck_{n}": mix((0, 1, blast(0.2, 100 + 4 * n, 34 + n)), (0, 0.8, pulse(0.2, pitch)))
            for n, pitch in enumerate((50, 57, 62, 69))
        },
    }


def flagship_breaks() -> Wave:
    """A crack, four blasts from 0.25 s, a breath, the great blast at 0.9 s, then the crystal."""
    chain = [(0.25, 92), (0.39, 96), (0.51, 100), (0.61, 104)]
    return mix(
        (0, 0.5, note(0.14, 50, GLASS, 3)),
        *((at, 0.55, blast(0.16, pitch, pitch)) for at, pitch in chain),
        (0.7, 0.2, swell(sweep(0.17, 62, 93, air=1), 0.12, 0.02)),
        (0.9, 1.1, blast(0.8, 94, 40)),
        (0.9, 0.7, pulse(0.7, 33)),
        (1.4, 0.35, run([81, 86, 90, 93], 0.08, 0.3, GLASS)),
    )


def piece_deeds() -> dict[str, Wave]:
    """What a piece does besides moving. The game finds each by its piece's name."""
    cannon = pluck(tone(path(0.22, 81, 62, 50, 45), BRASS, 0.3), 2.5, 0.002)
    dart = pluck(tone(path(0.08, 100, 86, 76), HOLLOW, 0.3), 2, 0.002)
    rending = flutter(sweep(0.32, 38, 45, 57, air=1.2), 34, 0.7)
    return {
        "gunship_shot": mix((0, 1, cannon), (0, 0.4, blast(0.14, 92, 15))),
        "flagship_shot": mix((0, 1, pulse(0.26, 33)), (0, 0.7, cannon), (0.07, 0.7, cannon)),
        "flagship_hit": mix((0, 1, note(0.4, 50, GLASS, 3)), (0.02, 0.8, blast(0.3, 86, 41))),
        "flagship_breaks": flagship_breaks(),
        "flagship_warp": mix(
            (0, 1, swell(flutter(sweep(0.3, 38, 50, 74, air=0.6), 21, 0.5), 0.1, 0.08)),
            (0.32, 1, pulse(0.24, 38)),
        ),
        "lurker_spawn": swell(
            flutter(tone(path(0.3, 74, 62, 47, 48), HOLLOW, 0.4), 24, 0.7), 0.15, 0.05
        ),
        "ace_shot": mix((0, 1, dart), (0.065, 1, dart)),
        "rift_spawn": mix((0, 1, swell(rending, 0.15, 0.06)), (0.28, 1, pulse(0.12, 47))),
        "rift_vanish": swell(flutter(sweep(0.36, 69, 62, 38, air=0.8), 34, 0.5), 0.02, 0.2),
        "crate": mix((0, 1, pulse(0.08, 50)), (0.07, 0.7, run([74, 78, 81], 0.06, 0.2, HOLLOW))),
    }


def voyage() -> dict[str, Wave]:
    """What only a voyage has: its calls, its last two legs, and the dawn after a win."""
    horn = fanfare(0.8, [38, 45, 51])
    static = flutter(noise(path(0.9, 100, 84, 70), 2, 50), 27, 0.9)
    return {
        "double": run([74, 81, 86, 93], 0.05, 0.22, GLASS),
        "flagship_arrives": mix(
            (0, 0.3, swell(sweep(0.68, 86, 62, 45, air=1.2), 0.5, 0.03)),
            (0.7, 1, blast(0.5, 84, 51)),
            (0.7, 0.8, horn),
        ),
        "jam_falls": swell(mix((0, 1, static), (0, 0.5, chord(0.9, [44, 45], HOLLOW))), 0.1, 0.3),
        # The station bursts at 1.4 s, far away, and then the sun comes up.
        "win_voyage": mix(
            (0.5, 0.25, blast(0.3, 84, 52)),
            (1.36, 0.6, blast(0.7, 80, 53)),
            (1.7, 0.5, run([62, 66, 69, 74, 78, 81], 0.11, 0.5)),
            (2.3, 0.6, fanfare(0.6, [55, 62, 67, 71])),
            (2.75, 1, fanfare(1.3, [50, 57, 66, 69, 74, 78])),
        ),
    }


def quiet_effects() -> dict[str, Wave]:
    """The cursor and the enemies' moves, which are heard all the time."""
    return {
        "tick": pluck(tone(path(0.02, 88, 86), SOFT), 3, 0.001),
        "anomaly": anomaly(),
        "ferengi": pluck(tone(path(0.12, 54, 57, 57), HOLLOW, 0.2), 2, 0.015),
        "tie": swell(flutter(sweep(0.12, 71, 69, 64, air=0.9), 70, 0.5), 0.025, 0.07),
        "marauder": mix((0, 1, pulse(0.08, 47)), (0.06, 1, pulse(0.1, 42))),
        "stalker": swell(flutter(sweep(0.15, 59, 66, 60, air=1.4), 48, 0.8), 0.05, 0.06),
        "raider": pluck(tone(path(0.1, 66, 78, 73), HOLLOW, 0.2), 2, 0.008),
        "drifter": swell(tone(wobble(path(0.18, 64), 0.8, 16), SINE, 0.2), 0.06, 0.1),
        "hunter": mix((0, 1, note(0.06, 80, GLASS)), (0.06, 0.9, note(0.11, 81, GLASS))),
        "gunship": swell(flutter(pulse(0.2, 38), 26, 0.6), 0.02, 0.06),
        "ace": swell(flutter(sweep(0.16, 76, 83, 74, air=0.7), 90, 0.5), 0.04, 0.08),
        "shove": swell(noise(path(0.22, 66, 78, 62), 3, 16), 0.09, 0.1),
    }


def pad(seconds: float, pitches: Sequence[float]) -> Wave:
    """A chord that fades in and out for 1.5 s, to overlap its neighbours."""
    return swell(chord(seconds + 1.5, pitches, SOFT), 1.5, 1.5)


def chime(pitch: float) -> Wave:
    """A soft sine and two echoes."""
    struck = pluck(tone(path(1.8, pitch), SINE, 0.04), 4, 0.03)
    return mix((0, 1, struck), (0.375, 0.3, struck), (0.75, 0.12, struck))


def music_title() -> Wave:
    chords = [[50, 57, 64, 66], [47, 54, 62, 69], [43, 55, 62, 71], [45, 57, 64, 71]]
    tune = {1: 81, 2: 78, 2.5: 76, 5: 78, 6.5: 74, 9: 83, 10: 81, 10.5: 78, 13: 76, 14.5: 73}
    return loop(
        16,
        *((4 * bar, 0.4, pad(4, pitches)) for bar, pitches in enumerate(chords)),
        *((at + 0.5, 0.9, chime(pitch)) for at, pitch in tune.items()),
    )


def music_trek() -> Wave:
    tune = {0.5: 69, 2.75: 76, 4.25: 74, 7.25: 80, 8.75: 78, 11.75: 71, 13.25: 76}
    return loop(
        16,
        (0, 0.5, pad(8, [38, 50, 57])),
        (8, 0.5, pad(8, [38, 50, 59])),
        *((at, 0.75, chime(pitch)) for at, pitch in tune.items()),
    )


def music_trench() -> Wave:
    """Four bars of twelve pulses, accented in uneven groups, under a thin held fifth."""
    step, roots = 0.3, [38, 38, 41, 36]
    accents = [1, 0.4, 0.55, 0.85, 0.4, 0.55, 0.85, 0.4, 0.7, 0.4, 0.7, 0.5]
    bar = step * len(accents)
    pulses = {root: pulse(0.34, root) for root in roots}
    return loop(
        bar * len(roots),
        *(
            (i * bar + j * step, gain, pulses[root])
            for i, root in enumerate(roots)
            for j, gain in enumerate(accents)
        ),
        (0, 0.07, pad(2 * bar, [57, 62])),
        (2 * bar, 0.07, pad(2 * bar, [60, 67])),
    )


def music_finale() -> Wave:
    """The last two legs: a quicker pulse that leans on a semitone, under a slow falling call."""
    step, roots = 0.2, [38, 39, 38, 34]
    accents = [1, 0.4, 0.4, 0.9, 0.4, 0.4, 0.9, 0.5] * 2
    bar = step * len(accents)
    pulses = {root: pulse(0.24, root) for root in roots}
    return loop(
        bar * len(roots),
        *(
            (i * bar + j * step + 0.1, gain, pulses[root])
            for i, root in enumerate(roots)
            for j, gain in enumerate(accents)
        ),
        *((i * bar, 0.1, pad(bar, [root + 19, root + 27])) for i, root in enumerate(roots)),
        *((i * bar + 0.9, 0.5, chime(pitch)) for i, pitch in enumerate((81, 79, 77, 74))),
    )


def write(name: str, sound: Wave, level: float, window: int, peak: float) -> None:
    gain = min(10 ** (level / 20) / loudest_rms(sound, window), peak / max(map(abs, sound)))
    frames = struct.pack(f"<{len(sound)}h", *(round(value * gain * 32767) for value in sound))
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(frames)


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    loud = events() | losses() | ship_systems() | modules() | piece_deeds() | voyage()
    for level, effects in ((EVENT_LEVEL, loud), (QUIET_LEVEL, quiet_effects())):
        for name, effect in effects.items():
            finished = swell(without_offset(effect), 0.0005, 0.005)
            write(name, finished, level, samples(0.05), EFFECT_PEAK)
    for compose in (music_title, music_trek, music_trench, music_finale):
        music = compose()
        write(compose.__name__, music, MUSIC_LEVEL, len(music), MUSIC_PEAK)


if __name__ == "__main__":
    main()
