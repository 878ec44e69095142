"""The lists of a sheet, on an Anarchy runner."""

from msgspec.structs import replace

from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import printed_book
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.grid import ChoiceInput, NumberInput
from cyborg_gui.ui.presenters.lists import CarriedLine, CarriedPresenter, Offer, RankPresenter
from tests.support.menus import item_at, texts

BOOK = printed_book()


class Weapons(CarriedPresenter):
    def carried(self, figure):
        return figure.weapons

    def carrying(self, figure, things):
        return replace(figure, weapons=things)

    def line(self, thing):
        return CarriedLine(str(thing.damage), "why", "sharp")

    def offers(self):
        return [
            Offer("Other…", Weapon("weapon", "Blank"), custom=True),
            Offer("Sword", BOOK.weapons["sword"], "Blades"),
            Offer("Taser", BOOK.weapons["taser"], "Guns"),
            Offer("Knife", BOOK.weapons["knife"], "Blades"),
        ]


def weapons():
    presenter, opened = Weapons("Weapons"), []
    presenter.open_editor = opened.append
    presenter.show(Runner(id="kit", name="Kit"))
    return presenter, opened


def skills(levels):
    presenter = RankPresenter(
        "Skills",
        lambda runner: runner.skills,
        lambda runner, ranks: replace(runner, skills=ranks),
        lambda _runner: {key: BOOK.skills[key] for key in ("stealth", "hacking", "firearms")},
        levels,
        first=1,
    )
    presenter.show(Runner(id="kit", name="Kit", skills={"forgotten": 9, "hacking": 2}))
    return presenter


def test_offers_are_grouped_and_only_a_custom_thing_opens_its_editor():
    presenter, opened = weapons()
    assert texts(presenter.add_menu()) == ["Blades", "Guns", "Other…"]
    assert texts(item_at(presenter.add_menu(), "Blades").items) == ["Sword", "Knife"]
    item_at(presenter.add_menu(), "Guns", "Taser").run()
    item_at(presenter.add_menu(), "Other…").run()
    assert [weapon.id for weapon in presenter.figure.weapons] == ["taser", "weapon"]
    assert opened == [presenter.figure.weapons[1]]


def test_two_copies_of_one_thing_are_edited_and_deleted_apart():
    presenter, opened = weapons()
    for _copy in range(2):
        item_at(presenter.add_menu(), "Blades", "Sword").run()
    presenter.press(1, 3)
    presenter.update(replace(opened[0], name="Katana", damage=7))
    assert [cell.text for cell in presenter.cells(1)[:3]] == ["Katana", "7", "sharp"]
    presenter.press(0, 4)
    assert [(w.id, w.name) for w in presenter.figure.weapons] == [("sword-2", "Katana")]


def test_ranks_are_added_edited_and_removed_and_an_unknown_one_is_kept():
    presenter = skills((0, 20))
    assert presenter.row_count() == 1 and presenter.cells(0)[1].input == NumberInput(2, 0, 20)
    assert texts(presenter.add_menu()) == ["Firearms", "Stealth"]
    item_at(presenter.add_menu(), "Stealth").run()
    presenter.edit(0, 1, 5)
    assert presenter.figure.skills == {"forgotten": 9, "hacking": 5, "stealth": 1}
    presenter.press(0, 2)
    assert presenter.figure.skills == {"forgotten": 9, "stealth": 1}


def test_ranks_with_words_are_chosen_from_a_list():
    presenter = skills({-2: "poor", 2: "good"})
    assert presenter.cells(0)[1].input == ChoiceInput("2", {"-2": "poor", "2": "good"})
    presenter.edit(0, 1, "-2")
    assert presenter.figure.skills["hacking"] == -2


def test_options_are_sorted_as_a_french_reader_expects():
    catalogue = {name: Weapon(name, name) for name in ("Fouet", "Épée", "arc")}
    assert list(named_options(catalogue, "–").values()) == ["–", "arc", "Épée", "Fouet"]
