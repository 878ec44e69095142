"""Controls and very long texts in names: nothing is cut, and the sentence around them reads on."""

from contextlib import closing

import pytest
from msgspec import Struct, structs
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QAbstractItemView, QApplication, QComboBox, QMenu

from cyborg_gui.cli import main
from cyborg_gui.core.text import Text
from cyborg_gui.exchange.exporting import export
from cyborg_gui.games import GAMES
from cyborg_gui.play.new_campaign import create_campaign
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import Info
from cyborg_gui.story.records import Mission, NotebookEntry
from tests.support.paper import pages_of
from tests.support.tour import go, shell_tour, tour_of

REVERSE = "\u202e"


def planted(value):
    """With U+202E before each of its texts, at any depth."""
    if isinstance(value, tuple):
        return tuple(map(planted, value))
    if not isinstance(value, Struct):
        return value
    changes = {}
    for field in structs.fields(value):
        held = getattr(value, field.name)
        if field.type != Text and field.name != "player":
            changes[field.name] = planted(held)
        elif isinstance(held, dict):
            changes[field.name] = {code: REVERSE + words for code, words in held.items()}
        elif held and isinstance(held, str):
            changes[field.name] = REVERSE + held
    return structs.replace(value, **changes)


def texts_around(gm):
    """All that the window says, apart from the fields in which a text is edited."""
    yield gm.window.windowTitle()
    yield from gm.words().splitlines()
    yield from (widget.toolTip() for widget in gm.visible())
    for box in gm.visible(QComboBox):
        yield from map(box.itemText, range(box.count()))
    for menu in gm.window.findChildren(QMenu):
        yield from (action.text() for action in menu.actions())
    for model in (view.model() for view in gm.visible(QAbstractItemView)):
        for row in range(model.rowCount()):
            yield model.index(row, 0).data(Qt.ItemDataRole.ToolTipRole) or ""


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_direction_control_reaches_no_line_of_any_screen(gm, game, monkeypatch):
    campaign = gm.start(demo=True, game=game).campaign
    rules = gm.session.game.rules
    kinds = (
        rules.roster.kind,
        rules.fights.arena_kind.OPPONENT,
        rules.bestiary.kind,
        Mission,
        NotebookEntry,
        Info,
    )
    with campaign.change(lambda: "Plant") as change:
        for kind in kinds:
            change.put(*map(planted, campaign.all(kind)))
    painted = []
    draw = QPainter.drawText

    def watched(painter, *arguments):
        painted.extend(each for each in arguments if isinstance(each, str))
        return draw(painter, *arguments)

    monkeypatch.setattr(QPainter, "drawText", watched)
    gm.restart()
    reversed_lines = set()
    gm.press("F11")
    for stop in tour_of(gm):
        gm.window.grab()
        gm.session.players.grab()
        assert painted
        reversed_lines |= {(stop, t) for t in (*texts_around(gm), *painted) if REVERSE in t}
        painted.clear()
    assert not reversed_lines, "\n".join(ascii(x)[:150] for x in sorted(reversed_lines))


def paste(gm, field, text):
    gm.click(gm.field(field))
    QApplication.clipboard().setText(text)
    gm.press("Ctrl+A", "Ctrl+V", "Tab")


@pytest.mark.parametrize(
    ("game", "name", "read"),
    [
        *((game, f"Ann{REVERSE}e Mo\u2067ne\x00t\uffff", "Anne Monet") for game in GAMES),
        ("cyborg", "Anne Monet " * 18_181 + "the last", "Monet the last"),
    ],
    ids=[*GAMES, "200,000 characters"],
)
def test_a_pasted_name_is_kept_whole_reads_on_and_imports_back(
    gm, game, name, read, tmp_path, capsys
):
    gm.start(demo=True, game=game)
    go(gm, "squad")
    paste(gm, "Name", name)
    kind = gm.session.game.rules.roster.kind
    assert name in [character.name for character in gm.campaign.all(kind)]
    for _stop in shell_tour(gm):
        gm.window.grab()
        assert gm.window.width() == 1366

    for suffix in (".json", ".pdf", ".md"):
        made = export(gm.campaign, gm.session.game, suffix, "characters")
        (tmp_path / f"squad{suffix}").write_bytes(made.content)
        assert made.warning == ""
    assert read in (tmp_path / "squad.md").read_text("utf-8")
    pages = " ".join(pages_of((tmp_path / "squad.pdf").read_bytes()))
    assert read in pages or read.upper() in pages
    for suffix in (".json", ".pdf"):
        other = tmp_path / f"other{suffix}.cyborg"
        create_campaign(gm.session.game, "Other", other)
        assert main(["import", str(other), str(tmp_path / f"squad{suffix}")]) == 0
        assert REVERSE not in capsys.readouterr().out
        with closing(Campaign.open(other)) as campaign:
            assert name in [character.name for character in campaign.all(kind)]


def test_typing_goes_on_after_a_control(gm):
    gm.start(demo=True)
    go(gm, "squad")
    gm.fill("Name", f"An{REVERSE}")
    gm.field("Name").settle()
    gm.type("ne\t")
    assert gm.named(gm.session.game.rules.roster.kind, "Anne").name == f"An{REVERSE}ne"
