"""Reads note text.

Each word is one step: a note (`C#5`, `Bb3`), notes together (`A3+C4`), `-` to hold or `.` to rest. Bars end at `|` or
at the end of a line.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


class Note(NamedTuple):
    name: str
    step: int
    steps: int


def hertz(name: str) -> float:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note")
    letter, accidental, octave = match.groups()
    return 440 * 2 ** (int(octave) - 4 + (SEMITONES[letter] + ACCIDENTALS[accidental] - 9) / 12)


def bars(text: str) -> list[list[str]]:
    return [bar.split() for bar in re.split(r"[|\n]", text) if bar.strip()]


def notes(text: str) -> list[Note]:
    found: list[Note] = []
    sounding: list[Note] = []
    for step, word in enumerate(word for bar in bars(text) for word in bar):
        if word == "-":
            sounding = [note._replace(steps=note.steps + 1) for note in sounding]
        else:
            found += sounding
            sounding = [] if word == "." else [Note(name, step, 1) for name in word.split("+")]
    return found + sounding


def accompany(chords: str, voicings: Mapping[str, str], figure: str) -> str:
    """Returns note text that plays `figure` on each chord. Its digits count the voicing's notes from 1."""

    def spell(chord: str, bar: list[str]) -> str:
        voicing = voicings[chord].split()
        return re.sub(r"\d", lambda digit: voicing[int(digit[0]) - 1], " ".join(bar))

    figures = bars(figure)
    return " | ".join(spell(chord, figures[index % len(figures)]) for index, (chord,) in enumerate(bars(chords)))
