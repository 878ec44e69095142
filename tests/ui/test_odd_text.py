"""Controls and very long texts in names: nothing is cut, and the sentence around them reads on."""

from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication

from cyborg_gui.cli import main
from cyborg_gui.exchange.exporting import export
from cyborg_gui.games import GAMES
from cyborg_gui.play.new_campaign import create_campaign
from cyborg_gui.store.campaign import Campaign
from tests.support.paper import pages_of
from tests.support.tour import go, shell_tour

REVERSE = "\u202e"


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
    # ``test_words_on_screen`` takes the short name's controls through every screen of every game.
    for _stop in shell_tour(gm) if len(name) > 100 else ():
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
