"""The way between the screens about the rules."""

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.session import Session


def reference_tabs(session: Session, here: ScreenId) -> Segments[ScreenId]:
    words = session.game.words
    tabs = Segments(
        {
            ScreenId.REFERENCE: _("Rules aid"),
            ScreenId.RANDOM_TABLES: ScreenId.RANDOM_TABLES.label(words),
            ScreenId.MATERIAL: ScreenId.MATERIAL.label(words),
            ScreenId.RULINGS: ScreenId.RULINGS.label(words),
        }
    )
    tabs.show_value(here)
    tabs.edited.connect(session.go)
    tabs.edited.connect(lambda: tabs.show_value(here))
    return tabs
