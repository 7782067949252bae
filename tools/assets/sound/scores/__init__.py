"""The music, written in the note text that `notation` reads."""

from . import cards, cat, cat_voices, lighthouse, menu, number, party, party_voices

SONGS = {
    "menu": menu.SONG,
    "cat": cat.SONG,
    "cards": cards.SONG,
    "number": number.SONG,
    "party": party.SONG,
    "lighthouse": lighthouse.SONG,
}
VOICES = {"cat": cat_voices.VOICES, "party": party_voices.VOICES}
