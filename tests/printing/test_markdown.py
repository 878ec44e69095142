"""The GM's Markdown on paper, and inside a Markdown export."""

import io

import pypdf
import pypdfium2
import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace
from PIL import Image

from cyborg_gui.core.blocks import Heading, Paragraph, Picture, Table, Writing, as_markdown
from cyborg_gui.core.markdown.pictures import picture_markup
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.people import figures_from
from cyborg_gui.play.print_job import Job, finished
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.flow import pour
from cyborg_gui.story.records import Lead, Mission, MissionPart, NotebookEntry
from tests.support.paper import assert_well_laid_out, pages_of

TEXT = """## The hall
She **never** drinks, *or so* [[Cistern mother|the doctor]] says.
A second <b>line</b>, in 日本語.

- a rope
  1. knotted

> Said aloud

| Die | Noise |
|---|---|
| 1 | a `drip` |
"""
WORDS = (
    "The hall She never drinks, or so the doctor says. A second <b>line</b>, in 日本語. "
    "• a rope 1. knotted Said aloud Die Noise 1 a drip"
)
PICTURE_ID = "a" * 24


def picture():
    file = io.BytesIO()
    Image.new("RGB", (60, 60), "grey").save(file, "JPEG")
    return file.getvalue()


def poured(*blocks):
    page = Document(
        "a4", "Title", "A footer that is long enough. " * 3, {PICTURE_ID: picture()}.get
    )
    page.begin("Subject")
    list(pour(page, blocks))
    pdf = page.finish().content
    assert_well_laid_out(pdf)
    return pdf


def faces_in(pdf):
    """The face in which each stretch is drawn."""
    faces = {}

    def note(text, _matrix, _text_matrix, font, _size):
        if font:
            faces[text.strip()] = font["/BaseFont"].partition("-")[2]

    pypdf.PdfReader(io.BytesIO(pdf)).pages[0].extract_text(visitor_text=note)
    return faces


@pytest.mark.parametrize("look", ["plain", "secret", "aloud", "large"])
def test_a_text_is_formatted_and_keeps_its_line_breaks(look):
    pdf = poured(Writing(f"{TEXT}\n{picture_markup(PICTURE_ID)}", look))
    assert WORDS in pages_of(pdf)[0]
    faces = faces_in(pdf)
    assert [faces[each] for each in ("She", "never", "or so")] == ["Regular", "SemiBold", "Italic"]
    assert "says.\r\nA second" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded()
    assert len(pypdf.PdfReader(io.BytesIO(pdf)).pages[0].images) == 1


def test_nothing_is_cut_and_a_long_table_repeats_its_heads():
    rows = "".join(f"| r{n} | **w{n}** |\n" for n in range(90))
    deep = "> " * 15 + "deep"
    pages = pages_of(poured(Writing(f"| Die | Word |\n|-|-|\n{rows}\n{deep}\n\n*{'é' * 900}*")))
    whole = " ".join(pages)
    assert all(f"r{n} w{n}" in whole for n in range(90)) and "deep" in whole
    assert whole.count("é") == 900 and "Die Word" in pages[1]


