"""Paints the marquees, fitting each language's words between the ornaments."""

from dataclasses import dataclass

from ..scenery.canvas import Canvas
from ..writing.capitals import BOLD, NARROW
from ..writing.glyphs import IDEOGRAPH, Cut, Shape, capital, joined
from ..writing.sign import Sign

_CAPITAL = 7
# The least space between an ornament and the letters.
_CLEARANCE = 2


@dataclass(frozen=True)
class Board:
    """A board is the area that a sign's ink may cover. It is centred on its sprite."""

    width: int
    rows: range
    # The tops of two lines that have no accents to make way for.
    tops: tuple[int, int]
    # The line that the ornaments would rather flank, and the middle of the left one when nothing crowds it.
    ornament_line: int
    ornament_x: int


def _inked(line: Shape, inks: str, height: int = _CAPITAL) -> Canvas:
    canvas = Canvas(line.width, len(line.mask))
    canvas.ramp(line.mask, (canvas.y - line.rise) / (height // 2 + 1), inks)
    return canvas


def lettered(text: str, inks: str) -> Canvas:
    """Inks are the colours of the upper and lower halves."""
    return _inked(joined([capital(letter, BOLD) for letter in text]), inks)


def _set(sign: Sign, cut: Cut, stoop: int) -> list[Shape]:
    lines = sign.lines(1 if sign.ideographic else 2)
    # A few ideographs are spaced out, to fill the board as the capitals do.
    gap = 2 if sign.ideographic and len(sign.text) <= 3 else 1
    return [joined([sign.shape(letter, cut, stoop) for letter in line], gap) for line in lines]


def _tops(board: Board, lines: list[Shape], height: int) -> list[int] | None:
    """Moves the lines as little as will keep them on the board and a row apart."""
    places = [range(board.rows.start + line.rise, board.rows.stop - line.depth + 1) for line in lines]
    if len(lines) == 1:
        middle = (sum(board.tops) + _CAPITAL - height + 1) // 2
        return min(([top] for top in places[0]), key=lambda tops: abs(tops[0] - middle), default=None)
    apart = lines[0].depth + 1 + lines[1].rise
    pairs = ([upper, lower] for upper in places[0] for lower in places[1] if lower - upper >= apart)

    def cost(tops: list[int]) -> tuple[bool, int]:
        # The first row is a last resort, since the outline of an accent there nicks the frame.
        return tops[0] == places[0].start, (tops[0] - board.tops[0]) ** 2 + (tops[1] - board.tops[1]) ** 2

    return min(pairs, key=cost, default=None)


def _fitted(sign: Sign, board: Board, height: int) -> tuple[list[Shape], list[int]]:
    for cut in (BOLD, NARROW):
        width = max(line.width for line in _set(sign, cut, 0))
        if width <= board.width:
            break
    else:
        raise sign.error(f"is {width} pixels wide at its narrowest, and there is room for {board.width}")
    for stoop in range(3):
        lines = _set(sign, cut, stoop)
        if tops := _tops(board, lines, height):
            return lines, tops
    raise sign.error("has more accents above and below its lines than there is room for")


def paint_sign(
    canvas: Canvas, sign: Sign, board: Board, inks: str, outline: str, ornaments: tuple[Canvas, Canvas]
) -> None:
    height = IDEOGRAPH if sign.ideographic else _CAPITAL
    lines, tops = _fitted(sign, board, height)
    middle = canvas.width // 2
    for line, top in zip(lines, tops, strict=True):
        canvas.hang(_inked(line, inks, height).outlined(outline), middle, top - line.rise - 1)

    # The ornaments step aside for a long line, then move to the other line, and are left out if that is long too.
    reach = ornaments[0].width // 2
    for index in sorted(range(len(lines)), key=lambda index: index != board.ornament_line):
        x = min(board.ornament_x, middle - (lines[index].width + 1) // 2 - _CLEARANCE - reach - 1)
        if x - reach >= middle - board.width // 2:
            for ornament, place in zip(ornaments, (x, canvas.width - 1 - x), strict=True):
                canvas.hang(ornament, place, tops[index] + (height - ornament.height + 1) // 2)
            return
