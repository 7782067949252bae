"""Nine Lives: its bosses, cats, doors and moons, and its place on the menu."""

from collections.abc import Callable

from .packing import Sheet, Sprite
from .scenery.canvas import Canvas
from .tower import beacon, bosses, climbers, doors, marks, mist, model, moons, overlords


def _animated(draw: Callable[[int], Canvas], frames: int) -> Sprite:
    return Sprite([draw(frame).image() for frame in range(frames)])


def sheet() -> Sheet:
    portraits = {f"boss-{name}": _animated(draw, 2) for name, draw in (bosses.PORTRAITS | overlords.PORTRAITS).items()}
    ways = {
        f"door-{game}": Sprite([doors.door(style, ajar).image() for ajar in (False, True)])
        for game, style in doors.DOORS.items()
    }
    modes = {f"mode-lives-{phase + 1}": Sprite([moons.mode(phase)]) for phase in range(moons.COUNT)}
    others = {
        "moon": _animated(moons.moon, moons.COUNT),
        "lamp": _animated(model.lamp, 2),
        "lamp-lit": _animated(beacon.lit, beacon.FRAMES),
        "lamp-dark": Sprite([beacon.dark().image()]),
        "door-haunted": _animated(doors.haunting, 2),
        "cabinet-lives": _animated(model.cabinet, 4),
        "fog-bank": _animated(mist.fog_bank, mist.FRAMES),
        "omen": _animated(mist.omen, 2),
    }
    return portraits | ways | modes | others | marks.sprites() | climbers.sprites()
