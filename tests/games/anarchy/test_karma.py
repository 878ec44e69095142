"""Karma: earned at the end of a run, spent, refunded, and kept apart from the creation budgets."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import import_as_new
from cyborg_gui.games.anarchy.fields import readings
from cyborg_gui.games.anarchy.fields.figures import KARMA
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play import karma
from cyborg_gui.games.anarchy.play.team import ROSTER, random_runner
from cyborg_gui.games.anarchy.presenters.figure.spending import SpendingPresenter
from cyborg_gui.games.anarchy.rules import advancement, creation, sheet
from cyborg_gui.games.anarchy.rules.book import Perk
from cyborg_gui.games.anarchy.rules.fighters import Boost, Runner
from cyborg_gui.games.anarchy.tables import MATERIAL
from cyborg_gui.play.catch_up import CatchUp
from cyborg_gui.play.manual_edits import side_by_side
from cyborg_gui.reports.audience import Players
from cyborg_gui.story.records import Mission
from tests.support.anarchy import BOOK, runner
from tests.support.gm import plain
from tests.support.tour import go


def enlisted(campaign, **changes):
    kit = runner(**changes)
    ROSTER.enlist(campaign, [kit])
    return kit


def offered(campaign, id_, submenu):
    menu = SpendingPresenter(campaign, campaign.get(Runner, id_)).menu()
    items = next(each.items for each in menu if getattr(each, "text", "") == submenu)
    return {plain(each.text): each for each in items if hasattr(each, "text")}


def one_of_each(buyer):
    amp = next(each for each in buyer.entries if each.kind == "amp")
    flaw = next(each for each in buyer.entries if each.kind == "bad")
    best = max(buyer.skills, key=buyer.skills.get)
    return [
        lambda now: advancement.attribute(BOOK, now, "edge"),
        *[lambda now: advancement.attribute(BOOK, now, "logic")] * 6,
        *[lambda now: advancement.skill(BOOK, now, best)] * 4,
        lambda now: advancement.skill(BOOK, now, "animals"),
        lambda _now: advancement.specialisation(BOOK, best, "At night"),
        lambda _now: advancement.upgrade(BOOK, amp, amp.cost + 2),
        lambda _now: advancement.entry(BOOK, Perk("lace", "Bone lacing", cost=3)),
        lambda _now: advancement.entry(BOOK, Perk("calm", "Calm", "good")),
        lambda _now: advancement.riddance(BOOK, flaw),
        lambda _now: advancement.weapon(BOOK, BOOK.weapons["heavy_pistol"]),
        lambda _now: advancement.gear(BOOK, "A grapnel"),
        lambda _now: advancement.contact(BOOK, "A fixer"),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_every_purchase_keeps_a_runner_legal_and_can_be_refunded(campaign, seed):
    made = random_runner(campaign, Dice(seed), "kit", "Kit", 0)
    buyer = made = advancement.with_karma(made, 200)
    for price in one_of_each(made):
        buyer, fact = advancement.buy(BOOK, buyer, price(buyer))
        assert creation.problems(BOOK, buyer) == []
        assert creation.points_left(BOOK, buyer) == creation.points_left(BOOK, made)
        assert tell(fact).sentence.startswith("Kit spends")
    assert buyer.karma_total == 200 and buyer.contacts[-1] == "A fixer"
    assert buyer.karma == 200 - sum(each.price for each in buyer.purchases)
    GAME.fields().check(buyer)
    while buyer.purchases:
        buyer, _fact = advancement.refund_last(BOOK, buyer)
    assert sorted(buyer.entries, key=str) == sorted(made.entries, key=str)
    for key in ("skills", "specialisations", "weapons", "equipment", "contacts", "karma"):
        assert getattr(buyer, key) == getattr(made, key)
    assert sheet.attribute(BOOK, buyer, "logic") == sheet.attribute(BOOK, made, "logic")


def test_purchases_and_prices_come_back_from_json_and_the_players_know_them(campaign, tmp_path):
    buyer = made = advancement.with_karma(random_runner(campaign, Dice(1), "kit", "Kit", 0), 200)
    for price in one_of_each(made):
        buyer, _fact = advancement.buy(BOOK, buyer, price(buyer))
    ROSTER.enlist(campaign, [replace(buyer, boost=Boost("Shoots first", 2))])
    MATERIAL.edit(campaign, replace(BOOK.scale, run=8))
    stored = campaign.get(Runner, "kit")
    assert Players(campaign, GAME).may_know(stored) == stored
    path = tmp_path / "runners.json"
    path.write_bytes(export(campaign, GAME, ".json", None).content)
    other, plan = import_as_new(GAME, [path], "Other")
    with closing(other):
        plan.apply()
        assert other.get(Runner, "kit") == stored
        assert MATERIAL.book_of(other).scale.run == 8


def test_the_menu_gives_prices_and_objections_and_the_gm_may_override(campaign):
    kit = enlisted(campaign, karma=8, points={"agility": 5, "strength": 3, "logic": 1})
    attributes = offered(campaign, kit.id, "Attributes")
    assert list(attributes)[-2:] == [
        "Strength to 5 · 10 karma · 2 too many",
        "Agility to 7 · 14 karma · over its maximum",
    ]
    attributes["Strength to 5 · 10 karma · 2 too many"].run()
    assert campaign.get(Runner, kit.id).karma == -2


def test_prices_are_the_gms_to_edit(campaign):
    kit = enlisted(campaign, karma=30)
    MATERIAL.edit(campaign, replace(BOOK.scale, rank=3))
    assert "Firearms to 5 · 15 karma" in offered(campaign, kit.id, "Its skills")


def test_what_was_bought_and_then_removed_by_hand_is_passed_over(campaign):
    kit = enlisted(campaign, karma=9)
    karma.spend(campaign, kit.id, advancement.entry(BOOK, Perk("eyes", "Eyes", cost=2)))
    GAME.rules.manual_edits.correct(campaign, replace(campaign.get(Runner, kit.id), entries=()))
    karma.refund_last(campaign, kit.id)
    assert campaign.get(Runner, kit.id) == kit


def test_the_catch_up_grid_gives_karma_which_counts_in_the_total(campaign):
    kit = enlisted(campaign, karma=2, karma_total=12)
    grid = CatchUp(campaign, GAME)
    grid.reload()
    grid.note(kit.id, KARMA.key, 7)
    grid.apply()
    after = campaign.get(Runner, kit.id)
    assert (after.karma, after.karma_total) == (7, 17)


def test_a_printed_sheet_is_outdated_by_karma_and_cues_but_not_by_their_absence():
    kit = runner()
    new_keys = ("karma", "karma_total", "keywords", "behaviours", "cues", "contacts")
    released = {k: v for k, v in readings.printed(BOOK, kit).items() if k not in new_keys}

    def changed(now):
        lines = side_by_side(released, readings.printed(BOOK, now)).values()
        return [label for label, before, after in lines if before != after]

    assert changed(kit) == []
    assert changed(replace(kit, karma=3, cues=("Too quiet.",))) == ["Karma", "Cues"]


def test_a_run_pays_karma_that_is_spent_at_once_and_survives_a_correction(gm, campaign):
    kit = enlisted(campaign)
    ash = enlisted(campaign, name="Ash")
    with campaign.change(lambda: "A run") as change:
        change.put(Mission("run", "Docks", squad=(kit.id, ash.id)))
    gm.start(campaign.path)
    go(gm, "debrief", "run")
    assert gm.field("Karma for this run").value() == 5
    gm.fill("Karma for this run", "7")
    gm.click("Kit · Stood out: 1 karma more")
    assert all(text in gm.words() for text in ("+8 karma", "+7 karma"))
    gm.click("Mission accomplished")
    assert [gm.campaign.get(Runner, each.id).karma for each in (kit, ash)] == [8, 7]

    gm.click("Kit · Spend…")
    gm.pick("Its skills", "Firearms to 5")
    assert "Kit spends 5 points of karma: Firearms to 5. That leaves 3 to spend." in gm.words()

    team = go(gm, "squad", kit.id)
    gm.click(team.sheet.spend)
    gm.pick("Amps", "Something else")
    gm.fill("Name", "Wires")
    gm.choose("Its bonus is on", "Agility")
    gm.fill("Bonus", "2\t")
    gm.fill("Cost", "2\t")
    gm.click("Buy")
    gm.click(team.sheet.correcting)
    assert "With its amps and qualities: Agility 7" in gm.words()
    gm.fill("Logic", "5\n")
    after = gm.campaign.get(Runner, kit.id)
    assert (after.karma, after.karma_total, after.skills["firearms"]) == (0, 8, 5)
    assert [sheet.attribute(BOOK, after, key) for key in ("agility", "logic")] == [7, 5]
    assert advancement.as_created(after).skills == kit.skills
