"""A sheet for each translation, with its own copy of every sprite that has words or card letters painted on it."""

import translations

from . import menu, number
from .cards import faces, marks
from .packing import Sheet


def _sprites(language: str) -> Sheet:
    has_own_deck = marks.ranks(language) != marks.ranks(translations.ENGLISH)
    return menu.signs(language) | number.signs(language) | (faces.sprites(language) if has_own_deck else {})


def sheets() -> dict[str, Sheet]:
    return {
        f"signs_{language}": {f"{name}.{language}": sprite for name, sprite in _sprites(language).items()}
        for language in translations.languages()
        if language != translations.ENGLISH
    }
