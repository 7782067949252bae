"""The voices. Each turns a note's name and its length in seconds into sound."""

from collections.abc import Callable

import numpy as np

from .notation import hertz
from .synth import Signal, Wave, clock, glide, layer, mix, noise, shape, thicken, tone, vibrato

Instrument = Callable[[str, float], Signal]


def chip(note: str, seconds: float) -> Signal:
    pitch = vibrato(glide(seconds, hertz(note)), 0.2, 6, onset=0.35)
    return shape(tone("pulse", pitch, 6500), decay=0.15 + seconds, release=0.25 * seconds)


def beep(note: str, seconds: float) -> Signal:
    return shape(tone("square", glide(seconds, hertz(note)), 6000), decay=seconds, release=0.3 * seconds)


def pluck(note: str, seconds: float) -> Signal:
    return shape(tone("square", glide(seconds, hertz(note)), 3000), decay=0.09)


def buzz(note: str, seconds: float) -> Signal:
    return shape(tone("saw", glide(seconds, hertz(note)), 5000), decay=seconds, release=0.2 * seconds)


def bass(note: str, seconds: float) -> Signal:
    """The pulse adds overtones that small speakers can reproduce."""
    pitch = glide(0.92 * seconds, hertz(note))
    return shape(tone("triangle", pitch, 1500) + 0.4 * tone("pulse", pitch, 1100), 0.006, 0.1 + seconds, 0.04)


def organ(note: str, seconds: float) -> Signal:
    """Plays two ranks of pipes, slightly out of tune, under a fairground tremulant."""
    pitch = vibrato(glide(seconds + 0.02, hertz(note)), 0.22, 6.3)
    return shape(tone("organ", pitch, 6000) + 0.3 * tone("triangle", pitch * 1.005, 4000), 0.015, 2.5, 0.06)


def chord_organ(note: str, seconds: float) -> Signal:
    return shape(tone("pulse", glide(seconds, hertz(note)), 2600), 0.01, 0.25, 0.06)


def reed(note: str, seconds: float) -> Signal:
    """Scoops up into each note, like a clarinet."""
    pitch = glide(seconds, hertz(note))
    scoop = glide(min(0.05, seconds), 0.95, 1)
    pitch[: len(scoop)] *= scoop
    return shape(tone("square", vibrato(pitch, 0.3, 5.2, onset=0.5), 4500), 0.014, 0.9, 0.05)


def vibes(note: str, seconds: float) -> Signal:
    pitch = glide(seconds + 0.15, hertz(note))
    return shape(tone("triangle", pitch, 3000), 0.004, 0.45, 0.15) + 0.2 * shape(tone("sine", 4 * pitch), decay=0.08)


def _struck(note: str, ring: float) -> Signal:
    pitch = glide(4 * ring, hertz(note))
    # The last partial is out of tune with the rest, which is what makes it sound like metal.
    partials = ((1, 1, 1), (2, 0.28, 0.6), (3, 0.14, 0.35), (5.4, 0.12, 0.12))
    return layer(
        *(level * shape(tone("sine", pitch * ratio), 0.002, ring * life, ring) for ratio, level, life in partials)
    )


def bell(note: str, seconds: float) -> Signal:
    return _struck(note, 0.04 + 0.4 * seconds)


def music_box(note: str, seconds: float) -> Signal:
    return _struck(note, 0.4 + 0.25 * seconds)


def ghost(note: str, seconds: float) -> Signal:
    pitch = vibrato(glide(seconds + 0.4, hertz(note)), 0.25, 4.6, onset=0.9)
    return shape(tone("triangle", pitch, 2500), attack=0.45, release=0.6)


def wail(note: str, seconds: float) -> Signal:
    """Slides up into each note and holds it with a wide wobble, like a theremin."""
    pitch = glide(seconds, hertz(note))
    scoop = glide(min(0.06, seconds), 0.92, 1)
    pitch[: len(scoop)] *= scoop
    return shape(tone("triangle", vibrato(pitch, 0.4, 7, onset=0.25)), attack=0.02, release=0.05)


def kazoo(note: str, seconds: float) -> Signal:
    """Blurts each note from well below its pitch."""
    pitch = glide(seconds, hertz(note))
    scoop = glide(min(0.035, seconds), 0.88, 1)
    pitch[: len(scoop)] *= scoop
    return shape(tone("saw", vibrato(pitch, 0.4, 7, onset=0.3), 5000), 0.008, 0.2 + seconds, 0.2 * seconds)


