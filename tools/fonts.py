"""Rebuilds the small pixel fonts with plain digits, and the Japanese and Chinese fonts cut down to their text."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

import translations
from bold_pixels import embolden
from plain_digits import SILKSCREEN_DIGITS, TINY5_DIGITS, redraw

FONTS = translations.ROOT / "assets/fonts"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "black-cat-arcade/fonts"


def span(first: int, last: int) -> set[str]:
    return set(map(chr, range(first, last + 1)))


# Every subset has ASCII, CJK punctuation and the full-width forms.
COMMON = span(0x20, 0x7E) | span(0x3000, 0x301F) | span(0xFF01, 0xFF5E) | set("\u00a0×·…“”‘’–—−•°«»・￥")
KANA = span(0x3041, 0x30FF)


@dataclass(frozen=True)
class Source:
    package: str
    font: str
    licence: str

    def fetch(self, member: str) -> Path:
        folder = CACHE / self.package.lstrip("@").replace("/", "-")
        if not (folder / member).exists():
            self._unpack(folder)
        return folder / member

    def _unpack(self, folder: Path) -> None:
        npm = shutil.which("npm") or sys.exit(f"Install npm, which fetches {self.package}")
        print(f"Fetching {self.package} into {CACHE}", file=sys.stderr)
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            command = [npm, "pack", "--loglevel=error", "--ignore-scripts", self.package]
            if subprocess.run(command, cwd=scratch, stdout=subprocess.DEVNULL).returncode:
                sys.exit(f"npm could not fetch {self.package}")
            with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
                for member in (self.font, self.licence):
                    content = archive.extractfile(f"package/{member}")
                    assert content
                    # Moved into place, so that an interrupted run leaves no half of a file in the cache.
                    partial = Path(scratch) / "partial"
                    partial.write_bytes(content.read())
                    (folder / member).parent.mkdir(parents=True, exist_ok=True)
                    partial.replace(folder / member)


@dataclass(frozen=True)
class Subset:
    file: str
    family: str
    source: Source
    language: str
    extra: set[str]
    has_bold: bool = False


def fusion(region: str) -> Source:
    name = f"fusion-pixel-12px-proportional-{region}"
    return Source(f"@fontsource/{name}@5.3.0", f"files/{name}-latin-400-normal.woff", "LICENSE")


def noto(region: str) -> Source:
    font = f"500Medium/NotoSans{region.upper()}_500Medium.ttf"
    return Source(f"@expo-google-fonts/noto-sans-{region}@0.4.3", font, "LICENSE_FONT")


SILKSCREEN = Source("@expo-google-fonts/silkscreen@0.4.2", "400Regular/Silkscreen_400Regular.ttf", "LICENSE_FONT")
TINY5 = Source("@expo-google-fonts/tiny5@0.4.0", "400Regular/Tiny5_400Regular.ttf", "LICENSE_FONT")
# A subset is a Modified Version under the OFL, so it may not carry the Reserved Font Name "Fusion Pixel".
SUBSETS = (
    Subset("FusionPixel-JP", "Black Cat Dots JP", fusion("jp"), "ja", KANA, has_bold=True),
    Subset("FusionPixel-SC", "Black Cat Dots SC", fusion("sc"), "zh-CN", set(), has_bold=True),
    Subset("NotoSans-JP", "Noto Sans JP Subset", noto("jp"), "ja", KANA),
    Subset("NotoSans-SC", "Noto Sans SC Subset", noto("sc"), "zh-CN", set()),
)


def characters(language: str) -> set[str]:
    if language not in translations.languages():
        return set()
    text = translations.path(language).read_text(encoding="utf-8-sig")
    escaped = {chr(int(code, 16)) for code in re.findall(r"\\u([0-9a-fA-F]{4})", text)}
    return (set(text) | escaped) - set("\n\t")


def rename(font: TTFont, family: str) -> None:
    compact = family.replace(" ", "")
    for number, name in {1: family, 2: "Regular", 3: compact, 4: family, 6: compact}.items():
        font["name"].removeNames(nameID=number)
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)


def write_subset(cut: Subset) -> None:
    # The list of languages shows each one's name, whichever is chosen.
    names = "".join(translations.message(language, "language-name") for language in translations.languages())
    used = characters(cut.language)
    font = TTFont(cut.source.fetch(cut.source.font), recalcTimestamp=False)
    # What English also uses, such as the letters of the on-screen keyboard, comes from the fallback font.
    if lacking := sorted(used - characters(translations.ENGLISH) - set(map(chr, font.getBestCmap()))):
        print(f"{cut.file} has no {' '.join(map(repr, lacking))}, which {cut.language} uses", file=sys.stderr)
    # The names kept are the copyright, the version, the makers and the licence. Nothing is set vertically.
    options = subset.Options(name_IDs=[0, 5, 7, 8, 9, 11, 13, 14], layout_features=["kern"], notdef_outline=True)
    options.drop_tables += ["vhea", "vmtx", "BASE", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(COMMON | cut.extra | used | set(names)))
    subsetter.subset(font)
    rename(font, cut.family)
    font.flavor = None
    font.save(FONTS / f"{cut.file}.ttf")


def write_bold(cut: Subset) -> None:
    font = embolden(FONTS / f"{cut.file}.ttf")
    rename(font, f"{cut.family} Heavy")
    font.save(FONTS / f"{cut.file}-Bold.ttf")


def write_licence(file: str, source: Source) -> None:
    # Some of the notices end their lines with stray carriage returns.
    text = source.fetch(source.licence).read_bytes().replace(b"\r", b"")
    (FONTS / f"{file.split('-')[0]}-OFL.txt").write_bytes(text)


def main() -> None:
    argparse.ArgumentParser(prog="scripts/fonts", description=__doc__).parse_args()
    # Neither has a Reserved Font Name, so the OFL lets a Modified Version keep its name.
    for family, source, digits in (("Silkscreen", SILKSCREEN, SILKSCREEN_DIGITS), ("Tiny5", TINY5, TINY5_DIGITS)):
        redraw(source.fetch(source.font), digits).save(FONTS / f"{family}-Regular.ttf")
        write_licence(family, source)
    for cut in SUBSETS:
        write_subset(cut)
        if cut.has_bold:
            write_bold(cut)
        write_licence(cut.file, cut.source)


if __name__ == "__main__":
    try:
        main()
    except translations.TextError as error:
        sys.exit(str(error))
