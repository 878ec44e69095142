"""A character's sheet: all that its player needs for an evening, with a pencil and no book."""

from typing import NamedTuple

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, number, sort_key
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.games.simulacres.printing.anatomy import print_body
from cyborg_gui.games.simulacres.rules import advancement, body, damage, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Health, Hero
from cyborg_gui.games.simulacres.rules.book import Book, Formula, Weapon
from cyborg_gui.games.simulacres.rules.engagement import formula_of
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import names, reminders
from cyborg_gui.printing.document import HEADING, Align, Document
from cyborg_gui.printing.lettering import BOLD, TITLE, Style
from cyborg_gui.printing.parts import (
    CAPTION,
    GAP,
    closing_notes,
    marked_list,
    masthead,
    reminder_columns,
    unless_blank,
    weapon_rows,
)

_ROW = 10.6
_TALENT_COLUMNS = 4
_WEAPON_ROW = 14.5
_BAND = 36
"""The width of a column of the damage table."""


def print_sheet(page: Document, book: Book, hero: Hero, portrait: bytes | None) -> None:
    purse = "PA", unless_blank(hero, number(advancement.purse(book, hero)))
    profession = _("Profession"), local(hero.profession)
    x = masthead(page, "SIMULACRES ALTERNATIVE", hero, portrait, purse, profession, 143)
    _scores(page, hero, x, page.top + 65)
    _talents(page, book, hero)
    _common_tests(page, book, hero)
    print_body(page, book, hero)
    _weapons(page, book, hero)
    rules = [*reminders.testing(book), *reminders.fighting()]
    reminder_columns(
        page, [(_("Tests"), rules[:-3], 0.5, False), (_("Fights"), rules[-3:], 0.5, False)]
    )
    hobbies = ", ".join(map(local, sheet.hobbies(hero)))
    state = dotted(
        names.states(body.states(book, hero)),
        *(condition_name(a.name, a.penalty, a.secret) for a in hero.health.ailments),
    )
    remarks = (
        hobbies and labelled(_("Hobbies"), hobbies),
        capitalised(state),
        names.departures(book, hero),
    )
    closing_notes(page, hero, remarks)


def _scores(page: Document, hero: Hero, left: float, top: float) -> None:
    """Two rows of two groups."""
    groups = list(names.SCORE_GROUPS.items())
    step = (page.right - left - 6) / 8
    for line, pair in enumerate((groups[:2], groups[2:])):
        x = left
        y = top + line * 41
        for title, keys in pair:
            page.text(x + 1, y + 5.5, _(title).upper(), Style(TITLE, 8))
            for key in keys:
                middle = x + step / 2 - 1.5
                name = names.score(key).upper()
                score = unless_blank(hero, str(sheet.score(hero, key)))
                page.box(x, y + 8, step - 3, 29, weight=0.7, bevel=5)
                page.cell(middle, y + 16, name, Style(size=6, grey=0.3), step - 7, "centre")
                page.text(middle, y + 33, score, Style(TITLE, 18), "centre")
                x += step
            x += 9


def _talents(page: Document, book: Book, hero: Hero) -> None:
    page.section(_("Talents"), _("A black mark is trained. X cannot be used."))
    page.y += HEADING - 2
    talents = sorted(
        sheet.talents_of(book, hero).values(), key=lambda talent: sort_key(local(talent.name))
    )
    trained = sheet.trained(book, hero)
    lines = [
        (
            local(t.name),
            "" if hero.id else names.level(t.base),
            unless_blank(hero, names.level(sheet.level(book, hero, t.id))) or " ",
            t in trained,
        )
        for t in talents
    ]
    marked_list(page, lines, _TALENT_COLUMNS, page.width, _ROW, 7.8)


def _common_tests(page: Document, book: Book, hero: Hero) -> None:
    page.need(HEADING + _ROW)
    page.section(_("Common tests"), _("Before malaise and difficulty"))
    page.y += HEADING - 2
    values = ((test, _value(book, hero, test.formula)) for test in book.tests.values())
    lines = [
        (local(test.name), f" {_short(test.formula)}", unless_blank(hero, value) or " ", None)
        for test, value in values
    ]
    marked_list(page, lines, _TALENT_COLUMNS, page.width, _ROW, 7.8)


def _short(formula: Formula) -> str:
    return "+".join(
        names.score(key)[:3] for key in (formula.component, formula.means, formula.domain)
    )


def _value(book: Book, hero: Hero, formula: Formula) -> str:
    """When it is unhurt."""
    if sheet.level(book, hero, formula.talent) is None:
        return "X"
    return number(
        trials.stake(book, replace(hero, health=Health()), Attempt(formula), bare=True).value.value
    )


def _weapons(page: Document, book: Book, hero: Hero) -> None:
    """Each with what it deals, PV over PS, on each row of the damage table."""
    bands = damage.bands(book.damage)[1:]
    first = page.right - _BAND * (len(bands) - 0.5)
    lines = [line for weapon in sheet.arms(book, hero) if hero.id for line in _lines(weapon)]
    heads: list[tuple[float, str, Style, Align]] = [
        (first - 92, capitalised(_("value")), CAPTION, "centre"),
        (first - 50, _("Columns"), CAPTION, "centre"),
        *((first + n * _BAND, band, Style(BOLD, 7), "centre") for n, band in enumerate(bands)),
    ]
    remark = _("PV/PS for MR + 2D6 − armour")
    for line in weapon_rows(page, lines, 4 - len(lines), _WEAPON_ROW, remark, heads):
        for column in range(0, len(bands), 2):
            x = first + (column - 0.5) * _BAND
            page.box(x, page.y + 0.5, _BAND, _WEAPON_ROW - 1, 0.95, 0, fill=0.95)
        if line:
            _weapon(page, book, hero, line, first)
    page.y += GAP


class _Line(NamedTuple):
    """A row of the table of weapons."""

    weapon: Weapon
    columns: tuple[str, ...]
    only: str = ""
    """“PV” or “PS”, where the weapon takes a row for each."""


def _lines(weapon: Weapon) -> list[_Line]:
    """A column such as A−3 has totals of its own, so PV and PS then take a line each."""
    if not (weapon.pv[1:] or weapon.ps[1:]):
        return [_Line(weapon, (weapon.pv, weapon.ps))]
    columns = {"PV": weapon.pv, "PS": weapon.ps}
    return [_Line(weapon, (column,), what) for what, column in columns.items() if column]


def _weapon(page: Document, book: Book, hero: Hero, row: _Line, first: float) -> None:
    weapon, columns, only = row
    line = page.y + 10.3
    name = dotted(local(weapon.name), only)
    page.cell(page.left, line, name, Style(BOLD, 8.6), first - 112 - page.left)
    page.text(
        first - 92,
        line,
        _value(book, hero, formula_of(book, hero, weapon)),
        Style(BOLD, 9),
        "centre",
    )
    page.text(first - 50, line, names.written(*columns), Style(BOLD, 8.6), "centre")
    added = damage.shifted(book.damage, columns[0])[1] if only else 0
    bands = damage.bands(book.damage, added)[1:]
    for index, (band, total) in enumerate(zip(bands, book.damage.lowest[1:], strict=True)):
        dealt = " / ".join(
            str(damage.cell(book.damage, written[0], total)) if written else "–"
            for written in columns
        )
        text, size = (labelled(band, dealt), 7) if added else (dealt, 8.4)
        page.cell(first + index * _BAND, line, text, Style(size=size), _BAND - 2, "centre")
