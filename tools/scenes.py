"""Brings the game to the scenes that are pictured and measured, and plays them by what is on the screen."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from desktop import Desktop, Point
from desktop.pad import SOUTH, Pad, plugged_in

ROOT = Path(__file__).resolve().parents[1]
# Longer than the game ignores presses after a screen opens.
GUARD = 1.0
# The right calls in `cards:classic` with seed 1.
RIGHT_CALLS = "llhlh"
# The middle of each hole, in a window of 1280×720.
HOLES: list[Point] = [(x, y) for y in (248, 416, 584) for x in (436, 640, 844)]
# The buttons that lead to a party game, in the same window.
ONE_GAME: Point = (873, 490)
SCRAMBLE: Point = (318, 260)
NIGHT_WATCH: Point = (970, 260)
START_THE_PARTY: Point = (497, 583)
READY: Point = (660, 610)
# Each of these has a run with five charms. One waits at the last boss, and the other in the endless climb.
PUMPKIN_KING, ENDLESS_CLIMB = "arcade-v3.db", "endless-v4.db"


def given_path(argument: str) -> Path:
    """A path on the command line, which is relative to where the script was called."""
    return Path(os.environ.get("CALLED_FROM", "."), argument).resolve()


def playing(desktop: Desktop, game: Path, mode: str | None = None, seed: int = 1) -> AbstractContextManager[None]:
    """Runs the game as a new player's, so that no earlier round is offered again."""
    opening = ("--play", mode, "--seed", str(seed)) if mode else ()
    return desktop.running(game, "--data-dir", tempfile.mkdtemp(dir=desktop.home), *opening)


@contextmanager
def four_at_the_patch(desktop: Desktop, game: Path, party_game: Point = SCRAMBLE) -> Iterator[Pad]:
    """Starts a party game for the mouse, the letters, the numpad and a pad, and waits for its first cat."""
    with plugged_in(desktop) as pad, playing(desktop, game, "party"):

        def everyone_presses(*keys: str) -> None:
            time.sleep(GUARD)
            desktop.key(*keys)
            pad.tap(SOUTH)

        everyone_presses("q", "KP_Begin")
        for button in (ONE_GAME, party_game, START_THE_PARTY, READY):
            time.sleep(GUARD)
            desktop.click(button)
        everyone_presses("space", "Return")
        # The count-in lasts longer, and until it begins the ready page's own cats are on show.
        time.sleep(1.2)
        await_a_cat(desktop)
        yield pad


@contextmanager
def in_a_stored_room(desktop: Desktop, game: Path, fixture: str = PUMPKIN_KING) -> Iterator[None]:
    """Continues the run that waits in one of the tests' databases, and waits for its first cat."""
    folder = Path(tempfile.mkdtemp(dir=desktop.home))
    shutil.copy(ROOT / "tests/fixtures" / fixture, folder / "arcade.db")
    with desktop.running(game, "--data-dir", folder):
        start_cat_round(desktop)
        yield


def has_cat(desktop: Desktop, hole: Point) -> bool:
    """Nothing else above a hole is so black, but for the coach's bubble, which has a long yellow edge."""
    x, y = hole
    above = desktop.screen[y - 90 : y - 20 : 3, x - 50 : x + 50 : 3]
    is_bubble = (above[..., :2].min(axis=2) > 160).all(axis=1).any()
    return bool((above.max(axis=2) == 0).mean() > 0.15 and not is_bubble)


def glow(desktop: Desktop, hole: Point) -> float:
    """The brightness of a hole's front lip, which never flickers and is dimmed by a miss."""
    x, y = hole
    return float(desktop.screen[y + 24 : y + 33, x - 30 : x + 30].mean())


def start_cat_round(desktop: Desktop) -> None:
    """Returns once the first cat is up."""
    time.sleep(GUARD)
    desktop.key("Return")
    # The count-in lasts longer, and until it begins the lobby's own cats are on show.
    time.sleep(1.2)
    await_a_cat(desktop)


def await_a_cat(desktop: Desktop) -> None:
    if not any(has_cat(desktop, hole) for _ in desktop.frames(15) for hole in HOLES):
        raise RuntimeError("no cat came out: have the holes moved from where HOLES says?")


class Hunter:
    """Clicks each cat that comes out, about as soon as a person would."""

    REACTION = 0.35

    def __init__(self, desktop: Desktop) -> None:
        self.desktop = desktop
        self.moves: list[float] = []
        # The next cat never uses the same hole.
        self._last: Point | None = None
        self._since: dict[Point, float] = {}

    def look(self, now: float) -> None:
        # A caught cat tumbles past other holes, so only one that stays where it is counts.
        seen = [hole for hole in HOLES if hole != self._last and has_cat(self.desktop, hole)]
        self._since = {hole: self._since.get(hole, now) for hole in seen}
        if hole := next((hole for hole in seen if now >= self._since[hole] + self.REACTION), None):
            self.desktop.click(hole)
            self.moves.append(now)
            self._last = hole
