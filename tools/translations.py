"""Reads the game's Fluent files, for the tools that copy words out of them."""

from functools import cache
from pathlib import Path

from fluent.syntax import ast, parse

ROOT = Path(__file__).resolve().parents[1]
TEXT = ROOT / "assets/text"
FILE = "black_cat_arcade.ftl"
ENGLISH = "en"


class TextError(Exception):
    """Reports something that a translator has to mend."""

    def __init__(self, language: str, name: str, problem: str) -> None:
        super().__init__(f"{path(language).relative_to(ROOT)}: {name}: {problem}")


def path(language: str) -> Path:
    return TEXT / language / FILE


def languages() -> list[str]:
    """Returns the languages' tags, with English first."""
    return sorted((file.parent.name for file in TEXT.glob(f"*/{FILE}")), key=lambda tag: (tag != ENGLISH, tag))


@cache
def _patterns(language: str) -> dict[str, ast.Pattern]:
    entries = parse(path(language).read_text(encoding="utf-8-sig")).body
    return {entry.id.name: entry.value for entry in entries if isinstance(entry, ast.Message) and entry.value}


def names(language: str) -> list[str]:
    return list(_patterns(language))


def message(language: str, name: str) -> str:
    """Returns the text of a message that takes no arguments, on one line."""
    if name not in _patterns(language):
        raise TextError(language, name, "is missing, or is not valid Fluent")
    text = ""
    for element in _patterns(language)[name].elements:
        match element:
            case ast.TextElement():
                text += element.value
            case ast.Placeable(expression=ast.StringLiteral() as literal):
                text += literal.parse()["value"]
            case ast.Placeable(expression=ast.MessageReference(attribute=None) as reference):
                text += message(language, reference.id.name)
            case _:
                raise TextError(language, name, "must be plain text")
    return text.replace("\n", " ")
