"""Plays the game on a desktop of its own, and retakes the pictures in docs/pictures/."""

import argparse
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from desktop import Desktop, Pixels, Point, open_desktop
from desktop.pad import SOUTH, Pad, plugged_in

ROOT = Path(__file__).resolve().parents[1]
LARGEST_GIF = 1_500_000
GIF_FRAME = 0.06
# Longer than the game ignores presses after a screen opens.
GUARD = 1.0
# The right calls in `cards:classic` with seed 1.
RIGHT_CALLS = "llhlh"
# The middle of each hole, in a window of 1280×720.
HOLES: list[Point] = [(x, y) for y in (248, 416, 584) for x in (436, 640, 844)]
# The buttons that lead to a party game, in the same window.
ONE_GAME: Point = (873, 490)
SCRAMBLE: Point = (318, 260)
START_THE_PARTY: Point = (497, 583)
READY: Point = (660, 610)

# Pictures, each with the time at which it was taken.
Clip = list[tuple[float, Pixels]]


def given_path(argument: str) -> Path:
    """A path on the command line, which is relative to where the script was called."""
    return Path(os.environ.get("CALLED_FROM", "."), argument).resolve()


def playing(desktop: Desktop, game: Path, mode: str | None = None, seed: int = 1) -> AbstractContextManager[None]:
    """Runs the game as a new player's, so that no earlier round is offered again."""
    opening = ("--play", mode, "--seed", str(seed)) if mode else ()
    return desktop.running(game, "--data-dir", tempfile.mkdtemp(dir=desktop.home), *opening)


@contextmanager
def four_at_the_patch(desktop: Desktop, game: Path) -> Iterator[Pad]:
    """A scramble for the mouse, the letters, the numpad and a pad, once its first cat is up."""
    with plugged_in(desktop) as pad, playing(desktop, game, "party"):

        def everyone_presses(*keys: str) -> None:
            time.sleep(GUARD)
            desktop.key(*keys)
            pad.tap(SOUTH)

        everyone_presses("q", "KP_Begin")
        for button in (ONE_GAME, SCRAMBLE, START_THE_PARTY, READY):
            time.sleep(GUARD)
            desktop.click(button)
        everyone_presses("space", "Return")
        # The count-in lasts longer, and until it begins the ready page's own cats are on show.
        time.sleep(1.2)
        await_a_cat(desktop)
        yield pad


@contextmanager
def in_the_busiest_room(desktop: Desktop, game: Path) -> Iterator[None]:
    """The Pumpkin King at the top of the lighthouse, with five charms. A fixture has a run that stands there."""
    folder = Path(tempfile.mkdtemp(dir=desktop.home))
    shutil.copy(ROOT / "tests/fixtures/arcade-v3.db", folder / "arcade.db")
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


def filming(desktop: Desktop, clip: Clip, seconds: float) -> Iterator[float]:
    """The time, as it passes. Some of the frames are added to the clip, and always the last before a lull."""
    is_new = True
    for now, is_frame in desktop.moments(seconds):
        is_new |= is_frame
        if is_new and (not clip or now - clip[-1][0] >= GIF_FRAME):
            clip.append((now, desktop.screen.copy()))
            is_new = False
        yield now


def still(desktop: Desktop) -> Pixels:
    """Taken just after a frame, so that it is not half of one and half of the next."""
    next(desktop.frames(1), None)
    return desktop.screen.copy()


def take_menu(desktop: Desktop, game: Path) -> Pixels:
    with playing(desktop, game):
        time.sleep(2)
        return still(desktop)


def take_cat(desktop: Desktop, game: Path) -> tuple[Pixels, Clip]:
    with playing(desktop, game, "cat:easy"):
        start_cat_round(desktop)
        hunter, lit = Hunter(desktop), glow(desktop, HOLES[0])
        clip: Clip = []
        for now in filming(desktop, clip, 30):
            hunter.look(now)
            if max(glow(desktop, hole) for hole in HOLES) < 0.8 * lit:
                raise RuntimeError("a swipe missed its cat: is the machine too busy?")
            if len(hunter.moves) >= 5 and now > hunter.moves[4] + 0.5:
                break
        else:
            raise RuntimeError("too few cats came out")
    # The clip opens after the first catch, by when the hints are those of the mouse.
    clip = [(at, picture) for at, picture in clip if at > hunter.moves[0] + 0.6]
    # Just before a swipe, since the claws hide the cat.
    return [picture for at, picture in clip if at <= hunter.moves[4]][-1], clip


