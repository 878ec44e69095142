"""A walk through every screen and form of the Anarchy demo, in any language."""

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.rules.fighters import Opponent, Runner
from tests.support.tour import copy_from_paper, go, shell_tour, visit


def tour(gm):
    yield from shell_tour(gm)
    tests = go(gm, "tests")
    gm.click(tests.dice.go)
    yield "test rolled"
    gm.click(tests.against.buttons[-1])
    gm.click(tests.dice.go)
    yield "rival"
    material = go(gm, "material")
    for kind, tab in material.kinds.buttons.items():
        gm.click(tab)
        yield f"material {kind.KIND}"
    go(gm, "bestiary", "commando")
    yield "npc"
    yield from visit(gm, "quick npc", "Ctrl+R")

    panel = go(gm, "fight").tracker.panel
    for name, key in (("move", "Ctrl+M"), ("prepare", "Ctrl+R"), ("damage", "Ctrl+D")):
        yield from visit(gm, name, key)
    yield from visit(gm, "anarchy points", "Ctrl+0")
    yield from visit(gm, "summon", "Ctrl+Shift+G")
    gm.press("Return")
    yield "attack"
    yield from visit(gm, "care", "Ctrl+Shift+F")
    gm.click(panel.circumstances.others)
    yield "circumstances"
    gm.press("Escape")
    gm.click(panel.weapons.tiles[len(panel.presenter.weapons()) - 1])
    gm.click(panel.circumstances.others)
    gm.click(_("grapple").capitalize())
    yield "grapple"
    actor = panel.presenter.aim.actors
    gm.click(panel.dice.go)
    panel.presenter.tracker.pick_in_order(actor[0])
    yield from visit(gm, "get away", "Ctrl+Shift+D")
    go(gm, "fight", gm.campaign.all(Opponent)[-1].id)
    yield "foe in play"
    gm.press("Alt+Left", "Ctrl+Shift+E")
    yield "fight ended"
    gm.press("Alt+Left", "Ctrl+N")
    yield "fight set-up"

    team = go(gm, "squad", gm.campaign.all(Runner)[0].id)
    gm.click(team.sheet.pools.skills.tiles[0].title)
    yield "hurt"
    gm.click(team.sheet.spend)
    gm.pick(_("Amps"), _("Something else…"))
    yield "buying an amp"
    gm.press("Escape")
    gm.click(team.sheet.correcting)
    yield "correcting"
    go(gm, "debrief", gm.campaign.info.mission)
    yield "run"
    gm.press("Ctrl+Return")
    yield "run closed"
    team = go(gm, "squad")
    gm.press("Ctrl+N")
    for step in range(6):
        if team.wizard.presenter.step.CHANCE:
            gm.click(_("Choose for me"))
        yield f"wizard {step}"
        gm.press("Ctrl+Return")
    gm.click(team.view.buttons["grid"])
    yield "grid"
    yield from copy_from_paper(gm)
