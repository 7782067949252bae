"""Measures how soon there is a picture."""

import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from desktop import Desktop

from .report import Row, relative

LAUNCHES = 7


def launching(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """Times the start of the process to the first frame of more than three colours, as a median of launches in turn.

    One launch of each comes first and is not counted: it fills the file and shader caches, and makes the database.
    """

    def launch(*command: str | Path) -> float:
        with desktop.running(*command):
            # Time to write the caches.
            time.sleep(0.3)
            return desktop.launch_time * 1000

    pairs = [(launch(game, "--data-dir", desktop.home / "data"), launch(baseline)) for _ in range(LAUNCHES + 1)]
    ours, theirs = map(statistics.median, zip(*pairs[1:], strict=True))
    yield relative("launch to first picture, median", ours, theirs, " ms", 1.5)
