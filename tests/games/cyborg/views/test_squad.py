import pytest

from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.store.log import Search
from tests.support.cyborg import recruit


@pytest.fixture
def squad(gm, campaign):
    ROSTER.enlist(campaign, [recruit("Zoé"), recruit("Écho", player="Inès"), recruit("Fenrir")])
    return gm.start(campaign.path).screen


def titles(cards):
    return [card.title for card in cards.shown]


def test_the_roster_sorts_and_searches_as_a_french_reader_expects(gm, squad):
    assert titles(squad.list) == ["Écho", "Fenrir", "Zoé"]
    gm.fill("Search the characters", "ZOE")
    assert titles(squad.list) == ["Zoé"] and squad.sheet.head.name.text() == "Zoé"
    gm.fill("Search the characters", "ines")
    assert titles(squad.list) == ["Écho"]


def test_duplicate_retire_delete_and_undo(gm, squad):
    gm.card_menu("Écho", "Duplicate")
    gm.fill(squad.sheet.body.health, "3\n")
    assert (gm.named(Cyborg, "Écho").health, gm.named(Cyborg, "Écho (copy)").health) == (35, 3)
    gm.card_menu("Écho", "Retire")
    gm.card_menu("Fenrir", "Delete")
    assert titles(squad.list) == ["Écho (copy)", "Zoé", "Écho"]
    gm.press("Ctrl+Z")
    assert "Fenrir" in titles(squad.list)


def test_hovering_lists_a_skills_terms(gm, squad):
    assert "71 = base 41 + credit 30" in gm.cell("Firearms")[2].tip


def test_a_click_tests_a_stat_with_a_modifier_and_a_typed_die(gm, squad):
    gm.session.set_typist("players")
    gm.fill("Modifier", "-3")
    gm.click("Strength")
    gm.dice(9)
    assert gm.log()[-1] == "Écho tests Strength, 9 + 3 = 12 against 13: success."
    gm.click("Spot")
    gm.dice(41)
    assert gm.log()[-1] == "Écho tests Spot, 41 against 40: failure."


def test_one_click_tests_the_whole_squad_in_secret(gm, squad):
    gm.click("Skills")
    gm.click("Secret")
    table = squad.grid.table
    gm.click(table.viewport(), table.visualRect(table.grid.index(23, 0)).center())
    entries = gm.campaign.log.latest(Search(topics=("test",)))
    assert [(e.secret, e.fact.skill.skill) for e in entries] == [(True, "spot")] * 3


def test_a_wound_clicked_on_the_body_flows_into_the_skills_and_the_log(gm, squad):
    diagram = squad.sheet.body.diagram
    gm.click(diagram, diagram.parts["left_leg"].boundingRect().center().toPoint())
    gm.pick("Left leg severed")
    assert (gm.button("Speed").value, gm.cell("Melee")[2].text) == ("6", "48\u00a0%")
    assert gm.log()[-1] == "Set by hand for Écho: left leg severed."


def test_figures_are_corrected_by_hand(gm, squad):
    gm.click("Correct")
    gm.fill("Dexterity", "16\t")
    gm.fill("Firearms, adjustment", "-5\t")
    gm.click("Correct")
    assert gm.cell("Firearms")[2].text == "68\u00a0%"
    assert gm.log()[-2:] == [
        "Set by hand for Écho: Dexterity from 15 to 16.",
        "Set by hand for Écho: adjustment (Firearms) from 0 to −5.",
    ]


@pytest.mark.parametrize("typed", ["9", "x"])
def test_a_figure_out_of_range_is_refused_with_its_range(gm, squad, typed):
    loaded = gm.field("Sawn-off shotgun, Ammunition")
    gm.fill(loaded, f"{typed}\n")
    assert loaded.refusal == "Type a number from 0 to 2."
    assert gm.cell("Sawn-off shotgun, Ammunition")[2].input.value == 2


def test_weapons_come_from_the_catalogue_as_copies(gm, squad):
    gm.click(squad.sheet.weapons.add)
    gm.pick("Ranged weapons", "M60")
    gm.fill("M60 machine gun, Ammunition", "12\n")
    gm.click("Edit the weapon")
    gm.choose("Factor", "Z")
    gm.click("Done")
    gm.click(squad.sheet.weapons.add)
    gm.pick("Ranged weapons", "M60")
    assert [(w.factor, w.loaded) for w in gm.named(Cyborg, "Écho").weapons[3:]] == [
        ("Z", 12),
        ("H", 50),
    ]


@pytest.mark.parametrize("leave", ["another cyborg", "another screen", "quit"])
def test_a_note_is_kept_however_fast_it_is_left(gm, squad, leave):
    gm.fill("Notes", "Hates rain")
    {
        "another cyborg": lambda: gm.click_card("Zoé"),
        "another screen": lambda: gm.press("F3"),
        "quit": gm.restart,
    }[leave]()
    assert [cyborg.notes for cyborg in gm.campaign.all(Cyborg)] == ["", "Hates rain", ""]


def test_a_foe_is_created_with_its_whole_stat_block(gm, squad):
    gm.click("Bestiary")
    gm.click("New foe")
    gm.type("Pieuvre\t")
    gm.fill("Human cover", "Laborantin")
    gm.fill("Health", "60\t5\t25\t")
    gm.click("Breathes")
    gm.choose("Body", "Its own location table")
    gm.fill("Part", "Tentacule\t")
    gm.fill("Claws, Chance", "65\t")
    gm.click("Edit the weapon")
    gm.choose("Poison", "Arsenic")
    gm.fill("Magazine", "3")
    gm.click("Done")
    foe = gm.named(Foe, "Pieuvre")
    assert (foe.cover, foe.health, foe.resistance, foe.dodge, foe.breathes) == (
        "Laborantin",
        60,
        5,
        25,
        False,
    )
    assert foe.locations[0].name == "Tentacule"
    assert (foe.weapons[0].chance, foe.weapons[0].poison.id, foe.weapons[0].magazine) == (
        65,
        "arsenic",
        3,
    )
