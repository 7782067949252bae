"""The voices that join the party as the cursed number runs out of places to hide.

Both are as long as the party. They rest often because silence takes no room in a FLAC file.
"""

from dataclasses import replace

from ..instruments import drums, shiver
from ..notation import accompany
from ..song import Part
from . import party

# The heart misses a beat in every other bar, and the watch holds its breath with it.
HEART = "D d . . D d . . | D d . . . . . . | D d . . D d . . | D d . . . . . ."
WATCH = "T . O . T . O . | T . O . T . . . | T . O . T . O . | T O T O T . . ."

# Two notes of each chord, close together and high above the tune.
PAIRS = {
    "G": "B6 D7",
    "F": "A6 C7",
    "C": "C7 E7",
    "Cm": "C7 Eb7",
    "D7": "C7 D7",
    "E7": "D7 E7",
    "A7": "C#7 E7",
    "Eb7": "Db7 Eb7",
}
TREMOLO = accompany(party.CHORDS, PAIRS, "1 - - - . . . . | 2 - - - . . . .")

# Each with its RMS in dBFS.
VOICES = (
    (replace(party.SONG, parts=(Part(drums, 1, HEART), Part(drums, 1.5, " | ".join([WATCH] * 6)))), -38),
    (replace(party.SONG, parts=(Part(shiver, 1, TREMOLO),)), -41.5),
)
