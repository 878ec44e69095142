"""Users' text on paper: never read as markup, in a font that has its letters, wrapped to fit."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFont

from cyborg_gui.core.resources import FACES, ITALIC_FACES, font_file
from cyborg_gui.core.text import without_invisibles

REGULAR, BOLD, TITLE = FACES
ITALIC, BOLD_ITALIC = ITALIC_FACES

# These come with the PDF reader. The encoding says which characters each one has.
_SYMBOL_FONTS = {"ZapfDingbats": "zapfdingbats", "Symbol": "symbol"}
_CJK_FONTS = {"HeiseiKakuGo-W5": "shift_jis", "STSong-Light": "gbk", "HYGothic-Medium": "euc_kr"}

# A reader replaces a CJK font with any that its system has for the language. The letters and
# their punctuation can be counted on. The symbols of the encoding, such as ♪, may come out blank.
_CJK = re.compile(
    "[\u3001-\u30ff\u3105-\u312f\u3131-\u318e\u4e00-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff01-\uff9f]"
)
# Our fonts have two of the seven, and the title face has none.
_LIGATURES = "\ufb00\ufb01\ufb02\ufb03\ufb04\ufb05\ufb06"
_LOOKALIKES = {
    "\u202f": "\u00a0",
    **dict.fromkeys("\u2010\u2011\u2043", "-"),
    **dict.fromkeys("☐□◻⬜", "❏"),
    **dict.fromkeys("○◯◦⚪", "❍"),
    **dict.fromkeys("☆⭐", "✩"),
    **dict.fromkeys("▪◼⬛", "■"),
    **dict.fromkeys("▶►▸‣", "➤"),
    **dict.fromkeys("☑✅", "✓"),
    **dict.fromkeys("☒❌", "✗"),
    **dict.fromkeys("\u3008\u27e8", "\u2329"),
    **dict.fromkeys("\u3009\u27e9", "\u232a"),
}


@dataclass(frozen=True)
class Style:
    """A face, a size in points, and a grey from 0, black, to 1."""

    face: str = REGULAR
    size: float = 8.5
    grey: float = 0
    struck: bool = False
    shaded: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.25


class Stretch(NamedTuple):
    """Words in one style."""

    text: str
    style: Style


def emphasised(style: Style, bold: bool = False, italic: bool = False) -> Style:
    """On top of what it already is."""
    bold = bold or style.face in (BOLD, BOLD_ITALIC)
    if italic or style.face in ITALIC_FACES:
        return replace(style, face=BOLD_ITALIC if bold else ITALIC)
    return replace(style, face=BOLD) if bold else style


@cache
def _embedded(face: str) -> frozenset[int]:
    font = TTFont(face, str(font_file(face)))
    pdfmetrics.registerFont(font)
    return frozenset(font.face.charToGlyph)


def _encodes(character: str, encoding: str) -> bool:
    return bool(character.encode(encoding, errors="ignore"))


@cache
def _cjk_font(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name


@cache
def font_for(character: str, face: str = REGULAR) -> str | None:
    """The first font that has this character: our own, then the reader's."""
    # The title face also has Devanagari, which would be misspelt, as nothing here joins letters.
    if ord(character) in _embedded(REGULAR):
        return next(each for each in (face, BOLD, REGULAR) if ord(character) in _embedded(each))
    if _CJK.match(character):
        fonts = (name for name, encoding in _CJK_FONTS.items() if _encodes(character, encoding))
        return next(map(_cjk_font, fonts), None)
    if unicodedata.category(character) == "Co":  # Private use: our glyph would be another sign.
        return None
    fonts = (name for name, encoding in _SYMBOL_FONTS.items() if _encodes(character, encoding))
    return next(fonts, None)


def needs_system_font(character: str) -> bool:
    """Whether it only shows on a computer that has a font for its language."""
    return font_for(character) in _CJK_FONTS


@cache
def _stand_in(character: str) -> str:
    """What is drawn for a character: itself if it can be, or else the same in a plainer form."""
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    if character.isspace() and character != "\u00a0":
        return " "
    if font_for(character) and character not in _LIGATURES:
        return character
    plainer = unicodedata.normalize("NFKC", character)
    return plainer if plainer.strip() and all(map(font_for, plainer)) else character


def _composed(text: str) -> str:
    """macOS and some PDFs give a letter and its accent as two characters."""
    return unicodedata.normalize("NFC", without_invisibles(text))


def printable(text: str) -> str:
    """One line as it is drawn, but for the characters that no font has, which are still there."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_stand_in, _composed(text)))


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
    for paragraph in re.sub(r"\n\s*\n", "\n\n", _composed(text).strip()).splitlines():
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


def wrap_styled(stretches: Sequence[Stretch], room: float) -> list[list[Stretch]]:
    """As ``wrap``, for words whose style changes on the way. Every line break is kept."""
    lines: list[list[Stretch]] = [[]]
    used = 0.0
    for word in _words(stretches):
        if not word:
            lines.append([])
            used = 0
            continue
        letters = ([Stretch(letter, style)] for text, style in word for letter in text)
        for piece in [word] if _inked_width(word) <= room else letters:
            if lines[-1] and used + _inked_width(piece) > room:
                lines.append([])
                used = 0
            lines[-1] += piece
            used += sum(width(*stretch) for stretch in piece)
    return [_joined(line) for line in lines]


def _words(stretches: Sequence[Stretch]) -> Iterator[list[Stretch]]:
    """Each with the spaces that follow it. An empty one is a line break."""
    word: list[Stretch] = []
    for text, style in stretches:
        for part in re.findall(r"\n|[^ \n]+| +", _composed(text)):
            if word and part[0] != " " and (part == "\n" or word[-1].text[0] == " "):
                yield word
                word = []
            if part == "\n":
                yield []
            else:
                word.append(Stretch(part, style))
    if word:
        yield word


def _inked_width(word: Sequence[Stretch]) -> float:
    return sum(width(text, style) for text, style in word if text[0] != " ")


def _joined(line: Sequence[Stretch]) -> list[Stretch]:
    alike = groupby(line, lambda stretch: stretch.style)
    joined = [Stretch("".join(each.text for each in run), style) for style, run in alike]
    return [*joined[:-1], *(Stretch(text.rstrip(" "), style) for text, style in joined[-1:])]


@lru_cache(maxsize=64)
def first_line(text: str, style: Style, room: float) -> str:
    """Remembered: a name that fills fifty pages is also shortened at the head of each of them."""
    return wrap(text, style, room)[0]
