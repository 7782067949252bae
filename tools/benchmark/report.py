"""Sets a measurement beside its target."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    game: str
    baseline: str
    ratio: str
    target: str
    passed: bool

    def __str__(self) -> str:
        return "| " + " | ".join([*self[:5], "pass" if self.passed else "**fail**"]) + " |"


def relative(what: str, game: float, baseline: float, unit: str, most: float) -> Row:
    ratio = game / baseline
    return Row(what, f"{game:.1f}{unit}", f"{baseline:.1f}{unit}", f"{ratio:.2f}×", f"≤ {most}×", ratio <= most)


def absolute(what: str, game: float, baseline: float | None, unit: str, most: float) -> Row:
    other = "" if baseline is None else f"{baseline:.1f}{unit}"
    return Row(what, f"{game:.1f}{unit}", other, "", f"≤ {most}{unit}", game <= most)
