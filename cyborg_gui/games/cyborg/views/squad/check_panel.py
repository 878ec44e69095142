"""Tests outside a fight: the modifier, the die and the result."""

from collections.abc import Sequence

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.games.cyborg.presenters.squad.roster import CheckPresenter
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import caption, tip
from cyborg_gui.ui.kit.layout import STRETCH, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.roster.sheet_parts import SheetRollPanel
from cyborg_gui.ui.session import Session


class CheckPanel(SheetRollPanel):
    def __init__(self, session: Session) -> None:
        self._presenter = CheckPresenter()
        self.modifier = NumberField(*self._presenter.MODIFIERS, _("Modifier"))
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

        self.modifier.edited.connect(self._change_the_roll)
        self.secret.edited.connect(self._change_the_roll)

    def test(self, who: Sequence[str], what: str) -> None:
        self._read_controls()
        self.start(self._presenter.test(who, what))

    def for_all(self, ability: str) -> CheckButton:
        self._read_controls()
        check = self._presenter.for_all(ability)
        self.modifier.show_value(0)
        return check

    def refresh(self) -> None:
        super().refresh()
        self.modifier.show_value(self._presenter.modifier_shown(self.waiting()))

    def _read_controls(self) -> None:
        self._presenter.modifier = self.modifier.value()
        self._presenter.secret = self.secret.isChecked()

    def _change_the_roll(self) -> None:
        self._read_controls()
        if amended := self._presenter.amended(self.waiting()):
            self.amend(amended)
            self.dice.setFocus()
