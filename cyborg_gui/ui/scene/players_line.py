"""What the players' screen shows, while it is open."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.buttons import icon_button
from cyborg_gui.ui.kit.labels import caption, shortened
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.session import Session

_LONGEST_TITLE = 60


class PlayersLine(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._words = caption("", wrap=True)
        self._words.setMinimumWidth(1)  # Or one long word would widen the column.
        self._take_down = icon_button("close", _("Take it down"), self._show_the_state_of_play)
        self.setLayout(row((self._words, 1), self._take_down, gap=4, margin=8))
        session.players_view_changed.connect(self.refresh)

    def refresh(self) -> None:
        players = self._session.players
        self.setVisible(self._session.players_watch)
        if players is None:
            return
        shown = _("nothing") if players.blank else players.exhibit_title or _("the state of play")
        self._words.setText(_("The players see: {what}", what=shortened(shown, _LONGEST_TITLE)))
        self._take_down.setVisible(bool(players.exhibit_title) and not players.blank)

    def _show_the_state_of_play(self) -> None:
        if self._session.players:
            self._session.players.show_picture(None)
