"""Takes readings from a running program."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from desktop import Desktop

PROCESSOR_SECONDS = 8


def memory(desktop: Desktop) -> float:
    """Returns the proportional set size in MB, the software driver included."""
    lines = Path(f"/proc/{desktop.program.pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6


def stopwatch(desktop: Desktop) -> Callable[[], float]:
    """Returns a function that gives the percent of one core used since now, user and system over all threads."""

    def used() -> float:
        fields = Path(f"/proc/{desktop.program.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before, start = used(), time.monotonic()
    return lambda: (used() - before) / (time.monotonic() - start) * 100


def processor(desktop: Desktop) -> tuple[float, int]:
    """Returns the percent of one core in use, and the frames drawn meanwhile."""
    used = stopwatch(desktop)
    frames = len(list(desktop.frames(PROCESSOR_SECONDS)))
    return used(), frames


def processor_minimised(desktop: Desktop) -> float:
    desktop.minimise()
    time.sleep(2)
    return processor(desktop)[0]


class Response(NamedTuple):
    # Milliseconds from the press.
    wait: float
    frames: int


def response(desktop: Desktop, press: Callable[[], None], changed: Callable[[], bool]) -> Response | None:
    """Counts up to the first frame that shows a press, if any does."""
    desktop.skip_frames()
    start, count = time.monotonic(), 0
    press()
    while at := desktop.next_frame(1):
        count += 1
        if changed():
            return Response((at - start) * 1000, count)
        if at > start + 1:
            break
    return None
