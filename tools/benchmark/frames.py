"""Measures frame time and memory in play.

The game draws only what changes, so a long gap between frames may be a slow frame or nothing to draw. The gap itself
is never asked which. Instead, every move starts an animation that outlasts `MOVING`, and each frame that arrives
within that time of a move is timed until the next one, however long that takes. A move that gets no frame in that
time counts as its wait for one. So a gap in which the game had nothing to draw can count against it, but no slow
frame is left out for being slow. Such gaps would decide a high percentile, so only the median is reported.

The baseline draws all the time, and all its frames count.
"""

import math
import statistics
import time
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Protocol

from desktop import Desktop
from scenes import (
    ENDLESS_CLIMB,
    GUARD,
    NIGHT_WATCH,
    PUMPKIN_KING,
    SCRAMBLE,
    Hunter,
    four_at_the_patch,
    in_a_stored_room,
    playing,
    start_cat_round,
)

from .gauges import memory
from .report import Row, relative

SCENE_SECONDS = 8
# Shorter than the turn of a card, the tumble of a cat and the gust that puts out candles.
MOVING = 0.3


class Player(Protocol):
    # When each was made.
    moves: list[float]

    def look(self, now: float) -> None: ...


class Typist:
    """Makes the moves in turn. Each is the names of some keys."""

    def __init__(self, desktop: Desktop, pause: float, script: list[str]) -> None:
        self.moves: list[float] = []
        self._desktop, self._pause, self._script = desktop, pause, script

    def look(self, now: float) -> None:
        if not self.moves or now >= self.moves[-1] + self._pause:
            self._desktop.key(*self._script[len(self.moves) % len(self._script)].split())
            self.moves.append(now)


class Scene(NamedTuple):
    name: str
    # Milliseconds.
    median: float
    memory: float


def gaps_in_motion(frames: list[float], moves: list[float]) -> list[float]:
    # A frame that never came took for ever.
    frames = [*frames, math.inf]
    gaps = []
    for move in moves:
        first, beyond = bisect_left(frames, move), bisect_left(frames, move + MOVING)
        gaps += [after - before for before, after in pairwise(frames[first : beyond + 1])] or [frames[first] - move]
    return gaps


def watch(desktop: Desktop, name: str, player: Player) -> Scene:
    frames, last_move = [], time.monotonic() + SCENE_SECONDS
    # A second more, for the last move's frames.
    for now, is_frame in desktop.moments(SCENE_SECONDS + 1):
        if is_frame:
            frames.append(now)
        if now < last_move:
            player.look(now)
    if len(player.moves) < 4:
        raise RuntimeError(f"only {len(player.moves)} moves were made in {name}")
    return Scene(name, statistics.median(gaps_in_motion(frames, player.moves)) * 1000, memory(desktop))


def drawing(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """Measures the time between frames, and the memory afterwards, in each game. The worst game is reported.

    Cats are caught as they appear, cards are called and banked, and a number is guessed at the last attempt.
    Two party games for four and two rooms of Nine Lives have rows of their own.
    """
    with desktop.running(baseline):
        time.sleep(GUARD)
        gaps = [after - before for before, after in pairwise(desktop.frames(SCENE_SECONDS))]
        bare = Scene("baseline", statistics.median(gaps) * 1000, memory(desktop))
    with playing(desktop, game, "cat:midnight"):
        start_cat_round(desktop)
        scenes = [watch(desktop, "`cat:midnight`", Hunter(desktop))]
    for mode, player in (
        ("cards:versus", Typist(desktop, 0.7, ["l", "h", "b"])),
        ("number:classic", Typist(desktop, 1.7, ["4 Return", "1 9 Return", "8 Return", "9 Return", "1 7 Return"])),
    ):
        with playing(desktop, game, mode):
            time.sleep(GUARD)
            scenes.append(watch(desktop, f"`{mode}`", player))
    worst = max(scenes, key=lambda scene: scene.median)
    hosted = []
    for name, party_game in (("Scramble for four", SCRAMBLE), ("Night Watch for four", NIGHT_WATCH)):
        with four_at_the_patch(desktop, game, party_game):
            hosted.append(watch(desktop, name, Typist(desktop, 0.6, ["q KP_Right", "x KP_Home", "e KP_Down"])))
    for name, fixture in (("the last boss", PUMPKIN_KING), ("the endless climb", ENDLESS_CLIMB)):
        with in_a_stored_room(desktop, game, fixture):
            hosted.append(watch(desktop, name, Hunter(desktop)))
    for scene in (worst, *hosted):
        yield relative(f"frame time while something moves, median ({scene.name})", scene.median, bare.median, " ms", 2)
    worst = max(scenes + hosted, key=lambda scene: scene.memory)
    yield relative(f"memory in play ({worst.name})", worst.memory, bare.memory, " MB", 1.3)
