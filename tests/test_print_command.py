"""``cyborg-gui print``."""

import shutil
import subprocess
import sys
from contextlib import closing

import pypdfium2
import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.core.language import local
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.print_job import DOCUMENTS
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from tests.support.demo import SECRETS
from tests.support.paper import pages_of


@pytest.fixture
def path(tmp_path, game):
    return shutil.copy(load_game(game).demo, tmp_path / "demo.cyborg")


@pytest.fixture
def printed(path, tmp_path):
    def run(*words):
        assert main(["print", str(path), *words, "-o", str(tmp_path / "out.pdf")]) == 0
        return " ".join(pages_of((tmp_path / "out.pdf").read_bytes()))

    return run


@pytest.mark.parametrize("game", GAMES)
def test_every_document_is_made_without_qt_and_the_campaign_is_untouched(game, path, tmp_path):
    script = f"""
import sys
from cyborg_gui.cli import main
for document in {list(DOCUMENTS)}:
    assert main(["print", sys.argv[1], document, "-o", f"{{sys.argv[2]}}/{{document}}.pdf"]) == 0
assert not [name for name in sys.modules if "PySide6" in name]
"""
    before = path.read_bytes()
    subprocess.run([sys.executable, "-c", script, path, tmp_path], check=True)
    assert all(pages_of((tmp_path / f"{each}.pdf").read_bytes()) for each in DOCUMENTS)
    assert path.read_bytes() == before


def test_a_report_is_a_story_unless_every_blow_is_asked_for(printed, path, tmp_path):
    assert "breaks the right arm" in printed("report") and "41 against 60" not in printed("report")
    assert "41 against 60" in printed("report", "--blow-by-blow")
    out = tmp_path / "out.md"
    for flags in ([], ["--blow-by-blow"]):
        assert main(["export", str(path), *flags, "-o", str(out)]) == 0
        assert ("37 against 78" in out.read_text(encoding="utf-8")) == bool(flags)


def test_it_is_the_gms_edition_unless_the_players_is_asked_for(printed):
    for_the_gm = printed("pack") + printed("report", "--blow-by-blow")
    assert [secret for secret in SECRETS if secret.lower() not in for_the_gm.lower()] == []
    for document in DOCUMENTS:
        text = printed(document, "--players", "--blow-by-blow").lower()
        assert [secret for secret in SECRETS if secret.lower() in text] == [], document
    assert "Doctor lightly hurt" in printed("fight", "--players")
    assert "Doctor" in printed("foe_cards", "--players")


@pytest.mark.parametrize("title", ["Été à Œuf", "ete  a oeuf", "SUMMER"])
def test_a_title_is_matched_in_either_language_whatever_the_case_and_accents(path, printed, title):
    with closing(Campaign.open(path)) as campaign, campaign.change(lambda: "") as change:
        change.put(replace(campaign.all(Mission)[0], title={"en": "Summer", "fr": "Été à Œuf"}))
    assert printed("report", "--mission", title).startswith("Summer")


def test_with_no_title_it_is_the_current_mission_or_the_whole_bestiary(printed):
    assert printed("report").startswith("The Osaka waterworks")
    whole = printed("foe_cards")
    of_a_mission = printed("foe_cards", "--mission", "the osaka waterworks")
    assert whole.count("RESISTANCE") > of_a_mission.count("RESISTANCE") > 0


def test_paper_and_language(printed, tmp_path):
    assert "COMPÉTENCES" in printed("sheets", "--paper", "letter", "--lang", "fr")
    sizes = [page.get_size() for page in pypdfium2.PdfDocument(tmp_path / "out.pdf")]
    assert sizes == [(612, 792)] * 4


@pytest.mark.parametrize(
    ("words", "english", "french"),
    [
        (["report", "--mission", "Mars"], "Missions: The Osaka", "Aucune mission ne s’appelle"),
        (["report", "--mission", "twin"], "Several missions", "Plusieurs missions"),
        (["poster"], "poster", "poster"),
        (["sheets", "-o", "out.md"], "must end in .pdf.", "doit finir par .pdf."),
    ],
)
def test_a_mistake_is_one_line_and_no_file(path, tmp_path, capsys, words, english, french):
    with closing(Campaign.open(path)) as campaign, campaign.change(lambda: "") as change:
        change.put(*(replace(each, title="Twin") for each in campaign.all(Mission)[:2]))
        assert local(campaign.all(Mission)[-1].title) == "The Osaka waterworks"
    for language, expected in (("en", english), ("fr", french)):
        options = ["-o", str(tmp_path / "out.pdf"), *words, "--lang", language]
        assert main(["print", str(path), *options]) == 1
        (line,) = capsys.readouterr().err.splitlines()
        assert expected in line and not (tmp_path / "out.pdf").exists()


@pytest.mark.parametrize(
    ("document", "lack"),
    [("sheets", "no character"), ("pack", "no mission"), ("fight", "No fight is running")],
)
def test_an_empty_campaign_says_what_it_lacks(campaign, tmp_path, capsys, document, lack):
    assert main(["print", str(campaign.path), document, "-o", str(tmp_path / "out.pdf")]) == 1
    assert lack in capsys.readouterr().err


def test_it_never_writes_over_the_campaign(path, tmp_path):
    odd = shutil.copy(path, tmp_path / "campaign.pdf")
    assert main(["print", str(odd), "blank", "-o", str(odd)]) == 1
    assert odd.read_bytes() == path.read_bytes()
