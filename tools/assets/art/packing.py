"""Packs named sprites into one PNG, with a JSON index that the game reads."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from .grid import blank

WIDTH = 512
# Keeps a neighbour from bleeding into a sprite that is turned or squashed.
GUTTER = 1


@dataclass
class Sprite:
    frames: list[Image.Image]
    # The width of a nine-slice border, or 0 for a sprite that is never stretched.
    border: int = 0
    # One point per frame at which something else is attached, such as a hat, or at which a prop lies on its backdrop.
    anchors: list[tuple[int, int]] = field(default_factory=list)


Sheet = dict[str, Sprite]


def write(sheet: Sheet, stem: Path) -> None:
    placed: list[tuple[Image.Image, int, int]] = []
    entries = []
    # Identical frames share one place.
    places: dict[tuple[int, bytes], tuple[int, int]] = {}
    limit = max(WIDTH, *(sprite.frames[0].width for sprite in sheet.values()))
    x = y = shelf = 0
    for name, sprite in sorted(sheet.items(), key=lambda item: (-item[1].frames[0].height, item[0])):
        width, height = sprite.frames[0].size
        corners = []
        for frame in sprite.frames:
            if frame.size != (width, height):
                raise ValueError(f"the frames of {name} differ in size")
            content = (width, frame.tobytes())
            if content not in places:
                if x and x + width > limit:
                    x, y, shelf = 0, y + shelf + GUTTER, 0
                placed.append((frame, x, y))
                places[content] = (x, y)
                x, shelf = x + width + GUTTER, max(shelf, height)
            corners.append(places[content])
        entry = {"size": (width, height), "frames": corners, "border": sprite.border, "anchors": sprite.anchors}
        entries.append(f"{json.dumps(name)}: {json.dumps({key: value for key, value in entry.items() if value})}")
    picture = blank(max(left + frame.width for frame, left, _ in placed), y + shelf)
    for frame, left, top in placed:
        picture.paste(frame, (left, top))
    stem.parent.mkdir(parents=True, exist_ok=True)
    picture.save(stem.with_suffix(".png"), optimize=True)
    stem.with_suffix(".json").write_text("{\n" + ",\n".join(sorted(entries)) + "\n}\n", newline="\n")
