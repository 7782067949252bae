"""The sound effects. Good news rises and is in a major key; bad news falls."""

from collections.abc import Callable

import numpy as np

from .instruments import (
    Instrument,
    bass,
    beep,
    bell,
    chip,
    drums,
    organ,
    pluck,
    puff,
    reed,
    shiver,
    sweep,
    vibes,
    xylophone,
)
from .notation import hertz, notes
from .synth import RATE, Signal, clock, echo, glide, layer, mix, noise, shape, thicken, tone, vibrato


def play(instrument: Instrument, step_seconds: float, text: str) -> Signal:
    return mix([(step * step_seconds, instrument(name, steps * step_seconds)) for name, step, steps in notes(text)])


def focus() -> Signal:
    return sweep("triangle", 0.045, 840, 880, 880)


def confirm() -> Signal:
    return echo(play(beep, 0.05, "D5 A5 -"), 0.07, 0.22, 2)


def back() -> Signal:
    return play(pluck, 0.055, "A4 D4 -")


def refuse() -> Signal:
    return play(beep, 0.035, "F3+F#3 - . F3+F#3 - -")


def keypress() -> Signal:
    return layer(puff(0.025, 1500, 5000), 0.7 * sweep("triangle", 0.045, 520, 380))


def count() -> Signal:
    return beep("E5", 0.15)


def go() -> Signal:
    return echo(layer(beep("E6", 0.36), 0.6 * chip("E5", 0.36), 0.5 * chip("B5", 0.36)), 0.08, 0.2, 2)


def tick() -> Signal:
    return layer(sweep("sine", 0.06, 1320, 1240), 0.4 * sweep("sine", 0.03, 2900), 0.4 * puff(0.015, 1500, 5000))


def appear() -> Signal:
    """Makes a rolled "mrr" that opens on to a held E, so that the three rows sound as B, E and A."""
    seconds, note = 0.22, hertz("E5")
    time = clock(seconds)
    pitch = note * np.interp(time, [0, 0.05, 0.18, seconds], [0.78, 1, 1, 1.2])
    mouth = np.interp(time, [0, 0.07, 0.14, seconds], [0.1, 0.35, 1, 0.4])
    roll = 1 - np.interp(time, [0, 0.08, 0.12], [0.8, 0.7, 0]) * np.sin(np.pi * 36 * time) ** 2
    return shape(roll * (tone("sine", pitch) + mouth * tone("saw", pitch, 6000)), 0.005, release=0.035)


def gold() -> Signal:
    return echo(play(bell, 0.04, "B5 E6 G#6 B6 G#6 E7 - -"), 0.09, 0.3, 2)


def decoy() -> Signal:
    """Makes a hollow "bwoing", far below the cat's voice."""
    pitch = vibrato(glide(0.26, 130, 233, 208, 196, 185), 1.5, 17, onset=0.08)
    return shape(tone("square", pitch, 1800), decay=0.2, release=0.07)


def catch() -> Signal:
    """Mixes a thump for weight, a pop for contact and a chime for reward."""
    hit = thicken(layer(sweep("sine", 0.08, 340, 130, 80), 0.7 * puff(0.04, 1000, 5500)))
    pop = 0.3 * sweep("pulse", 0.05, 420, 1000)
    chime = layer(0.9 * play(beep, 0.045, "B5 E6 - - -"), 0.3 * play(bell, 0.045, ". . G#6 B6 - -"))
    return mix([(0, hit), (0.008, pop), (0.055, echo(chime, 0.085, 0.25, 2))])


def miss() -> Signal:
    return thicken(layer(puff(0.11, 250, 1400), 0.8 * sweep("triangle", 0.1, 190, 100)))


def escape() -> Signal:
    pitch = vibrato(glide(0.26, 880, 990, 700, 440, 260), 0.6, 24, onset=0.05)
    return shape(tone("triangle", pitch), decay=0.25, release=0.07)


