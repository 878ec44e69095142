"""Full sheets, kits, the menus of talents, random parties, and what tests and edits are called."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import local, speaking
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.simulacres.fields.figures import TALENTS
from cyborg_gui.games.simulacres.fields.readings import readings
from cyborg_gui.games.simulacres.play import party
from cyborg_gui.games.simulacres.presenters.figure.spending import SpendingPresenter
from cyborg_gui.games.simulacres.presenters.figure.talent_menus import talent_ranks
from cyborg_gui.games.simulacres.presenters.figure.weapon_talents import at_creation
from cyborg_gui.games.simulacres.rules import advancement, contests, creation, professions, sheet
from cyborg_gui.games.simulacres.rules.beings import Advance, Npc, with_health
from cyborg_gui.games.simulacres.rules.book import Quick
from cyborg_gui.games.simulacres.rules.full_sheet import with_full_sheet
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of, starter_cast
from cyborg_gui.games.simulacres.wording.full_sheet import notice
from cyborg_gui.games.simulacres.wording.questions import name_question, stakes
from cyborg_gui.play.manual_edits import from_to, retouches
from cyborg_gui.ui.presenters.menu import MOST_LINES, SEPARATOR, Submenu
from tests.support.simulacres import BOOK, hero

SWASHBUCKLING = replace(BOOK, rulings=replace(BOOK.rulings, setting="swashbuckling"))


def test_a_full_sheet_keeps_talents_and_reserves_within_the_maxima():
    for npc in (each for each in starter_cast() if each.quick):
        full = with_full_sheet(BOOK, npc)
        assert all(score <= advancement.HIGHEST[key] for key, score in full.stats.items())
        for key in ("ps", "ep"):
            assert sheet.reserve(full, key) == min(8, sheet.reserve(npc, key))
        for key in BOOK.talents:
            assert sheet.level(BOOK, full, key) == sheet.level(BOOK, npc, key), (npc.id, key)


def test_what_a_full_sheet_cannot_hold_is_said():
    sabre = with_copy((), BOOK.weapons["sabre"])
    npc = Npc(id="x", name="Ysé", quick=Quick(16, 12, 11, 4), weapons=sabre)
    assert notice(BOOK, npc) == (
        "Ysé has a full sheet: PV by zone (5 in the torso) instead of 12 in all, PS from 11 to 8, "
        "value from 16 to 15 (its scores can go no higher), Normal weapons from 0 to +1, "
        "Brawling from 0 to +1. The rest is kept."
    )
    pooled = replace(BOOK, rulings=replace(BOOK.rulings, wounds="pooled"))
    assert notice(pooled, party.quick_npc(BOOK, "x", "Ysé")).endswith("keeps every figure.")
    assert notice(BOOK, with_full_sheet(BOOK, npc)) == ""


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("Gants, bandes, embrocation , photo", "photo"),
        ("Photo, gants, embrocation\nUne lettre,  scellée", "Photo\nUne lettre,  scellée"),
        ("Gants, bandes, embrocation\nGants, de sa mère", "Gants, de sa mère"),
    ],
)
def test_an_edited_kit_goes_with_its_profession(typed, left):
    kit = professions.kit_of(BOOK, BOOK.professions["boxer"])
    assert professions.without_kit(hero(equipment=typed), kit).equipment == left


def lines_of(menu):
    """Of the menu and its submenus, none of which may be too long."""
    items = [item for item in menu if item != SEPARATOR]
    assert len(items) <= MOST_LINES
    return [
        text
        for item in items
        for text in (lines_of(item.items) if isinstance(item, Submenu) else [item.text])
    ]


def test_the_menus_of_talents_are_short_and_in_order(campaign):
    _known, others, _weapons, scores, _hobby = SpendingPresenter(campaign, hero(gift=99)).menu()
    assert lines_of(others.items)[:3] == [
        "Acting 0 · 3\u00a0PA",
        "Agriculture −4 · 2\u00a0PA",
        "Agriculture −2 · 3\u00a0PA",
    ]
    assert "PS 5 · 30\u00a0PA" in lines_of(scores.items)

    ranks = talent_ranks(TALENTS, lambda: SWASHBUCKLING)
    ranks.show(hero())
    *usual, for_one_weapon = ranks.add_menu()
    assert set(lines_of(usual)) == {local(talent.name) for talent in BOOK.talents.values()}
    assert "Foil" in lines_of([for_one_weapon]) and "Fangs" not in lines_of([for_one_weapon])
    assert not any(" 0\u00a0PA" in line for line in lines_of(at_creation(BOOK, hero(), print)))


def test_a_random_party_takes_professions_that_it_lacks(campaign):
    party.ROSTER.enlist(campaign, first := party.ROSTER.random_squad(campaign, Dice(1), 6))
    everyone = first + party.ROSTER.random_squad(campaign, Dice(1), 6)
    assert len({each.trade for each in everyone}) == 12


def test_a_random_duellist_has_a_talent_for_the_foil():
    drawn = {party.random_profession(SWASHBUCKLING, Dice(seed)).id for seed in range(200)}
    assert {"duellist", "mercenary", "prizefighter"} <= drawn
    duellist = BOOK.professions["duellist"]
    made = creation.with_trade(BOOK, hero(weapons=()), duellist)
    made = professions.with_kit(made, professions.kit_of(BOOK, duellist))
    made = party.random_talents(SWASHBUCKLING, Dice(1), made)
    assert sheet.level(BOOK, made, sheet.talent_for(BOOK, made, made.weapons[0])) == 1
    assert creation.problems(BOOK, made) == []


@pytest.mark.parametrize(("name", "called"), [("", "Climbing"), ("The wall", "The wall")])
def test_a_test_is_named_before_and_after_its_dice(name, called):
    attempt = Attempt(BOOK.talents["climbing"].formula)
    asked = next(contests.take_test(BOOK, hero(name="Ana"), attempt, name))
    assert (name_question(asked), stakes(asked).failure) == (called, "Ana does not manage it")
    _after, fact = run(contests.take_test(BOOK, hero(name="Ana"), attempt, name), lambda _: (6, 5))
    assert tell(fact).title.endswith(f"fails the “{called}” test")


def test_an_edit_is_named_by_its_cause_and_never_goes_from_nothing(campaign):
    def title(before, after):
        return tell(retouches(readings, book_of, campaign, before, after)).title

    ana = hero(name="Ana", gender="feminine")
    strong = replace(ana, advances=(Advance("score", "body", 6, 20),))
    assert title(strong, ana).startswith("Ana: Body from 6 to 5, PA from")
    with speaking("fr"):
        assert title(ana, with_health(ana, dead=True)).endswith("État «\u00a0morte\u00a0»")
    assert from_to("State", "dead", "") == "State “dead” removed"
