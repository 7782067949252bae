"""Rebuilds the generated part of assets/, or checks that it agrees with its sources."""

import argparse
import importlib
import pkgutil
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image

from translations import TextError

from . import art, sound
from .art import packing

ASSETS = Path(__file__).resolve().parents[2] / "assets"
GENERATED = ("sprites", "sounds", "music")
# Floating point may round the last bits of a sample differently on another processor.
SAMPLE_TOLERANCE = 1 / 1024


def write_sheet(name: str, root: Path) -> None:
    module = importlib.import_module(f"{art.__name__}.{name}")
    if hasattr(module, "sheet"):
        packing.write(module.sheet(), root / "sprites" / name)
    if hasattr(module, "sheets"):
        for stem, sheet in module.sheets().items():
            packing.write(sheet, root / "sprites" / stem)


def parts() -> dict[str, Callable[[Path], None]]:
    sheets = {module.name: partial(write_sheet, module.name) for module in pkgutil.iter_modules(art.__path__)}
    return {**sheets, "sound": sound.write_all}


def same_content(ours: Path, theirs: Path) -> bool:
    """Compares what is seen and heard, since encoders differ between versions."""
    if ours.suffix == ".png":
        return np.array_equal(np.asarray(Image.open(ours)), np.asarray(Image.open(theirs)))
    if ours.suffix == ".flac":
        (a, a_rate), (b, b_rate) = soundfile.read(ours), soundfile.read(theirs)
        return bool(a_rate == b_rate and a.shape == b.shape and np.abs(a - b).max() <= SAMPLE_TOLERANCE)
    return ours.read_text() == theirs.read_text()


def generated_files(root: Path) -> set[Path]:
    return {path.relative_to(root) for folder in GENERATED for path in (root / folder).glob("*")}


def disagreements() -> list[Path]:
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder)
        for write in parts().values():
            write(fresh)
        built, kept = generated_files(fresh), generated_files(ASSETS)
        return sorted((built ^ kept) | {path for path in built & kept if not same_content(fresh / path, ASSETS / path)})


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/assets", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if anything would change")
    parser.add_argument("--only", action="append", choices=sorted(parts()), help="rebuild just this sheet, or sound")
    args = parser.parse_args()
    if args.check:
        if stale := disagreements():
            sys.exit("These disagree with their sources; run scripts/assets:\n" + "\n".join(map(str, stale)))
        print("assets/ agrees with its sources")
        return
    # Built aside, so that a sign that does not fit leaves assets/ whole.
    with tempfile.TemporaryDirectory() as folder:
        fresh = Path(folder)
        for name in args.only or parts():
            parts()[name](fresh)
        if not args.only:
            for path in generated_files(ASSETS):
                (ASSETS / path).unlink()
        for path in generated_files(fresh):
            (ASSETS / path).parent.mkdir(exist_ok=True)
            shutil.copyfile(fresh / path, ASSETS / path)


try:
    main()
except TextError as error:
    sys.exit(str(error))