def splat() -> Signal:
    burst = thicken(layer(1.3 * puff(0.26, 200, 2400), sweep("triangle", 0.16, 240, 90, 55)))
    drips = [(0.09, 330.0), (0.16, 460.0), (0.24, 280.0)]
    return mix([(0, burst), *((start, 0.4 * sweep("sine", 0.05, pitch, 2 * pitch)) for start, pitch in drips)])


def life() -> Signal:
    fall = shape(tone("pulse", vibrato(glide(0.36, 392, 370, 220), 0.8, 11), 4000), decay=0.3, release=0.12)
    return mix([(0, play(chip, 0.08, "E5 Bb4")), (0.16, fall), (0, 0.7 * play(drums, 0.16, "K K"))])


def flip() -> Signal:
    snap = layer(puff(0.03, 900, 4500, seed=1), 0.5 * sweep("triangle", 0.035, 420, 250))
    return thicken(mix([(0, 0.9 * puff(0.09, 1500, 5000, attack=0.008)), (0.06, snap)]))


def shuffle() -> Signal:
    """A riffle gathers speed, and then the deck is knocked square."""
    riffle = [(0.42 * (card / 14) ** 0.8, puff(0.03, 1100 + 90 * card, 5500, seed=card)) for card in range(14)]
    return mix([*riffle, (0.49, layer(0.8 * sweep("triangle", 0.06, 240, 150), 0.6 * puff(0.04, 400, 2500)))])


def right() -> Signal:
    return echo(layer(play(chip, 0.055, "G4 B4 D5 G5 - -"), 0.5 * play(bell, 0.055, ". . . G5 - -")), 0.09, 0.2, 2)


def wrong() -> Signal:
    return layer(play(reed, 0.07, "C#4+G4 - A3+Eb4 - - - -"), play(bass, 0.07, "C#3 - A2 - - - -"))


def bank() -> Signal:
    coins = play(bell, 0.045, "D6 G6 . E6 A6 G6 B6 A6 D7+G6 - - - -")
    return layer(coins, 0.8 * play(drums, 0.045, "h h . h h . h . h"))


def pattern() -> Signal:
    """A spell takes hold with a whole-tone run."""
    return echo(play(vibes, 0.05, "G5 A5 B5 C#6 D#6 F6 G6 - -"), 0.13, 0.35, 2)


def _heh(pitch: float, seconds: float) -> Signal:
    contour = vibrato(glide(seconds, 0.85 * pitch, 1.1 * pitch, pitch, 0.8 * pitch), 0.7, 31, onset=0.02)
    # Partials near the resonances of a nasal "eh" are the strongest, which turns a buzz into a voice.
    voice = np.zeros_like(contour)
    for partial in (number * contour for number in range(1, 8)):
        strength = 0.12 + np.exp(-(((partial - 750) / 350) ** 2)) + 0.8 * np.exp(-(((partial - 2300) / 600) ** 2))
        voice += strength * tone("sine", partial)
    return layer(shape(voice, 0.02, seconds, 0.4 * seconds), 0.8 * puff(seconds, 1500, 4000, seed=round(pitch)))


def cackle() -> Signal:
    laughs = [(0.25 + 0.115 * index, 0.9**index * _heh(860 * 0.93**index, 0.095)) for index in range(5)]
    return echo(mix([(0, _heh(820, 0.22)), *laughs, (0.83, 0.6 * _heh(580, 0.22))]), 0.13, 0.2, 2)


def _moan(*names: str) -> Signal:
    """The ghost slides the way that the next guess should go."""
    pitch = vibrato(glide(0.42, *map(hertz, names)), 0.35, 9)
    return echo(shape(tone("triangle", pitch) + 0.25 * tone("organ", pitch), 0.006, release=0.1), 0.1, 0.2, 2)


def too_low() -> Signal:
    return _moan("B3", "B3", "F#4", "B4", "B4")


def too_high() -> Signal:
    return _moan("B5", "B5", "F#5", "B4", "B4")


def snuff() -> Signal:
    return layer(puff(0.16, 500, 2400, attack=0.008), 0.12 * shape(noise(0.22, 3500, 6500), 0.05, 0.1, 0.1))


