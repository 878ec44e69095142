"""A walk through every screen and form of the SimulacreS demo, in any language."""

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.rules.beings import Hero, Opponent
from tests.support.tour import copy_from_paper, go, shell_tour, visit


def tour(gm):
    yield from shell_tour(gm)
    tests = go(gm, "tests")
    gm.click_cell(tests.common.tiles[0].title)
    yield "test rolled"
    for mode in ("duel", "contest", "resist"):
        gm.click(tests.mode.buttons[mode])
        gm.click(tests.dice.go)
        yield mode
    material = go(gm, "material")
    for kind, tab in material.kinds.buttons.items():
        gm.click(tab)
        yield f"material {kind.KIND}"
    go(gm, "bestiary", "ringleader")
    yield "full npc"
    yield from visit(gm, "quick npc", "Ctrl+R")

    go(gm, "fight")
    for name, key in (
        ("care", "Ctrl+Shift+F"),
        ("damage", "Ctrl+D"),
        ("add foes", "Ctrl+I"),
        ("clock", "Ctrl+Shift+C"),
    ):
        yield from visit(gm, name, key)
    gm.press("Return")
    yield "exchange"
    gm.press("Ctrl+Space")
    yield "whole pass"
    go(gm, "fight", gm.campaign.all(Opponent)[-1].id)
    yield "foe in play"
    gm.press("Alt+Left", "Ctrl+Shift+E")
    yield "fight ended"
    gm.press("Alt+Left")
    yield "waiting fights"
    gm.press("Ctrl+N")
    yield "fight set-up"

    party = go(gm, "squad", gm.campaign.all(Hero)[2].id)
    gm.click_cell(party.sheet.common.list.tiles[0].title)
    yield "hurt"
    gm.click(_("Poison…"))
    yield "poison"
    gm.front.close()
    gm.settle()
    gm.click(party.sheet.correcting)
    yield "correcting"
    go(gm, "debrief", gm.campaign.info.mission)
    yield "adventure"
    gm.press("Ctrl+Return")
    yield "awarded"
    party = go(gm, "squad")
    gm.press("Ctrl+N")
    for step in range(5):
        if party.wizard.presenter.step.CHANCE:
            gm.click(_("Choose for me"))
        yield f"wizard {step}"
        gm.press("Ctrl+Return")
    gm.click(party.view.buttons["grid"])
    yield "grid"
    yield from copy_from_paper(gm)
