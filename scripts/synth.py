"""A small synthesiser. A sound is a list of samples, and a pitch is a MIDI note number."""

import math
import random
from collections.abc import Sequence
from itertools import accumulate

RATE = 22050
Wave = list[float]

# Timbres, as (multiple of the pitch, strength). Sums of sines do not alias as raw shapes would.
Timbre = Sequence[tuple[float, float]]
SINE: Timbre = [(1, 1)]
SOFT: Timbre = [(1, 1), (2, 0.22), (3, 0.07)]
HOLLOW: Timbre = [(1, 1), (3, 0.33), (5, 0.16), (7, 0.07)]
BRASS: Timbre = [(n, n**-1.2) for n in range(1, 9)]
GLASS: Timbre = [(1, 1), (2.76, 0.2), (5.4, 0.05)]


def hertz(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def path(seconds: float, *points: float) -> Wave:
    """A value for each sample, moving in straight lines through evenly spaced points."""
    count, legs = samples(seconds), len(points) - 1
    if not legs:
        return [points[0]] * count
    places = (divmod(i * legs, count) for i in range(count))
    return [points[leg] + (points[leg + 1] - points[leg]) * i / count for leg, i in places]


def wobble(pitches: Wave, depth: float, per_second: float) -> Wave:
    return [p + depth * math.sin(math.tau * per_second * i / RATE) for i, p in enumerate(pitches)]


def tone(pitches: Wave, timbre: Timbre = SINE, detune: float = 0) -> Wave:
    """An oscillator. `detune`, in semitones, adds a weaker twin that beats against it."""
    phases = list(accumulate(math.tau * hertz(pitch) / RATE for pitch in pitches))
    voices = [(1.0, 1.0), (math.pow(2, detune / 12), 0.45)] if detune else [(1.0, 1.0)]
    ceiling = 0.45 * RATE / hertz(max(pitches))
    parts = [(n * ratio, a * b) for ratio, a in voices for n, b in timbre if n < ceiling]
    return [sum(level * math.sin(n * phase) for n, level in parts) for phase in phases]


def noise(pitches: Wave, sharpness: float = 1, seed: int = 0) -> Wave:
    """Noise through a moving band-pass filter, about as strong as a tone."""
    dice = random.Random(seed)
    band = low = 0.0
    out = []
    for pitch in pitches:
        # A trapezoidal state-variable filter, which stays stable however fast it is swept.
        g = math.tan(math.pi * hertz(pitch) / RATE)
        high = (dice.random() * 2 - 1 - (1 / sharpness + g) * band - low) / (
            1 + g * (g + 1 / sharpness)
        )
        passed = band + g * high
        band, low = passed + g * high, low + 2 * g * passed
        out.append(passed / math.sqrt(g * sharpness))
    return out


def low_pass(wave: Wave, pitches: Wave) -> Wave:
    """Two gentle poles, with a moving corner."""
    first = second = 0.0
    out = []
    for value, pitch in zip(wave, pitches, strict=True):
        share = 1 - math.exp(-math.tau * hertz(pitch) / RATE)
        first += share * (value - first)
        second += share * (first - second)
        out.append(second)
    return out


def swell(wave: Wave, attack: float, release: float) -> Wave:
    """Rise from silence and return to it, smoothly enough not to click."""
    rise, fall, last = samples(attack), samples(release), len(wave) - 1
    return [
        value * math.sin(math.pi / 2 * min(1, i / rise, (last - i) / fall)) ** 2
        for i, value in enumerate(wave)
    ]


def pluck(wave: Wave, decay: float = 4, attack: float = 0.004) -> Wave:
    """Strike and die away, by a factor of e to the `decay` over the sound's length."""
    dying = [value * math.exp(-decay * i / len(wave)) for i, value in enumerate(wave)]
    return swell(dying, attack, len(wave) / RATE / 4)


def flutter(wave: Wave, per_second: float, depth: float) -> Wave:
    return [
        value * (1 - depth * math.sin(math.pi * per_second * i / RATE) ** 2)
        for i, value in enumerate(wave)
    ]


def saturate(wave: Wave, drive: float) -> Wave:
    """Round off the peaks: more body for the same headroom."""
    scale = drive / max(map(abs, wave))
    return [math.tanh(value * scale) for value in wave]


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Add sounds together, each given as (start in seconds, gain, sound)."""
    out = [0.0] * max(samples(start) + len(wave) for start, _, wave in parts)
    for start, gain, wave in parts:
        for i, value in enumerate(wave, samples(start)):
            out[i] += gain * value
    return out


def loop(seconds: float, *parts: tuple[float, float, Wave]) -> Wave:
    """A mix in which whatever rings past the end is heard at the start, so there is no seam."""
    out = [0.0] * samples(seconds)
    for i, value in enumerate(mix(*parts)):
        out[i % len(out)] += value
    return out


def without_offset(wave: Wave) -> Wave:
    """Take out what lies below about 25 Hz, which costs headroom and cannot be heard."""
    slow = accumulate(wave, lambda mean, value: mean + 0.007 * (value - mean), initial=0.0)
    return [value - mean for value, mean in zip(wave, slow, strict=False)]


def loudest_rms(wave: Wave, window: int) -> float:
    energy = [0.0, *accumulate(value * value for value in wave)]
    window = min(window, len(wave))
    return math.sqrt(max(b - a for a, b in zip(energy, energy[window:], strict=False)) / window)