@pytest.mark.parametrize("lines", [52, 56, 59, 61, 63])
@pytest.mark.parametrize(
    "titled",
    [
        [Writing("# Title\n\nIts words")],
        [Heading("Title"), Heading("Under", 3), Writing("Its words")],
        [Heading("Title"), Writing(f"{picture_markup(PICTURE_ID)}\n\nIts words")],
        [Heading("Title"), Picture(picture()), Paragraph("Its words")],
    ],
)
def test_no_heading_is_left_at_the_foot_of_a_page(lines, titled):
    pages = pages_of(poured(Writing("filler\n" * lines), *titled))
    assert [page for page in pages if "Title" in page] == [p for p in pages if "Its words" in p]


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_a_card_and_a_scene_are_formatted(game, demo):
    rules = load_game(game)
    hero = rules.rules.roster.everyone(demo)[0]
    mission = demo.get(Mission, demo.info.mission)
    first, second, *_later = (part for part in mission.parts if part.kind == "scene")
    scene = replace(first, text=TEXT, leads=(Lead(second.id, "if they run"),))
    foe = next(
        filter(rules.rules.material.book_of(demo).offers, demo.all(rules.rules.bestiary.kind))
    )
    with demo.change(lambda: "Given") as change:
        change.put(replace(hero, equipment="- a **rope**\n- a lamp", notes="Owes *Takeda*"))
        change.put(replace(foe, notes=TEXT))
        change.put(replace(mission, parts=tuple(scene if p == first else p for p in mission.parts)))

    def made(document, mission=""):
        pdf = finished(rules.render(demo, Job(document, "a4", (hero.id,), mission))).content
        return pages_of(pdf)

    (sheet,) = made("sheets")
    assert "• a rope" in sheet and "Owes Takeda" in sheet and "**" not in sheet
    cards = " ".join(made("foe_cards"))
    assert "She never drinks, or so the doctor says." in cards and "Die Noise 1 a drip" in cards
    preparation = " ".join(made("pack", mission.id)[:2])
    assert WORDS in preparation and "Leads to: 2." in preparation and "(if they run)" in preparation


def as_html(*blocks):
    return MarkdownIt("commonmark").enable("table").render(as_markdown(blocks))


@pytest.mark.parametrize("look", ["plain", "secret"])
def test_in_an_export_markdown_stays_markdown_under_the_documents_own_headings(look):
    html = as_html(Heading("Briefing"), Writing(TEXT, look, "Secret:"), Heading("Tally"))
    for piece in ("<h3>The hall</h3>", "<strong>never</strong>", "says.<br />", "<td>1</td>"):
        assert piece in html
    assert "&lt;b&gt;line" in html and html.endswith("<h2>Tally</h2>\n")


@pytest.mark.parametrize(
    "text", ["```\nopen", "~~~~ x\nopen", "open\n===", "# \nopen", "<!-- open", "[a]: open"]
)
def test_no_text_swallows_or_outranks_what_follows_it(text):
    html = as_html(Heading("Briefing"), Writing(text), Heading("Tally"))
    assert "open" in html and "<h1>" not in html and "<!--" not in html
    assert html.endswith("<h2>Tally</h2>\n")


def test_notes_in_a_table_keep_their_emphasis_and_their_cell():
    notes = Table("", ("Name", "Notes"), (("*Rat*", "**big** a|b\nand wet"),), ends_in_writing=True)
    html = as_html(notes)
    assert "<td>*Rat*</td>" in html and "<td><strong>big</strong> a|b<br>and wet</td>" in html


@pytest.mark.parametrize("lines", range(58, 66))
def test_a_short_table_is_not_split_and_no_last_line_is_alone(lines):
    table = "| Die | Noise |\n|---|---|\n| 1 | drip |\n| 2 | hum |"
    pages = pages_of(poured(Writing("filler\n" * lines), Writing(table)))
    assert [page for page in pages if "drip" in page] == [page for page in pages if "hum" in page]
    assert all(page.count("filler") != 1 for page in pages)


def test_the_pack_has_the_picture_and_the_figures_of_a_person_who_is_in_no_fight(demo):
    game = load_game(demo.info.game)
    mission = demo.get(Mission, demo.info.mission)
    person = NotebookEntry("p", "person", "Orlov", picture=PICTURE_ID)
    figure = figures_from(demo, game, person, demo.all(game.rules.bestiary.kind)[0])
    scene = MissionPart("s", "scene", "The quay", secrets="She waits.", entries=("p",))
    with demo.change(lambda: "Given") as change:
        change.put(figure, replace(person, figure=figure.id), replace(mission, parts=(scene,)))
    demo.pictures.get = {PICTURE_ID: picture()}.get
    pdf = finished(game.render(demo, Job("pack", "a4", (), mission.id))).content
    pages = pages_of(pdf)
    entry, _card = (number for number, page in enumerate(pages) if "Orlov" in page)
    assert "Secret: She waits." in pages[0] and pypdf.PdfReader(io.BytesIO(pdf)).pages[entry].images
