"""A sheet for each translation, with its own copy of every sprite that has words painted on it."""

import translations

from . import menu, number
from .packing import Sheet


def sheets() -> dict[str, Sheet]:
    return {
        f"signs_{language}": {
            f"{name}.{language}": sprite for name, sprite in (menu.signs(language) | number.signs(language)).items()
        }
        for language in translations.languages()
        if language != translations.ENGLISH
    }
