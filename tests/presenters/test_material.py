import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local, speaking
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.rules.book import Weapon
from cyborg_gui.ui.presenters.material import MaterialPresenter


@pytest.fixture
def material(campaign, game):
    return MaterialPresenter(campaign, load_game(game))


def add(material, name):
    material.add()
    material.save(replace(material.entry, name=name), "name")


@pytest.mark.parametrize("game", GAMES)
def test_the_gms_own_come_first_in_the_order_of_a_french_dictionary(material):
    for name in ("Zagaie", "épieu 10", "Fouet", "Épieu 2", "arc"):
        add(material, name)
    own = [card.title for card in material.cards() if card.badges]
    assert own == ["arc", "Épieu 2", "épieu 10", "Fouet", "Zagaie"]
    assert [card.title for card in material.cards()[:5]] == own


def test_the_books_entries_are_sorted_in_the_gms_language(material):
    material.open("skill")
    with speaking("fr"):
        names = [card.title for card in material.cards()]
    assert names.index("Conduite") < names.index("Électronique") < names.index("Furtivité")


def test_an_edited_entry_goes_back_to_the_books_and_an_own_one_is_deleted(material):
    material.open(Weapon.KIND, material.cards()[0].id)
    printed = material.entry
    assert material.removal_label(printed) == ""
    material.save(replace(printed, rate=9), "rate")
    assert material.cards()[0].badges == (("edited", "accent"),)
    assert material.removal_label(material.entry) == "Back to the book’s"
    material.remove()
    assert material.entry == printed

    material.add()
    assert local(material.entry.name) == "New weapon"
    assert material.removal_label(material.entry) == "Delete"
    material.remove()
    assert material.entry is None


@pytest.mark.parametrize("game", ["anarchy"])
def test_metatypes_can_be_edited_but_not_added(material):
    assert material.can_add
    material.open("metatype")
    assert not material.can_add
