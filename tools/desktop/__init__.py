"""Provides a throw-away X11 desktop that runs one program at a time, presses its keys and watches its frames.

The screen is an Xvfb server's, exactly as large as the window, so both have the same coordinates. Input goes in by
XTEST, and each frame presented comes back as a DAMAGE event.
"""

import ctypes
import mmap
import os
import select
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .speakers import Speakers, connected

Pixels = NDArray[np.uint8]
Point = tuple[int, int]

WIDTH, HEIGHT = 1280, 720
# No decorations and no key bindings, so that the window fills the screen and gets every key.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<applications><application class="*"><decor>no</decor></application></applications>
<theme><keepBorder>no</keepBorder></theme><keyboard/>
</openbox_config>"""
# Whatever could lead a program to the real desktop, or change the size of its window.
NOT_INHERITED = ("XDG_", "WAYLAND_", "DBUS_", "PULSE_", "PIPEWIRE_", "WINIT_", "XAUTHORITY")
RAW_RECTANGLES = 0
# XDamageNotifyEvent as far as its area, and the size of any XEvent.
DAMAGE_EVENT, EVENT_SIZE = struct.Struct("iLiPLLiiLhhHH"), 192


def wait_for(condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + 20
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.02)


class Desktop:
    """Controls the desktop that `open_desktop` makes."""

    # A live view of the screen: rows of RGB.
    screen: Pixels
    # The last launch: the process, and the seconds that its first picture took.
    program: subprocess.Popen[bytes]
    launch_time: float
    # After `add_sound_card`.
    speakers: Speakers

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup
        self.home = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="black-cat-arcade-")))
        self._env = {name: value for name, value in os.environ.items() if not name.startswith(NOT_INHERITED)}
        self._env |= {"HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home), "WINIT_X11_SCALE_FACTOR": "1"}
        self._env["LANGUAGE"] = "en"
        # A card that does not exist keeps the real speakers quiet.
        (self.home / ".asoundrc").write_text("pcm.!default { type hw card 31 }\n")
        self._start_screen()
        self._connect()

    @contextmanager
    def child(self, *command: str | Path, errors: int = subprocess.DEVNULL) -> Iterator[subprocess.Popen[bytes]]:
        with subprocess.Popen(command, env=self._env, stdout=subprocess.PIPE, stderr=errors) as child:
            try:
                yield child
            finally:
                child.terminate()
                try:
                    child.wait(3)
                except subprocess.TimeoutExpired:
                    child.kill()

    @contextmanager
    def setting(self, **variables: str) -> Iterator[None]:
        before, self._env = self._env, self._env | variables
        try:
            yield
        finally:
            self._env = before

    def _start(self, *command: str | Path) -> subprocess.Popen[bytes]:
        return self._cleanup.enter_context(self.child(*command))

    def _start_screen(self) -> None:
        options = f"-displayfd 1 -nolisten tcp -noreset -nocursor -screen 0 {WIDTH}x{HEIGHT}x24"
        server = self._start("Xvfb", *options.split(), "-fbdir", self.home)
        if not (number := server.stdout and server.stdout.readline().strip()):
            raise RuntimeError("Xvfb did not start")
        self._env["DISPLAY"] = f":{number.decode()}"
        config, ready = self.home / "openbox.xml", self.home / "ready"
        config.write_text(OPENBOX_CONFIG)
        self._start("openbox", "--sm-disable", "--config-file", config, "--startup", f"touch '{ready}'")
        wait_for(ready.exists, "Openbox")
        # The screen is kept in an XWD file, which ends with its BGRX pixels.
        with open(self.home / "Xvfb_screen0", "rb") as file:
            dump = np.frombuffer(mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ), np.uint8)
        self.screen = dump[-HEIGHT * WIDTH * 4 :].reshape(HEIGHT, WIDTH, 4)[..., 2::-1]

    def _connect(self) -> None:
        self._x11, self._xtest, xdamage = map(ctypes.CDLL, ("libX11.so.6", "libXtst.so.6", "libXdamage.so.1"))
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(self._env["DISPLAY"].encode()))
        self._cleanup.callback(self._x11.XCloseDisplay, self._display)
        first_event = ctypes.c_int()
        xdamage.XDamageQueryExtension(self._display, ctypes.byref(first_event), ctypes.byref(ctypes.c_int()))
        self._damage_event = first_event.value
        root = ctypes.c_ulong(self._x11.XDefaultRootWindow(self._display))
        xdamage.XDamageCreate(self._display, root, RAW_RECTANGLES)

    def add_sound_card(self) -> None:
        self.speakers = self._cleanup.enter_context(connected(self.home))

    @contextmanager
    def running(self, *command: str | Path) -> Iterator[None]:
        """Starts a program, waits for its first picture (one of more than three colours), and ends it afterwards."""
        wait_for(lambda: not self.screen[::8].any(), "an empty screen")
        self.point_at((0, HEIGHT // 2))
        log = self.home / "program.log"
        self.skip_frames()
        start = time.monotonic()
        with open(log, "wb") as file, self.child(*command, errors=file.fileno()) as self.program:
            while self.program.poll() is None and time.monotonic() < start + 30:
                if (at := self.next_frame(0.2)) and np.count_nonzero(np.bincount(self.screen[::8, :, 1].ravel())) > 3:
                    self.launch_time = at - start
                    break
            else:
                raise RuntimeError(f"{command[0]} showed no picture\n{log.read_text()}")
            yield
            if self.program.poll() is not None:
                raise RuntimeError(f"{command[0]} ended early\n{log.read_text()}")

    def next_frame(self, patience: float) -> float | None:
        """Returns the `time.monotonic` of the next frame on the screen, unless none comes in `patience` seconds."""
        deadline, event = time.monotonic() + patience, ctypes.create_string_buffer(EVENT_SIZE)
        while True:
            while self._x11.XPending(self._display):
                self._x11.XNextEvent(self._display, event)
                kind, *_, y, _, height = DAMAGE_EVENT.unpack_from(event)
                # A frame may come in bands, from the top down.
                if kind == self._damage_event and y + height >= HEIGHT:
                    return time.monotonic()
            left = max(deadline - time.monotonic(), 0)
            if not select.select([self._x11.XConnectionNumber(self._display)], [], [], left)[0]:
                return None

    def skip_frames(self) -> None:
        """Forgets the frames presented so far."""
        self._x11.XSync(self._display, True)

    def frames(self, seconds: float) -> Iterator[float]:
        """Yields the time of each frame from now on."""
        self.skip_frames()
        deadline = time.monotonic() + seconds
        while (at := self.next_frame(deadline - time.monotonic())) and at < deadline:
            yield at

    def moments(self, seconds: float) -> Iterator[tuple[float, bool]]:
        """Yields the time, and whether a frame has just come: at each frame, and often while there are none."""
        self.skip_frames()
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            at = self.next_frame(0.02)
            yield at or time.monotonic(), at is not None

    def key(self, *names: str) -> None:
        for name in names:
            keysym = ctypes.c_ulong(self._x11.XStringToKeysym(name.encode()))
            self._tap(self._xtest.XTestFakeKeyEvent, self._x11.XKeysymToKeycode(self._display, keysym) & 0xFF)

    def point_at(self, point: Point) -> None:
        self._xtest.XTestFakeMotionEvent(self._display, 0, *point, ctypes.c_ulong(0))
        self._x11.XFlush(self._display)

    def click(self, point: Point | None = None) -> None:
        if point:
            self.point_at(point)
        self._tap(self._xtest.XTestFakeButtonEvent, 1)

    def _tap(self, send: Callable[..., int], code: int) -> None:
        for down in (True, False):
            send(self._display, code, down, ctypes.c_ulong(0))
        self._x11.XFlush(self._display)

    def minimise(self) -> None:
        window = ctypes.c_ulong()
        self._x11.XGetInputFocus(self._display, ctypes.byref(window), ctypes.byref(ctypes.c_int()))
        self._x11.XIconifyWindow(self._display, window, 0)
        self._x11.XFlush(self._display)
        wait_for(lambda: not self.screen[::8].any(), "an empty screen")


@contextmanager
def open_desktop() -> Iterator[Desktop]:
    with ExitStack() as cleanup:
        yield Desktop(cleanup)
