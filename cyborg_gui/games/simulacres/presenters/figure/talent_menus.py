"""The menus of talents, which are too many for one list."""

from collections.abc import Callable, Iterable, Mapping

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.fields import Ranks
from cyborg_gui.games.simulacres.presenters.figure.weapon_talents import by_weapon
from cyborg_gui.games.simulacres.rules import sheet
from cyborg_gui.games.simulacres.rules.beings import B
from cyborg_gui.games.simulacres.rules.book import Book, Talent
from cyborg_gui.ui.presenters.lists import RankPresenter
from cyborg_gui.ui.presenters.menu import (
    SEPARATOR,
    MenuEntry,
    PlainMenu,
    Submenu,
    by_name,
    other_settings,
)
from cyborg_gui.ui.presenters.sheet import declared_ranks

Lines = Callable[[Talent], PlainMenu]


def alphabetical(talents: Iterable[Talent], lines: Lines) -> PlainMenu:
    return by_name((local(talent.name), lines(talent)) for talent in talents)


def by_setting(book: Book, talents: list[Talent], lines: Lines) -> PlainMenu:
    """Those of the campaign's setting, then the others under one line."""
    offered = alphabetical(filter(book.offers, talents), lines)
    others = alphabetical((each for each in talents if not book.offers(each)), lines)
    return [*offered, *other_settings(others)]


def talent_ranks(
    field: Ranks[Book, B], read_book: Callable[[], Book], note: str = ""
) -> RankPresenter[B]:
    """A figure's list of talents. Its “Add” menu keeps those for one weapon apart."""

    def arrange(being: B, entries: Mapping[str, MenuEntry]) -> PlainMenu:
        def lines(talent: Talent) -> PlainMenu:
            return [entries[talent.id]] if talent.id in entries else []

        book = read_book()
        usual = by_setting(book, list(sheet.talents_of(book, being).values()), lines)
        return [*usual, SEPARATOR, Submenu(_("For one weapon"), by_weapon(book, being, lines))]

    return declared_ranks(field, read_book, note, arrange)
