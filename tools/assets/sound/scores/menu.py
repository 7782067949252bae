"""A seaside-organ waltz in D minor."""

from ..instruments import bass, bell, chord_organ, drums, organ
from ..notation import accompany
from ..song import Part, Song

TUNE_A = """
A4 - D5 - F5 -    | A5 - - - G#5 A5 | F5 - D5 - F5 -   | E5 - - - . .
A4 - C#5 - E5 -   | G5 - - - F#5 G5 | E5 - C#5 - E5 -  | D5 - - - . .
A4 - D5 - F5 -    | A5 - - - G#5 A5 | C6 - A5 - F#5 -  | Bb5 - - - G5 -
Eb5 - G5 - Bb5 -  | A5 - - F5 D5 -  | E5 - F5 E5 C#5 - | D5 - - - . .
"""
CHORDS_A = """
Dm | Dm | Dm | A7
A7 | A7 | A7 | Dm
Dm | Dm | D7 | Gm
Eb | Dm | A7 | Dm
"""
BELLS_A = """
. . . . . . | . . . . . . | . . . . . . | . . A6 G6 E6 -
. . . . . . | . . . . . . | . . . . . . | . . A6 F6 D6 -
. . . . . . | . . . . . . | . . . . . . | . . D6 - G6 -
. . . . . . | . . . . . . | . . . . . . | . . F6 - A6 -
"""

# The fair lights up in the major, then slides back into the dark.
TUNE_B = """
D6 - - - C6 Bb5 | F5 . F5 . F5 .  | C6 - - - Bb5 A5 | F5 . F5 . F5 .
Bb5 - - - A5 G5 | A5 - F5 - D5 -  | E5 - G#5 - B5 - | A5 - - - . .
D6 - - - C6 Bb5 | F5 . F5 . F5 .  | C6 - - - Bb5 A5 | F5 . F5 . A5 .
Bb5 - A5 - G5 - | G#5 - B5 - D6 - | C#6 - - - A5 -  | G5 F5 E5 D5 C#5 Bb4
"""
CHORDS_B = """
Bb | Bb | F  | F
Gm | Dm | E7 | A7
Bb | Bb | F  | F
Gm | E7 | A7 | A7
"""
BELLS_B = """
F6 - - - . . | . . D6 - Bb5 - | F6 - - - . . | . . C6 - A5 -
D6 - - - . . | F6 - - - . .   | E6 - - - . . | . . C#6 E6 A6 -
F6 - - - . . | . . D6 - Bb5 - | F6 - - - . . | . . C6 - F6 -
G6 - - - . . | G#6 - - - . .  | A6 - - - - - | . . . . . .
"""

# Two bass notes, then the chord.
VOICINGS = {
    "Dm": "D3 A2 A3 D4 F4",
    "A7": "A2 E2 G3 C#4 E4",
    "D7": "D3 A2 A3 C4 F#4",
    "Gm": "D3 G2 Bb3 D4 G4",
    "Eb": "Eb3 Bb2 Bb3 Eb4 G4",
    "Bb": "Bb2 F2 Bb3 D4 F4",
    "F": "F2 C3 A3 C4 F4",
    "E7": "B2 E2 G#3 D4 E4",
}
CHORDS = CHORDS_A + CHORDS_B

SONG = Song(
    beats_per_minute=164,
    beats_per_bar=3,
    echo_beats=1,
    parts=(
        Part(organ, 0.9, TUNE_A + TUNE_B, echo=0.2),
        Part(bell, 0.32, BELLS_A + BELLS_B, echo=0.3),
        Part(chord_organ, 0.3, accompany(CHORDS, VOICINGS, ". . 3+4+5 . 3+4+5 .")),
        Part(bass, 0.8, accompany(CHORDS, VOICINGS, "1 - . . . . | 2 - . . . .")),
        Part(drums, 0.45, "K . h . h . | K . h . B . | K . h . h . | K . B . B h"),
    ),
)
