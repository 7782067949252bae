"""The words of one sign in one language."""

import unicodedata
from dataclasses import dataclass

import translations

from . import glyphs


@dataclass(frozen=True)
class Sign:
    name: str
    language: str = translations.ENGLISH

    @property
    def text(self) -> str:
        return unicodedata.normalize("NFC", translations.message(self.language, f"sign-{self.name}").upper())

    @property
    def ideographic(self) -> bool:
        return any(unicodedata.east_asian_width(letter) in ("W", "F") for letter in self.text)

    def lines(self, most: int) -> list[str]:
        lines = [line.strip() for line in self.text.split("/")]
        if not all(lines):
            raise self.error("has an empty line")
        if len(lines) > most:
            raise self.error(f"has {len(lines)} lines, and there is room for {most}")
        return lines

    def shape(self, letter: str, cut: glyphs.Cut, stoop: int = 0) -> glyphs.Shape:
        try:
            return glyphs.ideograph(letter, self.language) if self.ideographic else glyphs.capital(letter, cut, stoop)
        except glyphs.UnknownLetter as error:
            raise self.error(f"cannot be lettered, because {error}") from None

    def error(self, problem: str) -> translations.TextError:
        return translations.TextError(self.language, f"sign-{self.name}", f'"{self.text}" {problem}')
