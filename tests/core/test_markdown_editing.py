"""What the editor's keys do to a line, and how it is styled. ‹ and › mark the selection."""

import pytest

from cyborg_gui.core.markdown import editing
from cyborg_gui.core.markdown.links import DiceButton
from cyborg_gui.core.markdown.source_styles import Vocabulary, styles_of


def selection(marked):
    return marked.replace("‹", "").replace("›", ""), marked.index("‹"), marked.index("›") - 1


def shown(edit):
    text, start, end = edit
    return f"{text[:start]}‹{text[start:end]}›{text[end:]}"


@pytest.mark.parametrize(
    ("before", "mark", "after"),
    [
        ("a ‹big ›dog", "**", "a **‹big›** dog"),
        ("a **‹big›** dog", "**", "a ‹big› dog"),
        ("a ‹**big**› dog", "**", "a ‹big› dog"),
        ("a b‹›ig dog", "*", "a *b‹›ig* dog"),
        ("a **very b‹›ig dog**", "**", "a very b‹›ig dog"),
        ("a **‹big›** dog", "*", "a ***‹big›*** dog"),
        ("a ***‹big›*** dog", "*", "a **‹big›** dog"),
        ("**a** ‹big› **dog**", "**", "**a** **‹big›** **dog**"),
        ("‹* a dog›", "*", "* *‹a dog›*"),
        ("a ‹›", "**", "a **‹›**"),
        ("a **‹›**", "**", "a ‹›"),
        ("a **big‹›**", "**", "a **big**‹›"),
        ("**a** *b‹›*", "*", "**a** *b*‹›"),
        ("**a *b‹›***", "*", "**a *b*‹›**"),
    ],
)
def test_bold_and_italics_toggle(before, mark, after):
    place = *selection(before), mark
    toggle = editing.without_mark if editing.has_mark(*place) else editing.with_mark
    assert shown(toggle(*place)) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("- a‹›", "- a\n- ‹›"),
        ("9) a‹› b", "9) a\n10) ‹›b"),
        ("> a‹›", "> a\n> ‹›"),
        ("> - [x] a‹›", "> - [x] a\n> - [ ] ‹›"),
        ("- ‹›", "\n‹›"),
        ("> ‹›", "\n‹›"),
        ("   - ‹›", "3. ‹›"),
        ("-20 au test‹›", None),
        ("‹›- a", None),
    ],
)
def test_enter_goes_on_with_a_list_or_ends_it(before, after):
    line, at, _end = selection(before)
    edit = editing.on_enter(line, at, ["   - under", "2. above"])
    assert (edit and shown(edit)) == after


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("see [[en‹› now", "see [[Endo]]‹› now"),
        ("[[en‹›x|her]] now", "[[Endo|her]]‹› now"),
        ("[[en‹› and [[Gus]]", "[[Endo]]‹› and [[Gus]]"),
    ],
)
def test_a_name_completes_its_link(before, after):
    line, at, _end = selection(before)
    assert shown(editing.with_name(line, at, "Endo")) == after


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("## A", {"h2": "## A"}),
        ("* **a *b* c** 2 * 3", {"bullet": "* ", "bold": "a *b* c", "italic": "b"}),
        ("> _a_ b_c_d", {"quote": "> _a_ b_c_d", "bullet": "> ", "italic": "a"}),
        (r"`*a*` \*b\*", {"code": "*a*"}),
        ("[[x|y]] [[1d6]] [z](https://a_b_)", {"dead link": "y", "button": "1d6", "link": "z"}),
    ],
)
def test_styles_of_a_line(line, expected):
    vocabulary = Vocabulary(lambda _words: [], {"1d6": DiceButton("1d6")}.get, lambda _typed: [])
    styles = {style: line[start:end] for start, end, style in styles_of(line, vocabulary)}
    styles.pop("sign", None)
    assert styles == expected
