"""A sheet's table of weapons and spells."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.rules import attack, ranges, sheet
from cyborg_gui.games.anarchy.rules.book import Book, Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.wording import magic, names, overviews
from cyborg_gui.printing.document import Align, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, Style
from cyborg_gui.printing.parts import CAPTION, GAP, weapon_rows

_ROW = 13
_FEWEST_ROWS = 4
_COLUMNS = (150, 184, 222, 254, 287, 323)
_MAGAZINES = 366
_REMARKS = 396
_MAGAZINES_SPENT = {"full": 0, "spare": 1, "empty": 2, "last": 2}
_REMARK = Style(size=7.2, grey=0.3)


def print_weapons(page: Document, arena: Battlefield, runner: Runner) -> None:
    titles = _("Dice"), _("Damage"), "≤ 10 m", "≤ 100 m", "> 100 m", "max.", _("Magazines")
    heads: list[tuple[float, str, Style, Align]] = [
        (page.left + across, title, CAPTION, "centre")
        for across, title in zip((*_COLUMNS, _MAGAZINES), titles, strict=True)
    ]
    weapons = (*sheet.healing_spells(runner), *sheet.arms(arena.book, runner)) if runner.id else ()
    has_no_spell = runner.id and all(weapon.type != "spell" for weapon in weapons)
    title = _("Weapons") if has_no_spell else _("Weapons and spells")
    remark = _("Each success over the defence adds 1 to the damage")
    spare = _FEWEST_ROWS - len(weapons)
    for weapon in weapon_rows(page, weapons, spare, _ROW, remark, heads, title):
        if weapon:
            _weapon(page, arena, runner, weapon)
        else:
            _magazines(page, 0)
    page.y += GAP


def _weapon(page: Document, arena: Battlefield, runner: Runner, weapon: Weapon) -> None:
    book = arena.book
    cells = overviews.pool_and_damage(arena, runner, weapon)
    if sheet.is_healing(weapon):
        cells[1] = "–"
    remarks = [traits(book, weapon)]
    if sheet.is_ranged(book, weapon):
        kind = book.types[weapon.type]
        reach = attack.reach_of(arena, runner.id, weapon, 0).maximum
        cells += [*names.bands(book, kind), f"{reach} m"]
        if ranges.needs_two_hands(kind, sheet.attribute(book, runner, "strength")):
            remarks.append(_("both hands"))
        _magazines(page, _MAGAZINES_SPENT[weapon.supply])
    line = page.y + 9.4
    page.cell(page.left, line, local(weapon.name), Style(BOLD, 8.6), _COLUMNS[0] - 16)
    for column, (across, cell) in enumerate(zip(_COLUMNS, cells, strict=False)):
        style = Style(BOLD if column < 2 else REGULAR, 8.6)
        page.text(page.left + across, line, cell, style, "centre")
    remark = dotted(*remarks, overviews.weapon_state(book, weapon))
    page.cell(page.left + _REMARKS, line, remark, _REMARK, page.width - _REMARKS)


def _magazines(page: Document, spent: int) -> None:
    """The one in the weapon, and the spare."""
    for index in range(2):
        page.tick_box(page.left + _MAGAZINES - 11 + 12 * index, page.y + 2.5, 10, 8, index < spent)


def traits(book: Book, weapon: Weapon) -> str:
    """What its numbers do not say."""
    if sheet.is_healing(weapon):
        return _("stabilises the dying")
    world = sheet.defence_against(book, weapon)
    if weapon.type == "spell" or world != "physical":
        return magic.spell_traits(replace(weapon, defence=world))
    return _("blast") if weapon.blast else ""
