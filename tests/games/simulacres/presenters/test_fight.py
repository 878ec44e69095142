"""The tracker, its menus and the damage table, with no window."""

from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.presenters.fight.damage_table import DamageTablePresenter
from cyborg_gui.games.simulacres.presenters.fight.figure_menu import FigureMenuPresenter
from cyborg_gui.games.simulacres.presenters.fight.tracker import PassPresenter
from cyborg_gui.ui.presenters.fight.tracker import last_action
from tests.support.menus import item_at, texts
from tests.support.simulacres import BOOK, Brawl, hero
from tests.support.trackers import ids_of, marks, tracker_of


def brawl(campaign, weapon="dagger"):
    fight = Brawl(campaign, hero(weapon=weapon), hero("Ada"), thug=2)
    tracker = tracker_of(PassPresenter, campaign, fight.id)
    tracker.click(fight["Nicolas"].id, adding=False)
    return fight, tracker


def test_a_click_on_a_foe_is_a_declaration_that_can_be_undone(campaign):
    fight, tracker = brawl(campaign)
    nicolas, thug = ids_of(tracker, "Nicolas", "Thug 2")
    tracker.click(thug, adding=False)
    assert marks(tracker) == {"Nicolas": "actor", "Thug 2": "target"}
    assert texts(item_at(tracker.aiming_menu(thug), "Add to the targets").items) == []
    campaign.undo()
    assert fight.arena.places[nicolas].target != thug


def test_a_blast_catches_others_within_or_at_its_edge(campaign):
    blast = next(weapon for weapon in BOOK.weapons.values() if weapon.kind == "blast")
    fight, tracker = brawl(campaign, blast.id)
    nicolas, thug = ids_of(tracker, "Nicolas", "Thug 2")
    tracker.click(thug, adding=True)
    assert item_at(tracker.aiming_menu(thug), "Add to the targets", "Include in the blast").ticked
    for caught in ({thug: "edge"}, {}):
        item_at(tracker.aiming_menu(thug), "Add to the targets", "At the edge of the blast").run()
        assert fight.arena.places[nicolas].blast == caught


def test_the_menu_tests_a_whole_group_and_the_pass_is_done_when_all_have_acted(campaign):
    fight, tracker = brawl(campaign)
    ids = ids_of(tracker, "Nicolas", "Ada", "Thug 1", "Thug 2")
    menu = FigureMenuPresenter(campaign, tracker.referee, FIGHTS, fight.arena, ids)
    assert {being.name for being in menu.healers()} == {"Nicolas", "Ada"}
    item_at(menu.items(), "Other actions").items[0].run()
    waiting = tracker.referee.waiting_action()
    assert isinstance(waiting, TakeTest) and waiting.who == tuple(ids)
    assert not tracker.all_done()
    item_at(menu.items(), "Has acted").run()
    assert tracker.all_done()


def test_a_blows_cells_stay_lit_until_another_fighter_is_selected(campaign):
    fight = Brawl(campaign, hero(weapon="large_revolver"), thug=1)
    tracker = tracker_of(PassPresenter, campaign, fight.id)
    presenter = DamageTablePresenter()

    def table():
        told = [entry.fact for entry in last_action(campaign, tracker.arena.fight)]
        return presenter.table(tracker.selection, told, tracker.referee)

    assert (table().note, table().lit_cells) == ("Large calibre: PV/PS I/E", ())
    fight.exchange("Nicolas", test=[2, 2], damage=[6, 6])
    assert [table().columns[column] for column, _row in table().lit_cells] == ["I", "E"]
    (other,) = set(tracker.arena.places) - set(tracker.selection.actors)
    tracker.selection.select([other])
    assert table().lit_cells == ()
