import io

import pypdf
import pypdfium2
import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

from cyborg_gui.core.blocks import Heading, Paragraph, as_markdown, table
from cyborg_gui.core.language import local, speaking
from cyborg_gui.games.cyborg.play.bestiary import BESTIARY
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.play.print_job import DOCUMENTS, Job, finished
from cyborg_gui.reports import report
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.change import NewEntry
from cyborg_gui.story import dossier, missions
from tests.support.cyborg import Skirmish, recruit
from tests.support.demo import GAME, SECRETS
from tests.support.paper import assert_well_laid_out, pages_of


def made(campaign, document, **options):
    everyone = tuple(c.id for c in GAME.characters(campaign) if c.active)
    job = Job(document, **{"characters": everyone, "mission": campaign.info.mission} | options)
    pdf = finished(GAME.render(campaign, job)).content
    assert_well_laid_out(pdf)
    return pdf


def everything_in(pdf):
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    attached = [content.decode() for each in reader.attachments.values() for content in each]
    return " ".join([*pages_of(pdf), *attached, *(mark.title for mark in reader.outline)]).lower()


@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("fr", "letter")])
@pytest.mark.parametrize(
    ("document", "pages", "english", "french"),
    [
        ("sheets", 4, "Kessler", "Kessler"),
        ("blank", 1, "Chainsaw", "Tronçonneuse"),
        ("fight", 1, "Guard 1 10/10 2 15 7", "Garde 1 10/10 2 15 7"),
        ("rules_aid", 1, "Point blank +15", "Bout portant +15"),
        ("foe_cards", 2, "Shears 60 % O", "Cisailles 60 % O"),
        ("screen", 3, "Supertanker 4 100 5", "Supertanker 4 100 5"),
        ("report", 1, "breaks the right arm of Véga", "brise le bras droit de Véga"),
    ],
)
def test_each_document_read_back(demo, language, paper, document, pages, english, french):
    with speaking(language):
        found = pages_of(made(demo, document, paper=paper))
    assert len(found) == pages
    assert (english if language == "en" else french) in " ".join(found)


def test_the_pack_has_bookmarks_and_the_screen_lies_on_its_side(demo):
    pdf = made(demo, "pack")
    marks = [mark.title for mark in pypdf.PdfReader(io.BytesIO(pdf)).outline]
    assert marks == [
        *("Briefing", "Scenes", "The tanker", "Cistern C", "The pump hall", "Foe cards"),
        *(
            "Kessler",
            "Moloch",
            "Véga",
            "XR-7",
            "The son’s letter",
            "Plan of station 4",
            "GM screen",
        ),
    ]
    sizes = [page.get_size() for page in pypdfium2.PdfDocument(pdf)]
    assert sizes[0][0] < sizes[0][1] and sizes[-1][0] > sizes[-1][1]


def test_no_secret_is_in_a_players_edition(demo):
    MANUAL_EDITS.correct(demo, replace(demo.all(Cyborg)[0], secrets="A traitor"))
    missions.edit_mission(demo, missions.add_mission(demo, ()).id, "briefing", "Next: Mars")
    secrets = [secret.lower() for secret in (*SECRETS, "Next: Mars")]
    for_the_gm = " ".join(
        everything_in(made(demo, d, every_blow=True)) for d in ("pack", "chronicle")
    )
    assert [secret for secret in secrets if secret not in for_the_gm] == []
    texts = [
        everything_in(made(demo, d, for_players=True, every_blow=True))
        for d in ("pack", "report", "chronicle")
    ]
    texts.append(everything_in(made(demo, "chronicle", for_players=True)))
    texts.append(as_markdown(report.chronicle(Players(demo, GAME))).lower())
    for text in texts:
        assert "sector 9" in text
        assert [secret for secret in (*secrets, "traitor") if secret in text] == []
    assert "doctor attacks véga" in texts[1]


def test_the_chronicle_has_each_mission_with_its_tally_and_debrief(demo):
    text = " ".join(pages_of(made(demo, "chronicle")))
    assert text.count("Tally") == 5 and "Lazare – End: fell in action." in text
    assert "Véga 1 / 1 7 0 72 1 1 / 2" in text


def test_a_blank_sheet_has_no_figure_of_its_own(campaign):
    (text,) = pages_of(made(campaign, "blank"))
    assert (
        "DEX+DEX+SPE %" in text and "30 %" not in text and "Recruit" not in text.split("SKILLS")[0]
    )


def test_a_crowded_fight_still_fits_one_page(campaign):
    Skirmish(campaign, *(recruit(f"C{n}") for n in range(6)), guard=24)
    (page,) = pages_of(made(campaign, "fight", paper="letter"))
    assert "Guard 24" in page


def test_markup_and_endless_texts_are_printed_whole_in_every_document(campaign):
    endless, name = " ".join(f"w{n}x" for n in range(900)), "<b>R&D</b> Łucja 山田"
    foe = BESTIARY.add_foe(
        campaign, replace(campaign.get(Foe, "guard"), id="odd", name=name, notes=endless)
    )
    Skirmish(campaign, recruit(name), **{foe.id: 1})
    missions.add_note(campaign, NewEntry(missions.Note(endless)))
    scene = dossier.add_part(campaign, missions.current_mission(campaign), "scene")
    dossier.edit_part(
        campaign, missions.current_mission(campaign), replace(scene, title=name, text=endless)
    )
    for document in set(DOCUMENTS) - {"blank", "screen", "rules_aid"}:
        text = " ".join(pages_of(made(campaign, document)))
        assert name in text, document
        assert document in ("sheets", "fight") or all(word in text for word in endless.split()), (
            document
        )


def test_cards_have_cut_marks_and_the_whole_bestiary_is_there(campaign):
    pdf = made(campaign, "foe_cards")
    assert all(local(foe.name) in " ".join(pages_of(pdf)) for foe in campaign.all(Foe))
    strokes = [thing.get_bounds() for thing in pypdfium2.PdfDocument(pdf)[0].get_objects()]
    assert (
        len(
            {
                (round(left), round(low))
                for left, low, right, top in strokes
                if top - low < 1.5 and 11 < right - left < 14
            }
        )
        == 12
    )


@pytest.mark.parametrize(
    "text",
    [
        "a|b",
        "=1+1",
        "<img src=x>",
        "# *x* [a](b) `c` \\ &amp;",
        "- 1",
        "1. one",
        "~~x~~ _y_",
        "---",
    ],
)
def test_users_text_stays_text_in_markdown(text):
    blocks = [
        Heading(text),
        Paragraph(text),
        Paragraph(text, "item"),
        table("", ["h", "i"], [[text, "z"]]),
    ]
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(as_markdown(blocks))
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in inlines for child in children} == {"text"}
    assert ["".join(child.content for child in children) for children in inlines] == [text] * 3 + [
        "h",
        "i",
        text,
        "z",
    ]
