"""What stands and flies in front of the menu's backdrop, and the thumbnails of its skies."""

from collections.abc import Callable
from functools import partial

from translations import ENGLISH

from .frontage.cabinet import CARDS, CAT, NUMBER, cabinet
from .frontage.clock import clock
from .frontage.logo import logo
from .packing import Sheet, Sprite
from .scenery.canvas import Canvas, mirrored, spelled
from .scenery.sky import AURORA, BLOOD, Sky, aurora, haloed_moon
from .writing.sign import Sign

# Left halves: wings up, level, down and rising.
_BAT = (
    "V....... VV...... vPV..... vpPV..V. .vpPV.vV .vppPvpp ..vpppyp ...v.vpp ......vp .......v",
    "........ ........ ......V. ..VVV.vV .VPPPVpp VPppppyp vpvppppp v..v.vpp ......vp .......v",
    "........ ......V. ......vV ....VVpp ..VVPpyp .VPppppp .Vppvvpp VPpv..vp Vpv....v v.......",
    "........ ......V. ...VV.vV ..VPPVpp .VPpppyp .Vpvpppp .Vv.vvpp .v....vp .......v ........",
)


def _bat(frame: int) -> Canvas:
    half = spelled(_BAT[frame]).recoloured("pd Pp")
    bat = Canvas(16, 10)
    bat.stamp(half, 0, 0)
    bat.stamp(half.flipped(), 8, 0)
    return bat


def _thumbnail(sky: Sky) -> Canvas:
    view = Canvas(40, 28)
    view.ramp(view.everywhere, 0.6 + view.y / 5.4, sky.air, 0.5)
    if sky.aurora:
        aurora(view, (13,), 11)
    for x, y in ((5, 5), (12, 8), (17, 4), (35, 15)):
        view.dot(x, y, "B")
    haloed_moon(view, 28, 10, 4 if sky.aurora else 6, sky)
    sea = view.rows(20, 28)
    view.ramp(sea, view.noise(1, 5, 1) * 2.4, sky.sea)
    view.fill(sea & (view.y % 2 == 0) & (abs(view.x - 28) < view.y % 3 + 2), sky.sea[4])
    view.stand(mirrored("....k ...kk ...kY ..kkk ...kk ...kk ...kk ...kk ..kkk .kkkk kkkkk"), 9, 22)
    frame = ~view.rect(2, 2, 36, 24)
    view.fill(frame, "t")
    view.fill(frame & ((view.x == 1) | (view.y == 1)), "o")
    view.fill(~view.rect(1, 1, 38, 26), "k")
    return view


def _animated(draw: Callable[[int], Canvas], frames: int) -> Sprite:
    return Sprite([draw(frame).image() for frame in range(frames)])


def signs(language: str) -> Sheet:
    liveries = {"cat": CAT, "cards": CARDS, "number": NUMBER}
    painters = {game: partial(cabinet, livery) for game, livery in liveries.items()} | {"night": partial(clock)}
    return {f"cabinet-{name}": _animated(partial(paint, Sign(name, language)), 4) for name, paint in painters.items()}


def sheet() -> Sheet:
    skies = {"blood": BLOOD, "aurora": AURORA}
    return {
        "logo": _animated(logo, 2),
        "bat": _animated(_bat, 4),
        **signs(ENGLISH),
        **{f"sky-{name}": Sprite([_thumbnail(sky).image()]) for name, sky in skies.items()},
    }
