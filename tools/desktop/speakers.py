"""Provides a sound card that takes samples in real time, as speakers do, and plays them to nobody.

It is ALSA's own `file` plugin writing to a pipe. That needs no sound server, so the desktop's is left alone.
"""

import fcntl
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

RATE, CHANNELS, SAMPLE_BYTES = 48_000, 2, 2
# The smallest pipe there is, which holds 21 ms.
BUFFER = 4096
# Not `plug`: the audio library lists the card's formats twice a second, which through it takes 5% of a core. The
# channels are left open, and the library picks two.
CONFIG = """pcm.!default {{ type lfloat slave {{ pcm resampled format S16_LE }} }}
pcm.resampled {{ type rate slave {{ pcm piped format S16_LE rate {rate} }} }}
pcm.piped {{ type file slave.pcm null file "{pipe}" }}
"""


class Speakers:
    def __init__(self) -> None:
        self._heard = threading.Event()
        self.unplugged = threading.Event()

    def play(self, pipe: int) -> None:
        """Empties the pipe at the rate of playing. Whoever writes to it has to wait meanwhile."""
        due = time.monotonic()
        while not self.unplugged.wait(due - time.monotonic()):
            with suppress(BlockingIOError):
                if os.read(pipe, BUFFER).strip(b"\0"):
                    self._heard.set()
            due += BUFFER / (RATE * CHANNELS * SAMPLE_BYTES)

    def are_sounding(self) -> bool:
        self._heard.clear()
        return self._heard.wait(1)


@contextmanager
def connected(home: Path) -> Iterator[Speakers]:
    """Makes the speakers the default card of the programs that have this home."""
    path, speakers = home / "speakers", Speakers()
    os.mkfifo(path)
    (home / ".asoundrc").write_text(CONFIG.format(pipe=path, rate=RATE))
    pipe = os.open(path, os.O_RDWR | os.O_NONBLOCK)
    fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, BUFFER)
    thread = threading.Thread(target=speakers.play, args=(pipe,))
    thread.start()
    try:
        yield speakers
    finally:
        speakers.unplugged.set()
        thread.join()
        os.close(pipe)