def _fanfare(step_seconds: float, tune: str, harmony: str, low: str) -> Signal:
    voices = ((chip, 1, tune), (beep, 0.3, harmony), (bass, 0.6, low))
    return echo(layer(*(level * play(voice, step_seconds, text) for voice, level, text in voices)), 0.13, 0.2, 2)


def win() -> Signal:
    return _fanfare(
        0.085,
        "A4  D5 F#5 A5  - F#5 B5 - C#6 - D6     - - - - -",
        "F#4 A4 D5  F#5 - D5  G5 - E5  - F#5+A5 - - - - -",
        "D3  -  -   D3  - -   G2 - A2  - D3     - - - - -",
    )


def lose() -> Signal:
    tune = play(organ, 0.11, "A4 - G#4 - G4 - E4 C#4 D4+F4 - - - -")
    return layer(shape(tune, release=0.35), 0.8 * play(bass, 0.11, "D3 - Bb2 - A2 - - - D2 - - - -"))


def time_up() -> Signal:
    """An alarm clock rings until a toll ends it."""
    return layer(0.6 * play(beep, 0.045, "B5 G5 B5 G5 B5 G5 B5 G5"), 0.6 * play(bell, 0.09, ". . . . E4+B4+E5 - - - -"))


def new_best() -> Signal:
    fanfare = _fanfare(
        0.085,
        "D5 D5 D5 A5  - - Bb5 - F5 Bb5 C6 - G5 C6 D6     - - - - - -",
        "A4 A4 A4 F#5 - - F5  - D5 F5  G5 - E5 G5 F#5+A5 - - - - - -",
        "D3 -  -  D3  - - Bb2 - -  -   C3 - -  -  D3     - - - - - -",
    )
    return mix([(0, fanfare), (1.25, 0.3 * play(bell, 0.06, "D6 F#6 A6 D7 A6 F#6 A6 D7 - - - -"))])


def unlock() -> Signal:
    """A latch turns and something shines."""
    latch = play(drums, 0.06, "o+h t+h")
    return mix([(0, 2 * latch), (0.13, echo(play(bell, 0.07, "A5 D6 E6 A6+C#6 - - - -"), 0.11, 0.25, 2))])


def notice() -> Signal:
    return play(vibes, 0.09, "A5 F#5 -")


def join() -> Signal:
    """Two bubbles pop, a fourth apart."""
    pops = [(0, sweep("sine", 0.04, 260, 620)), (0.09, sweep("sine", 0.04, 350, 830))]
    return echo(layer(0.6 * mix(pops), play(beep, 0.015, ". D5 - - - . . G5 - - - - - - - -")), 0.08, 0.2, 2)


def ready() -> Signal:
    """It neither rises nor falls, so that it hints at no call."""
    return layer(puff(0.025, 600, 2200, seed=3), 0.6 * sweep("sine", 0.04, 587))


def curse() -> Signal:
    """A sheet of tin is shaken all the way downstairs, and lands with a bump."""
    pitch = vibrato(glide(0.75, 620, 660, 470, 330, 220, 147), 2, 9, onset=0.1)
    wobble = shape(tone("triangle", pitch) + 0.5 * tone("pulse", pitch, 4000), 0.006, 1.2, 0.1)
    return mix([(0, wobble), (0.72, 0.8 * thicken(sweep("triangle", 0.16, 190, 98, 80)))])


def fanfare() -> Signal:
    brass = _fanfare(
        0.075,
        "G4 C5 E5 G5 - . Ab5 - Bb5 - C6    - - - - - -",
        "E4 G4 C5 E5 - . Eb5 - F5  - E5+G5 - - - - - -",
        "C3 -  -  C3 - . Ab2 - Bb2 - C3    - - - - - -",
    )
    beats = play(drums, 0.075, "S S S K+S . . K . K . K+X")
    return layer(brass, 0.4 * beats, 0.25 * play(bell, 0.075, ". . . . . . . . . . C6 E6 G6 C7 - -"))


