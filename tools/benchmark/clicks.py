"""Measures how soon a click shows."""

import random
import signal
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from desktop import HEIGHT, WIDTH, Desktop
from scenes import HOLES, four_at_the_patch, glow, has_cat, playing, start_cat_round

from .gauges import Response, response
from .report import Row, relative

CLICKS = 21
MIDDLE = (WIDTH // 2, HEIGHT // 2)
# The first seat's paw, while it is at the centre hole.
FIRST_PAW = np.s_[325:350, 565:590]
# Long enough for the X server to finish whatever it has been sent.
DRAIN = 0.03
# Longer than a miss dazes the paw. The word "Miss" floats for about a third of the range.
GAME_PAUSE = (0.4, 1.1)
SCRAMBLE_PAUSE = (0.6, 0.8)
BASELINE_PAUSE = (0.15, 0.25)


def sample(
    desktop: Desktop,
    frozen: bool,
    pause: tuple[float, float],
    brightness: Callable[[], float],
    blocked: Callable[[], bool] = lambda: False,
) -> list[Response]:
    """Frames are counted on clicks of their own, made while the program is frozen.

    Otherwise a frame that it had finished, but that the X server had yet to report, would be counted against it.
    """

    def thaw_with_a_click() -> None:
        desktop.click()
        time.sleep(DRAIN)
        desktop.program.send_signal(signal.SIGCONT)

    def click() -> Response | None:
        if frozen:
            desktop.program.send_signal(signal.SIGSTOP)
            time.sleep(DRAIN)
        before = brightness()
        press = thaw_with_a_click if frozen else desktop.click
        return response(desktop, press, lambda: abs(brightness() - before) > 0.2 * before)

    results: list[Response] = []
    lost = 0
    while len(results) < CLICKS:
        time.sleep(random.uniform(*pause))
        if blocked():
            continue
        if result := click():
            results.append(result)
        # A cat may come up under the pointer just before a click, and a catch dims nothing.
        elif (lost := lost + 1) > 3:
            raise RuntimeError("clicks do not change the picture")
    return results


def clicking(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """Times a click to the frame that shows it, at random moments, with the pointer already in place.

    In the game it is a click on an empty hole, which dims every hole, or one paw of four in the scramble;
    in the baseline it recolours the sprite. A frame
    under way at the press cannot show it, so the first frame begun after the press is the second one to arrive. The
    game draws only what changes, so the pauses vary enough for clicks to fall both during the last miss's animation and
    after it. One that finds no frame under way should show in the first.
    """

    def in_game(frozen: bool) -> list[Response]:
        # A round lasts long enough for one sample.
        with playing(desktop, game, "cat:easy"):
            start_cat_round(desktop)
            desktop.point_at(HOLES[4])
            return sample(
                desktop, frozen, GAME_PAUSE, lambda: glow(desktop, HOLES[0]), lambda: has_cat(desktop, HOLES[4])
            )

    def in_scramble(frozen: bool) -> list[Response]:
        with four_at_the_patch(desktop, game):
            desktop.point_at(HOLES[4])
            return sample(
                desktop,
                frozen,
                SCRAMBLE_PAUSE,
                lambda: float(desktop.screen[FIRST_PAW].mean()),
                lambda: has_cat(desktop, HOLES[4]),
            )

    def in_baseline(frozen: bool) -> list[Response]:
        with desktop.running(baseline):
            desktop.point_at(MIDDLE)
            return sample(desktop, frozen, BASELINE_PAUSE, lambda: float(desktop.screen[MIDDLE[1], MIDDLE[0], 0]))

    bare_wait = statistics.median(it.wait for it in in_baseline(False))
    bare_frames = max(it.frames for it in in_baseline(True))
    for mode, clicks in (("cat:easy", in_game), ("cat:scramble", in_scramble)):
        wait = statistics.median(it.wait for it in clicks(False))
        yield relative(f"click to changed picture, median (`{mode}`)", wait, bare_wait, " ms", 2)
        frames = max(it.frames for it in clicks(True))
        what = f"frames until a press shows, with the one under way, most (`{mode}`)"
        yield Row(what, str(frames), str(bare_frames), "", "≤ 2", frames <= 2)
