"""The menu's seaside pier, under any sky."""

from random import Random

import numpy as np

from ..packing import Sheet
from . import funfair, motion
from .backdrop import BAND, BOTTOM_BAND, backdrop
from .canvas import Canvas, Mask, mirrored, spelled
from .light import DARK, WARM, glow, light, stand_with_shadow
from .props import FAR_BAT, candle, pumpkin
from .sky import Sky, aurora, cloud, haloed_moon, stars

HORIZON, DECK, DECK_EDGE = 243, 285, 392
MOON = (442, 160)
MASTS = (98, 542)

_LANTERN = "...k ..kk .OOo Ooyy OyYw OyYw OoyY .Ooo ..kk ...O"
_LANTERN_INKS = ("", "OP ov yV Yw", "", "OG og yL")
_LAMP = """
    ......k .....kk ....kkI ..kkkii kkkkkkk .koyyYY .koyYww .koyYww ..koYYw ..koyYY ..kOoyy ...kkkk ....kkk .....kk
"""
_SWEETS = ("q.rq.q qrwrrq q.rr.q", "..w.. .ooo. yyyyy", "g.Gg.g gGLGGg g.GG.g", "V.vV.V VvwvvV V.vv.V")
# Pumpkins as x, ground, radius and face.
_PUMPKINS = (
    (150, 297, 8, 0), (127, 312, 15, 0), (149, 320, 6, None), (110, 326, 8, None), (491, 299, 7, None),
    (512, 318, 14, 1), (493, 324, 8, 0), (40, 305, 12, 1), (60, 310, 7, None), (590, 310, 13, 0), (612, 304, 8, None),
    (200, 386, 12, 1), (180, 388, 7, None), (450, 387, 11, 0),
)  # fmt: skip


def pier(sky: Sky) -> tuple[Canvas, Sheet]:
    """Returns the backdrop and its moving props."""
    scene = backdrop(sky.air[0])
    _sky(scene, sky)
    _sea(scene, sky)
    funfair.draw(scene, HORIZON, sky)
    _railing(scene, sky)
    _deck(scene)
    _underside(scene, sky)
    _lanterns(scene)
    _clutter(scene)
    return scene, _props(scene, sky)