def charm() -> Signal:
    """The sound is dry and has few partials, so that a run stays clear and can climb an octave."""
    pitch = glide(0.13, hertz("E6"))
    partials = ((1, 1, 0.05), (2, 0.45, 0.035), (3.01, 0.3, 0.02))
    return layer(*(level * shape(tone("sine", ratio * pitch), 0.001, life, 0.05) for ratio, level, life in partials))


def door() -> Signal:
    """A hinge sticks and slips ever faster, and each slip rings the wood."""
    ring = layer(sweep("sine", 0.012, 640), 0.8 * sweep("sine", 0.009, 1130), 0.5 * sweep("sine", 0.007, 1900))
    seconds = 0.42
    slips = np.cumsum(vibrato(glide(seconds, 35, 70, 150, 215, 170), 1.2, 13)) / RATE
    starts = clock(seconds)[np.flatnonzero(np.diff(np.floor(slips), prepend=-1))]
    return shape(mix([(start, ring) for start in starts]), 0.002, release=0.1)


def boss() -> Signal:
    """Two blows fall, and the organ sinks on to a tritone."""
    chords = play(organ, 0.09, "E4+A4+E5 . F4+Bb4+F5 . A3+Eb4+A4+Eb5 - - - - - - - -")
    low = play(bass, 0.09, "A2 . Bb2 . Eb2 - - - - - - - -")
    blows = play(drums, 0.09, "L . L . K+L")
    return shape(thicken(layer(0.5 * chords, 0.8 * low, 0.6 * blows)), release=0.6)


def target() -> Signal:
    chime = layer(play(bell, 0.07, "C6 E6 G6 C7 - - -"), 0.5 * play(vibes, 0.07, "C5 G5 C6 E6 - - -"))
    return echo(chime, 0.105, 0.25, 2)


def fish() -> Signal:
    """A big drop falls in, a small one follows, and the ripples ring."""
    plop = layer(sweep("sine", 0.075, 330, 520, 1320), 0.2 * puff(0.03, 1500, 4500, seed=2))
    drop = 0.55 * sweep("sine", 0.05, 880, 1980)
    return mix([(0, plop), (0.075, drop), (0.11, 0.4 * echo(bell("B6", 0.07), 0.08, 0.25, 2))])


def gild() -> Signal:
    """A quick run climbs into a chord that trembles like gold leaf."""
    run = play(bell, 0.032, "E6 F#6 G#6 B6 C#7 E7 F#7 G#7")
    leaf = shape(layer(*(shiver(note, 0.6) for note in ("B6", "E7", "G#7"))), release=0.4)
    dust = shape(noise(0.6, 5000, 7500), 0.15, 0.3, 0.3)
    return echo(mix([(0, run), (0.1, 0.3 * leaf), (0, 0.1 * dust)]), 0.09, 0.25, 2)


def jackpot() -> Signal:
    """A till slams open on a bright chord, and coins spill out."""
    chord = play(chip, 0.045, "G4+D5 C5+G5 E5+G5+C6 - - - - - -")
    coins = play(bell, 0.036, ". . C7 G6 E7 C7 G7 E7")
    thump = layer(thicken(sweep("sine", 0.13, 260, 110, 65)), 0.6 * play(drums, 0.045, "S . X"))
    return layer(0.55 * chord, 0.5 * coins, 0.5 * play(bass, 0.045, ". . C3 - - - - - -"), 0.9 * thump)


def lamp() -> Signal:
    """A lever is thrown, the flame catches with a rush, and a warm chord swells under bells."""
    rush = layer(shape(noise(0.5, 300, 2400), 0.25, release=0.25), 0.5 * sweep("triangle", 0.4, 110, 165, 294))
    glow = shape(play(organ, 0.1, "D4+A4+D5+F#5 - - - - - - - - - - -"), 0.08, release=0.8)
    bells = echo(play(bell, 0.08, "D6 F#6 A6 D7 - - - -"), 0.13, 0.25, 2)
    low = bass("D3", 1)
    return mix([(0, play(drums, 0.07, "o+h L")), (0.08, 0.7 * rush), (0.34, layer(0.4 * glow, 0.5 * low, 0.6 * bells))])


