"""Compares the busiest scenes as Vulkan and OpenGL draw them, and saves a picture of each.

The scenes move, so each is filmed on both back ends from the same seed, and the two most alike frames are compared.
Drivers may round a blended colour differently. The exit status is 1 if more of a scene differs than motion explains.
"""

import argparse
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

from desktop import Desktop, Pixels, open_desktop
from scenes import GUARD, four_at_the_patch, given_path, in_a_stored_room, playing

BACKENDS = ("vulkan", "gl")
FILM_SECONDS, FILM_PAUSE = 4, 0.08
ROUNDING = 2
MOST_DIFFERENT = 0.01

Scene = Callable[[Desktop, Path], AbstractContextManager[object]]
SCENES: dict[str, Scene] = {
    "menu": playing,
    "cards": lambda desktop, game: playing(desktop, game, "cards:versus"),
    "number": lambda desktop, game: playing(desktop, game, "number:classic"),
    "scramble": four_at_the_patch,
    "lives": in_a_stored_room,
}


def film(desktop: Desktop, game: Path, scene: Scene, backend: str) -> list[Pixels]:
    with desktop.setting(WGPU_BACKEND=backend), scene(desktop, game):
        time.sleep(GUARD)
        frames, due = [desktop.screen.copy()], 0.0
        for at in desktop.frames(FILM_SECONDS):
            if at >= due:
                frames.append(desktop.screen.copy())
                due = at + FILM_PAUSE
        return frames


def different(one: Pixels, other: Pixels) -> float:
    """Returns the share of pixels that differ by more than rounding."""
    return float((np.abs(one.astype(np.int16) - other).max(axis=2) > ROUNDING).mean())


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/python -m benchmark.looks", description=__doc__)
    parser.add_argument("--game", type=given_path, required=True, metavar="PATH", help="an absolute path")
    parser.add_argument("--out", type=given_path, required=True, metavar="DIR", help="write the pictures here")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    shares = []
    with open_desktop() as desktop:
        for name, scene in SCENES.items():
            films = [film(desktop, args.game, scene, backend) for backend in BACKENDS]
            pair = min(product(*films), key=lambda pair: different(pair[0][::7, ::7], pair[1][::7, ::7]))
            for backend, frame in zip(BACKENDS, pair, strict=True):
                Image.fromarray(frame).save(args.out / f"{name}-{backend}.png")
            shares.append(different(*pair))
            print(f"{name}: {shares[-1]:.3%} of the pixels differ")
    sys.exit(max(shares) > MOST_DIFFERENT)


if __name__ == "__main__":
    main()
