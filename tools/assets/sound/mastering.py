"""Sets levels, refuses faulty sound and writes FLAC."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import soundfile

from .synth import RATE, Signal, band, shape

FULL_SCALE = 32_768
EFFECT_LIMIT_DB = -9
MUSIC_LIMIT_DB = -15
# Loops are matched by RMS rather than by peak, so that none seems louder than another.
MUSIC_RMS_DB = -32
# With all its voices, a loop may peak this high.
VOICED_LIMIT_DB = -13
SHORTEST_LOOP_SECONDS = 30
# The bits dropped from music lie below -84 dBFS and would be nearly a third of its size.
MUSIC_DROPPED_BITS = 2


def _quantised(signal: Signal, level: float, target_db: float, dropped_bits: int = 0) -> Signal:
    """Returns whole-number samples, scaled so that `level` becomes `target_db`."""
    step = 2**dropped_bits
    gain = FULL_SCALE * 10 ** (target_db / 20) / level
    return np.asarray(np.round(signal * gain / step) * step)


def _check_peak(name: str, samples: Signal, limit_db: float) -> None:
    peak_db = 20 * np.log10(np.abs(samples).max() / FULL_SCALE)
    if not np.isfinite(peak_db) or peak_db > limit_db:
        raise ValueError(f"{name} peaks at {peak_db:.1f} dBFS; the limit is {limit_db}")


def _write(path: Path, samples: Signal, limit_db: float) -> None:
    _check_peak(path.name, samples, limit_db)
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, samples.astype(np.int16), RATE, subtype="PCM_16", compression_level=1)


def write_effect(path: Path, signal: Signal, peak_db: float) -> None:
    # The padding keeps the circular filter from smearing the start on to the end.
    filtered = band(np.pad(signal, (0, RATE // 10)), 40, 8500)[: len(signal)]
    faded = shape(filtered, attack=0.001, release=0.005)
    _write(path, _quantised(faded, np.abs(faded).max(), peak_db), EFFECT_LIMIT_DB)


def _looped(path: Path, signal: Signal, rms_db: float) -> Signal:
    samples = _quantised(signal, float(signal.std()), rms_db, MUSIC_DROPPED_BITS)
    if abs(samples[0] - samples[-1]) > np.percentile(np.abs(np.diff(samples)), 99):
        raise ValueError(f"{path.name} would click where it loops")
    return samples


def write_loop(path: Path, signal: Signal, voices: Sequence[tuple[Signal, float]] = ()) -> None:
    """Each voice is a loop and its RMS in dBFS. The game adds them to the music in order."""
    if (seconds := len(signal) / RATE) < SHORTEST_LOOP_SECONDS:
        raise ValueError(f"{path.name} lasts {seconds:.1f} s; a loop needs {SHORTEST_LOOP_SECONDS}")
    together = _looped(path, signal, MUSIC_RMS_DB)
    _write(path, together, MUSIC_LIMIT_DB)
    for number, (voice, rms_db) in enumerate(voices, 1):
        voice_path = path.with_stem(f"{path.stem}-voice-{number}")
        if len(signal) % len(voice):
            raise ValueError(f"{voice_path.name} would drift out of time with {path.name}")
        samples = _looped(voice_path, voice, rms_db)
        together = together + np.resize(samples, len(signal))
        _check_peak(f"{path.name} with {voice_path.name}", together, VOICED_LIMIT_DB)
        _write(voice_path, samples, MUSIC_LIMIT_DB)
