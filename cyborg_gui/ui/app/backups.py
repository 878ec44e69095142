"""The backups of any campaign, by date and content."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.store.safekeeping import MINUTES_BETWEEN_BACKUPS
from cyborg_gui.ui.app.library import Library
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import ChoiceField, search_field
from cyborg_gui.ui.kit.labels import ElidedLabel, caption, heading
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.kit.side_window import SideWindow
from cyborg_gui.ui.presenters.backups import BackupsPresenter, second_folder_state
from cyborg_gui.ui.widgets import file_dialogs


class BackupsWindow(SideWindow):
    def __init__(self, parent: QWidget, library: Library, campaign: Path | None) -> None:
        super().__init__(parent, _("Backups"), 760, 560)
        self._library = library
        self._wanted = campaign
        self._presenter: BackupsPresenter
        self.campaign = ChoiceField(name=_("Campaign"))
        self.campaign.edited.connect(self._list)
        self.search = search_field(_("A character’s name"))
        self.search.textChanged.connect(self._list)
        self.list = CardList(CardsModel(), _("Backups"), height=52)
        self._restore = button(_("Restore as a copy"), self._open_copy, "primary")
        self.second = ElidedLabel()
        self._none = caption(
            _("No backup here yet. If you have some in a second folder, choose it below."),
            wrap=True,
        )
        self._forget = button(_("Stop using it"), lambda: self._use_second(None))
        advice = caption(
            _(
                "One is made on opening and on closing, every {n} minutes of play, and before an "
                "import or the end of a mission. Restoring opens a copy, and leaves the campaign "
                "as it is.",
                n=MINUTES_BETWEEN_BACKUPS,
            ),
            wrap=True,
        )
        self.open_on(
            row(heading(_("Campaign")), (self.campaign, 1), (self.search, 1)),
            self._none,
            (self.list, 1),
            row(
                heading(_("Second folder")),
                (self.second, 1),
                self._forget,
                button(_("Choose…"), self._choose_second),
            ),
            row((advice, 1), button(_("Close"), self.close), self._restore),
        )
        self._load()
        self.list.setFocus()

    def _load(self) -> None:
        with long_task(self, _("Backups")):  # A slow stick may take a while.
            self._library.watch.catch_up()
        second = self._library.watch.second_folder()
        self._presenter = BackupsPresenter(self._library.games.rules, second)
        self.campaign.offer(self._presenter.campaigns())
        if self._wanted:
            self.campaign.show_value(self._presenter.folder_of(self._wanted))
        self.second.setText(second_folder_state(second))
        self._none.setVisible(not self.campaign.count())
        self._forget.setVisible(second is not None)
        self._list()

    def _choose_second(self) -> None:
        if chosen := file_dialogs.folder(self, Path.home()):
            self._use_second(chosen)

    def _use_second(self, folder: Path | None) -> None:
        self._library.watch.set_second_folder(folder)
        self._load()

    def _list(self) -> None:
        cards = self._presenter.cards(self.campaign.value()) if self.campaign.count() else []
        self._restore.setEnabled(bool(self.list.show_cards(cards, query=self.search.text())))

    def _open_copy(self) -> None:
        chosen = self.list.selected
        self.close()
        self._library.restore(Path(chosen), self._presenter.name_of_copy(chosen))
