"""A sly swing in G minor, over a walking bass."""

from ..instruments import bass, drums, reed, vibes
from ..notation import accompany
from ..song import Part, Song

TUNE_A = """
. D4 G4 Bb4 C#5 D5 - Bb4 | C5 Bb4 G4 E4 - - . . | . Eb4 G4 Bb4 Db5 C5 Bb4 G4 | A4 - . D4 - - . .
. D4 G4 Bb4 C#5 D5 - G5  | F5 D5 C5 Bb4 - - . . | C5 - . A4 Bb4 A4 F#4 G4    | - - - - . . . .
"""
BASS_A = """
G2 - Bb2 - D3 - Bb2 - | G2 - A2 - Bb2 - D3 -  | Eb3 - Db3 - Bb2 - Eb3 - | D3 - C3 - A2 - F#2 -
G2 - Bb2 - D3 - F#2 - | G2 - Bb2 - D3 - Eb3 - | D3 - C3 - A2 - D2 -     | G2 - A2 - Bb2 - B2 -
"""
CHORDS_A = """
Gm | Gm6 | Eb7 | D7
Gm | Gm  | D7  | Gm6
"""
ANSWER_A = """
. . . . . . . . | . . . . . D6 Bb5 G5 | . . . . . . . . | . . . . . C6 A5 F#5
. . . . . . . . | . . . . . G5 Bb5 D6 | . . . . . . . . | . . G5 Bb5 C#6 D6 . G6
"""

TUNE_B = """
G5 - - Eb5 . C5 D5 Eb5 | F5 - Eb5 A4 - - . .  | F5 - - D5 . Bb4 C5 D5 | Eb5 - D5 G4 - - . .
Eb5 - - C5 . A4 Bb4 C5 | Db5 - Bb4 G4 - - Bb4 Db5 | D5 . . D5 . . C5 A4   | F#4 - Eb4 D4 - - . .
"""
BASS_B = """
C3 - D3 - Eb3 - E3 - | F3 - C3 - F2 - A2 -    | Bb2 - C3 - D3 - F3 - | Eb3 - D3 - Bb2 - G2 -
A2 - C3 - Eb3 - D3 - | Eb3 - Bb2 - G2 - Eb3 - | D3 - . D3 . . A2 -   | D2 - E2 - F2 - F#2 -
"""
CHORDS_B = """
Cm7   | F7  | Bbmaj7 | Ebmaj7
Am7b5 | Eb7 | D7     | D7
"""
ANSWER_B = """
C6 - - - . . . . | . . . . . A5 C6 Eb6 | D6 - - - . . . .    | . . . . . G5 Bb5 D6
C6 - - - . . . . | Bb5 - - - . . . .   | A5 . . F#5 . . . .  | . . . . . A5 C#6 D6
"""

VOICINGS = {
    "Gm": "G3 Bb3 D4",
    "Gm6": "Bb3 D4 E4",
    "Eb7": "G3 Bb3 Db4",
    "D7": "F#3 A3 C4",
    "Cm7": "G3 Bb3 Eb4",
    "F7": "A3 C4 Eb4",
    "Bbmaj7": "A3 D4 F4",
    "Ebmaj7": "G3 Bb3 D4",
    "Am7b5": "G3 C4 Eb4",
}
COMPING = "1+2+3 . . 1+2+3 - . . . | . . 1+2+3 . . 1+2+3 . ."

SONG = Song(
    beats_per_minute=116,
    beats_per_bar=4,
    echo_beats=2 / 3,
    swing=2 / 3,
    parts=(
        Part(reed, 0.75, TUNE_A + TUNE_B, echo=0.15),
        Part(vibes, 0.42, ANSWER_A + ANSWER_B, echo=0.25),
        Part(vibes, 0.22, accompany(CHORDS_A + CHORDS_B, VOICINGS, COMPING)),
        Part(bass, 0.7, BASS_A + BASS_B),
        Part(drums, 0.5, "K+h . B h h . B h | K+h . B h h K B h | K+h . B h h . B h | K+h . B h h B B B"),
    ),
)
