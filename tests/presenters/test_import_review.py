"""Reviewing an import and naming an export, with no window."""

import pytest

from cyborg_gui.core.language import local
from cyborg_gui.exchange.bundle import gather
from cyborg_gui.exchange.importing import read_file
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.ui.presenters.export import ExportChoices
from cyborg_gui.ui.presenters.import_details import Detail
from cyborg_gui.ui.presenters.import_review import ImportReview
from tests.support.demo import GAME
from tests.support.playing import stored


@pytest.fixture
def review(campaign, tmp_path):
    (tmp_path / "foes.csv").write_text("name,health\nBlob,5\nGuard,12\nShearer,50\n")
    return ImportReview(campaign, GAME, [read_file(campaign, GAME, tmp_path / "foes.csv")])


def badges(review):
    return [(card.title, card.badges[0][0]) for card in review.cards()]


def foes(campaign):
    return {local(foe.name): foe for foe in GAME.rules.bestiary.everyone(campaign)}


def test_conflicts_come_first_and_each_decision_leads_to_the_next(review, campaign):
    before = stored(campaign)
    assert badges(review) == [("Guard", "to decide"), ("Shearer", "to decide"), ("Blob", "new")]
    assert review.summary() == ["2 still to decide.", "To import (1): Blob"]
    review.selected = review.cards()[0].id
    assert "Yours: human · health 10" in review.conflict().comparison
    assert "In the file: alien · health 12" in review.conflict().comparison
    review.decide("replace")
    assert review.conflict().name == "Shearer" and not review.is_decided
    review.decide("keep")
    assert review.is_decided and stored(campaign) == before
    assert "Replaced (1): Guard" in review.apply()
    assert (foes(campaign)["Guard"].health, foes(campaign)["Shearer"].health) == (12, 42)


def test_one_decision_can_serve_for_all(review, campaign):
    review.decide("both", for_all=True)
    review.apply()
    assert {"Guard (imported)", "Shearer (imported)", "Blob"} <= set(foes(campaign))


def test_the_files_are_compared_again_if_the_campaign_changes(review, campaign):
    review.decide("keep", for_all=True)
    review.follow_campaign()
    assert review.is_decided
    with campaign.change(lambda: "Delete") as change:
        change.delete(foes(campaign)["Guard"])
    review.follow_campaign()
    assert badges(review) == [("Shearer", "to decide"), ("Blob", "new"), ("Guard", "new")]


def test_an_export_is_named_after_the_campaign_and_its_part(campaign):
    choices = ExportChoices(campaign, GAME)
    assert (choices.name(None), choices.name("foes")) == ("Test", "Test - Foes")


def test_the_fields_that_differ_come_first_with_both_values(review):
    review.selected = review.cards()[0].id
    details = review.selection().details
    assert Detail("Health", "12", other="10") in details
    assert details[0].other and not details[-1].other


@pytest.mark.parametrize("game", GAMES)
def test_every_record_of_a_campaign_can_be_looked_at_before_it_is_imported(campaign, demo, game):
    review = ImportReview(campaign, load_game(game), [gather(demo, load_game(game))])
    detailed = 0
    for card in review.cards():
        review.selected = card.id
        assert review.selection().name == card.title
        detailed += bool(review.selection().details)
    assert detailed > 10
