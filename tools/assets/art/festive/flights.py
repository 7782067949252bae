"""The bats and ghosts that cross the room, and a ghost in a net."""

from PIL import Image

from ..packing import Sheet, Sprite
from ..scenery.canvas import Canvas, spelled
from .shading import rounded
from .tug import spikes

# Left halves, with the wings up, level and down.
BATS = """
    v......... .......... ..........
    vv....V... ......V... ......V...
    vPv...VV.. ......VV.. ......VV..
    vPPv..VVVV ..vv..VVVV ......VVVV
    vPPPv.VVVV .vPPvvVVVV ....vvVVVV
    vPPPPvVVkV vPPPPPVVkV ..vvPPVVkV
    .PPPPPVVkV vPPPPPVVkV .vPPPPVVkV
    .P.PPPvVVV P.PP.PvVVV vPPPPPvVVV
    ....P.Pvwk ......Pvwk vPPP.PPvwk
    .......vvv .......vvv vPP....vvv
    ........v. ........v. vP......v.
    .......... .......... v.........
"""
GHOST = """
    .....Bww ...Bwwww ..Bwwwww ..wwwwww .Bwwwwww .BwwNNww .BwwNNww .BwwNNww wBqqwwww wwwwwwwN BwwwwwwN .Bwwwwww
    .Bwwwwww .Bwwwwww
"""
HEMS = (".BBwB.BwwB.BwBB. .Bb....bb....bB.", ".bBwwBBBBBBwwBb. ...bb..bb..bb...")


def _whole(half: Canvas) -> Canvas:
    whole = Canvas(2 * half.width, half.height)
    whole.stamp(half, 0, 0)
    whole.stamp(half.flipped(), half.width, 0)
    return whole


def bat(frame: int) -> Image.Image:
    rows = [line.split()[(0, 1, 2, 1)[frame]] for line in BATS.strip().splitlines()]
    bob = ["."] if frame == 3 else []
    return _whole(spelled(" ".join((bob + rows)[: len(rows)]))).outlined("w").image()


def ghost(frame: int) -> Canvas:
    sheet = Canvas(16, 16)
    sheet.stamp(_whole(spelled(GHOST)), 0, 0)
    sheet.stamp(spelled(HEMS[frame]), 0, 14)
    return sheet.outlined("I")


def trap(frame: int) -> Image.Image:
    """A burst shows the ghost, a net scoops it up, and it sinks into the mesh."""
    catch = Canvas(24, 24)
    if frame == 0:
        rounded(catch, spikes(catch, 9.5, 12), "OoyY", 1)
        catch.stamp(ghost(0), 3, 3)
        return catch.image()
    level = 18 - 2 * frame
    hoop = catch.ellipse(9.5, level, 9, 2) & ~catch.ellipse(9.5, level - 0.5, 7.5, 1)
    bag = catch.ellipse(9.5, level, 8, 22 - level) & (catch.y > level)
    rounded(catch, catch.line((18, level), (22, level - 10), width=2), "kOot", 1)
    catch.fill(catch.grown(bag | hoop), "k")
    catch.fill(hoop, "O")
    catch.stamp(ghost(frame % 2), 1, frame)
    catch.fill(bag & ~catch.where("wB"), "i")
    catch.fill(bag & (((catch.x + catch.y) % 4 == 1) | ((catch.x - catch.y) % 4 == 1)) | catch.border(bag), "e")
    catch.fill(hoop & (catch.y >= level), "o")
    catch.fill(catch.rim(hoop, 0, -1) & (catch.y >= level), "Y")
    if frame == 2:
        for x, y in ((0, 0), (17, 0), (21, 19)):
            catch.stamp(spelled(".Y. YwY .Y."), x, y)
    return catch.image()


def sprites() -> Sheet:
    return {
        "flying-bat": Sprite([bat(frame) for frame in range(4)]),
        "flying-ghost": Sprite([ghost(frame).image() for frame in range(2)]),
        "ghost-trap": Sprite([trap(frame) for frame in range(3)]),
    }
