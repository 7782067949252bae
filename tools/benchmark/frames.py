"""Frame time and memory in play."""

import time
from collections.abc import Callable, Iterator
from itertools import cycle, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from desktop import Desktop
from pictures import GUARD, Hunter, playing, start_cat_round

from .gauges import memory
from .report import Row, relative

SCENE_SECONDS = 8

# Called at each frame, with its time.
Player = Callable[[float], None]


def typist(desktop: Desktop, pause: float, moves: list[str]) -> Player:
    """Makes the moves in turn. Each is the names of some keys."""
    upcoming, due = cycle(moves), 0.0

    def play(now: float) -> None:
        nonlocal due
        if now >= due:
            desktop.key(*next(upcoming).split())
            due = now + pause

    return play


class Scene(NamedTuple):
    name: str
    median: float
    slowest: float
    memory: float


def watch(desktop: Desktop, name: str, player: Player) -> Scene:
    times = []
    for now in desktop.frames(SCENE_SECONDS):
        times.append(now)
        player(now)
    median, slowest = np.percentile([(after - before) * 1000 for before, after in pairwise(times)], [50, 99])
    return Scene(name, median, slowest, memory(desktop))


def drawing(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """The time between frames, and the memory afterwards, while each game is played. The worst game is reported.

    Cats are caught as they appear, cards are called and banked, and numbers are guessed.
    """
    with desktop.running(baseline):
        time.sleep(GUARD)
        bare = watch(desktop, "baseline", lambda _: None)
    with playing(desktop, game, "cat:midnight"):
        start_cat_round(desktop)
        scenes = [watch(desktop, "cat:midnight", Hunter(desktop).look)]
    for mode, player in (
        ("cards:versus", typist(desktop, 0.7, ["l", "h", "b"])),
        ("number:classic", typist(desktop, 2.1, ["5 Return", "1 0 Return", "1 9 Return", "1 5 Return"])),
    ):
        with playing(desktop, game, mode):
            time.sleep(GUARD)
            scenes.append(watch(desktop, mode, player))
    worst = max(scenes, key=lambda scene: scene.median)
    yield relative(f"frame time, median (`{worst.name}`)", worst.median, bare.median, "ms", 2.5)
    worst = max(scenes, key=lambda scene: scene.slowest)
    what = f"frame time, 99th percentile (`{worst.name}`), to the baseline's median"
    yield relative(what, worst.slowest, bare.median, "ms", 4)
    worst = max(scenes, key=lambda scene: scene.memory)
    yield relative(f"memory in play (`{worst.name}`)", worst.memory, bare.memory, "MB", 1.25)
