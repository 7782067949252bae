"""Plays a score into a seamless loop."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from . import notation
from .instruments import Instrument
from .synth import RATE, Signal, band

ECHO_REPEATS = 4


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    text: str
    echo: float = 0


@dataclass(frozen=True)
class Song:
    """A part shorter than the longest is repeated."""

    beats_per_minute: float
    beats_per_bar: int
    echo_beats: float
    parts: tuple[Part, ...]
    # The share of each pair of steps that the first takes.
    swing: float = 0.5
    steps_per_beat: int = 2

    @property
    def beat(self) -> int:
        """Returns the number of samples in a beat, rounded so that the loop's length suits the FFT."""
        return 32 * round(RATE * 60 / self.beats_per_minute / 32)

    def sample_at(self, step: int) -> int:
        return round((step // 2 + step % 2 * self.swing) * self.beat * 2 / self.steps_per_beat)


def _filled(song: Song, part: Part, bar_count: int) -> str:
    bars = notation.bars(part.text)
    steps = song.steps_per_beat * song.beats_per_bar
    for bar in bars:
        if len(bar) != steps:
            raise ValueError(f"the bar {' '.join(bar)!r} should have {steps} steps")
    if bar_count % len(bars):
        raise ValueError(f"a part of {len(bars)} bars does not fit a song of {bar_count}")
    return " | ".join([part.text] * (bar_count // len(bars)))


def _play(song: Song, part: Part, bar_count: int) -> Signal:
    track = np.zeros(bar_count * song.beats_per_bar * song.beat)
    voice = cache(part.instrument)
    steps_per_accent = 3 if song.steps_per_beat == 3 else 2
    for name, step, steps in notation.notes(_filled(song, part, bar_count)):
        start = song.sample_at(step)
        sound = voice(name, (song.sample_at(step + steps) - start) / RATE)
        accent = 0.85 if step % steps_per_accent else 1
        # Tails that pass the end wrap round to the start.
        track[(start + np.arange(len(sound))) % len(track)] += part.level * accent * sound
    return track


def render(song: Song) -> Signal:
    bar_count = max(len(notation.bars(part.text)) for part in song.parts)
    delay = round(song.echo_beats * song.beat)
    loop = np.zeros(bar_count * song.beats_per_bar * song.beat)
    for part in song.parts:
        track = _play(song, part, bar_count)
        for repeat in range(1 + ECHO_REPEATS if part.echo else 1):
            loop += part.echo**repeat * np.roll(track, repeat * delay)
    # Leaving the top of the range to the effects lets them cut through.
    return band(loop, 35, 6000)
