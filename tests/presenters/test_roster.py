"""The party screen's presenter, as the squad of Cyborg uses it."""

import pytest

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.presenters.squad.roster import SquadPresenter
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from tests.support.cyborg import recruit
from tests.support.menus import item_at, texts


@pytest.fixture
def roster(campaign):
    return SquadPresenter(campaign, Dice(1))


def titles(roster):
    return [card.title for card in roster.listing().cards]


def test_those_out_of_service_are_listed_last_greyed_and_not_counted(campaign, roster):
    dead = recruit("Brume", states=("dead",))
    ROSTER.enlist(campaign, [recruit("Zoé"), recruit("Abel", retired=True), dead, recruit("Écho")])
    listing = roster.listing()
    assert [(card.title, card.tone) for card in listing.cards] == [
        ("Écho", "plain"),
        ("Zoé", "plain"),
        ("Abel", "muted"),
        ("Brume", "muted"),
    ]
    assert listing.cards[2].badges == (("retired", "muted"),)
    assert listing.subtitle == "2 in service"


def test_the_selection_outlives_a_fruitless_search_but_not_a_deletion(campaign, roster):
    assert roster.settle_on("") is None
    ROSTER.enlist(campaign, [zoe := recruit("Zoé"), echo := recruit("Écho")])
    assert roster.settle_on(zoe.id) == roster.settle_on("") == zoe
    item_at(roster.menu(), "Delete").run()
    assert roster.settle_on("") == echo and roster.selected == echo.id


def test_a_copy_is_selected_and_a_retired_character_can_be_recalled(campaign, roster):
    ROSTER.enlist(campaign, [zoe := recruit("Zoé")])
    roster.settle_on(zoe.id)
    roster.page = "grid"
    item_at(roster.menu(), "Duplicate").run()
    assert (campaign.get(Cyborg, roster.selected).name, roster.page) == ("Zoé (copy)", "sheet")
    item_at(roster.menu(), "Retire").run()
    assert texts(roster.menu()) == ["Duplicate", "Recall to service", "Delete"]
    assert [cyborg.retired for cyborg in campaign.all(Cyborg)] == [False, True]


def test_every_name_given_gets_a_character_in_one_step(campaign, roster):
    roster.enlist_random(2, " Un \n\nDeux\nTrois", missions=3)
    assert titles(roster) == ["Deux", "Trois", "Un"]
    first = campaign.get(Cyborg, roster.selected)
    assert (first.name, first.missions) == ("Un", 3)
    campaign.undo()
    assert titles(roster) == []


def test_a_draft_that_stepped_aside_comes_back_and_is_selected_when_finished(campaign, roster):
    roster.begin()
    rolled = roster.draft.cyborg
    roster.show_sheet("")
    assert roster.draft is None
    assert SquadPresenter(campaign, Dice(2)).draft.cyborg == rolled
    roster.begin(CyborgDraft.on_paper)
    assert roster.draft.cyborg == rolled
    roster.finish()
    assert (roster.draft, roster.selected, titles(roster)) == (None, rolled.id, [rolled.name])
    assert SquadPresenter(campaign, Dice(2)).draft is None


def test_undo_belongs_to_the_draft_while_one_is_open(roster):
    assert roster.undo_title() is None
    roster.begin()
    name = roster.draft.character.name
    assert roster.undo_title() == ""
    roster.draft.suggest_name()
    assert roster.undo_title() == "the last change to this character"
    roster.undo()
    assert (roster.draft.character.name, roster.undo_title()) == (name, "")


def test_giving_up_is_undone_until_the_campaign_changes(campaign, roster):
    roster.begin()
    rolled = roster.draft.cyborg
    roster.give_up()
    assert CyborgDraft.resume(campaign, Dice(2)) is None and roster.undo_title() == "Give up"
    roster.undo()
    assert roster.draft.cyborg == rolled
    roster.give_up()
    roster.enlist_random()
    assert roster.undo_title() is None
