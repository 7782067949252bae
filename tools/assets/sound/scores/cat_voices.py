"""The voices that join the cat's chase, one for each step of the multiplier.

The game holds each one decoded in memory, so only those that follow the chords are as long as the chase.
"""

from dataclasses import replace

from ..instruments import buzz, drums, wail
from ..notation import accompany
from ..song import Part, Song
from . import cat

HATS = "x x X . x x X . x x X . x x X . | x x X . x x X . x x X . x x x x"
CLAPS = ". . . . C . . . . . . . C . . . | . . . . C . . C . . . . C . C C"

LADDERS = {
    "Em": "E4 G4 B4 E5 G5",
    "C7": "E4 G4 Bb4 C5 E5",
    "B7": "D#4 F#4 A4 B4 D#5",
    "Am": "E4 A4 C5 E5 A5",
    "F": "F4 A4 C5 F5 A5",
}
ARPEGGIO_A = accompany(cat.CHORDS_A, LADDERS, "1 2 3 4 1 2 3 4 1 2 3 4 5 4 3 2")
ARPEGGIO_B = accompany(cat.CHORDS_B, LADDERS, "4 3 1 4 3 1 4 3 1 4 3 1 2 3 4 5")

# They fall between the beats, where the base leaves room.
TOMS = ". . L L . . M . . . L L . . M M | . . L L . . M . . H H H . M L L"

# Long notes, high above the tune.
DESCANT_A = """
B6 - - - - - G6 A6 | B6 - - - E7 - - - | E7 - - - C7 - - -   | B6 - - - F#6 - - -
G6 - - - B6 - - -  | E7 - - - - - D7 - | D#7 - - - B6 - A6 - | G6 - - - - - B6 -
"""
DESCANT_B = """
C7 - - - - - A6 C7 | E7 - - - - - C7 - | B6 - - - - - G6 B6     | E7 - - - - - B6 -
C7 - - - - - A6 C7 | F7 - - - - - C7 - | D#7 - F#7 - D7 - D#7 - | F#7 - - - D#7 - B6 -
"""
DESCANT_A_AGAIN = """
G6 - B6 - E7 - - - | G7 - F#7 - E7 - - - | E7 - - - G7 - E7 -   | D#7 - - - F#7 - - -
G7 - - - E7 - - -  | B6 - - - E7 - - -   | F#7 - - - D#7 - B6 - | E7 - - - - - . .
"""


def _over_the_chase(steps_per_beat: int, *parts: Part) -> Song:
    return replace(cat.SONG, steps_per_beat=steps_per_beat, parts=parts)


# Each with its RMS in dBFS.
VOICES = (
    (_over_the_chase(4, Part(drums, 1, HATS), Part(drums, 0.8, CLAPS)), -39),
    (_over_the_chase(4, Part(buzz, 1, " | ".join([ARPEGGIO_A, ARPEGGIO_B, ARPEGGIO_A]))), -37.5),
    (_over_the_chase(4, Part(drums, 1, TOMS)), -36.5),
    (_over_the_chase(2, Part(wail, 1, DESCANT_A + DESCANT_B + DESCANT_A_AGAIN, echo=0.15)), -39),
)
