"""How soon a click shows."""

import random
import signal
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from desktop import HEIGHT, WIDTH, Desktop
from pictures import HOLES, glow, has_cat, playing, start_cat_round

from .gauges import Response, response
from .report import Row, relative

CLICKS = 21
MIDDLE = (WIDTH // 2, HEIGHT // 2)
# Long enough for the X server to finish whatever it has been sent.
DRAIN = 0.03


def sample(desktop: Desktop, brightness: Callable[[], float], blocked: Callable[[], bool]) -> tuple[float, int]:
    """The median wait for a click, and the most frames that one took.

    Frames are counted on clicks of their own, made while the program is frozen. Otherwise a frame that it had
    finished, but that the X server had yet to report, would be counted against it.
    """

    def thaw_with_a_click() -> None:
        desktop.click()
        time.sleep(DRAIN)
        desktop.program.send_signal(signal.SIGCONT)

    def click(frozen: bool) -> Response | None:
        if frozen:
            desktop.program.send_signal(signal.SIGSTOP)
            time.sleep(DRAIN)
        before = brightness()
        press = thaw_with_a_click if frozen else desktop.click
        return response(desktop, press, lambda: abs(brightness() - before) > 0.2 * before)

    def clicks(frozen: bool) -> list[Response]:
        results: list[Response] = []
        lost = 0
        while len(results) < CLICKS:
            # Longer than a miss dazes the paw.
            time.sleep(random.uniform(0.4, 0.5))
            if blocked():
                continue
            if result := click(frozen):
                results.append(result)
            # A cat may come up under the pointer just before a click, and a catch dims nothing.
            elif (lost := lost + 1) > 3:
                raise RuntimeError("clicks do not change the picture")
        return results

    return statistics.median(it.wait for it in clicks(False)), max(it.frames for it in clicks(True))


def clicking(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """From a click to the frame that shows it, at random moments, with the pointer already in place.

    In the game it is a click on an empty hole, which dims every hole; in the baseline it recolours the sprite. A frame
    under way at the press cannot show it, so the first frame begun after the press is the second one to arrive.
    """
    with playing(desktop, game, "cat:easy"):
        start_cat_round(desktop)
        desktop.point_at(HOLES[4])
        ours, our_frames = sample(desktop, lambda: glow(desktop, HOLES[0]), lambda: has_cat(desktop, HOLES[4]))
    with desktop.running(baseline):
        desktop.point_at(MIDDLE)
        theirs, their_frames = sample(desktop, lambda: float(desktop.screen[MIDDLE[1], MIDDLE[0], 0]), lambda: False)
    yield relative("click to changed picture, median", ours, theirs, "ms", 2.5)
    what = "frames until a click shows, with the one under way, most"
    yield Row(what, str(our_frames), str(their_frames), "", "≤ 2", our_frames <= 2)
