"""The music, written in the note text that `notation` reads."""

from . import cards, cat, cat_voices, menu, number

SONGS = {"menu": menu.SONG, "cat": cat.SONG, "cards": cards.SONG, "number": number.SONG}
VOICES = {"cat": cat_voices.VOICES}
