"""A drowned crew's shanty in A minor and 6/8, which climbs a step with each phrase.

It plays for a whole run, so the voices are soft-edged and take turns, and the drums have no hiss.
"""

from ..instruments import bass, bell, concertina, drums, ghost, pluck, whistle
from ..notation import accompany
from ..song import Part, Song

SILENCE = ". . . . . . |" * 16

TUNE_A = """
E4 - A4 A4 - B4 | C5 - B4 A4 - E4 | G4 - B4 B4 - C5  | D5 - C5 B4 - G4
A4 - C5 C5 - D5 | E5 - D5 C5 - A4 | Eb5 - C5 A4 - C5 | B4 - - - . .
E4 - A4 A4 - B4 | C5 B4 A4 E5 - C5 | B4 - D5 D5 - E5 | G5 - E5 D5 - B4
C5 - F5 F5 - E5 | D5 - F5 D5 - Bb4 | B4 - E5 D5 C5 B4 | A4 - - - . .
"""
CHORDS_A = """
Am | Am | G  | G
F  | Am | F7 | E
Am | Am | G  | G
F  | Bb | E  | Am
"""
GHOST_A = """
. . . . . .  | . . . . . .  | . . . . . .   | . . . . . .
. . . . . .  | . . . . . .  | A5 - - - - -  | G#5 - - - - -
. . . . . .  | . . . . . .  | . . . . . .   | . . . . . .
A5 - - - - - | Bb5 - - - - - | G#5 - - - - - | A5 - - - . .
"""

# A whistle takes the stairs to the lamp and looks down, with the concertina below it.
TUNE_B = """
E5 - - G5 - -   | G5 - E5 C5 D5 E5  | F#5 - - A5 - - | A5 - F#5 D5 E5 F#5
G5 - - B5 - -   | B5 - G5 E5 F#5 G5 | A5 - - C6 - -  | B5 - - - - .
C6 - B5 A5 - E5 | F5 - A5 C6 - A5   | B5 - A5 G5 - D5 | E5 - - G5 - -
F5 - E5 D5 - A4 | Bb4 - D5 F5 - D5  | E5 - - - - D5  | B4 - - - . .
"""
CHORDS_B = """
C  | C  | D | D
Em | Em | F | E
Am | F  | G | C
Dm | Bb | E | E
"""
HARMONY_B = """
G4 - - - - - | E4 - - G4 - - | A4 - - - - - | F#4 - - A4 - -
B4 - - - - - | G4 - - B4 - - | C5 - - A4 - - | G#4 - - B4 - -
A4 - - C5 - - | C5 - - A4 - - | G4 - - B4 - - | C5 - - G4 - -
A4 - - F4 - - | F4 - - - - -  | G#4 - - - - - | . . . G#4 - F4
"""

# The ship's bell is struck in pairs, as for the watch.
BELLS = ". . . . . . |" * 7 + "E6 - - E6 - -"

# Two bass notes, then the chord.
VOICINGS = {
    "Am": "A2 E2 A3 C4 E4",
    "G": "G2 D3 G3 B3 D4",
    "F": "F2 C3 F3 A3 C4",
    "F7": "F2 C3 A3 C4 Eb4",
    "E": "E2 B2 G#3 B3 E4",
    "Bb": "Bb2 F2 Bb3 D4 F4",
    "C": "C3 G2 G3 C4 E4",
    "D": "D3 A2 A3 D4 F#4",
    "Em": "E3 B2 B3 E4 G4",
    "Dm": "D3 A2 A3 D4 F4",
}
STRUM_A = accompany(CHORDS_A, VOICINGS, ". . 3+4+5 . . 3+4+5 | . . 3+4+5 . 4 3+5")
STRUM_B = accompany(CHORDS_B, VOICINGS, "3 4 5 3 4 5")

DRUMS_A = "K+L . . M . . | K+L . L M . . | K+L . . M . . | K+L . L M . w |" * 4
DRUMS_B = "K+L . w M . w | K+L . w M w w |" * 7 + "K+L . . . . . | K+L . . M M L"

SONG = Song(
    beats_per_minute=100,
    beats_per_bar=2,
    steps_per_beat=3,
    echo_beats=1,
    parts=(
        Part(concertina, 0.9, TUNE_A + SILENCE, echo=0.15),
        Part(whistle, 0.56, SILENCE + TUNE_B, echo=0.2),
        Part(concertina, 0.35, SILENCE + HARMONY_B),
        Part(ghost, 0.2, GHOST_A + SILENCE, echo=0.25),
        Part(bell, 0.2, BELLS, echo=0.25),
        Part(pluck, 0.28, " | ".join([STRUM_A, STRUM_B])),
        Part(bass, 0.68, accompany(CHORDS_A + CHORDS_B, VOICINGS, "1 - . 2 - . | 1 - 1 2 - .")),
        Part(drums, 0.42, DRUMS_A + DRUMS_B),
    ),
)
