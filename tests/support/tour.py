"""A walk through every screen and form of the demo, in any language."""

from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from cyborg_gui.core.language import _
from cyborg_gui.engine.asking import Choice
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Opponent
from cyborg_gui.story.records import NotebookEntry


def visit(gm, name, *keys):
    """Open a form with a key, and close it once it has been looked at."""
    gm.press(*keys)
    assert gm.front is not gm.window, name
    yield name
    gm.front.close()
    gm.settle()


def go(gm, screen, record="", section=""):
    gm.session.go(screen, record, section)
    gm.settle()
    return gm.screen


def first_figure(gm):
    panel = gm.screen.tracker.forecast
    gm.qtbot.waitUntil(lambda: "%" in panel.odds.value.text(), timeout=30_000)
    gm.settle()
    return panel


def tour_of(gm):
    """The tour of whichever game is open."""
    game = gm.session.game.id
    return tour(gm) if game == "cyborg" else import_module(f"tests.support.{game}_tour").tour(gm)


def notebook_tour(gm):
    person = next(each for each in gm.campaign.all(NotebookEntry) if each.kind == "person")
    notebook = go(gm, "notebook", person.id)
    yield "a person’s page"
    gm.press("Ctrl+M")
    yield "editing an entry"
    gm.press("Escape")
    next(each for each in notebook.commands() if each.text() == _("Merge with…")).trigger()
    yield from visit(gm, "merging entries")


def shell_tour(gm):
    """Yields the name of each stop while it is on screen."""
    for screen in (
        *gm.window.workspace.rail,
        "recap",
        "random_tables",
        "rulings",
        "material",
        "catch_up",
        "ready",
    ):
        go(gm, screen)
        yield screen

    yield from notebook_tour(gm)
    go(gm, "scene")
    gm.press("Ctrl+M")
    yield "scene being edited"
    gm.press("Ctrl+M")
    go(gm, "print", section="pack")
    yield "table pack"
    yield from visit(gm, "export", "Ctrl+Shift+X")
    go(gm, "fight")
    yield from visit(gm, "finder", "Ctrl+K")
    yield from visit(gm, "shortcuts", "F1")
    gm.press("Ctrl+Shift+O")
    first_figure(gm)
    yield "forecast"
    gm.press("Ctrl+Shift+O")


def tour(gm):
    yield from shell_tour(gm)
    gm.window.take_files([Path(__file__).parent.parent / "samples" / "foes.csv"])
    gm.settle()
    yield "import"

    go(gm, "fight")
    for name, key in (
        ("matrix", "Ctrl+Shift+M"),
        ("modifiers", "Ctrl+M"),
        ("damage", "Ctrl+D"),
        ("add foes", "Ctrl+I"),
    ):
        yield from visit(gm, name, key)
    yield from visit(gm, "first aid", "Ctrl+Shift+F")
    yield from visit(gm, "clock", "Ctrl+Shift+C")
    next(each for each in gm.screen.commands() if each.text() == _("Add an event…")).trigger()
    gm.click(_("Losses"))
    gm.click(f"+ {_('Reinforcements')}")
    yield from visit(gm, "an event")
    go(gm, "fight", gm.campaign.all(Opponent)[-1].id)
    yield "foe in play"
    gm.press("Alt+Left", "Ctrl+Shift+E")
    yield "fight ended"
    gm.press("Alt+Left")
    yield "waiting fights"
    gm.press("Ctrl+N")
    yield "fight set-up"

    mission = gm.campaign.info.mission
    go(
        gm,
        "chase",
        next(e.id for e in gm.session.game.encounters(gm.campaign, mission) if e.screen == "chase"),
    )
    yield "chase set-up"
    gm.press("Ctrl+Return")
    yield "chase"
    gm.session.set_typist("everybody")
    gm.press("Ctrl+E")
    gm.dice(99, 2)
    yield "chase choice"
    while gm.session.referee.waiting:
        gm.press("Ctrl+Z")
    gm.session.set_typist("nobody")
    for kind in ("scene", "entry", "clue", "handout", "log"):
        go(gm, "missions", mission, kind)
        yield f"preparing a {kind}"
    go(gm, "missions", mission, "event")
    gm.click(_("Add a clock"))
    yield from visit(gm, "a clock")
    go(gm, "forecast", mission)
    yield "forecast of the mission"
    go(gm, "missions")
    with patch("cyborg_gui.scenarios.outlines.fielding.fit", return_value=None):  # It is slow.
        gm.click(_("Draft one"))
    yield "draft of a mission"
    gm.click(_("Discard"))
    go(gm, "debrief", mission)
    yield "debrief"
    gm.press("Ctrl+Return")
    while gm.session.referee.waiting:
        yield f"debrief {gm.session.referee.waiting.question.purpose}"
        waiting = gm.session.referee.waiting
        if isinstance(waiting.question, Choice):  # Enter chooses nothing.
            gm.session.referee.answer(waiting.key, waiting.question.options[0])
            gm.settle()
        else:
            gm.press("Return")
    assert all(c.missions == 10 for c in gm.campaign.all(Cyborg) if c.in_service)
    yield "debriefed"

    squad = go(gm, "squad")
    gm.click(squad.view.buttons["memorial"])
    yield "memorial"
    gm.click(squad.view.buttons["sheet"])
    gm.click(squad.sheet.correcting)
    yield "correcting"
    gm.click(squad.view.buttons["grid"])
    yield "grid"
    gm.press("Ctrl+N")
    gm.fill(squad.wizard.page.missions, "22\t")
    for step in range(7):
        yield f"wizard {step}"
        gm.press("Ctrl+Return")
    yield from copy_from_paper(gm)


def copy_from_paper(gm):
    """From the party's screen, with no wizard open."""
    commands = go(gm, "squad").commands()
    next(c for c in commands if c.text() == _("Type one in from paper")).trigger()
    gm.press("Ctrl+Return")
    yield "from paper"
