"""A campaign's setting: what it offers, whom it invents, and how the rest is reached."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.core.language import local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.games.simulacres.fields.entries import OFFERED_IN
from cyborg_gui.games.simulacres.play.party import BESTIARY, ROSTER
from cyborg_gui.games.simulacres.presenters.figure.care import KIT
from cyborg_gui.games.simulacres.presenters.figure.menus import armour_menu
from cyborg_gui.games.simulacres.presenters.figure.scores import listed_talents
from cyborg_gui.games.simulacres.presenters.figure.weapons import WeaponsPresenter
from cyborg_gui.games.simulacres.rules import creation, sheet
from cyborg_gui.games.simulacres.rules.beings import Hero, Npc
from cyborg_gui.games.simulacres.rules.book import SETTINGS
from cyborg_gui.games.simulacres.tables import MATERIAL, book_of, starter_cast, suggestions
from cyborg_gui.games.simulacres.wording.switches import SETTING
from cyborg_gui.play.person_lists import lists_for
from cyborg_gui.play.rulings import set_ruling
from cyborg_gui.ui.presenters.menu import Submenu
from tests.support.simulacres import BOOK, hero


def book_in(setting):
    return replace(BOOK, rulings=replace(BOOK.rulings, setting=setting))


def lines(menu):
    """The texts of a menu and its submenus, and apart those under “Other settings”."""
    offered = []
    others = []
    for item in menu:
        if not isinstance(item, Submenu):
            offered.append(item.text)
        elif item.text == "Other settings":
            others += lines(item.items)[0]
        else:
            offered += lines(item.items)[0]
    return " ".join(offered).split(), " ".join(others).split()


def test_a_musketeer_is_not_offered_a_chainsaw_but_can_reach_it_and_keeps_what_he_has(campaign):
    weapons = WeaponsPresenter(campaign)
    weapons.show(driver := hero(bought={"driving": 0}))
    assert "Chainsaw" in lines(weapons.add_menu())[0] and not lines(weapons.add_menu())[1]
    set_ruling(campaign, SETTING, "swashbuckling")
    book = book_of(campaign)
    offered, others = lines(weapons.add_menu())
    assert "Musket" in offered and "Chainsaw" not in offered
    assert {"Chainsaw", "Laser"} <= set(others)
    assert "Kevlar" in lines(armour_menu(book, driver, print))[1]
    assert KIT.options(book).folded == set("DEFJ")
    talents = {talent.id for talent in listed_talents(book, driver, every=True)}
    assert book.talents.keys() - talents == {"computing", "psychology"}


def test_the_gm_moves_an_entry_and_an_older_edit_still_follows_the_defaults(campaign):
    set_ruling(campaign, SETTING, "fantasy")
    MATERIAL.edit(campaign, edited := replace(BOOK.weapons["musket"], pv="F"))
    assert not book_of(campaign).offers(edited)
    MATERIAL.edit(campaign, OFFERED_IN.write(BOOK, edited, ("fantasy",)))
    book = book_of(campaign)
    assert "musket" in book.on_offer(book.weapons)
    assert book.offers(sheet.find_talent(book, hero(), "only_musket"))


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_setting_has_its_own_foes_professions_and_people(campaign, setting):
    set_ruling(campaign, SETTING, setting)
    book = book_of(campaign)
    foes = book.on_offer({foe.id: foe for foe in starter_cast()})
    professions = book.on_offer(book.professions).values()
    assert len(foes) >= 12 and len(professions) >= 8
    for foe in foes.values():
        assert all(map(book.offers, [*foe.weapons, *sheet.trained(book, foe)])), foe.id
    for profession in professions:
        talents = sheet.learnable(book, Hero(id="", name=""))
        assert all(book.offers(talents[key]) for key in profession.talents), profession.id
    trades = lists_for(campaign, load_game("simulacres")).trades
    assert {trade.foe for trade in trades} - {""} <= foes.keys()


@pytest.mark.parametrize("setting", SETTINGS)
def test_random_veterans_suit_the_setting_follow_the_rules_and_have_a_kit(campaign, setting):
    set_ruling(campaign, SETTING, setting)
    book = book_of(campaign)
    party = ROSTER.random_squad(campaign, Dice(3), 20, missions=6)
    ours = suggestions(setting)
    for each in party:
        assert creation.problems(book, each) == [] and each.advances and each.equipment
        assert each.name in ours["women" if each.gender == "feminine" else "men"]
        assert each.hobbies[0] in ours["hobbies"]
        assert all(map(book.offers, [*each.weapons, *sheet.trained(book, each)]))
    assert any(each.armour for each in party)


def test_with_no_setting_a_random_party_is_of_one_age_and_its_guards_have_shields(campaign):
    party = ROSTER.random_squad(campaign, Dice(1), 60)
    assert all(book_in("twenties").offers(weapon) for each in party for weapon in each.weapons)
    assert {each.shield for each in party if local(each.profession) == "Guard"} == {"small"}
    soldiers = {(e.gender, e.profession["fr"]) for e in party if local(e.profession) == "Soldier"}
    assert soldiers and soldiers <= {("feminine", "Soldate"), ("masculine", "Soldat")}


def test_the_chosen_setting_wins_over_the_guess_for_invented_people(campaign):
    rules = load_game("simulacres").rules
    ROSTER.enlist(campaign, [hero(weapon="musket")])
    assert rules.setting(campaign) == "swashbuckling"
    set_ruling(campaign, SETTING, "fantasy")
    assert rules.setting(campaign) == "fantasy"


def test_pregen_takes_a_setting_and_missions(tmp_path, capsys):
    path = tmp_path / "crew.json"
    asked = ["pregen", "--lang", "en", "--seed", "1", "-n", "4", "-o", str(path)]
    game = ["--game", "simulacres"]
    assert main([*asked, *game, "--setting", "science_fiction", "--missions", "3"]) == 0
    crew = msgspec.convert(json.loads(path.read_bytes())["characters"], list[Hero])
    names = suggestions("science_fiction")
    assert all(each.name in names["men"] + names["women"] for each in crew)
    assert [len(each.career) for each in crew] == [3] * 4
    assert main([*asked, *game, "--setting", "western"]) != 0
    assert "fantasy, swashbuckling" in capsys.readouterr().err
    assert main([*asked, "--setting", "fantasy"]) != 0
    assert "no settings" in capsys.readouterr().err


def test_a_setting_is_chosen_with_the_campaign_and_shortens_the_window(gm):
    gm.start()
    gm.click("SimulacreS Alternative")
    gm.click("Medieval fantasy")
    gm.click("Create the campaign")
    assert gm.button("Medieval fantasy").isChecked()
    gm.click("Swashbuckling")
    assert book_of(gm.campaign).rulings.setting == "swashbuckling"

    gm.session.go("bestiary", "pirate")
    gm.settle()
    npcs = gm.screen

    def listed():
        return {card.id for card in npcs.list.shown}

    offered = listed()
    assert "musketeer" in offered and "android" not in offered
    gm.click(f"Other settings ({len(BESTIARY.everyone(gm.campaign)) - len(offered)})")
    assert "android" in listed()
    gm.click("Medieval fantasy")
    assert gm.campaign.get(Npc, "pirate").settings == ("fantasy", "swashbuckling")

    gm.press("Ctrl+R")
    weapon = gm.field("Weapon")
    assert weapon.findText("Musket") > 0 and weapon.findText("Laser") == -1
    gm.choose(weapon, "Other settings…")
    gm.choose(weapon, "Laser")
    gm.click("Add")
    assert [each.source for each in npcs.presenter.foe.weapons] == ["laser"]
