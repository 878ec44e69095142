"""A runner's sheet: all that its player needs for an evening, with a pencil and no book."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, signed
from cyborg_gui.games.anarchy.rules import attack, ranges, sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, WORLDS, Book, Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield, arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Runner
from cyborg_gui.games.anarchy.rules.pools import Pool
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.wording import condition, names, overviews, reminders
from cyborg_gui.printing.document import GUTTER, HEADING, Align, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, Style
from cyborg_gui.printing.parts import (
    CAPTION,
    GAP,
    closing_notes,
    marked_list,
    masthead,
    reminder_columns,
    stat_boxes,
    unless_blank,
    weapon_rows,
    writing_space,
)
from cyborg_gui.printing.typesetting import plain

_ROW = 11.6
_BOX = 15
_TRACK = _BOX + 5
_WEAPON_COLUMNS = (170, 206, 248, 282, 316, 354)
# A blank sheet has boxes enough for any runner.
_BLANK_BOXES = 12
_BLANK_EDGE = 7


def print_sheet(page: Document, book: Book, runner: Runner, portrait: bytes | None) -> None:
    """Its pools are those of the runner unhurt."""
    arena = arena_without_fight(
        book, [replace(runner, physical=0, stun=0, dead=False, conditions=())]
    )
    metatype = _("Metatype"), local(sheet.metatype(book, runner).name)
    dice = names.dice(tests.defence_pool(arena, runner.id, "physical"))
    defence = capitalised(_("defence")), unless_blank(runner, dice)
    x = masthead(page, "SHADOWRUN: ANARCHY", runner, portrait, defence, metatype)
    values = {names.attribute(key): str(sheet.attribute(book, runner, key)) for key in ATTRIBUTES}
    stat_boxes(page, x, [(name, unless_blank(runner, value)) for name, value in values.items()])
    _skills(page, arena, runner)
    _tracks(page, book, runner)
    _weapons(page, arena, runner)
    _amps_and_qualities(page, book, runner)
    page.y += GAP
    reminder_columns(
        page,
        [
            (_("Tests"), reminders.testing(), 0.48, False),
            (_("Fights"), reminders.fighting(), 0.52, False),
        ],
    )
    stabilised = _("stabilised") if runner.stabilised else ""
    state = dotted(
        names.states(sheet.states(book, runner)), stabilised, *condition.conditions(runner)
    )
    closing_notes(
        page, runner, (capitalised(state), names.departures(book, runner)) if runner.id else ()
    )


def _amps_and_qualities(page: Document, book: Book, runner: Runner) -> None:
    amps: list[str] = []
    qualities: list[str] = []
    for entry in runner.entries:
        lines = amps if entry.kind == "amp" else qualities
        lines.append(dotted(local(entry.name), names.effect(book, entry)))
    columns = [(_("Amps"), list(map(plain, amps))), (_("Qualities"), list(map(plain, qualities)))]
    writing_space(page, columns, fill_page=False, least=4)


def _skills(page: Document, arena: Battlefield, runner: Runner) -> None:
    book = arena.book
    id_ = runner.id
    page.section(_("Skills"), _("Dice when unhurt, amps included. A black mark is owned."))
    page.y += HEADING - 2

    def dice(pool: Pool) -> str:
        return unless_blank(runner, names.dice(pool)) or "D"

    lines: list[tuple[str, str, str, bool | None]] = [
        (
            names.skill(book, runner, key, bonus=True),
            names.short(skill.attribute) + (f"+{rank}" if rank else ""),
            dice(tests.task_pool(arena, id_, Task(key))),
            bool(rank),
        )
        for key, skill in sheet.skills_of(book, runner).items()
        for rank in [runner.skills.get(key, 0)]
    ]
    lines.append((_("Perception"), "", dice(tests.task_pool(arena, id_, Task("perception"))), None))
    lines += [
        (
            _(names.SPECIAL_POOLS[f"{world}_defence"]),
            "",
            dice(tests.defence_pool(arena, id_, world)),
            None,
        )
        for world in WORLDS[1:]
    ]
    quickest = max(sheet.attribute(book, runner, key) for key in ("logic", "agility"))
    legs = sheet.metatype(book, runner)
    lines += [
        (_("Initiative"), "2D6 +", unless_blank(runner, str(quickest)) or " ", None),
        (_("Walk, run"), unless_blank(runner, f"{legs.walk} / {legs.run}"), "m", None),
    ]
    marked_list(page, lines, 3, page.width, _ROW, 8.2)


def _tracks(page: Document, book: Book, runner: Runner) -> None:
    page.need(HEADING + 3 * _TRACK)
    room = page.width * 0.62
    x = page.left + room + GUTTER
    top = page.y + HEADING + 1
    page.section(_("Condition"), _("Every third box costs a die"), room)
    page.heading(x, page.y, page.right - x, _("Reserves"))
    _monitors(page, book, runner, top, room)
    _reserves(page, book, runner, x, top)
    page.y = top + 3 * _TRACK


def _monitors(page: Document, book: Book, runner: Runner, top: float, room: float) -> None:
    """A row of boxes for each monitor, then one for the armour."""
    natural = sheet.natural(book, runner)
    rows = [
        (capitalised(_(names.MONITOR_NAMES[each])), sheet.boxes(book, runner, each), taken)
        for each, taken in zip(MONITORS, (runner.physical, runner.stun), strict=True)
    ]
    rows.append((_("Armour") + (f" +{natural}" if natural else ""), runner.armour, runner.wear))
    for line, (title, boxes, taken) in enumerate(rows):
        count = boxes if runner.id else _BLANK_BOXES
        y = top + line * _TRACK
        wide = min(_BOX + 3, (room - 66) / max(1, count))
        page.cell(page.left, y + 10.5, title, Style(BOLD, 8.4), 62)
        for box in range(1, count + 1):
            left = page.left + 66 + (box - 1) * wide
            page.tick_box(left, y, wide, _BOX, box <= taken)
            if line < len(MONITORS) and box % sheet.BOXES_A_DIE == 0:
                penalty = signed(-box // sheet.BOXES_A_DIE)
                page.text(left + wide / 2, y + 10, penalty, Style(size=7, grey=0.3), "centre")


def _reserves(page: Document, book: Book, runner: Runner, x: float, top: float) -> None:
    edge = sheet.attribute(book, runner, "edge") if runner.id else _BLANK_EDGE
    reserves = (
        (names.attribute("edge"), edge, sheet.edge_left(book, runner) if runner.id else 0),
        (_("Anarchy"), MOST_ANARCHY, runner.anarchy),
    )
    for line, (title, count, left_over) in enumerate(reserves):
        y = top + line * _TRACK
        wide = min(_BOX + 3, (page.right - x - 52) / max(1, count))
        page.text(x, y + 10.5, title, Style(BOLD, 8.4))
        for box in range(count):
            fill = 0.8 if box < left_over else None
            bevel = min(4, wide / 4)
            page.box(x + 52 + box * wide, y + 1, wide - 3, _BOX - 2, fill=fill, bevel=bevel)
    firewall = f"{names.term_name('firewall')} {unless_blank(runner, str(runner.firewall))}"
    sight = unless_blank(runner, _(names.SIGHT_NAMES[runner.sight]))
    page.text(x, top + 2 * _TRACK + 10.5, dotted(firewall, sight), Style(size=8.4))


def _weapons(page: Document, arena: Battlefield, runner: Runner) -> None:
    titles = _("Dice"), _("Damage"), "≤ 10 m", "≤ 100 m", "> 100 m", "max."
    heads: list[tuple[float, str, Style, Align]] = [
        (page.left + across, title, CAPTION, "centre")
        for across, title in zip(_WEAPON_COLUMNS, titles, strict=True)
    ]
    weapons = sheet.arms(arena.book, runner) if runner.id else ()
    remark = _("Damage starts from our defaults, not the chapter’s")
    for weapon in weapon_rows(page, weapons, 4 - len(weapons), 14.5, remark, heads):
        if weapon:
            _weapon(page, arena, runner, weapon)
    page.y += GAP


def _weapon(page: Document, arena: Battlefield, runner: Runner, weapon: Weapon) -> None:
    book = arena.book
    cells = overviews.pool_and_damage(arena, runner, weapon)
    remarks = []
    if sheet.is_ranged(book, weapon):
        kind = book.types[weapon.type]
        reach = attack.reach_of(arena, runner.id, weapon, 0).maximum
        cells += [*names.bands(book, kind), f"{reach} m"]
        if ranges.needs_two_hands(kind, sheet.attribute(book, runner, "strength")):
            remarks.append(_("both hands"))
    if weapon.blast:
        remarks.append(_("blast"))
    line = page.y + 10.3
    page.cell(page.left, line, local(weapon.name), Style(BOLD, 8.6), 150)
    for column, (across, cell) in enumerate(zip(_WEAPON_COLUMNS, cells, strict=False)):
        style = Style(BOLD if column < 2 else REGULAR, 8.6)
        page.text(page.left + across, line, cell, style, "centre")
    remark = dotted(*remarks, overviews.weapon_state(book, weapon))
    page.cell(page.left + 380, line, remark, Style(size=7.2, grey=0.3), page.width - 380)
