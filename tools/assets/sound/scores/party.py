"""A skeletons' knees-up in G mixolydian: a kazoo and a xylophone over an oom-pah."""

from ..instruments import bass, drums, kazoo, pluck, reed, slide_whistle, xylophone
from ..notation import accompany
from ..song import Part, Song

SILENCE = ". . . . . . . . |" * 8

TUNE_A = """
D5 . G5 G5 . G5 A#5 B5 | A5 . F5 . C5 - . .   | C5 . E5 E5 . E5 F#5 G5 | D5 . B4 . . . . .
D5 . G5 G5 . G5 A#5 B5 | A5 . F5 . C6 - - A5  | B5 A#5 A5 . F#5 . D5 . | G5 . . G4 - . . .
"""
CHORDS_A = """
G | F | C  | G
G | F | D7 | G
"""
BONES_A = """
. . . . . . . . | . . . . . . F6 C6 | . . . . . . . . | . . . G5 F6 E6 D6 B5
. . . . . . . . | . . . . . . . .   | . . . . . . . . | . . . . . G5 A5 B5
"""

# A ghost croons until the band stops dead and a slide whistle starts it again.
TUNE_B = """
E5 - - - G5 - A5 G5     | Eb5 - - - G5 - A5 G5      | D5 - - B4 D5 - G5 -   | G#5 - - - E5 - . .
C#5 - E5 G5 . G5 A5 G5  | Db5 - Eb5 G5 . G5 Bb5 G5  | A5 . A5 . A5 G#5 A5 . | D5 - . . . . . .
"""
CHORDS_B = """
C  | Cm  | G  | E7
A7 | Eb7 | D7 | D7
"""
BONES_B = """
C6 . E6 C6 . . . . | C6 . Eb6 C6 . . . . | B5 . D6 . . . . . | . E6 D6 B5 G#5 B5 D6 E6
C#6 . . . E6 . . . | Db6 . . . Eb6 . . . | D6 . D6 . D6 . D6 . | . . . . . . . .
"""
WHISTLE_B = ". . . . . . . . |" * 7 + ". . D6 - - - - . |"

TUNE_A_AGAIN = """
D5 . G5 G5 . G5 A#5 B5 | A5 . F5 . C5 - . .    | C5 . E5 E5 . E5 F#5 G5 | D5 . B4 . . . . .
D5 . G5 G5 . G5 A#5 B5 | Bb5 . G5 . Eb5 - . G5 | C6 . A5 . F5 - . A5    | G5 . . . . . . .
"""
CHORDS_A_AGAIN = """
G | F   | C | G
G | Eb7 | F | G
"""
BONES_A_AGAIN = """
B5 . D6 D6 . D6 F#6 G6 | F6 . C6 . A5 . F6 C6    | G5 . C6 C6 . C6 D#6 E6 | B5 . G5 G5 F6 E6 D6 B5
B5 . D6 D6 . D6 F#6 G6 | G6 . Eb6 . Bb5 . . Eb6  | A6 . F6 . C6 . . F6    | G6 . D6 C#6 D6 . F5 F#5
"""

# Two bass notes, then the chord.
VOICINGS = {
    "G": "G2 D3 B3 D4 G4",
    "F": "F2 C3 A3 C4 F4",
    "C": "C3 G2 C4 E4 G4",
    "Cm": "C3 G2 C4 Eb4 G4",
    "D7": "D3 A2 C4 D4 F#4",
    "E7": "E2 B2 G#3 D4 E4",
    "A7": "A2 E2 C#4 E4 G4",
    "Eb7": "Eb3 Bb2 Db4 Eb4 G4",
}
CHORDS = CHORDS_A + CHORDS_B + CHORDS_A_AGAIN

OOM_A = "1 . . . 2 . . 2 | 1 . . . 2 . 1 . |" * 4
OOM_B = "1 - . 1 2 - . . |" * 6 + "1 . 1 . 1 . 2 . | 1 - . . . . . . |"
PAH_A = ". . 3+4+5 . . . 3+4+5 . | . . 3+4+5 3+4+5 . . 3+4+5 . |" * 4
PAH_B = ". 3+4+5 . 3+4+5 . 3+4+5 . 3+4+5 |" * 6 + "3+4+5 . 3+4+5 . 3+4+5 . 3+4+5 . | 3+4+5 . . . . . . . |"

DRUMS_A = """
K . C . K . C . | K . C C K . C . | K . C . K . C . | K . C . K W w W
K . C . K . C . | K . C C K . C . | K . C . K . C . | K . C K . . W w
"""
DRUMS_B = """
K . W W K . w . | K . W W K . w . | K . W W K . w . | K . W W K W w w
K . C W K . C . | K . C W K . C . | K+C . K+C . K+C . K+C . | K+L . . . . . . M
"""

SONG = Song(
    beats_per_minute=170,
    beats_per_bar=4,
    echo_beats=1,
    swing=0.62,
    parts=(
        Part(kazoo, 0.95, TUNE_A + SILENCE + TUNE_A_AGAIN, echo=0.1),
        Part(reed, 0.56, SILENCE + TUNE_B + SILENCE, echo=0.15),
        Part(slide_whistle, 0.5, SILENCE + WHISTLE_B + SILENCE),
        Part(xylophone, 0.55, BONES_A + BONES_B + BONES_A_AGAIN),
        Part(pluck, 0.3, accompany(CHORDS, VOICINGS, PAH_A + PAH_B + PAH_A)),
        Part(bass, 0.9, accompany(CHORDS, VOICINGS, OOM_A + OOM_B + OOM_A)),
        Part(drums, 0.68, DRUMS_A + DRUMS_B + DRUMS_A),
    ),
)
