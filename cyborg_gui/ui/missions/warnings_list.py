"""What may go wrong in a mission, as a quiet list."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, row, scrolling
from cyborg_gui.ui.kit.text_list import TextList
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.missions.warnings import WarningsPresenter
from cyborg_gui.ui.session import Session

_TALLEST = 280
_MARGIN = 10


class WarningsList(Panel):
    """Hidden while there is nothing to say."""

    events_wanted = Signal()
    chosen = Signal(Target)
    """With the place at fault."""
    pointed_out = Signal(str)
    """Just after, with the words at fault there."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._presenter = WarningsPresenter(session.campaign, session.game)
        self.list = TextList(_("To check"), gap=3)
        self.list.opened.connect(self._choose)
        self._fold = button("", self._toggle, "chip")
        self._area = scrolling(self.list)
        super().__init__(
            row(heading(_("To check")), STRETCH, self._fold), self._area, gap=6, margin=_MARGIN
        )
        self.hide()

    def show_of(self, mission: Mission | None) -> None:
        self._presenter.read(mission)
        self._show_rows()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _choose(self, id_: str) -> None:
        presenter = self._presenter
        advice = presenter.advice_on(id_)
        subject = presenter.subject_of(id_)
        if presenter.is_about_an_event(id_):
            self.events_wanted.emit()
        else:
            self.chosen.emit(presenter.place_of(id_))
        self.pointed_out.emit(subject)
        self._session.noticed.emit(advice)

    def _toggle(self) -> None:
        self._presenter.is_unfolded = not self._presenter.is_unfolded
        self._show_rows()

    def _show_rows(self) -> None:
        presenter = self._presenter
        self.list.show_rows(presenter.rows())
        self._fold.setText(presenter.fold_words())
        self._fold.setVisible(bool(presenter.fold_words()))
        self.setVisible(bool(presenter.warnings))
        self._fit()

    def _fit(self) -> None:
        height = self.list.heightForWidth(self.width() - 2 * px(_MARGIN))
        self._area.setFixedHeight(min(height, px(_TALLEST)))
