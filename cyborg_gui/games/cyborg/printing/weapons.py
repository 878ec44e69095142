"""A figure's weapons on paper, each with its row of the damage matrix."""

from cyborg_gui.core.language import _
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.rules import matrix, sheet
from cyborg_gui.games.cyborg.rules.book import Book, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.printing.document import Align, Document
from cyborg_gui.printing.lettering import BOLD, Style
from cyborg_gui.printing.parts import unless_blank, weapon_rows

_ROW = 17.5
_CELL = 15.5
# Where each column stands, from the left margin.
_CHANCE = 150
_RATE = 183
_FACTOR = 213
_AMMUNITION = 234
_MOST_BOXES = 50
_SMALL = Style(size=6.2, grey=0.3)


def weapons_table(page: Document, book: Book, fighter: Fighter) -> None:
    weapons = sheet.attacks(book, fighter) if fighter.id else fighter.weapons
    spare = 1 if fighter.id else 3
    if len(weapons) >= 6:
        spare = 0
    remark = _("Damage against a resistance of…")
    for weapon in weapon_rows(page, weapons, spare, _ROW, remark, _heads(page)):
        if weapon:
            _row(page, book, fighter, weapon)
    if any(weapon.factor == matrix.MISPRINT[0] for weapon in weapons):
        note = names.misprint_note(book.rulings)
        page.text(page.right, page.y + 7, note, Style(size=5.8, grey=0.3), "right")
    page.y += 7


def _column(page: Document, resistance: int) -> float:
    return page.right - (matrix.MAX_RESISTANCE - resistance + 0.5) * _CELL


def _heads(page: Document) -> list[tuple[float, str, Style, Align]]:
    return [
        (page.left + _CHANCE, _("Chance"), _SMALL, "centre"),
        (page.left + _RATE, _("Rate"), _SMALL, "centre"),
        (page.left + _FACTOR, _("Factor"), _SMALL, "centre"),
        (page.left + _AMMUNITION, _("Ammunition"), _SMALL, "left"),
        *((_column(page, n), str(n), Style(BOLD, 7), "centre") for n in matrix.RESISTANCES),
    ]


def _row(page: Document, book: Book, fighter: Fighter, weapon: Weapon) -> None:
    line = page.y + 12
    room = _CHANCE - 22
    page.cell(page.left, page.y + 8.3, names.weapon(weapon), Style(BOLD, 8.6), room)
    page.cell(page.left, page.y + 15.3, names.weapon_traits(weapon), _SMALL, room)
    chance = unless_blank(fighter, percent(sheet.weapon_skill(book, fighter, weapon).value))
    for column, text in ((_CHANCE, chance), (_RATE, str(weapon.rate)), (_FACTOR, weapon.factor)):
        page.text(page.left + column, line, text, Style(BOLD, 9), "centre")
    _ammunition(page, weapon, _column(page, 0) - _CELL - page.left - _AMMUNITION)
    for resistance in matrix.RESISTANCES:
        x = _column(page, resistance)
        if resistance % 2 == 0:
            page.box(x - _CELL / 2, page.y + 0.5, _CELL, _ROW - 1, 0.95, 0, fill=0.95)
        page.text(
            x, line, names.cell(weapon.factor, resistance, book.rulings), Style(size=8.4), "centre"
        )


def _ammunition(page: Document, weapon: Weapon, room: float) -> None:
    x = page.left + _AMMUNITION
    if weapon.magazine is None or weapon.magazine > _MOST_BOXES:
        written = f"{weapon.loaded} / {weapon.magazine}" if weapon.magazine else "–"
        page.text(x, page.y + 12, written, Style(grey=0.3))
        return
    # A small magazine is drawn several times over, a group for each reload.
    small = weapon.magazine <= 12
    side = 7.5 if small else room / 25
    group = weapon.magazine * side + 6
    for reload in range(max(1, int((room + 6) // group)) if small else 1):
        for bullet in range(weapon.magazine):
            row, column = divmod(bullet, 25)
            top = page.y + (5 if small else 2.5 + row * 6.5)
            spent = reload == 0 and bullet < weapon.spent
            page.tick_box(x + reload * group + column * side, top, side, 7.5 if small else 6, spent)
