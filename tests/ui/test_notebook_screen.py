"""The notebook's screen, through real clicks and keys."""

from zipfile import ZipFile

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest

from cyborg_gui.story import missions
from cyborg_gui.story.records import Alias, MissionPart, NotebookEntry
from cyborg_gui.ui.notebook.entry_picker import pick_entry
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.notebook import browsing
from tests.support.gm import LEFT, NO_KEY
from tests.support.playing import stored

DOCTOR = NotebookEntry(
    "doctor",
    "person",
    "Émilie Amano",
    (Alias("Brood Queen", secret=True),),
    text="Works at the Œil Bleu.",
    secrets="She lies.\n\n- She fears cold.\n- She has eggs.",
)
BAR = NotebookEntry("bar", "place", "Œil Bleu", text="A bar by the harbour.")
GANG = NotebookEntry("gang", "group", "Harbour Rats")


def put(campaign, *records):
    with campaign.change(lambda: "Prepare") as change:
        change.put(*records)


@pytest.fixture
def notebook(gm, campaign):
    mission = missions.add_mission(campaign, ())
    scene = MissionPart("lab", "scene", "The lab", secrets="Émilie Amano hides here.")
    put(campaign, DOCTOR, BAR, GANG, replace(mission, entries=("doctor",), parts=(scene,)))
    gm.start(campaign.path).press("F10")
    return gm.screen


def listed(gm):
    cards = gm.screen.list.cards
    return [cards.card(row).title for row in cards.rows]


def page(gm):
    return gm.screen.pane.page


def choose(gm, name):
    view = gm.screen.list
    gm.click(view.viewport(), view.visualRect(view.cards.index(listed(gm).index(name))).center())


def click_words(gm, view, words):
    spot = next(spot for spot in view.spots if spot.words == words)
    gm.click(view.viewport(), view.rect_of(spot).center())


def test_an_entry_is_written_from_an_empty_notebook_and_found_after_a_restart(gm, campaign):
    gm.start(campaign.path).press("F10")
    assert gm.button("Import a folder…")
    gm.click("New entry")
    gm.click("Place")
    assert gm.field("Name").text() == "New place"
    gm.fill("Name", "<b>R&D</b>")
    gm.fill("Add an alias", "Lab\nNest\nlab\nAnnex\n")
    gm.click("The players may know “Nest”: make it secret")
    gm.click("Remove “Annex”")
    gm.click("Known to the players")
    gm.fill("What the players may know", "A **grey** door.")
    gm.fill("For the GM alone", "Mined.")
    gm.press("Ctrl+N")
    gm.type("Abel")
    gm.press("Escape")
    assert listed(gm) == ["<b>R&D</b>", "Abel"]
    assert gm.restart().screen.pane.page.name.text() == "Abel"
    gm.press("Up")
    entry = gm.named(NotebookEntry, "<b>R&D</b>")
    aliases = (Alias("Lab"), Alias("Nest", secret=True))
    assert (entry.kind, entry.aliases, entry.met, entry.secrets) == (
        "place",
        aliases,
        True,
        "Mined.",
    )
    assert "A grey door." in gm.words() and "“Nest” (secret)" in gm.words()


def test_opening_the_editors_shows_the_texts_and_rewrites_nothing(gm, notebook):
    put(gm.campaign, replace(DOCTOR, text={"en": "**Calm.**", "fr": "**Calme.**"}))
    before = stored(gm.campaign)
    gm.click("Edit")
    assert gm.field("What the players may know").value() == "**Calm.**"
    assert gm.field("For the GM alone").value() == DOCTOR.secrets
    gm.click("Done")
    assert stored(gm.campaign) == before


def test_the_list_is_grouped_searched_and_filtered(gm, notebook):
    assert listed(gm) == [
        "In this mission",
        "Émilie Amano",
        "Elsewhere",
        "Harbour Rats",
        "Œil Bleu",
    ]
    for query, best in (("oeil", "Œil Bleu"), ("brood", "Émilie Amano"), ("EGGS", "Émilie Amano")):
        gm.fill(notebook.search, query)
        assert page(gm).name.text() == best
    gm.fill(notebook.search, "harbour")
    assert listed(gm) == ["Harbour Rats", "Œil Bleu"]
    gm.click("Places")
    assert listed(gm) == ["Œil Bleu"] == [page(gm).name.text()]
    gm.click("Add to “Mission 1”")
    assert listed(gm) == ["In this mission", "Œil Bleu"]
    gm.click("Take out of “Mission 1”")
    assert listed(gm) == ["Œil Bleu"]
    gm.fill(notebook.search, "Old Mill")
    assert "No such entry" in gm.words()
    gm.click("Create it")
    assert gm.named(NotebookEntry, "Old Mill").kind == "place"


