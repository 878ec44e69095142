"""The parts of a foe's stat block that are Cyborg's own: its matchup and its body plan."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, ngettext
from cyborg_gui.core.text import Text, percent
from cyborg_gui.engine.fields import OneOf, ShortText
from cyborg_gui.games.cyborg.fields.figures import FOE_SKILLS
from cyborg_gui.games.cyborg.rules import matchup
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import CYBORG_RESISTANCE, Foe, Location, Role
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS, location_table, own_table
from cyborg_gui.games.cyborg.wording import injuries, names
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid
from cyborg_gui.ui.presenters.grid import Cell, Column
from cyborg_gui.ui.presenters.lists import RankPresenter
from cyborg_gui.ui.presenters.sheet import declared_ranks


def foe_skills(read_book: Callable[[], Book]) -> RankPresenter[Foe]:
    note = _("Any other skill is at {chance}.", chance=percent(FOE_SKILLS.first))
    return declared_ranks(FOE_SKILLS, read_book, note)


def damage_dealt(book: Book, foe: Foe) -> FixedGrid:
    """What each of a foe's attacks does to a cyborg."""
    return _readings(matchup.deals(book, foe))


def damage_taken(book: Book, foe: Foe) -> FixedGrid:
    """What a cyborg's standard weapons do to a foe, and how many hits bring it down."""
    return _readings(matchup.takes(book, foe))


def dealt_title() -> str:
    return _("It deals, to resistance {n}", n=CYBORG_RESISTANCE)


def _readings(readings: Sequence[matchup.Reading]) -> FixedGrid:
    columns = (Column(width=60, stretch=True), Column(width=62), Column(width=68))
    rows = []
    for reading in readings:
        hits = ngettext("{n} hit", "{n} hits", reading.hits) if reading.hits else ""
        rows.append(
            (
                Cell(names.weapon(reading.weapon)),
                Cell(hits, tone="muted", small=True, align="right"),
                Cell(injuries.points(reading.damage), bold=True, align="right"),
            )
        )
    return FixedGrid(columns, rows)


class LocationFields(Struct, frozen=True):
    """The fields of one face of a foe's own location die."""

    name: ShortText[Book, Foe]
    role: OneOf[Book, Foe, Role]


def _face(index: int) -> LocationFields:
    def place(foe: Foe) -> Location:
        return location_table(foe)[index]

    def with_place(foe: Foe, name: Text, role: Role) -> Foe:
        table = [(each.name, each.role) for each in location_table(foe)]
        table[index] = (name, role)
        return replace(foe, locations=own_table(table))

    return LocationFields(
        ShortText(
            f"part_{index + 1}",
            N_("Part"),
            get=lambda _book, foe: place(foe).name,
            put=lambda _book, foe, name: with_place(foe, name, place(foe).role),
        ),
        OneOf(
            f"role_{index + 1}",
            N_("Counts as"),
            names.ROLES,
            get=lambda _book, foe: place(foe).role,
            put=lambda _book, foe, role: with_place(foe, place(foe).name, role),
        ),
    )


FACES = [_face(index) for index in range(len(LOCATIONS))]