def xylophone(note: str, _seconds: float) -> Signal:
    pitch = glide(0.24, hertz(note))
    return shape(tone("sine", pitch), 0.002, 0.07, 0.08) + 0.45 * shape(tone("sine", 3 * pitch), 0.002, 0.02)


def slide_whistle(note: str, seconds: float) -> Signal:
    """Dips, then swoops up an octave to the note."""
    pitch = hertz(note) * glide(seconds, 0.5, 0.4, 0.55, 0.85, 1)
    return shape(tone("triangle", vibrato(pitch, 0.4, 9), 4000), attack=0.03, release=0.05)


def shiver(note: str, seconds: float) -> Signal:
    """Plays a thin tremolo that swells and breaks off."""
    bowing = 0.1 + 0.9 * np.sin(np.pi * 15 * clock(seconds)) ** 2
    return shape(bowing * tone("sine", glide(seconds, hertz(note))), attack=0.3 * seconds, release=0.05)


def concertina(note: str, seconds: float) -> Signal:
    """Plays two reeds that beat slowly against each other."""
    pitch = glide(seconds, hertz(note))
    return shape(0.75 * tone("saw", pitch, 3200) + 0.3 * tone("square", pitch * 1.006, 2400), 0.02, 1.2, 0.05)


def whistle(note: str, seconds: float) -> Signal:
    pitch = vibrato(glide(seconds + 0.02, hertz(note)), 0.2, 5.4, onset=0.5)
    return shape(tone("triangle", pitch, 4000) + 0.12 * tone("sine", 2 * pitch), 0.025, 1.6, 0.07)


def sweep(wave: Wave, seconds: float, *pitches: float) -> Signal:
    """Makes a sliding tone that dies away."""
    return shape(tone(wave, glide(seconds, *pitches)), decay=0.6 * seconds, release=0.3 * seconds)


def puff(seconds: float, low: float, high: float, attack: float = 0.002, seed: int = 0) -> Signal:
    """Makes a burst of noise that dies away."""
    return shape(noise(seconds, low, high, seed), attack, 0.3 * seconds, 0.4 * seconds)


def _tom(pitch: float) -> Signal:
    """The knock of the stick is what small speakers reproduce."""
    skin = sweep("triangle", 0.16, 1.7 * pitch, 1.15 * pitch, pitch, 0.9 * pitch)
    return thicken(layer(skin, 0.4 * puff(0.03, 500, 2500)))


def drums(name: str, _seconds: float) -> Signal:
    match name:
        case "K":  # kick
            return sweep("sine", 0.12, 170, 75, 55, 48)
        case "S":  # snare
            return layer(0.9 * puff(0.12, 900, 4500), 0.45 * sweep("triangle", 0.06, 240, 170))
        case "B":  # brush
            return 0.75 * puff(0.17, 1400, 4500, attack=0.015)
        case "h":  # hi-hat
            return 0.35 * puff(0.045, 4500, 7000)
        case "x":  # a brighter hi-hat, closed
            return 0.6 * thicken(puff(0.05, 5500, 8000, seed=1))
        case "X":  # and open
            return 0.7 * thicken(puff(0.15, 5000, 8000, seed=2))
        case "C":  # clap: three pairs of hands, not quite together
            hands = enumerate((0.012, 0.012, 0.13))
            return 0.7 * thicken(mix([(0.009 * hand, puff(ring, 1000, 2600, seed=hand)) for hand, ring in hands]))
        case "H":  # high tom
            return _tom(247)
        case "M":  # middle tom
            return _tom(185)
        case "L":  # low tom
            return _tom(124)
        case "t":  # a clock's tick
            return 0.45 * sweep("sine", 0.03, 1250, 1150)
        case "o":  # and its tock
            return 0.45 * sweep("sine", 0.035, 880, 800)
        case "T":  # a watch's tick, high enough to be heard over a band
            return 0.7 * sweep("sine", 0.028, 2750, 2640)
        case "O":  # and its tock
            return 0.7 * sweep("sine", 0.028, 2060, 1980)
        case "W":  # high wood block
            return 0.8 * layer(sweep("sine", 0.05, 820, 784), 0.4 * sweep("sine", 0.02, 2100))
        case "w":  # low wood block
            return 0.8 * layer(sweep("sine", 0.055, 615, 587), 0.4 * sweep("sine", 0.02, 1570))
        case "D":  # a heart's first beat, with overtones for small speakers
            return thicken(sweep("sine", 0.09, 190, 105, 70))
        case "d":  # and its second
            return 0.8 * thicken(sweep("sine", 0.065, 220, 130, 90))
    raise ValueError(f"{name!r} is not a drum")
