"""Measures the game and the `bare_window` example from outside, and prints them beside the targets.

The two run in turn on one virtual desktop of 1280×720 with a sound card, and are watched in the same way: a frame
counts when the X server reports that it has been drawn. Drawing is in software and no display sets a rate, so only
the ratios within one run carry over to another machine. Nothing else should be running. Each function below gives
its method. The exit status is 1 if a target is missed.
"""

import argparse
import os
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from itertools import cycle, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from desktop import HEIGHT, WIDTH, Desktop, open_desktop
from pictures import GUARD, HOLES, Hunter, given_path, glow, has_cat, playing, start_cat_round

LAUNCHES = 7
CLICKS = 21
SCENE_SECONDS = 8
IDLE_SECONDS = 30
PROCESSOR_SECONDS = 4
MIDDLE = (WIDTH // 2, HEIGHT // 2)
CAT_CABINET = (295, 420)

# Called at each frame, with its time.
Player = Callable[[float], None]


class Row(NamedTuple):
    what: str
    game: str
    baseline: str
    ratio: str
    target: str
    passed: bool

    def __str__(self) -> str:
        return "| " + " | ".join([*self[:5], "pass" if self.passed else "**fail**"]) + " |"


def relative(what: str, game: float, baseline: float, unit: str, most: float) -> Row:
    ratio = game / baseline
    return Row(what, f"{game:.1f} {unit}", f"{baseline:.1f} {unit}", f"{ratio:.2f}×", f"≤ {most}×", ratio <= most)


def absolute(what: str, game: float, baseline: float | None, unit: str, most: float) -> Row:
    other = "" if baseline is None else f"{baseline:.1f}{unit}"
    return Row(what, f"{game:.1f}{unit}", other, "", f"≤ {most}{unit}", game <= most)


def memory(desktop: Desktop) -> float:
    """The proportional set size in MB, the software driver included."""
    lines = Path(f"/proc/{desktop.program.pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6


def processor(desktop: Desktop) -> tuple[float, int]:
    """Percent of one core, user and system over all threads, and the frames drawn meanwhile."""

    def used() -> float:
        fields = Path(f"/proc/{desktop.program.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before, start = used(), time.monotonic()
    frames = len(list(desktop.frames(PROCESSOR_SECONDS)))
    return (used() - before) / (time.monotonic() - start) * 100, frames


def processor_minimised(desktop: Desktop) -> float:
    desktop.minimise()
    time.sleep(2)
    return processor(desktop)[0]


def response(desktop: Desktop, press: Callable[[], None], changed: Callable[[], bool]) -> tuple[float, int] | None:
    """The milliseconds from a press to the frame that shows it, and which frame that was; None if none did."""
    desktop.skip_frames()
    start, count = time.monotonic(), 0
    press()
    while at := desktop.next_frame(1):
        count += 1
        if changed():
            return (at - start) * 1000, count
        if at > start + 1:
            break
    return None


def launching(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """From starting the process to the first frame with more than three colours: the median of launches made in turn.

    One launch of each comes first and is not counted: it fills the file and shader caches, and makes the database.
    """

    def launch(*command: str | Path) -> float:
        with desktop.running(*command):
            # Time to write the caches.
            time.sleep(0.3)
            return desktop.launch_time * 1000

    pairs = [(launch(game, "--data-dir", desktop.home / "data"), launch(baseline)) for _ in range(LAUNCHES + 1)]
    ours, theirs = map(statistics.median, zip(*pairs[1:], strict=True))
    yield relative("launch to first picture, median", ours, theirs, "ms", 1.5)


def clicking(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """From a click to the frame that shows it, at random moments, with the pointer already in place.

    In the game it is a click on an empty hole, which dims every hole; in the baseline it recolours the sprite. A frame
    under way at the press cannot show it, so the first frame begun after the press is the second one to arrive.
    """

    def click(brightness: Callable[[], float]) -> tuple[float, int] | None:
        before = brightness()
        return response(desktop, desktop.click, lambda: abs(brightness() - before) > 0.2 * before)

    def sample(brightness: Callable[[], float], blocked: Callable[[], bool]) -> tuple[float, int]:
        results: list[tuple[float, int]] = []
        lost = 0
        while len(results) < CLICKS:
            # Longer than a miss dazes the paw.
            time.sleep(random.uniform(0.4, 0.5))
            if blocked():
                continue
            if result := click(brightness):
                results.append(result)
            # A cat may come up under the pointer just before a click, and a catch dims nothing.
            elif (lost := lost + 1) > 3:
                raise RuntimeError("clicks do not change the picture")
        return statistics.median(wait for wait, _ in results), max(frame for _, frame in results)

    with playing(desktop, game, "cat:easy"):
        start_cat_round(desktop)
        desktop.point_at(HOLES[4])
        ours, our_frame = sample(lambda: glow(desktop, HOLES[0]), lambda: has_cat(desktop, HOLES[4]))
    with desktop.running(baseline):
        desktop.point_at(MIDDLE)
        theirs, their_frame = sample(lambda: float(desktop.screen[MIDDLE[1], MIDDLE[0], 0]), lambda: False)
    yield relative("click to changed picture, median", ours, theirs, "ms", 2.5)
    yield Row(
        "frames to arrive until a click shows, most",
        str(our_frame),
        str(their_frame),
        "",
        "≤ 2",
        our_frame <= 2,
    )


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


def waking(desktop: Desktop, how: str, press: Callable[[], None], least_change: float = 0.5) -> Row:
    """From one press, after a second without frames, to the first changed frame.

    The press has counted if at least that part of the picture is soon different.
    """
    deadline = time.monotonic() + IDLE_SECONDS
    desktop.skip_frames()
    while (drawn := desktop.next_frame(1)) and drawn < deadline:
        pass
    before = desktop.screen[::3, ::3].copy()
    result = response(desktop, press, lambda: not np.array_equal(desktop.screen[::3, ::3], before))
    time.sleep(GUARD)
    counted = (desktop.screen[::3, ::3] != before).any(axis=2).mean() > least_change
    row = absolute(f"waking by {how}", result[0] if result else 0, None, " ms", 50)
    if drawn:
        return row._replace(game="never rested", passed=False)
    return row if result and counted else row._replace(game="press lost", passed=False)


def resting(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """The menu, in front, 30 s after the last input; then woken three times; then 2 s after being minimised.

    The sound card is listened to, to be sure that the music is still playing. The baseline never rests, so it is
    measured without the wait.
    """
    with desktop.running(baseline):
        time.sleep(2)
        (bare_idle, bare_frames), bare_memory = processor(desktop), memory(desktop)
        bare_minimised = processor_minimised(desktop)
    with playing(desktop, game):
        desktop.point_at(CAT_CABINET)
        time.sleep(IDLE_SECONDS)
        idle, frames = processor(desktop)
        yield relative("memory at the menu", memory(desktop), bare_memory, "MB", 1.25)
        row = absolute(f"processor {IDLE_SECONDS} s after the last input, music playing", idle, bare_idle, "%", 5)
        yield row if desktop.is_sounding() else row._replace(game=f"{row.game}, but silent", passed=False)
        yield Row(f"frames drawn in those {PROCESSOR_SECONDS} s", str(frames), str(bare_frames), "", "0", frames == 0)
        yield waking(desktop, "a click that opens another screen", desktop.click)
        yield waking(desktop, "a key that opens another screen", lambda: desktop.key("Escape"))
        # One cabinet lights up and another dims.
        yield waking(desktop, "a key that moves the focus", lambda: desktop.key("Right"), 0.1)
        yield absolute("processor, minimised", processor_minimised(desktop), bare_minimised, "%", 3)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/benchmark", description=__doc__)
    parser.add_argument(
        "--game", type=given_path, required=True, metavar="PATH", help="use this executable; build nothing"
    )
    parser.add_argument(
        "--baseline", type=given_path, required=True, metavar="PATH", help="the bare_window that goes with it"
    )
    args = parser.parse_args()
    game_size, baseline_size = (path.stat().st_size / 1e6 for path in (args.game, args.baseline))
    rows: list[Row] = []
    with open_desktop() as desktop:
        desktop.add_sound_card()
        for measure in (launching, clicking, drawing, resting):
            print(f"Measuring: {measure.__name__}", file=sys.stderr)
            rows += measure(desktop, args.game, args.baseline)
    rows.append(absolute("the executable, with its assets", game_size, baseline_size, " MB", 60))
    print("| what | game | baseline | ratio | target | result |", "| --- " * 6 + "|", *rows, sep="\n")
    sys.exit(not all(row.passed for row in rows))


if __name__ == "__main__":
    main()