def _props(scene: Canvas, sky: Sky) -> Sheet:
    front = backdrop(".")
    funfair.landmarks(front, HORIZON, sky)
    _railing(front, sky)
    _lanterns(front)
    _clutter(front)
    clear = ~front.solid()
    wheels = (funfair.with_wheel(scene, HORIZON, step) for step in range(funfair.WHEEL_STEPS))
    beams = (funfair.with_beam(scene, HORIZON, step) for step in range(funfair.BEAM_STEPS))
    swells = [_with_swell(scene, clear, step // 2) for step in range(8)]
    return motion.flames(scene) | {
        "wheel": motion.overlay(scene, wheels, clear),
        "beam": motion.overlay(scene, beams, clear, roams=True),
        "glint-fair": motion.overlay(scene, swells, clear & scene.rect(70, HORIZON, 116, 20)),
        "glint-moon": motion.overlay(scene, swells, clear & scene.rect(390, HORIZON, 104, 20)),
        "fog": motion.fog(500, HORIZON + 6, 62, 8, 3, sky.sea[2:4]),
    }


def _with_swell(scene: Canvas, water: Mask, step: int) -> Canvas:
    """Slides each row of reflections a pixel to one side or the other."""
    view = scene.copy()
    for y in range(HORIZON + 7, HORIZON + 20):
        slide = (0, 1, 0, -1)[(step + y // 2) % 4]
        view.pixels[y] = np.where(np.roll(water[y], slide), np.roll(scene.pixels[y], slide), scene.pixels[y])
    return view


def _sky(scene: Canvas, sky: Sky) -> None:
    level = np.interp(scene.y, (0, 90, 168, 212, HORIZON), (0.2, 1, 2, 3, 4.3))
    scene.ramp(scene.rows(0, HORIZON), level + (scene.noise(1, 60, 4) - 0.5) * 0.25, sky.air, 0.45)
    stars(scene, 215, 330)
    if sky.aurora:
        aurora(scene, (96, 178), 56, ceiling=BAND)
    haloed_moon(scene, *MOON, 36, sky)
    clouds = ((446, 203, 92), (362, 194, 60), (196, 168, 84), (545, 150, 80), (20, 190, 100), (270, 216, 110))
    for seed, (x, y, width) in enumerate((*clouds, (230, 80, 120), (420, 96, 90), (70, 110, 90), (560, 74, 70))):
        if not sky.aurora or seed in (0, 4):
            scene.stand(cloud(width, seed, sky.cloud), x, y)
    for x, y in ((450, 133), (464, 147), (330, 92), (344, 84), (590, 170)):
        scene.hang(spelled(FAR_BAT).recoloured("kd"), x, y)


def _sea(scene: Canvas, sky: Sky) -> None:
    water = scene.rows(HORIZON, DECK)
    ripples = scene.noise(2, 9, 1)
    scene.ramp(water, np.interp(scene.y, (HORIZON, HORIZON + 7, DECK), (2.2, 1.2, 0.4)) + ripples**3 * 1.7, sky.sea[:4])
    path = 1 - np.abs(scene.across(MOON[0])) / (40 + (scene.y - HORIZON).clip(0) * 1.6)
    scene.fill(water & (path + ripples > 1.05) & (ripples > 0.4), sky.sea[3])
    scene.fill(water & (path + ripples > 1.35) & (ripples > 0.55), sky.sea[4])


def _railing(scene: Canvas, sky: Sky) -> None:
    top = DECK - 21
    braces = ((scene.x + scene.y) % 16 < 2) | ((scene.x - scene.y + 2) % 16 < 2)
    scene.fill(scene.rows(top + 3, DECK - 3) & braces, "d")
    for rail in (scene.rows(top, top + 3), scene.rows(DECK - 5, DECK - 2)):
        scene.bevel(rail, "kdP")
    scene.fill(scene.rows(top, top + 1) & (scene.noise(4, 12, 1) > 0.45), sky.cloud[2])
    for x in range(0, scene.width, 32):
        post = scene.rect(x - 2, top - 2, 5, 23) | scene.ellipse(x, top - 4, 2, 2)
        scene.bevel(post, "kdp")
        scene.fill(scene.rim(post, 1, -1) & (scene.y < top), sky.cloud[2])


def _deck(scene: Canvas) -> None:
    dice, y, depth = Random(5), DECK, 4.0
    grain = scene.noise(6, 22, 1)
    # Each plank takes the light a little differently, which keeps the pools from looking stencilled.
    catch = (grain - 0.5) * 0.55
    while y < DECK_EDGE:
        height = min(int(depth), DECK_EDGE - y)
        row = scene.rows(y, y + height)
        scene.fill(row, "p")
        scene.fill(row & (grain > 0.8), "u")
        scene.fill(scene.rows(y, y + 1) & (grain > 0.35), "P")
        scene.fill(scene.rows(y + height - 1, y + height), "d")
        for x in range(dice.randrange(80), scene.width, 80):
            x += dice.randrange(-16, 16)
            catch += scene.rect(x, y, 80, height) * dice.uniform(-0.2, 0.2)
            scene.fill(scene.line((x, y), (x + (x - 320) * height / 260, y + height - 1)), "d")
            for side in (-3, 4) if height > 5 else ():
                scene.dot(x + side, y + height // 2 - 1, "d")
        y, depth = y + height, depth + 0.6
    deck = scene.rows(DECK, DECK_EDGE)
    pools = [scene.distance(x, y + 2, size * 3.3, size * 1.4) for x, y, size, face in _PUMPKINS if face is not None]
    pools.append(scene.distance(320, 303, 200, 19) * 0.8 + 0.2)
    warmth = (1 - np.minimum.reduce(pools)) * 2.4 + 0.8 + catch
    light(scene, warmth.clip(0, 2.9), WARM, 0, deck)
    scene.swap(deck & (warmth < 1) & (scene.distance(320, 292, 330, 52) + catch * 0.5 > 1), "pd ud Pp dk")
    scene.swap(scene.rows(DECK, DECK + 2), DARK)


def _underside(scene: Canvas, sky: Sky) -> None:
    below = scene.rows(DECK_EDGE, scene.height)
    # The piles end above the bottom band, which is open water with an even swell.
    swell = np.interp(scene.y, (408, BOTTOM_BAND - 6), (0, 1.9))
    scene.ramp(below, scene.noise(8, 16, 1.5) ** 2 * swell + swell * 0.3, sky.sea)
    for x in range(0, scene.width, 80):
        brace = scene.line((x, 402), (x + 80, 418), width=3) | scene.line((x + 80, 402), (x, 418), width=3)
        scene.bevel(brace, "kkp")
    for x in range(0, scene.width, 80):
        foam = scene.border(scene.ellipse(x, 427, 12, 3)) & (scene.noise(9, 4, 1) > 0.35)
        scene.fill(foam, sky.sea[3])
        pile = scene.rect(x - 5, DECK_EDGE, 11, 36)
        scene.ramp(pile, scene.across(x - 5) / 2, "kddpPd")
        scene.swap(pile & (scene.y + scene.noise(10, 2, 30) * 14 > 424), "df pf PG")
    scene.bevel(scene.rows(DECK_EDGE, DECK_EDGE + 9), "kuU")
    scene.fill(scene.rows(DECK_EDGE + 4, DECK_EDGE + 6) & ((scene.x + 1) % 40 < 2), "t")


def _lanterns(scene: Canvas) -> None:
    left, right = MASTS
    for start, span, sag in ((left, right - left, 46), (right, scene.width - right + left, 26)):
        wire = [(start + step, 134 + sag * (1 - (2 * step / span - 1) ** 2)) for step in range(span + 1)]
        scene.fill(scene.line(*wire), "d")
        for index, (x, y) in enumerate(wire[14:-6:16]):
            # Only bulbs hang behind the logo and the cat.
            if 200 < x < 470:
                scene.hang(spelled("d y o"), int(x), round(y) + 1)
            else:
                glow(scene, x, y + 6, 11, "nN Np iP pP um du fs", 1)
                scene.hang(mirrored(_LANTERN).recoloured(_LANTERN_INKS[index % 4]), int(x), round(y))
    for x in MASTS:
        glow(scene, x, 124, 24, "nN Np iP pP Pv um du mR")
        mast = scene.rect(x - 1, 130, 4, 160) | scene.rect(x - 3, 268, 8, 22) | scene.rect(x - 5, 286, 12, 5)
        scene.bevel(mast | scene.rect(x - 3, 134, 8, 3) | scene.rect(x - 2, 200, 6, 3), "kdP")
        scene.stand(mirrored(_LAMP), x, 131)


def _clutter(scene: Canvas) -> None:
    stand_with_shadow(scene, _barrel(), 521, 298)
    glow(scene, 517, 259, 13, steps=1)
    scene.stand(candle(8), 517, 272)
    scene.stand(candle(4), 525, 273)
    for x, ground, radius, face in sorted(_PUMPKINS, key=lambda entry: entry[1]):
        stand_with_shadow(scene, pumpkin(radius, face), x, ground)
    for index, (x, y) in enumerate(((132, 326), (141, 334), (122, 338), (508, 331), (520, 338), (497, 340))):
        scene.stand(spelled(_SWEETS[index % 4]).outlined("d"), x, y)


def _barrel() -> Canvas:
    barrel = Canvas(23, 28)
    body = barrel.ellipse(11, 14, 11, 24)
    barrel.ramp(body, barrel.x / 3, "UttUUuuP")
    barrel.swap(body & (barrel.x % 4 == 1), DARK)
    for y in (7, 20):
        barrel.ramp(body & barrel.rim(barrel.ellipse(11, y, 13, 3), 0, 2), barrel.x / 4, "SlSscI")
    barrel.fill(barrel.rows(0, 2), ".")
    barrel.bevel(barrel.ellipse(11, 2, 9, 2), "OtU")
    return barrel.outlined("d")
