"""A chase in E minor: the cat tiptoes, bolts, taunts and tiptoes again."""

from ..instruments import bass, bell, chip, drums, pluck
from ..notation import accompany
from ..song import Part, Song

TUNE_A = """
E5 . G5 E5 A#5 B5 . G5 | E5 . B4 . E5 F#5 G5 . | A5 . G5 E5 A#5 A5 . G5   | F#5 - D#5 . B4 . . .
E5 . G5 E5 A#5 B5 . G5 | E5 . G5 . B5 C6 B5 .  | A5 C6 A5 . F#5 A5 F#5 D#5 | E5 . B4 . E5 . . .
"""
CHORDS_A = """
Em | Em | C7 | B7
Em | Em | B7 | Em
"""
BELLS_A = """
. . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . A#6 B6 .
. . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . D#6 E6 .
"""

TUNE_B = """
C6 - - A5 - - E5 A5 | C6 B5 A5 B5 C6 . A5 . | B5 - - G5 - - E5 G5   | B5 A5 G5 A5 B5 . G5 .
A5 - - F5 - - C5 F5 | A5 G5 F5 G5 A5 . C6 . | B5 . B5 . A#5 . B5 .  | B5 A#5 A5 G#5 G5 F#5 F5 D#5
"""
CHORDS_B = """
Am | Am | Em | Em
F  | F  | B7 | B7
"""
BELLS_B = """
E6 - - C6 - - . . | . . . . E6 . C6 . | G6 - - E6 - - . .     | . . . . G6 . E6 .
F6 - - C6 - - . . | . . . . F6 . A6 . | F#6 . F#6 . F6 . F#6 . | . . . . . . . .
"""

TUNE_A_AGAIN = """
E5 . G5 E5 A#5 B5 . G5 | E5 . B4 . E5 F#5 G5 . | A5 . G5 E5 A#5 A5 . G5   | F#5 - A5 . B5 . . .
E6 . D6 B5 A#5 A5 . G5 | E5 . G5 . B5 C6 B5 .  | A5 C6 A5 . F#5 A5 F#5 D#5 | E5 . . . B4 C5 C#5 D#5
"""
BELLS_A_AGAIN = """
E6 . . . . B6 . . | . . . . G6 A6 B6 . | E6 . . . G6 . . . | . . . . . A#6 B6 .
G6 . . . . E6 . . | . . . . G6 A6 G6 . | F#6 . . . D#6 . . . | E6 . B6 . . . . .
"""

# Two bass notes, then the chord.
VOICINGS = {
    "Em": "E2 B2 B3 E4 G4",
    "C7": "C3 G2 Bb3 E4 G4",
    "B7": "B2 F#2 A3 D#4 F#4",
    "Am": "A2 E3 C4 E4 A4",
    "F": "F2 C3 C4 F4 A4",
}
HARMONY_A = accompany(CHORDS_A, VOICINGS, ". 3+4+5 . 3+4+5 . 3+4+5 . 3+4+5")
HARMONY_B = accompany(CHORDS_B, VOICINGS, "3+5 4 5 3+5 4 5 3+5 4")
BASS_A = accompany(CHORDS_A, VOICINGS, "1 . 2 . 1 . 2 . | 1 . 2 . 1 1 2 .")
BASS_B = accompany(CHORDS_B, VOICINGS, "1 - . 1 - . 2 . | 1 . 2 . 1 . 2 2")

SONG = Song(
    beats_per_minute=176,
    beats_per_bar=4,
    echo_beats=0.75,
    parts=(
        Part(chip, 1, TUNE_A + TUNE_B + TUNE_A_AGAIN, echo=0.2),
        Part(bell, 0.26, BELLS_A + BELLS_B + BELLS_A_AGAIN, echo=0.25),
        Part(pluck, 0.22, " | ".join([HARMONY_A, HARMONY_B, HARMONY_A])),
        Part(bass, 0.75, " | ".join([BASS_A, BASS_B, BASS_A])),
        Part(drums, 0.5, "K h S h K h S h | K h S h K K S h | K h S h K h S h | K h S h K S S S"),
    ),
)