def nudge() -> Signal:
    """A small hand bell is rung twice."""
    return mix([(0, bell("A5", 0.2)), (0.17, 0.8 * bell("A5", 0.35))])


def star() -> Signal:
    rise = layer(play(bell, 0.055, "G5 D6 G6+B6 - - - -"), 0.4 * play(chip, 0.055, "G4 D5 B5 - -"))
    return echo(mix([(0, rise), (0.12, 0.2 * shiver("D7", 0.35))]), 0.1, 0.25, 2)


def sneak() -> Signal:
    """Four steps on tiptoe sound the same whichever hole they go to."""
    return layer(play(xylophone, 0.13, "E4 G4 F#4 A#4"), 0.3 * play(pluck, 0.065, "E3 . G3 . F#3 . A#3"))


def found() -> Signal:
    """A paw comes down, and a whistle leaps up into an "aha"."""
    aha = layer(play(chip, 0.06, "C5+E5 . G5+C6 - - -"), 0.4 * play(bell, 0.06, ". . E6 - - -"))
    return mix(
        [
            (0, thicken(sweep("sine", 0.08, 340, 130, 80))),
            (0, 0.5 * sweep("triangle", 0.1, 400, 1200)),
            (0.09, 0.6 * aha),
        ]
    )


def _purring(seconds: float, *pitches: float) -> Signal:
    roll = 0.1 + 0.9 * np.sin(np.pi * 25 * clock(seconds)) ** 4
    throat = tone("saw", glide(seconds, *pitches), 1800) + 0.4 * noise(seconds, 200, 900)
    return shape(roll * throat, 0.02, release=0.3 * seconds)


def unfound() -> Signal:
    """The cat purrs, and ends on a pleased little mew."""
    pitch = glide(0.24, 520, 740, 830, 660)
    mew = shape(tone("sine", pitch) + 0.5 * tone("saw", pitch, 4000), 0.03, release=0.1)
    return mix([(0, _purring(0.5, 147, 165, 196)), (0.42, 0.45 * mew)])


def purr() -> Signal:
    """A paw sinks into something soft, which only purrs."""
    return layer(0.6 * sweep("sine", 0.08, 220, 140), _purring(0.34, 131, 147, 123))


def pounce() -> Signal:
    slap = thicken(layer(puff(0.06, 900, 5000, seed=4), sweep("sine", 0.1, 300, 120, 80)))
    return mix([(0, 0.4 * puff(0.04, 1500, 4500, attack=0.02)), (0.02, slap)])


def tug() -> Signal:
    """The air brightens as the broom goes by."""
    gusts = [(0.05 * step, puff(0.2, 300 * 1.5**step, 900 * 1.5**step, 0.05, step)) for step in range(4)]
    return thicken(layer(mix(gusts), 0.12 * sweep("triangle", 0.3, 180, 260, 520)))


def stair() -> Signal:
    """The note is plain and low, so that it can climb an octave."""
    return layer(
        vibes("C5", 0.06), 0.5 * xylophone("C5", 0), 0.5 * sweep("sine", 0.04, 220, 130), 0.4 * puff(0.025, 500, 2200)
    )


def crumble() -> Signal:
    """A stone cracks, and its pieces tumble away."""
    crack = thicken(layer(puff(0.2, 200, 2600), sweep("triangle", 0.16, 200, 80, 60)))
    pieces = [
        (
            start,
            0.85**index
            * layer(
                puff(0.06, 400, 2600 - 250 * index, seed=index), 0.6 * sweep("triangle", 0.05, 420 - 40 * index, 150)
            ),
        )
        for index, start in enumerate((0.1, 0.17, 0.22, 0.31, 0.37, 0.47))
    ]
    return mix([(0, crack), *pieces])


