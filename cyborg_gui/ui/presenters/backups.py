"""The backups of any campaign, each described well enough to choose without opening it."""

from collections.abc import Callable
from pathlib import Path

from cyborg_gui.core.language import N_, _, labelled, local, ngettext
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.text import capitalised, dotted, first_few
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.backup_content import Content, content_of
from cyborg_gui.store import backups
from cyborg_gui.store.backups import Backup
from cyborg_gui.ui.presenters.cards import Card

_REASONS = {
    "opening": N_("on opening"),
    "migration": N_("before an upgrade"),
    "import": N_("before an import"),
    "debrief": N_("before the end of a mission"),
    "replaced": N_("as it was when its file was replaced"),
}


class BackupsPresenter:
    """A campaign is known by the folder of its backups, and a backup by its path."""

    def __init__(self, game_of: Callable[[str], AnyGame]) -> None:
        self._game_of = game_of
        self._backups: dict[str, Backup] = {}
        self._cards: dict[str, list[Card]] = {}

    def campaigns(self) -> dict[str, str]:
        return {str(folder): backups.name_of(folder) for folder in backups.all_folders()}

    def folder_of(self, campaign: Path) -> str:
        return str(backups.folder_of(campaign))

    def cards(self, folder: str) -> list[Card]:
        """The newest first. Each backup is opened only once."""
        if folder not in self._cards:
            found = backups.backups_in(Path(folder))
            self._backups |= {str(each.path): each for each in found}
            self._cards[folder] = [_card(each, content_of(each, self._game_of)) for each in found]
        return self._cards[folder]

    def name_of_copy(self, id_: str) -> str:
        backup = self._backups[id_]
        return f"{backups.name_of(backup.path.parent)} {backup.at:%Y-%m-%d}"


def _card(backup: Backup, content: Content | None) -> Card:
    """A search finds it by the names of its characters alone."""
    when = f"{capitalised(long_date(backup.at.date()))}, {backup.at:%H:%M}"
    if content is None:
        unreadable = (_("unreadable"), "bad")
        return Card(str(backup.path), when, badges=(unreadable,), tone="muted", found_by="")
    names = [local(name) for name in content.characters]
    sizes = dotted(
        ngettext("{n} mission", "{n} missions", content.missions),
        ngettext("{n} log entry", "{n} log entries", content.entries),
    )
    last_step = local(content.last_step)
    return Card(
        str(backup.path),
        when,
        first_few(names, 6) or _("There is no character yet."),
        sizes,
        badges=((_(_REASONS[backup.reason]), "muted"),),
        more=dotted(labelled(_("Last action"), last_step) if last_step else "", ", ".join(names)),
        found_by=" ".join(names),
    )
