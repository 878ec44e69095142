"""The way between the three screens about the rules."""

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.session import Session


def reference_tabs(session: Session, here: str) -> Segments:
    material = session.screens.material
    tabs = Segments(
        {"reference": _("Tables"), material.id: _(material.label), "rulings": _("Rulings")}
    )
    tabs.show_value(here)
    tabs.edited.connect(session.go)
    tabs.edited.connect(lambda: tabs.show_value(here))
    return tabs