def test_links_turn_the_page_and_mentions_lead_to_their_screen(gm, notebook):
    gm.click("People")
    click_words(gm, page(gm).text, "Œil Bleu")
    assert page(gm).name.text() == "Œil Bleu" and notebook.list.selected == "bar"
    gm.click_card("Émilie Amano")
    assert page(gm).name.text() == "Émilie Amano"
    gm.press("Alt+Left")
    assert page(gm).name.text() == "Œil Bleu"
    gm.click("Back")
    assert [card.title for card in notebook.pane.citations.list.shown] == ["Mission 1", "The lab"]
    gm.click_card("The lab")
    assert gm.window.workspace.current == "missions"
    gm.session.go("notebook", "gang")
    assert page(gm).name.text() == "Harbour Rats"
    gm.press("Alt+Left")
    assert gm.window.workspace.current == "missions"


def test_one_click_reveals_one_secret_and_the_players_see_no_other(gm, notebook):
    before = stored(gm.campaign)
    secrets = page(gm).secrets
    eye = [spot for spot in secrets.spots if spot.words == "Reveal to the players"][1]
    at = secrets.viewport().mapTo(gm.window, secrets.rect_of(eye).center())
    QTest.mouseDClick(gm.window.windowHandle(), LEFT, NO_KEY, at)
    gm.settle()
    assert gm.log()[-1] == "Revealed of Émilie Amano: She fears cold."
    assert gm.campaign.get(NotebookEntry, "doctor").secrets == "She lies.\n\n- She has eggs."
    assert "Revealed on" in gm.words() and page(gm).history.isVisible()
    gm.click("Show to the players")
    assert gm.front is not gm.window and gm.log()[-1] == "Met: Émilie Amano."
    shown = gm.words()
    assert "Works at" in shown and "fears cold" in shown
    assert not any(secret in shown for secret in ("lies", "eggs", "Queen"))
    gm.press("Escape", "Ctrl+Z", "Ctrl+Z")
    assert stored(gm.campaign) == before
    gm.press("F11")
    gm.click("Show to the players")
    assert gm.session.players.presenter.exhibit.title == "Émilie Amano"


def test_a_namesake_is_offered_first_and_a_deleted_page_comes_back(gm, notebook):
    put(gm.campaign, NotebookEntry("twin", "note", "emilie amano", text="Tall."))
    gm.session.go("notebook", "doctor")
    gm.click("Merge with its namesake…")
    gm.press("Return")
    assert page(gm).text.words() == "Works at the Œil Bleu.\nTall."
    assert len(gm.campaign.all(NotebookEntry)) == 3
    choose(gm, "Harbour Rats")
    gm.menu("Notebook", "Delete")
    assert page(gm).name.text() == "Œil Bleu"
    gm.press("Ctrl+Z")
    assert page(gm).name.text() == "Harbour Rats"


def test_an_invented_person_joins_the_mission_and_a_fight(gm, notebook):
    gm.click("Invent someone")
    person = notebook.presenter.entry
    assert page(gm).name.text() in listed(gm)[: listed(gm).index("Elsewhere")]
    gm.click("Bring into a fight")
    gm.pick("")
    assert gm.window.workspace.current == "fight"
    assert gm.campaign.get(NotebookEntry, person.id).figure


def test_the_menu_imports_a_folder_and_exports_the_notebook(gm, notebook, tmp_path, choose_file):
    choose_file(tmp_path / "out.zip")
    gm.menu("Notebook", "Export the notebook")
    gm.click("Export…")
    assert any(
        name.endswith("Harbour Rats.md") for name in ZipFile(tmp_path / "out.zip").namelist()
    )
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes" / "Old Mill.md").write_text("It creaks.")
    choose_file(tmp_path / "notes")
    gm.menu("Notebook", "Import a folder")
    gm.click("Import")
    gm.press("F10")
    assert "Old Mill" in listed(gm)


def test_the_picker_finds_an_entry_or_makes_one(gm, notebook):
    chosen = []
    for typed in ("bleu\n", "Harbour\n"):
        pick_entry(gm.session, notebook.search, chosen.append, ("place",))
        gm.type(typed)
    assert [(entry.kind, entry.name) for entry in chosen] == [
        ("place", "Œil Bleu"),
        ("place", "Harbour"),
    ]
    assert gm.campaign.find(NotebookEntry, chosen[1].id)


def test_only_the_cards_in_view_are_made(gm, notebook, monkeypatch):
    put(
        gm.campaign,
        *(NotebookEntry(f"n{n}", "note", f"Note {n}", text="Harbour Rats") for n in range(300)),
    )
    made = set()

    def card(_campaign, _game, entry):
        made.add(entry.id)
        return Card(entry.id, entry.name)

    monkeypatch.setattr(browsing, "entry_card", card)
    gm.session.go("notebook", "gang")
    gm.window.grab()
    assert "gang" in made and len(made) < 30
    mentions = notebook.pane.citations.list
    at_first = len(mentions.shown)
    gm.click_card("More")
    assert at_first < len(mentions.shown) < 300
