"""Comments and the GM's quotes: marked for the GM, and never given to the players."""

import pytest

from cyborg_gui.core.markdown.model import plain_text, runs_in
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.games import load_game
from cyborg_gui.reports.audience import Players
from cyborg_gui.story.records import MissionPart, NotebookEntry
from cyborg_gui.story.revealing import reveal


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("Rain. %%the **killer**%% A shadow.", "Rain. A shadow."),
        ("Rain. <!-- killer -->", "Rain."),
        ("Rain.\n%%\n# killer\n\n- killer\n%%\nWind.", "Rain.\nWind."),
        ("Rain. %%killer\n\nkiller", "Rain."),
        ("- a\n- %%killer%%\n- b", "- a\n- b"),
        ("Rain.\n\n> [!secret] MJ\n> killer\nkiller\n>\n> - killer", "Rain."),
        ("> [!gm]\n>\n> killer\n\n> Rain.", "> Rain."),
        ("> Rain.\n>\n> **Note MJ\u00a0:** killer", "> Rain.\n>"),
        ("> [!warning] killer %%\n\nkiller%% Rain.", " Rain."),
    ],
)
def test_an_aside_is_marked_and_withheld(campaign, typed, told):
    open_runs = runs_in(block for block in parse(typed) if not block.secret)
    assert "killer" in plain_text(parse(typed))
    assert not any("killer" in run.text for run in open_runs if not run.comment)
    handout = MissionPart("h", "handout", "Letter", {"en": typed, "fr": typed}, done=True)
    known = Players(campaign, load_game("cyborg")).may_know(handout)
    assert known.text == {"en": told, "fr": told}


@pytest.mark.parametrize(
    "typed", ["`%%a%%` 20% or 30%", "```\n%%a\n```\nb", "> [!quote] Ann\n> Hi", "> GM cars: new"]
)
def test_what_only_looks_like_one_is_told(campaign, typed):
    handout = MissionPart("h", "handout", "Letter", typed, done=True)
    assert Players(campaign, load_game("cyborg")).may_know(handout).text == typed


def test_the_end_of_a_long_comment_is_not_revealed_with_its_paragraph(campaign):
    with campaign.change(lambda: "Write") as change:
        change.put(NotebookEntry("a", "note", "A", secrets="%%She\n\nkills.%%She limps."))
    reveal(campaign, "a", 2)
    known = Players(campaign, load_game("cyborg")).may_know(campaign.get(NotebookEntry, "a"))
    assert known.revealed[0].text == "She limps."


def test_highlights_and_footnotes_are_formatted():
    blocks = parse("A ==**red** door==[^1], a == b.\n\n[^1]: It is locked.")
    assert plain_text(blocks) == "A red door¹, a == b.\n¹ It is locked."
    assert [run.text for run in runs_in(blocks) if run.highlighted] == ["red", " door"]
