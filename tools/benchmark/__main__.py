"""Measures the game and the `bare_window` example from outside, and prints them beside the targets.

The two run in turn on one virtual desktop of 1280×720 with a sound card, and are watched in the same way: a frame
counts when the X server reports that it has been drawn. Drawing is in software and no display sets a rate, so only
the ratios within one run carry over to another machine. Nothing else should be running. Each module gives its
method. The exit status is 1 if a target is missed.
"""

import argparse
import sys

from desktop import open_desktop
from scenes import given_path

from .clicks import clicking
from .frames import drawing
from .launch import launching
from .report import Row, absolute
from .rest import resting, resting_with_devices, showing, taking_turns


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument(
        "--game", type=given_path, required=True, metavar="PATH", help="use this executable; build nothing"
    )
    parser.add_argument(
        "--baseline", type=given_path, required=True, metavar="PATH", help="the bare_window that goes with it"
    )
    parser.add_argument(
        "--backend", choices=("vulkan", "gl"), default="vulkan", help="what both draw with (default: vulkan)"
    )
    args = parser.parse_args()
    game_size, baseline_size = (path.stat().st_size / 1e6 for path in (args.game, args.baseline))
    rows: list[Row] = []
    with open_desktop() as desktop, desktop.setting(WGPU_BACKEND=args.backend):
        desktop.add_sound_card()
        for measure in (launching, clicking, drawing, taking_turns, showing, resting, resting_with_devices):
            print(f"Measuring: {measure.__name__}", file=sys.stderr)
            rows += measure(desktop, args.game, args.baseline)
    rows.append(absolute("the executable, with its assets", game_size, baseline_size, " MB", 75))
    print("| what | game | baseline | ratio | target | result |", "| --- " * 6 + "|", *rows, sep="\n")
    sys.exit(not all(row.passed for row in rows))


if __name__ == "__main__":
    main()
