"""The table of what each setting offers."""

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.games.simulacres.rules.book import SETTINGS, Book, Setting
from cyborg_gui.games.simulacres.wording.switches import SETTING


def _in_words(settings: tuple[Setting, ...]) -> str:
    first = SETTINGS.index(settings[0]) if settings else 0
    if len(settings) > 2 and settings == SETTINGS[first:]:
        return _("{setting} and later", setting=_(SETTING.options[settings[0]]))
    return " / ".join(_(SETTING.options[setting]) for setting in settings) or _("no setting")


def settings_table(book: Book) -> Table:
    """The entries that are not in every setting, grouped by those that they are in."""
    entries: list[CatalogueEntry] = [
        *book.talents.values(),
        *book.weapons.values(),
        *book.armours.values(),
        *book.kits.values(),
    ]
    groups: dict[tuple[Setting, ...], list[str]] = {}
    for entry in entries:
        groups.setdefault(book.settings_of(entry), []).append(local(entry.name))
    groups.pop(SETTINGS, None)
    oldest_first = sorted(groups, key=lambda settings: [*map(SETTINGS.index, settings)])
    note = _(
        "This campaign: {setting}. A setting only shortens the lists, and what is not named here "
        "is in all five. These are our suggestions: change them in Your material.",
        setting=_(SETTING.options[book.rulings.setting]),
    )
    rows = (
        [labelled(capitalised(_in_words(each)), dotted(*groups[each]))] for each in oldest_first
    )
    return table(_("Settings of play"), (), rows, note)
