"""Tests outside a fight: the modifier, the die and the result."""

from collections.abc import Sequence

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.ui.kit.fields import CheckField, NumberField
from cyborg_gui.ui.kit.labels import caption, tip
from cyborg_gui.ui.kit.layout import STRETCH, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.roster.sheet_parts import RollPanel
from cyborg_gui.ui.session import Session


class CheckPanel(RollPanel):
    def __init__(self, session: Session) -> None:
        self.modifier = NumberField(*limits.MODIFIER, _("Modifier"))
        self.modifier.setFixedWidth(px(52))
        self.modifier.setToolTip(
            tip(_("For the next test only. A negative figure makes it harder."))
        )
        self.secret = CheckField(_("Secret"))
        super().__init__(
            session,
            _("Click a skill or a stat to test it."),
            row(caption(_("Modifier")), self.modifier, STRETCH, self.secret),
        )

    def test(self, who: Sequence[str], what: str) -> None:
        check = Check(tuple(who), what, self.modifier.value(), self.secret.isChecked())
        self.modifier.setValue(0)  # Left over from a D100, it would wreck a D20.
        self.start(check)
