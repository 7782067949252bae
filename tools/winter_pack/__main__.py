"""Rebuilds packs/winter-night.zip, or checks that it agrees with its sources."""

import argparse
import sys
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from PIL import Image

from . import backs, wardrobe

MANIFEST = Path(__file__).with_name("pack.toml")
PACK = Path(__file__).resolve().parents[2] / "packs" / "winter-night.zip"
UNIX = 3


def png(picture: Image.Image) -> bytes:
    data = BytesIO()
    picture.save(data, "PNG", optimize=True)
    return data.getvalue()


def built() -> dict[str, bytes]:
    pictures = wardrobe.pictures() | backs.pictures()
    return {MANIFEST.name: MANIFEST.read_bytes()} | {f"{name}.png": png(it) for name, it in pictures.items()}


def write(files: dict[str, bytes]) -> None:
    PACK.parent.mkdir(exist_ok=True)
    with ZipFile(PACK, "w") as pack:
        for name, data in files.items():
            # A fixed date, system and mode keep the bytes the same from one build to the next.
            entry = ZipInfo(name, (1980, 1, 1, 0, 0, 0))
            entry.create_system = UNIX
            entry.external_attr = 0o100644 << 16
            pack.writestr(entry, data)


def content(name: str, data: bytes) -> bytes | tuple[tuple[int, int], bytes]:
    """A picture counts as its pixels, since encoders differ between versions."""
    if not name.endswith(".png"):
        return data
    picture = Image.open(BytesIO(data)).convert("RGBA")
    return picture.size, picture.tobytes()


def disagreements(files: dict[str, bytes]) -> list[str]:
    with ZipFile(PACK) as pack:
        kept = {name: content(name, pack.read(name)) for name in pack.namelist()}
    fresh = {name: content(name, data) for name, data in files.items()}
    return sorted(name for name in kept | fresh if kept.get(name) != fresh.get(name))


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/winter-pack", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything would change")
    args = parser.parse_args()
    files = built()
    if not args.check:
        write(files)
        return
    try:
        stale = disagreements(files)
    except (OSError, BadZipFile) as error:
        sys.exit(f"packs/{PACK.name} cannot be read ({error}): run scripts/winter-pack")
    if stale:
        sys.exit(f"packs/{PACK.name} is out of date ({', '.join(stale)}): run scripts/winter-pack")
    print(f"packs/{PACK.name} agrees with its sources")


main()
