"""Every character leaves ink on the paper, or is reported."""

import io
import sys
import unicodedata

import pypdfium2
import pytest
from pypdf import PdfReader

from cyborg_gui.core.text import without_invisibles
from cyborg_gui.printing import lettering
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, TITLE, Style
from cyborg_gui.printing.specimen import SQUARE, corner_of, specimen
from cyborg_gui.ui.paper.preview import blank_on_this_computer
from tests.support.paper import pages_of


def printed(text, face=REGULAR):
    page = Document("a4", "", "")
    page.begin("")
    page.lines(40, 40, lettering.wrap(text, Style(face), 500), Style(face))
    return page.finish()


def without_ink(characters):
    """As pypdfium2 renders them."""
    page = pypdfium2.PdfDocument(specimen(characters))[0].render().to_pil().convert("L")
    corners = map(corner_of, range(len(characters)))
    squares = (page.crop((x, y, x + SQUARE, y + SQUARE)) for x, y in corners)
    darkest = (square.getextrema()[0] for square in squares)
    return "".join(c for c, level in zip(characters, darkest, strict=True) if level == 255)


def test_every_character_of_unicode_leaves_ink_or_is_reported(qapp):
    every = map(chr, range(sys.maxunicode + 1))
    assigned = (c for c in every if unicodedata.category(c) not in ("Cn", "Co", "Cs"))
    visible = [c for c in assigned if without_invisibles(c).strip()]
    # What has no font is reported: the tests below show that. The rest is said to be printed.
    drawn = "".join(c for c in visible if all(map(lettering.font_for, lettering.printable(c))))
    assert len(drawn) > 35_000
    for start in range(0, len(drawn), 6000):
        blank = without_ink(drawn[start : start + 6000])
        # A system may lack the font of a whole language, and the Print screen then says so.
        for character in blank:
            assert any(map(lettering.needs_system_font, lettering.printable(character)))
        assert blank_on_this_computer(drawn[start : start + 6000]) == blank


@pytest.mark.parametrize("face", [REGULAR, BOLD, TITLE])
@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("eﬀet ﬁn ﬂux oﬃce souﬄe ﬅop ﬆop", "effet fin flux office souffle stop stop"),
        ("Ve\u0301ga a\u0300 No\u200de\u0308l", "Véga à Noël"),
        ("ar\u00admu\u200bre\u2060s\ufeff", "armures"),
        ("a\u2002b\u2003c\u200ad\u202fe\u205ff\u3000g\th\u1680i", "a b c d e f g h i"),
        ("Jean\u2010Luc, Marie\u2011Ève", "Jean-Luc, Marie-Ève"),
        ("♥\ufe0f ♠\ufe0e", "♥ ♠"),
        ("𝐁𝐨𝐬𝐬 Ⅳ, 20 ℃, ⑫", "Boss IV, 20 °C, 12"),
        ("Bob\u202e et\x00 \u2067Ann\uffff", "Bob et Ann"),
    ],
)
def test_text_pasted_from_anywhere_reads_the_same_on_paper(typed, read, face):
    result = printed(typed, face)
    assert pages_of(result.content) == [read]
    assert result.warning == ""


@pytest.mark.parametrize("face", [REGULAR, TITLE])
@pytest.mark.parametrize("character", "♪♀─※🦑بक𠮷")
def test_what_no_font_can_be_trusted_with_is_a_question_mark_and_is_named(character, face):
    result = printed(f"a{character}b", face)
    assert pages_of(result.content) == ["a?b"]
    assert result.warning == f"No font has these characters, printed as “?”: {character}"


def test_what_cannot_be_seen_alone_is_reported_by_its_number():
    assert printed("1\ufe0f\u20e3 \uf8d7").warning.endswith(": U+20E3 U+F8D7")


def test_a_long_report_says_that_it_goes_on():
    assert printed("".join(map(chr, range(0x1F600, 0x1F640)))).warning.endswith(" …")


def test_cjk_is_composed_and_is_all_that_is_left_to_the_fonts_of_the_system():
    result = printed(unicodedata.normalize("NFD", "Łucja ♥ ⇒ ☐ 東が 龙 한"))
    assert (result.unembedded, result.missing) == ("が東龙한", "")
    assert "東が 龙 한" in PdfReader(io.BytesIO(result.content)).pages[0].extract_text()
