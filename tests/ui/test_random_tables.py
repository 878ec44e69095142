"""Random tables in the window: typed on the Rules screen, rolled from a text and from Ctrl+K."""

from msgspec.structs import replace

from cyborg_gui.engine.events import Event, RoundBegins, TableRolled
from cyborg_gui.story import dossier
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import NotebookEntry
from tests.support.random_tables import typed_table
from tests.support.tour import go


def test_a_table_is_typed_checked_rolled_kept_and_deleted(gm):
    gm.start(demo=True)
    go(gm, "reference")
    gm.click("Random tables")
    gm.click("New table")
    gm.type("Folk\n1-3 Jo: a fence\n5-6 Al")
    gm.qtbot.waitUntil(lambda: "Gap: no row for 4." in gm.words())
    gm.click("Done")

    gm.fill("The table’s die", "7\n")
    assert "“7” is not on a D6" in gm.words()
    gm.type("2\n")
    assert gm.log()[-1] == "Folk: Jo: a fence"
    assert gm.screen.rows.view.lit == 0
    gm.click("Person")
    gm.click("✓ Person")
    assert [entry.name for entry in gm.campaign.all(NotebookEntry)].count("Jo") == 1
    assert "A fence" in gm.words()

    gm.card_menu("Folk", "Delete")
    assert "Folk" not in [table.name for table in gm.campaign.all(RandomTable)]
    gm.press("Ctrl+Z")
    assert gm.card("Folk")


def test_a_table_is_rolled_from_a_text_and_from_the_finder_while_an_attack_waits(gm):
    gm.start(demo=True)
    typed_table(gm.campaign, "Canal finds", "A badge of [[Kessler]]\nA lamp")
    mission = current_mission(gm.campaign)
    scene = replace(dossier.current_scene(mission), secrets="Searching gives Canal finds.")
    dossier.edit_part(gm.campaign, mission, scene, "secrets")
    gm.session.set_typist("everybody")
    go(gm, "scene")
    gm.click_link("Canal finds")
    gm.dice(1)
    assert "Kessler" in gm.links()
    gm.click("Roll again")
    gm.dice(2)
    assert gm.log()[-2:] == ["Canal finds: A badge of Kessler", "Canal finds: A lamp"]
    gm.click("See the table")
    assert "random table · D2 · 2 rows" in gm.words()

    go(gm, "fight")
    gm.dice(20)
    attack = gm.session.referee.waiting_action()
    awaited = gm.session.referee.waiting
    assert attack
    gm.press("Ctrl+K")
    gm.type("canal f\n")
    gm.dice(2)
    assert "A lamp" in gm.words()
    assert (gm.session.referee.waiting_action(), gm.session.referee.waiting) == (attack, awaited)
    gm.dice(99)
    assert gm.session.referee.waiting != awaited, "the next digits are the attack's"


def test_an_events_result_joins_the_fight_from_the_rolls_panel(gm):
    gm.start(demo=True)
    table = typed_table(gm.campaign, "Noise", "Here come 2 Guards")
    fights = gm.session.game.rules.fights
    fight = gm.campaign.get(fights.kind, gm.campaign.info.fight)
    event = Event("e", RoundBegins(fight.round), (TableRolled(table.id),))
    with gm.campaign.change(lambda: "Given") as change:
        change.put(replace(fight, events=(event,)))
    go(gm, "fight")
    gm.click("Apply")
    gm.click("Add to the fight")
    assert gm.campaign.get(fights.kind, fight.id).foe_count == fight.foe_count + 2
    assert "✓ In the fight" in gm.words()
