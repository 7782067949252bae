"""What the player can unlock: hats for the cat, pointers and candle flames."""

from PIL import Image

from .figures import large_paws, prizes
from .figures.layers import outlined, shaded, stack
from .figures.stencils import Stencils
from .packing import Sheet, Sprite

HATS = Stencils("hats", (28, 20))
PAWS = Stencils("paws", (20, 22))
FLAMES = Stencils("flames", (10, 14))
# Light, fur, shade, bean, bean's shade and outline.
PAW_TONES = {"paw": "wweqru", "paw-ginger": "YoOwYu", "paw-bone": "VpPwek", "paw-ghost": "wBbvPN"}
# From the edge to the heart.
FLAME_TONES = {"flame": "OoYw", "flame-blue": "IbBw", "flame-green": "GgLw"}
WISP_TOP = 16


def _paw(name: str, frame: int) -> Image.Image:
    light, fur, shade, bean, bean_shade, outline = tuple(PAW_TONES[name])
    shape = PAWS.draw(f"fur-{frame}")
    if name == "paw-ghost":
        shape = stack(PAWS.draw("wisp"), shape.crop((0, 0, shape.width, WISP_TOP)))
    far_edge = "v" if name == "paw-bone" else shade
    coat = shaded(shape, fur, ((2, 1, shade), (1, 0, far_edge), (0, 1, far_edge), (-1, 0, light), (0, -1, light)))
    marks = {"paw-bone": [f"bones-{frame}"], "paw-ginger": [f"beans-{frame}", "stripes"]}.get(name, [f"beans-{frame}"])
    paw = outlined(stack(coat, PAWS.draw(*marks, ink={"1": bean, "2": bean_shade})), outline)
    return stack(paw, PAWS.draw("taps")) if frame else paw


def _flame(name: str, frame: int) -> Image.Image:
    ink = dict(zip("1234", FLAME_TONES[name], strict=True))
    return FLAMES.draw(f"flame-{frame}", ink=ink)


def sheet() -> Sheet:
    hats = {
        f"hat-{hat}": Sprite([outlined(HATS.draw(hat), "k")]) for hat in ("witch", "pumpkin", "crown", "top", "bow")
    }
    paws = {name: Sprite([_paw(name, frame) for frame in range(2)]) for name in PAW_TONES}
    flames = {name: Sprite([_flame(name, frame) for frame in range(4)]) for name in FLAME_TONES}
    return hats | paws | large_paws.sprites(PAW_TONES) | flames | prizes.sprites()
