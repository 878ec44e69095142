import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.cyborg.play.alien_generator import invent_alien, recipes
from cyborg_gui.games.cyborg.play.bestiary import BESTIARY
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.rules import creation, matchup, sheet
from cyborg_gui.games.cyborg.rules.book import Skill, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Foe, armed_with
from cyborg_gui.games.cyborg.tables import MATERIAL, book_of, printed_book
from cyborg_gui.games.cyborg.wording.reference import tables
from cyborg_gui.store.log import Search
from tests.support.cyborg import Skirmish, recruit

BOOK = printed_book()


def test_removing_a_weapon_and_a_foe_in_use_harms_no_sheet_fight_or_log(campaign):
    MATERIAL.edit(
        campaign, harpoon := replace(MATERIAL.add(campaign, Weapon), name="Harpoon", factor="P")
    )
    fight = Skirmish(campaign, armed_with(recruit(), harpoon), shearer=1)
    fight.attack("Kessler", "Shearer", {"attack": [11], "dodge": [99]}, weapon=harpoon.id)
    MATERIAL.remove(campaign, harpoon)
    BESTIARY.delete_foe(campaign, campaign.get(Foe, "shearer"))
    fight.attack("Kessler", "Shearer", {"attack": [11], "dodge": [99]})
    assert fight["Shearer"].health == 42 - 2 * 14
    assert all("Harpoon" in tell(entry.fact).sentence for entry in campaign.log.latest(Search(), 2))


def test_a_removed_skill_stays_with_its_owner(campaign):
    karaoke = MATERIAL.add(campaign, Skill)
    fight = Skirmish(campaign, recruit())
    MANUAL_EDITS.correct(campaign, creation.with_skill(fight["Kessler"], True, karaoke.id))
    MATERIAL.remove(campaign, karaoke)
    assert sheet.skill(book_of(campaign), fight["Kessler"], karaoke.id).value == 10 + 15 + 9


def test_the_books_entries_are_edited_for_one_campaign_and_restored(campaign):
    def axe():
        return next(row for table in tables(campaign) for row in table.rows if row[0] == "Axe")[1]

    MATERIAL.edit(campaign, replace(BOOK.weapons["axe"], factor="M"))
    assert (axe(), printed_book().weapons["axe"].factor) == ("M", "F")
    MATERIAL.remove(campaign, book_of(campaign).weapons["axe"])
    assert axe() == "F"


def test_the_screen_has_every_entry_of_every_table(campaign):
    cells = {cell for table in tables(campaign) for row in table.rows for cell in row}
    for shelf in (BOOK.skills, BOOK.weapons, BOOK.vehicles, BOOK.poisons, BOOK.modifiers):
        assert {local(entry.name) for entry in shelf.values()} <= cells


@pytest.mark.parametrize("body", list(recipes().bodies))
def test_a_greater_menace_is_tougher_and_hits_harder_whatever_the_body(campaign, body):
    dice, averages = Dice(1), []
    for menace in recipes().menaces:
        aliens = [invent_alien(BOOK, dice, menace, body) for _alien in range(20)]
        averages.append(
            (sum(a.health for a in aliens), sum(matchup.deals(BOOK, a)[0].damage for a in aliens))
        )
        assert campaign.get(Foe, BESTIARY.add_foe(campaign, aliens[0]).id) == aliens[0]
    for figures in zip(*averages, strict=True):
        assert list(figures) == sorted(set(figures))


def test_what_a_foe_deals_and_takes(campaign):
    shearer = campaign.get(Foe, "shearer")
    assert [reading.damage for reading in matchup.deals(BOOK, shearer)] == [12]
    assert [(r.damage, r.hits) for r in matchup.takes(BOOK, shearer)] == [(6, 7), (5, 9), (9, 5)]
