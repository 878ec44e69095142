"""A walk through every screen and form of the demo, in any language."""

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.rules.fighters import Opponent


def _visit(gm, name, *keys):
    """Open a form with a key, and close it once it has been looked at."""
    gm.press(*keys)
    assert gm.front is not gm.window, name
    yield name
    gm.front.close()
    gm.settle()


def _go(gm, screen, subject=""):
    gm.session.go(screen, subject)
    gm.settle()
    return gm.screen


def tour(gm):
    """Yields the name of each stop while it is on screen."""
    for screen in (*gm.window.workspace.rail, "recap"):
        _go(gm, screen)
        yield screen

    _go(gm, "fight")
    for name, key in (
        ("matrix", "Ctrl+Shift+M"),
        ("modifiers", "Ctrl+M"),
        ("damage", "Ctrl+D"),
        ("add foes", "Ctrl+I"),
    ):
        yield from _visit(gm, name, key)
    _go(gm, "fight", gm.campaign.all(Opponent)[-1].id)
    yield "foe in play"
    gm.press("Alt+Left", "Ctrl+Shift+E")
    yield "fight ended"
    gm.press("Alt+Left")
    yield "waiting fights"
    gm.press("Ctrl+N")
    yield "fight set-up"

    squad = _go(gm, "squad")
    gm.click(squad.sheet.correcting)
    yield "correcting"
    gm.click(squad.view.buttons["grid"])
    yield "grid"
    gm.press("Ctrl+N")
    for step in range(6):
        yield f"wizard {step}"
        gm.press("Ctrl+Return")
    next(c for c in squad.commands() if c.text() == _("Type one in from paper")).trigger()
    gm.press("Ctrl+Return")
    yield "from paper"
