"""The popover for damage with no attacker."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.play.actions import Harm
from cyborg_gui.games.anarchy.presenters.figure import harm
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.figure_forms import DraftForm, damage_popover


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
