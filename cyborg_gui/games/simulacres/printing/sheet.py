"""A character's sheet: all that its player needs for an evening, with a pencil and no book."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, number, sort_key
from cyborg_gui.games.simulacres.printing.anatomy import print_body
from cyborg_gui.games.simulacres.rules import advancement, damage, reloading, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Health, Hero
from cyborg_gui.games.simulacres.rules.book import Book, Formula, Weapon
from cyborg_gui.games.simulacres.rules.engagement import formula_of
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import names, overviews, reminders
from cyborg_gui.printing.document import HEADING, Align, Document
from cyborg_gui.printing.lettering import BOLD, TITLE, Style, width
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
_TEST_COLUMNS = 3
_WEAPON_ROW = 14.5
_RELOAD_BOX = 7.5
_MOST_RELOAD_BOXES = 6
_DAMAGE_WIDTH = 300
"""Of all the totals of the damage table, side by side."""


def print_sheet(page: Document, book: Book, hero: Hero, portrait: bytes | None) -> None:
    purse = "PA", unless_blank(hero, number(advancement.purse(book, hero)))
    profession = _("Profession"), local(hero.profession)
    x = masthead(page, "SIMULACRES ALTERNATIVE", hero, portrait, purse, profession, 143)
    _scores(page, hero, x, page.top + 65)
    _talents(page, book, hero)
    _common_tests(page, book, hero)
    print_body(page, book, hero)
    _weapons(page, book, hero)
    *tests, duels = reminders.testing(book)
    fights = [duels, *reminders.fighting(), reminders.readiness()]
    reminder_columns(page, [(_("Tests"), tests, 0.5, False), (_("Fights"), fights, 0.5, False)])
    hobbies = ", ".join(map(local, sheet.hobbies(hero)))
    remarks = hobbies and labelled(_("Hobbies"), hobbies), names.departures(book, hero)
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
        sheet.in_view(book, hero).values(), key=lambda talent: sort_key(local(talent.name))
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
        (local(test.name), _three_scores(test.formula), unless_blank(hero, value) or " ", None)
        for test, value in values
    ]
    marked_list(page, lines, _TEST_COLUMNS, page.width, _ROW, 7.8)


def _three_scores(formula: Formula) -> str:
    return " + ".join(map(names.score, (formula.component, formula.means, formula.domain)))


def _value(book: Book, hero: Hero, formula: Formula) -> str:
    """When it is unhurt."""
    if sheet.level(book, hero, formula.talent) is None:
        return "X"
    return number(
        trials.stake(book, replace(hero, health=Health()), Attempt(formula), bare=True).value.value
    )


def _dealt(book: Book, written: str, total: int) -> str:
    """What a column such as D or A-3 gives, for a total before the weapon adds to it."""
    if not written:
        return "–"
    column, added = damage.shifted(book.damage, written)
    return str(damage.cell(book.damage, column, total + added))


def totals_for(book: Book, weapons: Sequence[Weapon]) -> dict[int, str]:
    """The heads of the table of weapons, each under the total at which it begins.

    A column such as A-3 changes in the middle of a row of the book's table. That row is split,
    so that each figure holds for every total of its head.
    """
    table = book.damage
    columns = {written for weapon in weapons for written in (weapon.pv, weapon.ps)}
    starts = set(table.lowest[1:])
    for total in range(table.lowest[0], table.last + 1):
        if any(_dealt(book, each, total) != _dealt(book, each, total - 1) for each in columns):
            starts.add(total)
    firsts = sorted(starts)
    lasts = [*(first - 1 for first in firsts[1:]), table.last]
    return {
        first: str(first) if first == last else f"{first}–{last}"
        for first, last in zip(firsts, lasts, strict=True)
    }


def _weapons(page: Document, book: Book, hero: Hero) -> None:
    """Each with what it deals, PV over PS, on each row of the damage table."""
    weapons = sheet.arms(book, hero) if hero.id else ()
    totals = totals_for(book, weapons)
    wide = _DAMAGE_WIDTH / len(totals)
    left = page.right - _DAMAGE_WIDTH
    middles = [left + (index + 0.5) * wide for index in range(len(totals))]
    small = Style(BOLD, min(7, wide / 3))
    heads: list[tuple[float, str, Style, Align]] = [
        (left - 58, capitalised(_("value")), CAPTION, "centre"),
        (left - 22, _("Columns"), CAPTION, "centre"),
        *((x, head, small, "centre") for x, head in zip(middles, totals.values(), strict=True)),
    ]
    remark = _("PV/PS for MR + 2D6 − armour")
    spare = 3 - len(weapons) if hero.id else 4
    for weapon in weapon_rows(page, weapons, spare, _WEAPON_ROW, remark, heads):
        for x in middles[::2]:
            page.box(x - wide / 2, page.y + 0.5, wide, _WEAPON_ROW - 1, 0.95, 0, fill=0.95)
        if weapon is None:
            continue
        line = page.y + 10.3
        _weapon(page, book, hero, weapon, left, line)
        for x, total in zip(middles, totals, strict=True):
            dealt = f"{_dealt(book, weapon.pv, total)} / {_dealt(book, weapon.ps, total)}"
            if wide < 30:
                dealt = dealt.replace(" ", "")
            page.cell(x, line, dealt, Style(size=8.4), wide - 2, "centre")
    page.y += GAP


def _weapon(page: Document, book: Book, hero: Hero, weapon: Weapon, end: float, y: float) -> None:
    """Its name, a box for each pass of reloading, its value and its columns, up to ``end``."""
    note = overviews.reload_time(book, weapon)
    small = Style(size=6.4, grey=0.3)
    room = end - 72 - page.left
    passes = reloading.passes_for(book, weapon)
    if 0 < passes <= _MOST_RELOAD_BOXES:
        room -= passes * _RELOAD_BOX + 2
        for index in range(passes):
            x = page.left + room + 2 + index * _RELOAD_BOX
            page.tick_box(x, y - 6.5, _RELOAD_BOX, _RELOAD_BOX, crossed=False)
    page.cell(page.left, y, local(weapon.name), Style(BOLD, 8.6), room - width(note, small) - 3)
    page.text(page.left + room, y, note, small, "right")
    value = _value(book, hero, formula_of(book, hero, weapon))
    page.text(end - 58, y, value, Style(BOLD, 9), "centre")
    page.cell(end - 22, y, names.columns(weapon), Style(BOLD, 8.6), 42, "centre")
