"""Cuts the embedded fonts out of their upstream files.

Usage: python3 subset.py SOURCES, where that directory holds the upstream files at any depth.
"""

import sys
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]

SIMPLIFIED_CHINESE_FACE = 2


def span(first: int, last: int) -> set[int]:
    return set(range(first, last + 1))


def common(encoding: str, first: int, last: int) -> set[int]:
    """The characters in one block of a two-byte national encoding, which sets the common ones apart."""
    decoded = (code.to_bytes(2, "big").decode(encoding, "ignore") for code in range(first, last + 1))
    return {ord(text) for text in decoded if len(text) == 1 and not text.isascii()}


TEXT = span(0x20, 0x52F) | span(0x1E00, 0x1FFF) | span(0x2010, 0x2027) | span(0x20AC, 0x2212)
CJK = (
    span(0x3001, 0x30FF)
    | span(0x3131, 0x3163)
    | {ord(sign) for sign in "★☆♪♡"}
    | common("gb2312", 0xB0A1, 0xD7F9)
    | common("big5", 0xA440, 0xC67E)
    | common("euc_jp", 0xB0A1, 0xCFD3)
    | common("euc_kr", 0xB0A1, 0xC8FE)
)
FONTS: dict[str, tuple[str, set[int]]] = {
    "text.ttf": ("FiraSansCondensed_600SemiBold.ttf", TEXT),
    "arabic.ttf": ("NotoSansArabic-Bold.ttf", span(0x600, 0x6FF)),
    "hebrew.ttf": ("NotoSansHebrew-Bold.ttf", span(0x590, 0x5FF)),
    "devanagari.ttf": ("NotoSansDevanagari-Bold.ttf", span(0x900, 0x97F)),
    "thai.ttf": ("NotoSansThai-Bold.ttf", span(0xE00, 0xE7F)),
    "cjk.otf": ("NotoSansCJK-Bold.ttc", CJK),
    "emoji.ttf": ("NotoEmoji_600SemiBold.ttf", span(0x200D, 0x1FAFF)),
}


def main(sources: Path) -> None:
    for name, (upstream, characters) in FONTS.items():
        options = subset.Options(hinting=False, font_number=SIMPLIFIED_CHINESE_FACE)
        if characters is CJK:
            # Regional and vertical variants would double the size.
            options.layout_features = []
        font = subset.load_font(next(sources.rglob(upstream)), options)
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=characters)
        cutter.subset(font)
        subset.save_font(font, Path(__file__).parent / name, options)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
