import re

import pypdfium2
import pytest
from PIL import Image

from cyborg_gui.core.language import local, speaking
from cyborg_gui.games import load_game
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import armed_with
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.play.print_job import Job, finished
from tests.support.cyborg import recruit
from tests.support.paper import assert_well_laid_out, pages_of


def printed(campaign, *cyborgs, paper="a4"):
    ROSTER.enlist(campaign, cyborgs)
    result = finished(
        load_game("cyborg").render(campaign, Job("sheets", paper, tuple(c.id for c in cyborgs)))
    )
    assert_well_laid_out(result.content)
    return result


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_one_page_has_all_that_a_player_needs(campaign, language, paper, size):
    with speaking(language):
        pdf = printed(campaign, recruit(player="Inès", secrets="A traitor"), paper=paper).content
        (text,) = pages_of(pdf)
        book = printed_book()
        for name in [
            *(skill.name for skill in book.skills.values()),
            *(r.name for r in book.ranks.values()),
        ]:
            assert local(name) in text
    assert tuple(map(round, pypdfium2.PdfDocument(pdf)[0].get_size())) == size
    assert "Kessler" in text and "Inès" in text and "traitor" not in text
    assert "71 % 2 G 10 10 9 8 7 6 5 4 3 2 2" in text
    assert "3 2 1 0 −1 −2" in text
    assert "5*" in text and "* D" in text
    assert len(pdf) < 150_000 and b"Helvetica" not in pdf


def test_the_squad_has_a_page_each(campaign):
    pages = pages_of(printed(campaign, recruit("Kessler"), recruit("Véga")).content)
    assert [("Kessler" in page, "Véga" in page) for page in pages] == [(True, False), (False, True)]


def test_wounds_and_departures_show(campaign):
    (text,) = pages_of(
        printed(campaign, recruit(wounds={"right_arm": "severed"}, credit={})).content
    )
    assert "severed" in text and "Firearms DEX+DEX+SPE 20 %" in text
    assert "departs from the rules" in text


@pytest.mark.parametrize(
    "name",
    [
        "<b>R&D</b>",
        "<img src=x>",
        "=1+1",
        "a|b",
        "Łucja Cœur",
        "Жанна",
        "山田タロウ",
        "김철수",
        "A ♥ B",
    ],
)
def test_a_name_is_printed_as_typed(campaign, name):
    result = printed(campaign, recruit(name, player=name, notes=name))
    assert pages_of(result.content)[0].count(name) == 3
    assert result.missing == ""


def test_odd_spaces_and_marks_are_printed_and_what_no_font_has_is_reported(campaign):
    result = printed(campaign, recruit("Ve\u0301ga", notes="Quoi\u202f? ☐ 🦑"))
    assert "Véga" in pages_of(result.content)[0] and "Quoi ? ❏ ?" in pages_of(result.content)[0]
    assert result.missing == "🦑"


def test_very_long_texts_are_never_cut(campaign):
    def words(stem, count):
        return " ".join(f"{stem}{number}x" for number in range(count))

    cyborg = recruit(
        words("Nom", 60), player=words("Qui", 30), notes=words("note", 2500) + " " + "Z" * 300
    )
    text = " ".join(pages_of(printed(campaign, cyborg).content))
    for stem, count in (("Nom", 60), ("Qui", 30), ("note", 2500)):
        assert len(set(re.findall(rf"{stem}\d+x", text))) == count
    assert text.count("Z") == 300


@pytest.mark.parametrize("lines", [*range(16), 30, 59, 60])
def test_equipment_flows_on_with_no_blank_page_or_stranded_heading(campaign, lines):
    equipment = "\n".join(f"Thing {number}." for number in range(lines))
    pages = pages_of(printed(campaign, recruit(equipment=equipment), paper="letter").content)
    assert re.findall(r"Thing \d+\.", " ".join(pages)) == equipment.splitlines()
    for page in pages[1:]:
        assert "Kessler" in page and "EQUIPMENT" in page and "Thing" in page


def test_blank_lines_do_not_make_blank_pages(campaign):
    pages = pages_of(printed(campaign, recruit(notes="First" + "\n" * 200 + "Last")).content)
    assert len(pages) == 1 and "Last" in pages[0]


def test_every_weapon_and_a_vast_health_flow_on(campaign):
    cyborg = recruit(health=999, max_health=999, weapons=())
    for weapon in printed_book().weapons.values():
        cyborg = armed_with(cyborg, weapon)
    text = " ".join(pages_of(printed(campaign, cyborg).content))
    assert all(local(weapon.name) in text for weapon in cyborg.weapons)


def test_a_wide_portrait_stays_in_its_frame(campaign, tmp_path):
    Image.new("RGB", (3000, 200), "red").save(tmp_path / "wide.png")
    pdf = printed(campaign, recruit(portrait=campaign.pictures.add(tmp_path / "wide.png"))).content
    page = pypdfium2.PdfDocument(pdf)[0]
    (picture,) = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    left, bottom, right, top = picture.get_bounds()
    assert right - left <= 86 and (right - left) / (top - bottom) == pytest.approx(15, rel=0.02)
