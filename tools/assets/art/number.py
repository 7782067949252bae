"""The séance of the number game."""

from PIL import Image

from translations import ENGLISH

from .figures import ghost, keycaps
from .figures.layers import outlined, stack
from .figures.stencils import Stencils
from .packing import Sheet, Sprite
from .writing.sign import Sign

CANDLE = Stencils("candle", (26, 26))
SMOKE = Stencils("smoke", (10, 14))
GUST = Stencils("gust", (24, 14))
SKULL = Stencils("skull", (14, 14))
# Lit, dimmed and out, in the order of the signs in the candle's grid.
CANDLE_TONES = ("weYyoyOtUuo", "elelSltUUuO", "NdiddNIiNSl")


def _candle(tones: str) -> Image.Image:
    ink = dict(zip("1234567890+", tones, strict=True))
    return stack(outlined(CANDLE.draw("dish", "candle", ink=ink), "k"), CANDLE.draw("wick", ink=ink))


def _skull(tones: str, *parts: str) -> Image.Image:
    return outlined(SKULL.draw(*parts, ink=dict(zip("12345", tones, strict=True))), "k")


def signs(language: str) -> Sheet:
    return {"number-title": Sprite([keycaps.title(Sign("number-title", language))])}


def sheet() -> Sheet:
    return ghost.sprites() | {
        "candle": Sprite([_candle(tones) for tones in CANDLE_TONES]),
        "smoke": Sprite([SMOKE.draw(f"smoke-{frame}") for frame in range(4)]),
        "gust": Sprite([outlined(GUST.draw(f"gust-{frame}"), "i") for frame in range(3)]),
        "skull": Sprite([_skull("welpo", "skull"), _skull("Iiikk", "skull", "crack")]),
        **signs(ENGLISH),
    }
