"""Fills the desktop entry and the store description in packaging/ from the package-* messages of every language."""

import argparse
import re
import sys
from xml.sax.saxutils import escape

from translations import ENGLISH, ROOT, TextError, languages, message, names

DESKTOP = ROOT / "packaging/black-cat-arcade.desktop"
METAINFO = ROOT / "packaging/black-cat-arcade.metainfo.xml"
KEYS = {"GenericName": "package-kind", "Comment": "package-summary", "Keywords": "package-keywords"}
# Every other package-* message is an item of the description's list.
NOT_LISTED = {*KEYS.values(), "package-about"}


def locale(language: str) -> str:
    """Both formats are matched against POSIX locales, such as pt_BR."""
    return language.replace("-", "_")


def replaced(text: str, pattern: str, lines: list[str]) -> str:
    text, count = re.subn(pattern, lambda _: "".join(f"{line}\n" for line in lines), text, flags=re.MULTILINE)
    if count != 1:
        sys.exit(f"Expected one match of {pattern} in packaging/, and found {count}")
    return text


def entry(key: str, language: str) -> str:
    value = message(language, KEYS[key]).replace("\\", "\\\\")
    if key == "Keywords":
        value = "".join(f"{word.strip()};" for word in re.split("[;；]", value) if word.strip())
    return f"{key}={value}" if language == ENGLISH else f"{key}[{locale(language)}]={value}"


def desktop(text: str) -> str:
    for key in KEYS:
        text = replaced(text, rf"(^{key}[=\[].*\n)+", [entry(key, language) for language in languages()])
    return text


def elements(depth: int, tag: str, name: str) -> list[str]:
    marks = {language: "" if language == ENGLISH else f' xml:lang="{locale(language)}"' for language in languages()}
    return [f"{'  ' * depth}<{tag}{mark}>{escape(message(it, name))}</{tag}>" for it, mark in marks.items()]


def metainfo(text: str) -> str:
    listed = [name for name in names(ENGLISH) if name.startswith("package-") and name not in NOT_LISTED]
    items = [line for name in listed for line in elements(3, "li", name)]
    blocks = {
        "description": [*elements(2, "p", "package-about"), "    <ul>", *items, "    </ul>"],
        "languages": [f"    <lang>{locale(language)}</lang>" for language in languages()],
    }
    for tag, lines in blocks.items():
        text = replaced(text, rf"^  <{tag}>\n(.*\n)*?  </{tag}>\n", [f"  <{tag}>", *lines, f"  </{tag}>"])
    return replaced(text, r"(^  <summary.*\n)+", elements(1, "summary", "package-summary"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/descriptions", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything would change")
    check = parser.parse_args().check
    for path, fill in ((DESKTOP, desktop), (METAINFO, metainfo)):
        kept = path.read_text(encoding="utf-8")
        fresh = fill(kept)
        if not check:
            path.write_text(fresh, encoding="utf-8", newline="\n")
        elif fresh != kept:
            sys.exit(f"{path.relative_to(ROOT)} is out of date: run scripts/descriptions")


if __name__ == "__main__":
    try:
        main()
    except TextError as error:
        sys.exit(str(error))
