"""The backups of any campaign, each described well enough to choose without opening it."""

from collections.abc import Callable
from pathlib import Path

from cyborg_gui.core.language import N_, _, labelled, local, ngettext
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.text import capitalised, dotted, first_few
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.backup_content import Content, content_of
from cyborg_gui.store import backups, second_folder
from cyborg_gui.store.backups import Backup
from cyborg_gui.ui.presenters.cards import Card

_REASONS = {
    "opening": N_("on opening"),
    "play": N_("during play"),
    "closing": N_("on closing"),
    "migration": N_("before an upgrade"),
    "import": N_("before an import"),
    "debrief": N_("before the end of a mission"),
    "replaced": N_("as it was when its file was replaced"),
    "unreachable": N_("when its file went out of reach"),
}


def backups_by_campaign(second: Path | None) -> dict[str, list[Backup]]:
    """Those of the second folder too, which may be all that is left of another computer's."""
    places = [backups.first_folder()]
    if second:
        places.append(second)
    return backups.all_backups(places)


def second_folder_state(second: Path | None) -> str:
    if second is None:
        return _("None yet. A stick or a synced folder would guard against a failure of this disk.")
    if second_folder.is_there(second):
        return str(second)
    return _("{path} (not there now)", path=second)


class BackupsPresenter:
    """A campaign is known by the name of its backups' folder, and a backup by its path."""

    def __init__(self, game_of: Callable[[str], AnyGame], second: Path | None = None) -> None:
        self._game_of = game_of
        self._by_campaign = backups_by_campaign(second)
        self._backups = {
            str(each.path): each for found in self._by_campaign.values() for each in found
        }
        self._cards: dict[str, list[Card]] = {}

    def campaigns(self) -> dict[str, str]:
        return {
            folder: backups.name_of(found[0].path.parent)
            for folder, found in self._by_campaign.items()
        }

    def folder_of(self, campaign: Path) -> str:
        return backups.folder_of(campaign).name

    def cards(self, folder: str) -> list[Card]:
        """The newest first. Each backup is opened only once."""
        if folder not in self._cards:
            found = self._by_campaign.get(folder, [])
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
    badges = [(_(_REASONS[backup.reason]), "muted")]
    if backup.path.parent.parent != backups.first_folder():
        badges.append((_("in the second folder"), "muted"))
    return Card(
        str(backup.path),
        when,
        first_few(names, 6) or _("There is no character yet."),
        sizes,
        badges=tuple(badges),
        more=dotted(labelled(_("Last action"), last_step) if last_step else "", ", ".join(names)),
        found_by=" ".join(names),
    )
