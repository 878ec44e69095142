"""A figure's sixteen scores, its talents, its profession and its hobbies."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import dotted, sort_key
from cyborg_gui.games.simulacres.rules import sheet
from cyborg_gui.games.simulacres.rules.beings import B, Being, Hero
from cyborg_gui.games.simulacres.rules.book import SCORES, Book, Talent
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.presenters.sheet import SheetHeading
from cyborg_gui.ui.presenters.tiles import TileText


def sheet_heading(book: Book, hero: Hero) -> SheetHeading:
    standing = dotted(
        local(hero.profession),
        ngettext("{n} adventure", "{n} adventures", len(hero.career)),
        _("build: {build}", build=_(names.BUILD_NAMES[sheet.build(hero).id])),
    )
    return SheetHeading(standing, names.departures(book, hero))


def score_tiles(being: Being) -> list[TileText]:
    return [TileText(key, names.score(key), str(sheet.score(being, key))) for key in SCORES]


def listed_talents(book: Book, hero: Hero, every: bool) -> list[Talent]:
    """Those that it is trained in, or else all that the setting offers too, by name."""
    if not every:
        return list(sheet.trained(book, hero))
    talents = sheet.in_view(book, hero).values()
    return sorted(talents, key=lambda talent: sort_key(local(talent.name)))


def hobbies_line(hero: Hero) -> str:
    hobbies = ", ".join(map(local, sheet.hobbies(hero)))
    return labelled(_("Hobbies"), hobbies) if hobbies else ""


def with_new_talent(being: B, typed: str, base: int | None) -> B:
    """One of the figure's own, such as a tongue or a family of weapons."""
    talent = Talent(new_id(), typed.strip() or _("New talent"), base)
    return replace(being, own_talents=(*being.own_talents, talent))
