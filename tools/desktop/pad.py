"""Provides a gamepad that a program reads with its own evdev code, by way of `pad.c`."""

import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from . import Desktop

SOUTH, EAST = 0x130, 0x131
SYNC, KEY = 0, 1
INPUT_EVENT = struct.Struct("llHHi")


class Pad:
    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe = pipe

    def tap(self, button: int) -> None:
        now = divmod(time.time_ns() // 1000, 1_000_000)
        events = [(KEY, button, 1), (SYNC, 0, 0), (KEY, button, 0), (SYNC, 0, 0)]
        self._pipe.write(b"".join(INPUT_EVENT.pack(*now, *event) for event in events))


@contextmanager
def plugged_in(desktop: Desktop) -> Iterator[Pad]:
    """Plugs a pad in for the programs that are started meanwhile."""
    folder = Path(tempfile.mkdtemp(dir=desktop.home))
    library, pipe = folder / "pad.so", folder / "event0"
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, Path(__file__).with_suffix(".c")], check=True)
    os.mkfifo(pipe)
    with (
        open(pipe, "r+b", buffering=0) as file,
        desktop.setting(LD_PRELOAD=str(library), PAD_FOLDER=str(folder), GILRS_DISABLE_UDEV="1"),
    ):
        yield Pad(file)
