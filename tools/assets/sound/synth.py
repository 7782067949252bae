"""Band-limited oscillators, noise, envelopes and filters."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Wave = Literal["sine", "triangle", "square", "pulse", "saw", "organ"]

RATE = 22_050
# Partials stop well short of half the rate, which leaves room for effects to be played faster.
CEILING_HZ = 8_000
TABLE_SIZE = 2048


def clock(seconds: float) -> Signal:
    """Returns the time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def glide(seconds: float, *hertz: float) -> Signal:
    """Returns a pitch that slides through evenly spaced points."""
    time = clock(seconds)
    return np.exp(np.interp(time, np.linspace(0, seconds, len(hertz)), np.log(hertz)))


def vibrato(pitch: Signal, semitones: float, hertz: float, onset: float = 0.15) -> Signal:
    """The wobble grows over `onset` seconds, so that short notes stay in tune."""
    time = clock(len(pitch) / RATE)
    return pitch * np.exp2(semitones / 12 * np.minimum(time / onset, 1) * np.sin(2 * np.pi * hertz * time))


@cache
def _cycle(wave: Wave, partials: int) -> Signal:
    number = np.arange(1, partials + 1)
    strength = {
        "sine": number == 1,
        "triangle": np.sin(np.pi * number / 2) / number**2,
        "square": number % 2 / number,
        "pulse": -1j * (1 - np.exp(-0.5j * np.pi * number)) / number,
        "saw": 1 / number,
        "organ": np.pad([1, 0.55, 0.4, 0.25, 0, 0.14, 0, 0.08], (0, partials))[:partials],
    }[wave]
    # Tapering the partials avoids the ringing of a sudden cut.
    taper = np.cos(np.pi / 2 * (number - 1) / partials)
    cycle = np.fft.irfft(np.concatenate([[0], -1j * strength * taper]), TABLE_SIZE)
    return np.append(cycle, cycle[0]) / float(np.abs(cycle).max())


def tone(wave: Wave, pitch: Signal, ceiling: float = CEILING_HZ) -> Signal:
    """Returns a chip waveform summed from the partials under `ceiling`, so that nothing aliases."""
    # The margin stops an exact ratio from rounding differently on another processor.
    partials = int(ceiling / pitch.max() + 1e-6)
    if partials == 0:
        return np.zeros_like(pitch)
    phase = np.cumsum(pitch) / RATE % 1
    return np.interp(phase * TABLE_SIZE, np.arange(TABLE_SIZE + 1), _cycle(wave, partials))


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keeps `low` to `high` hertz. It treats the signal as circular, so a loop stays seamless."""
    hertz = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-6)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 8))
    return np.fft.irfft(np.fft.rfft(signal) * gain, len(signal))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    # RandomState is the generator whose stream NumPy promises never to change.
    hiss = band(np.random.RandomState(seed).uniform(-1, 1, len(clock(seconds))), low, high)
    return hiss / float(3 * hiss.std())


def shape(signal: Signal, attack: float = 0.003, decay: float = np.inf, release: float = 0.02) -> Signal:
    """Fades in and out, so that nothing clicks; `decay` is the time taken to fall to 1/e."""
    time = clock(len(signal) / RATE)
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(signal * np.sin(np.pi / 2 * edges) ** 2 * np.exp(-time / decay))


def thicken(signal: Signal) -> Signal:
    """Rounds off the peaks, so that a noisy hit is louder for the same peak. Bright tones would alias."""
    return np.tanh(2.2 * signal / float(np.abs(signal).max()))


def mix(events: Sequence[tuple[float, Signal]]) -> Signal:
    """Adds up signals, each from its own start in seconds."""
    placed = [(round(start * RATE), signal) for start, signal in events]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def layer(*signals: Signal) -> Signal:
    return mix([(0, signal) for signal in signals])


def echo(signal: Signal, delay: float, feedback: float, repeats: int = 3) -> Signal:
    return mix([(delay * repeat, signal * feedback**repeat) for repeat in range(repeats + 1)])
