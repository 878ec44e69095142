"""The part of the rolls' panel that tells what a table gave, with the buttons that keep it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import button, icon_button, repeatable
from cyborg_gui.ui.kit.labels import Label, caption, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, holder, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.in_place.table_result import (
    KEEP_LABELS,
    KeptAs,
    TableResultPresenter,
)
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.linked_text import ShortText

_TALLEST = 92
"""Four lines. A longer result scrolls."""


class TableResultView(QWidget):
    """Its ``tools`` go beside the dice."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._presenter = TableResultPresenter(session.rolls_in_place())
        self.text = ShortText(session, _TALLEST, size=16)
        self.text.text.setAccessibleName(_("Result"))
        self._troubles = Label("", "warning", font(12), wrap=True)
        self.setLayout(column(self.text, self._troubles, gap=2))
        self._keep = {
            kind: button(_(label), partial(self._keep_as, kind), "chip")
            for kind, label in KEEP_LABELS.items()
        }
        self._join = button("", self._presenter.join_the_fight, "outline")
        self._keeping = holder(row(caption(_("Keep as")), *self._keep.values(), gap=4))
        self._again = repeatable(
            button(_("Roll again"), self._presenter.roll_again, "chip", "dice")
        )
        self._open = icon_button("reference", _("See the table"), self._open_table)
        self.tools = holder(
            column(STRETCH, row(STRETCH, self._join, self._keeping, self._again, self._open), gap=0)
        )

    def refresh(self) -> bool:
        """Whether there is a result to show."""
        result = self._presenter.result()
        if result is None:
            return False
        self.text.show_text(result.text, self._session.campaign.info.mission)
        self._troubles.say(result.troubles)
        self._join.setVisible(result.can_join)
        self._join.setEnabled(not result.has_joined)
        self._join.setText(f"✓ {_('In the fight')}" if result.has_joined else _("Add to the fight"))
        self._join.setToolTip(tip(result.foes))
        self._keeping.setVisible(result.can_keep)
        self._again.setVisible(result.table is not None)
        self._open.setVisible(result.table is not None)
        for kind, each in self._keep.items():
            is_kept = kind in result.kept
            foes = result.foes if kind == "fight" else ""
            each.setText(f"✓ {_(KEEP_LABELS[kind])}" if is_kept else _(KEEP_LABELS[kind]))
            each.setToolTip(tip(_("Kept. A click opens it.") if is_kept else foes))
        return True

    def _keep_as(self, kind: KeptAs) -> None:
        if kept := self._presenter.kept_as(kind):
            self._session.beside_wanted.emit(kept)
        elif warning := self._presenter.keep(kind):
            self._session.noticed.emit(warning)

    def _open_table(self) -> None:
        result = self._presenter.result()
        if result and result.table:
            self._session.beside_wanted.emit(result.table)
