"""A person's figures through the window: their page, the ways into a fight, and the way out."""

import pytest

from cyborg_gui.core.language import local
from cyborg_gui.games import GAMES
from cyborg_gui.story.notebook import add_entry, blank_entry
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.destinations import ScreenId
from tests.support.crowds import arena_in_view
from tests.support.people import Table


def at_the_page(gm, game="cyborg"):
    """Of a new person, in the demo, whose fight is running."""
    gm.start(demo=True, game=game)
    add_entry(gm.campaign, entry := blank_entry("person", "Ito"))
    gm.session.go(ScreenId.NOTEBOOK, entry.id)
    gm.settle()
    return Table(game, gm.campaign), entry


@pytest.mark.parametrize("game", GAMES)
def test_two_clicks_bring_anyone_into_the_running_fight(gm, game):
    table, ito = at_the_page(gm, game)
    gm.click("Bring into a fight")
    gm.pick("As an ally in")
    arena = arena_in_view(gm)
    assert arena.fight.status == "running"
    assert arena.places[table.figure(ito).id].side == arena.fight.sides[0].id
    gm.press("Ctrl+Z")
    assert table.now(ito) == ito and arena_in_view(gm).places.keys() < arena.places.keys()


def test_someone_is_invented_and_given_figures_which_are_corrected_healed_and_taken_away(gm):
    table, _ito = at_the_page(gm)
    gm.click("Invent someone")
    first = gm.screen.presenter.entry
    gm.click("Someone else")
    ito = table.now(first)
    assert ito.name != first.name and ito.name in gm.words()
    gm.click("Give figures…")
    gm.type("cistern\n")
    assert gm.card("Cistern mother") and "Under cover" in gm.words() and "Heal" not in gm.words()
    gm.click("Their sheet")
    gm.fill("Health", "=27\n")
    gm.click("Back")
    assert gm.card("Cistern mother")[2].value.startswith("27 /")
    gm.click("Heal")
    assert gm.card("Cistern mother")[2].gauge == 1
    gm.click("Other figures, or none")
    gm.pick("Take the figures away")
    assert table.figure(ito) is None and gm.button("Give figures…")


def test_a_foe_kept_in_the_notebook_is_offered_to_the_next_fight(gm):
    table, _ito = at_the_page(gm)
    gm.session.go(ScreenId.FIGHT)
    gm.settle()
    arena = arena_in_view(gm)
    foe = next(foe for id_, foe in arena.foes().items() if arena.able([id_]) and not foe.unique)
    gm.card_menu(local(foe.name), "Keep in the notebook…")
    gm.type("Old Kuro\n")
    kuro = gm.named(NotebookEntry, "Old Kuro")
    assert kuro.figure == foe.id and gm.button("Bring into a fight")  # The panel beside.
    gm.session.go(ScreenId.FIGHT, table.fights.prepare(gm.campaign))
    gm.settle()
    gm.fill("Search the bestiary", "kuro")
    assert not gm.field("How many").isEnabled()
    gm.press("Return")
    assert list(arena_in_view(gm).foes()) == [foe.id] and "OLD KURO" in gm.words()
