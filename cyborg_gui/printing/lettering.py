"""Users' text on paper: never read as markup, in a font that has its letters, wrapped to fit."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from cyborg_gui.core.resources import FACES, font_file

REGULAR, BOLD, TITLE = FACES

# These come with the PDF reader. The encoding says which characters each one has.
_READER_FONTS = {
    "ZapfDingbats": "zapfdingbats",
    "HeiseiKakuGo-W5": "shift_jis",
    "STSong-Light": "gbk",
    "HYGothic-Medium": "euc_kr",
}
_LOOKALIKES = str.maketrans({"\u202f": "\u00a0", "\u2009": " ", "\t": " ", "\u2011": "-", "☐": "❏"})


@dataclass(frozen=True)
class Style:
    """A face, a size in points, and a grey from 0, black, to 1."""

    face: str = REGULAR
    size: float = 8.5
    grey: float = 0

    @property
    def leading(self) -> float:
        return self.size * 1.25


@cache
def _embedded(face: str) -> frozenset[int]:
    font = TTFont(face, str(font_file(face)))
    pdfmetrics.registerFont(font)
    return frozenset(font.face.charToGlyph)


@cache
def font_for(character: str, face: str) -> str | None:
    """The first font that has this character: our own, then the reader's."""
    for candidate in (face, BOLD if face == TITLE else face):
        if ord(character) in _embedded(candidate):
            return candidate
    for font, encoding in _READER_FONTS.items():
        if font != "ZapfDingbats" and font not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(UnicodeCIDFont(font))
        try:
            character.encode(encoding)
        except UnicodeEncodeError:
            continue
        return font
    return None


def printable(text: str) -> str:
    """Composed, and without the characters that take no room."""
    if text.isascii() and text.isprintable():
        return text
    plain = unicodedata.normalize("NFC", text).translate(_LOOKALIKES).replace("\n", " ")
    return "".join(
        c for c in plain if unicodedata.category(c) not in ("Cc", "Cf") and c != "\ufe0f"
    )


@lru_cache(maxsize=4000)
def runs(text: str, face: str) -> list[tuple[str, str]]:
    """Each stretch with its font. What no font has becomes a question mark."""
    drawn = (c if font_for(c, face) else "?" for c in printable(text))
    stretches = groupby(drawn, lambda character: font_for(character, face) or face)
    return [(font, "".join(characters)) for font, characters in stretches]


@lru_cache(maxsize=8000)
def width(text: str, style: Style) -> float:
    return sum(
        pdfmetrics.stringWidth(run, font, style.size) for font, run in runs(text, style.face)
    )


def wrap(text: str, style: Style, room: float) -> list[str]:
    """A word longer than a line is split. Blank lines in a row count as one."""
    lines = []
    for paragraph in re.sub(r"\n\s*\n", "\n\n", text.strip()).splitlines():
        line = ""
        used = 0.0
        for word in re.findall(r"[^ ]+ *", paragraph):
            for piece in [word] if width(word.rstrip(" "), style) <= room else word:
                if line and used + width(piece.rstrip(" "), style) > room:
                    lines.append(line.rstrip(" "))
                    line = ""
                    used = 0
                line += piece
                used += width(piece, style)
        lines.append(line.rstrip(" "))
    return lines