def take_cards(desktop: Desktop, game: Path) -> tuple[Pixels, Clip]:
    clip: Clip = []
    with playing(desktop, game, "cards:classic"):
        time.sleep(GUARD)
        # Only the last two are filmed.
        for call in RIGHT_CALLS[:-2]:
            desktop.key(call)
            time.sleep(1.2)
        list(filming(desktop, clip, 0.4))
        for call in RIGHT_CALLS[-2:]:
            desktop.key(call)
            list(filming(desktop, clip, 1.3))
        return still(desktop), clip


def take_number(desktop: Desktop, game: Path) -> Pixels:
    with playing(desktop, game, "number:classic"):
        time.sleep(GUARD)
        # Wrong guesses for this seed, which leave some candles out and some alight.
        for guess in ("8", "19"):
            desktop.key(*guess, "Return")
            time.sleep(1.5)
        return still(desktop)


def after_catches(desktop: Desktop, catches: int, wait: float) -> Pixels:
    hunter = Hunter(desktop)
    for now, _ in desktop.moments(20):
        hunter.look(now)
        if len(hunter.moves) >= catches and now > hunter.moves[catches - 1] + wait:
            return still(desktop)
    raise RuntimeError("too few cats came out")


def take_party(desktop: Desktop, game: Path) -> Pixels:
    with four_at_the_patch(desktop, game) as pad:
        # Keys at random, for a few points each.
        for letter, digit in zip("qdxwcazeds" * 2, ["KP_Home", "KP_Right", "KP_Down", "KP_End"] * 5, strict=True):
            desktop.key(letter, digit)
            pad.tap(SOUTH)
            time.sleep(0.55)
        return after_catches(desktop, 3, 0.3)


def take_lives(desktop: Desktop, game: Path) -> Pixels:
    with in_the_busiest_room(desktop, game):
        return after_catches(desktop, 5, 0.55)


def gif_frames(clip: Clip) -> Iterator[tuple[Image.Image, int]]:
    """Each picture and its milliseconds. A clip has one palette, so that what holds still is stored once."""
    samples = Image.fromarray(np.vstack([picture[::3, ::3] for _, picture in clip[::4]]))
    # One entry is left free, to mark the pixels that have not changed.
    palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE)
    for (at, picture), (until, _) in pairwise(clip):
        yield Image.fromarray(picture).quantize(palette=palette, dither=Image.Dither.NONE), round((until - at) * 1000)


def save_gif(clips: list[Clip], path: Path) -> None:
    """Keeps as many of the frames as fit."""
    for step in (1, 2, 3):
        images, durations = zip(*(frame for clip in clips for frame in gif_frames(clip[::step])), strict=True)
        images[0].save(path, save_all=True, append_images=images[1:], duration=durations, loop=0, optimize=True)
        if path.stat().st_size < LARGEST_GIF:
            return
    sys.exit(f"{path} is over {LARGEST_GIF} bytes: shorten the clips")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/pictures", description=__doc__)
    parser.add_argument(
        "--game", type=given_path, required=True, metavar="PATH", help="use this executable; build nothing"
    )
    parser.add_argument("--out", type=given_path, default=ROOT / "docs/pictures", metavar="DIR", help="write them here")
    args = parser.parse_args()
    with open_desktop() as desktop:
        menu, number = take_menu(desktop, args.game), take_number(desktop, args.game)
        (cat, cat_clip), (cards, cards_clip) = take_cat(desktop, args.game), take_cards(desktop, args.game)
        party, lives = take_party(desktop, args.game), take_lives(desktop, args.game)
    args.out.mkdir(parents=True, exist_ok=True)
    pictures = {"menu": menu, "cat": cat, "cards": cards, "number": number, "party": party, "lives": lives}
    for name, picture in pictures.items():
        Image.fromarray(picture).save(args.out / f"{name}.png", optimize=True)
    save_gif([cat_clip, cards_clip], args.out / "play.gif")
    print(f"The pictures are in {args.out}")


if __name__ == "__main__":
    main()
