"""The window's commands, as things that the finder can find."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar

from cyborg_gui.core.language import _
from cyborg_gui.ui.app.finder.actions import label, walk
from cyborg_gui.ui.app.workspace import Workspace
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import keys_of
from cyborg_gui.ui.presenters.finder import Finding, WindowCommands
from cyborg_gui.ui.session import Session


def window_commands(session: Session, workspace: Workspace, menus: QMenuBar) -> WindowCommands:
    """Those of the screen in view come first."""
    enabled = [(path, action) for path, action in walk(menus) if action.isEnabled()]
    of_this_screen = set(workspace.current_screen.commands())
    enabled.sort(key=lambda pair: pair[1] not in of_this_screen)
    at_hand = [
        Finding(label(action), " › ".join(path), action.trigger, keys=keys_of(action))
        for path, action in enabled
    ]
    elsewhere = partial(_elsewhere, session, workspace)
    roll = session.rolls_in_place().roll_table
    return WindowCommands(at_hand, elsewhere, session.noticed.emit, workspace.current, roll)


def _elsewhere(session: Session, workspace: Workspace) -> Iterator[Finding]:
    for id_, title, screen in workspace.other_screens():
        for action in screen.commands():
            if action.text():
                run = partial(_run_there, session, id_, action)
                yield Finding(label(action), title, run, keys=keys_of(action))


def _run_there(session: Session, screen: ScreenId, action: QAction) -> None:
    session.go(screen)
    if action.isEnabled():
        action.trigger()
    else:
        session.noticed.emit(_("“{name}” has nothing to act on just now.", name=label(action)))
