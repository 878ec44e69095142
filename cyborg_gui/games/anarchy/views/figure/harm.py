"""The popovers that hurt, heal or give a condition to one figure or several."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.play.actions import Harm
from cyborg_gui.games.anarchy.play.fights import MANUAL_EDITS
from cyborg_gui.games.anarchy.presenters.figure import condition, harm
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters.conditions import NewCondition
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.figure_forms import DraftForm, ask_new_condition, damage_popover, whom


def ask_harm(session: Session, anchor: QWidget, fighters: Sequence[Fighter]) -> None:
    book = book_of(session.campaign)
    form = DraftForm[Book, Harm](book)
    monitor = form.declared(Segments(harm.MONITOR.options(book)), harm.MONITOR)
    inputs = (
        row(form.titled(harm.POINTS), column(STRETCH, monitor)),
        form.tick(harm.PAST_ARMOUR),
        form.line(harm.CAUSE, _("A fall, a fire, a horror…")),
    )
    form.show(harm.proposed(fighters))
    damage_popover(
        anchor, fighters, *inputs, deal=lambda: session.referee.start(harm.action(form.value))
    )


def ask_healing(session: Session, anchor: QWidget, fighters: Sequence[Fighter]) -> None:
    form = DraftForm[Book, harm.Healing](book_of(session.campaign))
    boxes = row(*map(form.titled, harm.BOXES_ERASED))
    form.show(harm.Healing())
    Popover(
        anchor,
        _("Healing by hand"),
        whom(fighters),
        caption(_("Boxes to erase")),
        boxes,
        verb=_("Heal"),
        command=lambda: MANUAL_EDITS.correct(session.campaign, *map(form.value.given_to, fighters)),
    )


def ask_condition(session: Session, anchor: QWidget, fighters: Sequence[Fighter]) -> None:
    def give(new: NewCondition) -> None:
        affected = (condition.with_condition(fighter, new) for fighter in fighters)
        MANUAL_EDITS.correct(session.campaign, *affected)

    ask_new_condition(anchor, fighters, book_of(session.campaign), condition.DICE, give)
