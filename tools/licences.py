"""Writes the licences of every crate linked into the game for one system, each text once."""

import argparse
import json
import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

ROOT = Path(__file__).resolve().parents[1]
# For the crates that name a licence but were published without its text.
STANDARD_TEXTS = ROOT / "packaging/licences"
LICENCE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
PREFACE = """\
Black Cat Arcade is built from the Rust standard library (MIT OR Apache-2.0), SQLite (public domain) and the crates
below, none of them modified. The source code of each is published under its name and version, and is kept in the
repository given. The texts of their licences follow the list."""
RULE = "=" * 80


class Target(TypedDict):
    kind: list[str]


class Crate(TypedDict):
    id: str
    name: str
    version: str
    authors: list[str]
    license: str | None
    license_file: str | None
    repository: str | None
    manifest_path: str
    targets: list[Target]


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(target: str) -> list[Crate]:
    """Leaves out what only tests, build scripts and macros use. Cargo may list a few that no feature turns on."""
    metadata = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    crates: dict[str, Crate] = {crate["id"]: crate for crate in metadata["packages"]}
    dependencies = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    linked: dict[str, Crate] = {}
    waiting = [metadata["resolve"]["root"]]
    while waiting:
        for dependency in dependencies[waiting.pop()]:
            crate = crates[dependency["pkg"]]
            is_normal = any(use["kind"] is None for use in dependency["dep_kinds"])
            is_macro = any("proc-macro" in target["kind"] for target in crate["targets"])
            if is_normal and not is_macro and crate["id"] not in linked:
                linked[crate["id"]] = crate
                waiting.append(crate["id"])
    return sorted(linked.values(), key=title)


def title(crate: Crate) -> str:
    return f"{crate['name']} {crate['version']}"


def own_files(crate: Crate) -> Iterator[Path]:
    folder = Path(crate["manifest_path"]).parent
    if crate["license_file"]:
        yield folder / crate["license_file"]
    for path in sorted(folder.iterdir()):
        if LICENCE_NAME.match(path.name):
            yield from sorted(path.iterdir()) if path.is_dir() else [path]


def standard_files(crate: Crate) -> list[Path]:
    """The texts at hand of the licences that the crate names. Of a choice, one is enough."""
    expression = crate["license"] or ""
    named = [
        STANDARD_TEXTS / f"{name}.txt" for name in re.findall(r"[\w.+-]+", expression) if name not in ("OR", "AND")
    ]
    found = [path for path in named if path.exists()]
    if not found or (" AND " in expression and found != named):
        sys.exit(f"{title(crate)} has no text of its licence ({expression}): add it to {STANDARD_TEXTS}")
    return found


def notice(crates: list[Crate]) -> str:
    listing = []
    # Keyed by the words alone, since copies of a text are wrapped and indented in many ways.
    texts: dict[tuple[str, ...], tuple[str, dict[str, None]]] = {}
    for crate in crates:
        listing.append(f"{title(crate)}: {crate['license'] or 'see below'}")
        files = [path for path in own_files(crate) if path.is_file()]
        if not files:
            files = standard_files(crate)
            authors = ", ".join(author.split(" <")[0] for author in crate["authors"])
            listing.append(f"    Copyright (c) {authors or 'the authors of ' + crate['name']}")
        if crate["repository"]:
            listing.append(f"    {crate['repository']}")
        for path in files:
            text = path.read_text(encoding="utf-8", errors="replace").strip("\n")
            texts.setdefault(tuple(text.split()), (text, {}))[1][title(crate)] = None
    sections = [
        f"{RULE}\n{textwrap.fill(', '.join(users), len(RULE), break_on_hyphens=False)}\n{RULE}\n\n{text}"
        for text, users in texts.values()
    ]
    return "\n\n".join([PREFACE, "\n".join(listing), *sections]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--target", metavar="TRIPLE", help="the system that the game is built for, if not this one")
    args = parser.parse_args()
    target = args.target or output("rustc", "--print", "host-tuple").strip()
    args.file.write_text(notice(linked_crates(target)), encoding="utf-8")


if __name__ == "__main__":
    main()
