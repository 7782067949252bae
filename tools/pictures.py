"""Plays the game on a desktop of its own, and retakes the pictures in docs/pictures/."""

import argparse
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from desktop import Desktop, Pixels, open_desktop
from desktop.pad import SOUTH
from scenes import (
    GUARD,
    HOLES,
    RIGHT_CALLS,
    ROOT,
    Hunter,
    four_at_the_patch,
    given_path,
    glow,
    in_a_stored_room,
    playing,
    start_cat_round,
)

LARGEST_GIF = 1_500_000
GIF_FRAME = 0.06

# Pictures, each with the time at which it was taken.
Clip = list[tuple[float, Pixels]]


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
    with in_a_stored_room(desktop, game):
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
