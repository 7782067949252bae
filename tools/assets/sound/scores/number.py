"""A music-box séance in B minor, with a clock and a heartbeat for percussion."""

from ..instruments import bass, drums, ghost, music_box
from ..notation import accompany
from ..song import Part, Song

TUNE_A = """
F#5 - B5 - D6 - C#6 - | B5 - - - F5 - F#5 - | G5 - B5 - E6 - D6 -   | C#6 - - - - - . .
F#5 - B5 - D6 - F#6 - | E6 - - - C6 - G5 -  | F#5 - A#5 - D6 - C#6 - | B5 - - - - - . .
"""
CHORDS_A = """
Bm | Bm | Em  | F#7
Bm | C  | F#7 | Bm
"""
GHOST_A = """
. . . . . . . . | . . . . . . . . | . . . . . . . . | . . F#4 - G4 - F#4 -
. . . . . . . . | . . . . . . . . | . . . . . . . . | . . D4 - F#4 - A4 -
"""

# The spirit answers, and sings along.
TUNE_B = """
G6 - - F#6 D6 - B5 - | Bb5 - - - D6 - - - | F#6 - - E6 D6 - A5 - | G#5 - - - B5 - - -
E6 - - D6 B5 - G5 -  | G5 - C6 - E6 - G6 - | F#6 - - - E6 - C#6 - | A#5 - - - G5 - - -
"""
CHORDS_B = """
G  | Gm | D   | E7
Em | C  | F#7 | F#7
"""
GHOST_B = """
B4 - - - - - - - | Bb4 - - - - - - - | A4 - - - - - - -  | G#4 - - - - - - -
G4 - - - B4 - - - | C5 - - - - - - - | C#5 - - - - - - - | A#4 - - - - - . .
"""

# The bass note, then the chord.
VOICINGS = {
    "Bm": "B2 B3 F#4 B4 D5",
    "Em": "E2 B3 E4 G4 B4",
    "F#7": "F#2 A#3 E4 F#4 C#5",
    "C": "C3 C4 E4 G4 C5",
    "G": "G2 B3 D4 G4 D5",
    "Gm": "G2 Bb3 D4 G4 D5",
    "D": "D3 A3 D4 F#4 D5",
    "E7": "E2 B3 E4 G#4 D5",
}
CHORDS = CHORDS_A + CHORDS_B

SONG = Song(
    beats_per_minute=88,
    beats_per_bar=4,
    echo_beats=0.75,
    parts=(
        Part(music_box, 1, TUNE_A + TUNE_B, echo=0.3),
        Part(music_box, 0.28, accompany(CHORDS, VOICINGS, "2 3 4 5 . 4 3 . | 2 3 4 5 . 3 . ."), echo=0.25),
        Part(ghost, 0.27, GHOST_A + GHOST_B, echo=0.2),
        Part(bass, 0.45, accompany(CHORDS, VOICINGS, "1 - - - - - - -")),
        Part(drums, 0.4, "K K t . . . o . | . . t . . . o ."),
    ),
)