def squeak() -> Signal:
    """It is one short, dry chirp, so that five a second can be counted."""
    pitch = glide(0.07, 1900, 2900, 2500)
    return shape(tone("sine", pitch) + 0.2 * tone("sine", 2 * pitch), 0.003, release=0.03)


def moan() -> Signal:
    """It is low and smooth, so that it neither hides a squeak nor passes for one."""
    pitch = vibrato(glide(0.45, 233, 311, 294, 208), 0.6, 7)
    return shape(tone("triangle", pitch, 1400) + 0.3 * tone("organ", pitch, 1400), 0.06, release=0.18)


def volley() -> Signal:
    """Three darts fly off almost together."""
    darts = [
        layer(sweep("triangle", 0.13, pitch, 2.5 * pitch), 0.5 * puff(0.1, 1200, 4500, seed=pitch))
        for pitch in (294, 370, 440)
    ]
    return mix([(0.05 * index, dart) for index, dart in enumerate(darts)])


def trap() -> Signal:
    """A net swishes down, the ghost yelps, and the cord is tied with a chime."""
    yelp = shape(tone("triangle", vibrato(glide(0.2, 330, 440, 990), 0.8, 22, onset=0.05)), 0.01, release=0.04)
    chime = echo(layer(play(bell, 0.06, "E6 B6 - - -"), 0.5 * play(beep, 0.06, "E5 G#5+B5 - -")), 0.09, 0.25, 2)
    return mix(
        [(0, puff(0.12, 900, 4500, attack=0.01)), (0.04, 0.7 * yelp), (0.22, drums("C", 0)), (0.25, 0.8 * chime)]
    )


def drumroll() -> Signal:
    """It swells for a second and stops short, so that the news can follow."""
    taps = [layer(puff(0.08, 900, 4500, seed=tap), 0.5 * sweep("triangle", 0.05, 240, 170)) for tap in range(22)]
    return thicken(mix([(0.043 * index, (0.25 + (index / 22) ** 2) * tap) for index, tap in enumerate(taps)]))


# Each effect with its peak in dBFS. The more often one is heard, the softer it is.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "focus": (focus, -22),
    "confirm": (confirm, -14),
    "back": (back, -14),
    "refuse": (refuse, -13),
    "type": (keypress, -14),
    "count": (count, -14),
    "go": (go, -11),
    "tick": (tick, -13),
    "appear": (appear, -14),
    "gold": (gold, -11),
    "decoy": (decoy, -14),
    "catch": (catch, -11),
    "miss": (miss, -13),
    "escape": (escape, -15),
    "splat": (splat, -11),
    "life": (life, -11),
    "flip": (flip, -13),
    "shuffle": (shuffle, -12),
    "right": (right, -11),
    "wrong": (wrong, -11),
    "bank": (bank, -11),
    "pattern": (pattern, -11),
    "cackle": (cackle, -11),
    "too-low": (too_low, -13),
    "too-high": (too_high, -14),
    "snuff": (snuff, -12),
    "win": (win, -11),
    "lose": (lose, -11),
    "time-up": (time_up, -11),
    "new-best": (new_best, -11),
    "unlock": (unlock, -11),
    "notice": (notice, -13),
    "join": (join, -13),
    "ready": (ready, -16),
    "curse": (curse, -13),
    "fanfare": (fanfare, -11),
    "charm": (charm, -15),
    "door": (door, -13),
    "boss": (boss, -11),
    "target": (target, -11),
    "fish": (fish, -12),
    "gild": (gild, -12),
    "jackpot": (jackpot, -10),
    "lamp": (lamp, -11),
    "nudge": (nudge, -14),
    "star": (star, -11),
    "sneak": (sneak, -13),
    "found": (found, -11),
    "unfound": (unfound, -11),
    "purr": (purr, -12),
    "pounce": (pounce, -12),
    "tug": (tug, -14),
    "stair": (stair, -12),
    "crumble": (crumble, -11),
    "squeak": (squeak, -16),
    "moan": (moan, -15),
    "volley": (volley, -13),
    "trap": (trap, -11),
    "drumroll": (drumroll, -14),
}
