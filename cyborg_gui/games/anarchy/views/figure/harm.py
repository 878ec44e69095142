"""Damage with no attacker."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.games.anarchy.play.actions import Harm
from cyborg_gui.games.anarchy.rules import limits
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import CheckField, LineField, NumberField, options
from cyborg_gui.ui.kit.labels import Label, shortened
from cyborg_gui.ui.kit.layout import STRETCH, column, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


def ask_harm(session: Session, anchor: QWidget, fighters: Sequence[Fighter]) -> None:
    points, monitor = NumberField(*limits.DAMAGE), Segments(options(names.MONITOR_NAMES))
    past, cause = (
        CheckField(_("Armour does not count")),
        LineField(_("A fall, a fire, a horror…"), draft=True),
    )

    def deal() -> None:
        session.referee.start(
            Harm(
                tuple(f.id for f in fighters),
                points.value(),
                monitor.value(),
                past.isChecked(),
                cause.text().strip(),
            )
        )

    Popover(
        anchor,
        _("Damage with no attacker"),
        Label(shortened(listed(f.who for f in fighters), 160), wrap=True),
        row(titled(names.term_name("damage"), points), column(STRETCH, monitor)),
        past,
        titled(_("Cause"), cause),
        verb=_("Deal the damage"),
        command=deal,
    )
