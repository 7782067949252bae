"""Measures what the game costs when it is left alone, between moves or for good, and how soon it wakes."""

import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from desktop import Desktop
from desktop.pad import EAST, SOUTH, plugged_in
from desktop.reader import listening
from scenes import GUARD, HOLES, RIGHT_CALLS, has_cat, playing

from .gauges import PROCESSOR_SECONDS, memory, processor, processor_minimised, response, stopwatch
from .report import Row, absolute, relative

IDLE_SECONDS = 30
# The middle one, which has the most art to decode.
CARDS_CABINET = (400, 420)
TURN_SECONDS = 4
SHOW_SECONDS = 44
# Part of the face-up card, where no scenery moves.
CARD = np.s_[160:320:3, 480:600:3]


def taking_turns(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """Measures five calls by key in `cards:classic`, and the wait after each, with the music playing.

    A call has counted if another card is face up afterwards.
    """
    with desktop.running(baseline):
        time.sleep(GUARD)
        bare = processor(desktop)[0]
    with playing(desktop, game, "cards:classic"):
        time.sleep(2)
        used, counted = stopwatch(desktop), True
        for call in RIGHT_CALLS:
            before = desktop.screen[CARD].copy()
            desktop.key(call)
            time.sleep(TURN_SECONDS)
            counted &= not np.array_equal(desktop.screen[CARD], before)
        row = relative(f"processor in a turn-based game, a move every {TURN_SECONDS} s", used(), bare, "%", 0.4)
    yield row if counted else row._replace(game="press lost", passed=False)


def showing(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """Measures one game's turn in porch mode's show: the start page, a replay of the cat game and the board."""
    with desktop.running(baseline):
        time.sleep(GUARD)
        bare, bare_memory = processor(desktop)[0], memory(desktop)
    with desktop.running(game, "--data-dir", tempfile.mkdtemp(dir=desktop.home), "--porch"):
        time.sleep(IDLE_SECONDS)
        used = stopwatch(desktop)
        has_played = [any(has_cat(desktop, hole) for hole in HOLES) for _ in desktop.frames(SHOW_SECONDS)]
        row = relative("processor during porch mode's show", used(), bare, "%", 0.5)
        yield row if any(has_played) else row._replace(game="no replay", passed=False)
        yield relative("memory during porch mode's show", memory(desktop), bare_memory, " MB", 1.3)


def waking(desktop: Desktop, how: str, press: Callable[[], None]) -> Row:
    """Times one press that opens another screen, after a second without frames, to the first changed frame.

    The press has counted if most of the picture is soon different.
    """
    deadline = time.monotonic() + IDLE_SECONDS
    desktop.skip_frames()
    while (drawn := desktop.next_frame(1)) and drawn < deadline:
        pass
    before = desktop.screen[::3, ::3].copy()
    result = response(desktop, press, lambda: not np.array_equal(desktop.screen[::3, ::3], before))
    time.sleep(GUARD)
    counted = (desktop.screen[::3, ::3] != before).any(axis=2).mean() > 0.5
    row = absolute(f"waking by {how}", result.wait if result else 0, None, " ms", 100)
    if drawn:
        return row._replace(game="never rested", passed=False)
    return row if result and counted else row._replace(game="press lost", passed=False)


def idling(desktop: Desktop, what: str, baseline: float | None) -> Row:
    """The sound card is listened to, to be sure that the music is still playing."""
    time.sleep(IDLE_SECONDS)
    used, frames = processor(desktop)
    row = absolute(what, used, baseline, "%", 5)
    if frames:
        return row._replace(game=f"{row.game}, and {frames} frames in {PROCESSOR_SECONDS} s", passed=False)
    return row if desktop.speakers.are_sounding() else row._replace(game=f"{row.game}, but silent", passed=False)


def resting(desktop: Desktop, game: Path, baseline: Path) -> Iterator[Row]:
    """Measures the menu, in front, after the last input; then woken twice; then 2 s after being minimised.

    The baseline never rests, so it is measured without the wait.
    """
    with desktop.running(baseline):
        time.sleep(2)
        bare_idle, bare_memory = processor(desktop)[0], memory(desktop)
        bare_minimised = processor_minimised(desktop)
    with playing(desktop, game):
        desktop.point_at(CARDS_CABINET)
        yield idling(desktop, f"processor after {IDLE_SECONDS} s, music playing and nothing drawn", bare_idle)
        yield relative("memory at the menu", memory(desktop), bare_memory, " MB", 1.3)
        yield waking(desktop, "mouse, into the card game", desktop.click)
        yield waking(desktop, "key, back to the menu", lambda: desktop.key("Escape"))
        yield absolute("processor, minimised", processor_minimised(desktop), bare_minimised, "%", 3)


def resting_with_devices(desktop: Desktop, game: Path, _: Path) -> Iterator[Row]:
    """Measures rest and waking with a screen reader, and with a pad, which the game has to poll."""
    with plugged_in(desktop) as pad, listening(desktop) as reader, playing(desktop, game):
        yield idling(desktop, "processor at rest, with a pad and a screen reader", None)
        yield waking(desktop, "pad, into the cat game", lambda: pad.tap(SOUTH))
        yield waking(desktop, "pad, back to the menu", lambda: pad.tap(EAST))
        yield waking(desktop, "screen reader, into the card game", reader.find_button("Higher or Lower"))
        yield absolute("processor, minimised, with both", processor_minimised(desktop), None, "%", 3)
