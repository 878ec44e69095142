"""The backups of any campaign, by date and content."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.app.library import Library
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import ChoiceField, search_field
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.kit.side_window import SideWindow
from cyborg_gui.ui.presenters.backups import BackupsPresenter


class BackupsWindow(SideWindow):
    def __init__(self, parent: QWidget, library: Library, campaign: Path | None) -> None:
        super().__init__(parent, _("Backups"), 760, 560)
        self._library = library
        self._presenter = BackupsPresenter(library.games.rules)
        library.wait_for_backup()
        self.campaign = ChoiceField(self._presenter.campaigns(), _("Campaign"))
        if campaign:
            self.campaign.show_value(self._presenter.folder_of(campaign))
        self.campaign.edited.connect(self._list)
        self.search = search_field(_("A character’s name"))
        self.search.textChanged.connect(self._list)
        self.list = CardList(CardsModel(), _("Backups"), height=52)
        self._restore = button(_("Restore as a copy"), self._open_copy, "primary")
        advice = caption(
            _(
                "One is made on opening, and before an import or the end of a mission. Restoring "
                "opens a copy, and leaves the campaign as it is."
            ),
            wrap=True,
        )
        self.open_on(
            row(heading(_("Campaign")), (self.campaign, 1), (self.search, 1)),
            (self.list, 1),
            row((advice, 1), button(_("Close"), self.close), self._restore),
        )
        self._list()
        self.list.setFocus()

    def _list(self) -> None:
        cards = self._presenter.cards(self.campaign.value()) if self.campaign.count() else []
        self._restore.setEnabled(bool(self.list.show_cards(cards, query=self.search.text())))

    def _open_copy(self) -> None:
        chosen = self.list.selected
        self.close()
        self._library.restore(Path(chosen), self._presenter.name_of_copy(chosen))
