"""The warning that someone is dying, with a button that opens care on each patient."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QApplication, QWidget

from cyborg_gui.core.language import _, labelled
from cyborg_gui.ui.kit.buttons import Command, button
from cyborg_gui.ui.kit.labels import Label, heading, shortened
from cyborg_gui.ui.kit.layout import Item, Panel, row
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.perils import Peril, last_news
from cyborg_gui.ui.session import Session


def offer_care(session: Session, anchor: QWidget, patient_id: str) -> None:
    """Open the game's own form of care. Dice that the program rolls are told in a notice."""
    next_entry = session.campaign.log.next_id()

    def tell_the_result() -> None:
        if not session.referee.in_progress and session.campaign.log.next_id() != next_entry:
            session.noticed.emit(last_news(session.campaign))

    session.care_wanted.emit(anchor, patient_id)
    popover = QApplication.activePopupWidget()
    if isinstance(popover, Popover):
        popover.afterwards = tell_the_result


def warn_of_perils(session: Session, anchor: QWidget, perils: Sequence[Peril], first: str) -> None:
    """In the window's banner, after the words that come ``first``."""
    lines = (labelled(peril.name, peril.troubles) for peril in perils)
    session.warned.emit("\n".join([first, *lines]))
    offers = {
        labelled(_("Care"), shortened(peril.name, 24)): partial(
            offer_care, session, anchor, peril.id
        )
        for peril in perils
    }
    session.offered.emit(offers)


def care_button(name: str, command: Command) -> QWidget:
    made = button(_("Care…"), command, "outline")
    made.setAccessibleName(labelled(_("Care"), name))
    return made


def perils_panel(
    perils: Sequence[Peril], treat: Callable[[str], None], advice: str = ""
) -> QWidget:
    """``treat`` is given the id of the patient whose button is pressed."""
    lines: list[Item] = []
    for peril in perils:
        care = care_button(peril.name, partial(treat, peril.id))
        name = Label(shortened(peril.name, 24), face=font(bold=True))
        lines.append(row(care, name, (Label(peril.troubles, "bad", wrap=True), 1), gap=10))
    if advice:
        lines.append(Label(advice, "warning", wrap=True))
    return Panel(heading(_("Time is running out"), "bad"), *lines, role="card", gap=5, margin=10)
