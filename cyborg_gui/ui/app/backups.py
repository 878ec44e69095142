"""The backups of any campaign, by date and content."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import N_, _, labelled, language, local, ngettext
from cyborg_gui.core.text import capitalised, dotted, first_few, matches
from cyborg_gui.reports.backup_content import Content, content_of
from cyborg_gui.store import backups
from cyborg_gui.store.backups import Backup
from cyborg_gui.ui.app.library import Library
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.fields import ChoiceField, search_field
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import row
from cyborg_gui.ui.kit.side_window import SideWindow
from cyborg_gui.ui.presenters.cards import Card

_REASONS = {
    "opening": N_("on opening"),
    "migration": N_("before an upgrade"),
    "import": N_("before an import"),
    "debrief": N_("before the end of a mission"),
    "replaced": N_("as it was when its file was replaced"),
}


def _card(backup: Backup, content: Content | None) -> Card:
    moment = QDateTime.fromSecsSinceEpoch(int(backup.at.timestamp()))
    when = capitalised(QLocale(language()).toString(moment, "dddd d MMMM yyyy, HH:mm"))
    if content is None:
        return Card(str(backup.path), when, badges=((_("unreadable"), "bad"),), tone="muted")
    names = [local(name) for name in content.characters]
    sizes = dotted(
        ngettext("{n} mission", "{n} missions", content.missions),
        ngettext("{n} log entry", "{n} log entries", content.entries),
    )
    last = local(content.last_step) and labelled(_("Last action"), local(content.last_step))
    return Card(
        str(backup.path),
        when,
        first_few(names, 6) or _("There is no character yet."),
        sizes,
        badges=((_(_REASONS[backup.reason]), "muted"),),
        more=dotted(last, ", ".join(names)),
    )


class BackupsWindow(SideWindow):
    def __init__(self, parent: QWidget, library: Library, campaign: Path | None) -> None:
        super().__init__(parent, _("Backups"), 760, 560)
        self._library, self._content_of = library, cache(content_of)
        library.wait_for_backup()
        self.campaign = ChoiceField(
            {str(folder): backups.name_of(folder) for folder in backups.all_folders()},
            _("Campaign"),
        )
        if campaign and backups.backups_in(own := backups.folder_of(campaign)):
            self.campaign.show_value(str(own))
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
        folder = self.campaign.value()
        self._backups = {
            str(each.path): each for each in (backups.backups_in(Path(folder)) if folder else ())
        }
        cards, query = [], self.search.text()
        for backup in self._backups.values():
            content = self._content_of(backup, self._library.games.rules)
            if matches(query, " ".join(map(local, content.characters)) if content else ""):
                cards.append(_card(backup, content))
        self._restore.setEnabled(bool(self.list.show_cards(cards)))

    def _open_copy(self) -> None:
        backup = self._backups[self.list.id_at(self.list.currentIndex())]
        self.close()
        self._library.restore(
            backup.path, f"{backups.name_of(backup.path.parent)} {backup.at:%Y-%m-%d}"
        )
