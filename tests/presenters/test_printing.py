"""The Print screen's choices, without its widgets."""

import pytest
from msgspec.structs import replace

from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.play.print_job import Job, finished
from cyborg_gui.story import dossier
from cyborg_gui.story.missions import current_mission
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.presenters.printing import PrintPresenter
from tests.support.demo import GAME
from tests.support.paper import pages_of


@pytest.fixture
def presenter(demo):
    return showing(PrintPresenter(demo, GAME, "a4"), "sheets")


def showing(presenter, document):
    presenter.document = document
    presenter.refresh()
    return presenter


def text_of(presenter):
    return " ".join(pages_of(finished(presenter.work()).content))


def test_it_opens_on_the_sheets_of_those_in_service(presenter):
    assert list(presenter.sheets.chosen.values()) == ["Kessler", "Moloch", "Véga", "XR-7"]
    assert [tick.name for tick in presenter.sheets.ticks if not tick.ticked] == ["Lazare"]
    assert presenter.file_name() == "Demo: the Osaka waterworks - Character sheets"


def test_sheets_are_the_players_and_the_rest_is_the_gms_until_it_says_otherwise(presenter):
    assert presenter.for_players and "Arsenic" not in text_of(presenter)
    presenter.set_for_players(False)
    assert "Arsenic" in text_of(presenter)
    assert not showing(presenter, "report").for_players
    presenter.set_for_players(True)
    assert presenter.file_name() == "The Osaka waterworks - Mission report - players"
    assert showing(presenter, "chronicle").for_players
    assert not showing(presenter, "foe_cards").for_players


def test_a_sheet_says_what_changed_since_it_was_printed(demo, presenter):
    presenter.mark_printed(finished(presenter.work()))
    kessler = demo.all(Cyborg)[0]
    GAME.rules.manual_edits.correct(demo, replace(kessler, health=9))
    presenter.refresh()
    notes = {tick.name: tick.note for tick in presenter.sheets.ticks}
    assert notes["Kessler"] == "Health from 66 to 9" and presenter.sheets.stale == {kessler.id}
    assert (notes["Moloch"], notes["Lazare"]) == ("Up to date", "Never printed")


def test_one_sheet_is_named_after_its_character_and_none_is_a_lack(demo, presenter):
    presenter.open("", demo.all(Cyborg)[0].id)
    presenter.refresh()
    assert presenter.file_name() == "Kessler" and presenter.lack() is None
    presenter.sheets.toggle(0)
    presenter.refresh()
    assert presenter.lack()[::2] == ("No sheet to print yet", ScreenId.SQUAD)


def test_the_current_mission_comes_first_and_only_cards_can_do_without(demo, presenter):
    titles = list(showing(presenter, "foe_cards").missions().values())
    assert (titles[0], titles[-1]) == ("The Osaka waterworks", "The whole bestiary")
    presenter.mission = ""
    assert showing(presenter, "foe_cards").job() == Job("foe_cards", handouts=())
    assert showing(presenter, "report").job().mission == demo.info.mission


def test_a_handout_is_ticked_once_given_unless_the_gm_unticked_it(demo, presenter):
    letter, plan = dossier.parts_of(current_mission(demo), "handout")
    dossier.set_done(demo, current_mission(demo), plan, done=False)
    assert showing(presenter, "pack").handouts.ticks == []
    presenter.set_for_players(True)
    assert showing(presenter, "pack").job().handouts == (letter.id,)
    presenter.handouts.edit(0, 0, False)
    dossier.set_done(demo, current_mission(demo), plan)
    assert showing(presenter, "pack").job().handouts == (plan.id,)


def test_it_is_made_again_only_when_a_choice_or_the_campaign_changes(demo, presenter):
    assert [presenter.needs_making(), presenter.needs_making()] == [True, False]
    presenter.language = "fr"
    assert [presenter.needs_making(), presenter.needs_making()] == [True, False]
    GAME.rules.manual_edits.correct(demo, replace(demo.all(Cyborg)[0], health=9))
    assert [presenter.needs_making(), presenter.needs_making()] == [True, False]


def test_markdown_follows_the_language_and_the_edition(presenter):
    showing(presenter, "report").language = "fr"
    assert "Secret\u00a0:" in presenter.markdown().content.decode()
    presenter.set_for_players(True)
    text = presenter.markdown().content.decode()
    assert "La docteure brise le bras droit de Véga." in text and "Secret\u00a0:" not in text
    presenter.every_blow = True
    assert "Un combat commence." in presenter.markdown().content.decode()
