"""Provides as much of a screen reader as can press a button, over AT-SPI on a bus of the desktop's own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from jeepney import DBusAddress, Properties, new_method_call
from jeepney.io.blocking import DBusConnection, open_dbus_connection

from . import Desktop

# A program's name on the bus, and the path of one of its controls.
Control = tuple[str, str]

ROOT: Control = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")
LAUNCHER: Control = ("org.a11y.Bus", "/org/a11y/bus")
PATIENCE = 10


def address(control: Control, interface: str) -> DBusAddress:
    return DBusAddress(control[1], control[0], f"org.a11y.{interface}")


class Reader:
    def __init__(self, bus: DBusConnection) -> None:
        self._bus = bus

    def find_button(self, name: str) -> Callable[[], None]:
        """Returns a function that presses the button, so that the search need not be timed."""
        for control in self._under(ROOT):
            question = Properties(address(control, "atspi.Accessible")).get("Name")
            if self._bus.send_and_get_reply(question, timeout=PATIENCE).body[0][1] == name:
                press = new_method_call(address(control, "atspi.Action"), "DoAction", "i", (0,))
                return lambda: self._bus.send(press)
        raise RuntimeError(f"the screen reader finds no {name!r}")

    def _under(self, parent: Control) -> Iterator[Control]:
        question = new_method_call(address(parent, "atspi.Accessible"), "GetChildren")
        for child in self._bus.send_and_get_reply(question, timeout=PATIENCE).body[0]:
            yield child
            yield from self._under(child)


@contextmanager
def listening(desktop: Desktop) -> Iterator[Reader]:
    """Switches accessibility on for the programs that are started meanwhile."""
    with desktop.child("dbus-daemon", "--session", "--nofork", "--print-address") as daemon:
        if not (session := daemon.stdout and daemon.stdout.readline().decode().strip()):
            raise RuntimeError("D-Bus did not start")
        with open_dbus_connection(session) as bus:
            # This is the one switch that Orca sets.
            switch_on = Properties(address(LAUNCHER, "Status")).set("IsEnabled", "b", True)
            bus.send_and_get_reply(switch_on, timeout=PATIENCE)
            question = new_method_call(address(LAUNCHER, "Bus"), "GetAddress")
            (readers,) = bus.send_and_get_reply(question, timeout=PATIENCE).body
        with open_dbus_connection(readers) as bus, desktop.setting(DBUS_SESSION_BUS_ADDRESS=session):
            yield Reader(bus)
