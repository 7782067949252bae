"""The prize counter's pointers: open, and then pressing."""

from PIL import Image

from .layers import moved, outlined, painted, shaded, stack, within
from .stencils import Stencils

SIZE = (20, 22)
PAWS = Stencils("paws", SIZE)
EXTRAS = Stencils("prize_paws", SIZE)


def _coat(frame: int, tones: str) -> Image.Image:
    light, fur, shade = tuple(tones)
    edges = ((2, 1, shade), (1, 0, shade), (0, 1, shade), (-1, 0, light), (0, -1, light))
    return shaded(PAWS.draw(f"fur-{frame}"), fur, edges)


def _beans(frame: int, tones: str) -> Image.Image:
    return PAWS.draw(f"beans-{frame}", ink=dict(zip("12", tones, strict=True)))


def _candy(frame: int) -> Image.Image:
    stripes = painted(SIZE, lambda x, y: "k" if (x + y - frame) % 6 < 3 else ".")
    return stack(_coat(frame, "wwe"), within(_coat(frame, "LgG"), stripes), _beans(frame, "rR"))


def _mummy(frame: int) -> Image.Image:
    coat = _coat(frame, "wwe")
    wraps = moved(EXTRAS.draw("bandages"), 0, frame)
    return stack(coat, within(wraps, coat), moved(EXTRAS.draw("peep"), 0, frame), EXTRAS.draw("loose-end"))


def _patchwork(frame: int) -> Image.Image:
    def patch(tones: str, left: int, top: int) -> Image.Image:
        return within(_coat(frame, tones), painted(SIZE, lambda x, y: "k" if x >= left and y >= top else "."))

    coat = stack(_coat(frame, "LgG"), patch("VVv", 10, 0), patch("BbI", 0, 16))
    return stack(coat, _beans(frame, "Pp"), within(EXTRAS.draw("seams"), coat), EXTRAS.draw("bolts"))


def _crab(frame: int) -> Image.Image:
    return EXTRAS.draw(f"crab-{frame}")


def _dragon(frame: int) -> Image.Image:
    coat = _coat(frame, "YyO")
    scales = painted(SIZE, lambda x, y: "o" if y > 6 and (x + 2 * (y // 2)) % 4 in ((0,), (1, 3))[y % 2] else ".")
    return stack(coat, within(scales, coat), _beans(frame, "Gf"), EXTRAS.draw(f"claws-{frame}", "bracelet"))


DRAWINGS = {"candy": _candy, "mummy": _mummy, "patchwork": _patchwork, "crab": _crab, "dragon": _dragon}


def frames(name: str) -> list[Image.Image]:
    rest, pressed = (outlined(DRAWINGS[name](frame), "u") for frame in range(2))
    return [rest, stack(pressed, PAWS.draw("taps"))]
