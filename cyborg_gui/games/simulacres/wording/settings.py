"""What the tables list in a campaign's setting, and the table of what each setting offers."""

from msgspec.structs import replace

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.games.simulacres.rules import sheet
from cyborg_gui.games.simulacres.rules.beings import Hero, Npc, Opponent
from cyborg_gui.games.simulacres.rules.book import SETTINGS, Book, Setting, Talent, Weapon
from cyborg_gui.games.simulacres.wording.switches import SETTING
from cyborg_gui.store.campaign import Campaign


def weapons_in_play(campaign: Campaign, book: Book) -> list[Weapon]:
    """Those of the setting, and any other that a figure of the campaign carries."""
    figures = *campaign.all(Hero), *campaign.all(Opponent), *filter(book.offers, campaign.all(Npc))
    carried = {weapon.model for figure in figures for weapon in figure.weapons}
    return [each for each in book.weapons.values() if book.offers(each) or each.id in carried]


def talents_in_play(campaign: Campaign, book: Book) -> list[Talent]:
    """Those of the setting, and any other in which a character is trained."""
    trained = {talent.id for hero in campaign.all(Hero) for talent in sheet.trained(book, hero)}
    return [each for each in book.talents.values() if book.offers(each) or each.id in trained]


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
    return replace(table(_("Settings of play"), (), rows, note), on_paper=False)
