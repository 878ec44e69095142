"""The Markdown export of random tables imports back the same, whatever they hold."""

from contextlib import closing

from hypothesis import given, seed, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.games import load_game
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.random_tables import RandomTable, TableRow
from tests.support.eventful import CRIES, NOISES

GAME = load_game("cyborg")
WORDS = [
    *("Météo", "Scène 1", "PNJ", "1d6", "(d100)", "3", "1-4", "a|b", "a\\|b", "[[x|y]]", "[b]"),
    *("**gras**", "#", "<b>", "&amp;", "-", "a, b, c", "`dice: 1d4`", "<br>", "\\", "<!--"),
]
NOTE_LINES = [
    *("", "# Titre", "## 1d2 Autre", "Titre\n===", "---", "```", "> cité", "1. un\n2. deux"),
    *("| d2 | x |\n|---|---|\n| 1 | a |\n| 2 | b |", "<!-- cyborg-gm table x -->", "^ancre"),
]
lines = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map(" ".join)
notes = st.lists(lines | st.sampled_from(NOTE_LINES), max_size=5).map("\n".join).map(str.strip)


@st.composite
def tables(draw):
    """With gaps and overlaps, and sometimes no row at all."""
    die = draw(st.sampled_from(["", "1d6", "1d100", "2d6", "d66", "1d20-2"]))
    ends = st.integers(-1 if "-" in die else 1, 100) if die else st.just(0)
    rows = [
        TableRow(t, *sorted([draw(ends), draw(ends)])) for t in draw(st.lists(lines, max_size=4))
    ]
    return RandomTable("", draw(lines), die, tuple(rows), draw(notes))


def campaign_with(*records):
    campaign = Campaign.in_memory("cyborg", "Home")
    with campaign.change(lambda: "Add") as change:
        change.put(*records)
    return closing(campaign)


@seed(1)
@settings(max_examples=25, deadline=None, database=None)
@given(st.lists(tables(), min_size=1, max_size=4))
def test_any_tables_come_back_the_same(tmp_path_factory, drawn):
    own = {replace(table, id=f"table {number}") for number, table in enumerate(drawn)}
    path = tmp_path_factory.mktemp("vault") / "out.md"
    with campaign_with(*own) as home, campaign_with() as away, campaign_with() as by_folder:
        path.write_bytes(export(home, GAME, ".md", "tables").content)
        for campaign, chosen in ((home, path), (away, path), (by_folder, path.parent)):
            plan = plan_import(campaign, GAME, [chosen])
            assert not plan.undecided()
            plan.apply()
            assert set(campaign.all(RandomTable)) == own


def test_what_the_gm_edits_or_adds_in_the_export_is_read(tmp_path):
    with campaign_with(NOISES, CRIES) as home, campaign_with() as away:
        text = export(home, GAME, ".md", "tables").content.decode()
        text = text.replace("| 1–4 |", "| 1 à 2 | Un rat |\n| 3-4 |")
        (path := tmp_path / "out.md").write_text(
            f"{text}\n## d2 Ciel\n\n1. Brume\n2. Grêle\n", "utf-8"
        )
        plan_import(away, GAME, [path]).apply()
        back = {table.name: table for table in away.all(RandomTable)}
    assert back.keys() == {NOISES.name, CRIES.name, "Ciel"}
    rows = (TableRow("Un rat", 1, 2), replace(NOISES.rows[0], low=3), NOISES.rows[1])
    assert back[NOISES.name] == replace(NOISES, rows=rows)
