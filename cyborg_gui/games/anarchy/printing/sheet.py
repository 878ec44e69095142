"""A runner's sheet: all that its player needs for an evening, with a pencil and no book."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, signed
from cyborg_gui.games.anarchy.rules import attack, ranges, sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, WORLDS, Book
from cyborg_gui.games.anarchy.rules.fight import Battlefield, aside
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Runner
from cyborg_gui.games.anarchy.rules.pools import Pool
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import names, overviews, reminders
from cyborg_gui.printing.document import GUTTER, HEADING, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, Style
from cyborg_gui.printing.parts import (
    CAPTION,
    closing_notes,
    marked_list,
    masthead,
    reminder_columns,
    stat_boxes,
    unless_blank,
    writing_space,
)
from cyborg_gui.store.campaign import Campaign

_GAP, _ROW, _BOX = 5, 11.6, 15


def print_sheet(page: Document, campaign: Campaign, id_: str | None) -> None:
    """With no id, a blank one. Its pools are those of the runner unhurt."""
    book = book_of(campaign)
    runner = campaign.get(Runner, id_) if id_ else Runner(id="", name="", metatype="", anarchy=0)
    arena = aside(book, [replace(runner, physical=0, stun=0, dead=False)])
    page.begin(local(runner.name), local(runner.name))
    fields = (_("Player"), runner.player), (_("Metatype"), local(sheet.metatype(book, runner).name))
    defence = (
        capitalised(_("defence")),
        unless_blank(runner, names.dice(tests.defence_pool(arena, runner.id, "physical"))),
    )
    x = masthead(
        page,
        "SHADOWRUN: ANARCHY",
        local(runner.name),
        campaign.pictures.get(runner.portrait),
        defence,
        fields,
    )
    stat_boxes(
        page,
        x,
        [
            (names.attribute(key), unless_blank(runner, str(sheet.attribute(book, runner, key))))
            for key in ATTRIBUTES
        ],
    )
    _skills(page, arena, runner)
    _tracks(page, book, runner)
    _weapons(page, arena, runner)
    entries = [
        [
            dotted(local(e.name), names.effect(book, e))
            for e in runner.entries
            if (e.kind == "amp") == amps
        ]
        for amps in (True, False)
    ]
    writing_space(
        page,
        [
            (title, "\n".join(lines))
            for title, lines in zip((_("Amps"), _("Qualities")), entries, strict=True)
        ],
        fill_page=False,
        least=4,
    )
    page.y += _GAP
    reminder_columns(
        page,
        [
            (_("Tests"), reminders.testing(), 0.48, False),
            (_("Fights"), reminders.fighting(), 0.52, False),
        ],
    )
    state = dotted(names.states(sheet.states(book, runner)), _("stabilised") * runner.stabilised)
    closing_notes(page, runner, (capitalised(state), names.departures(book, runner)) if id_ else ())


def _skills(page: Document, arena: Battlefield, runner: Runner) -> None:
    book, id_ = arena.book, runner.id
    page.heading(
        page.left,
        page.y,
        page.width,
        _("Skills"),
        _("Dice when unhurt, amps included. A black mark is owned."),
    )
    page.y += HEADING - 2

    def dice(pool: Pool) -> str:
        return unless_blank(runner, names.dice(pool)) or "D"

    lines: list[tuple[str, str, str, bool | None]] = [
        (
            names.skill(book, runner, key, bonus=True),
            names.short(skill.attribute) + f"+{rank}" * bool(rank),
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
    page.y += _GAP


def _tracks(page: Document, book: Book, runner: Runner) -> None:
    page.need(HEADING + 3 * (_BOX + 5))
    room = page.width * 0.62
    page.heading(page.left, page.y, room, _("Condition"), _("Every third box costs a die"))
    x, top = page.left + room + GUTTER, page.y + HEADING + 1
    page.heading(x, page.y, page.right - x, _("Reserves"))
    natural = sheet.natural(book, runner)
    rows = [
        (
            capitalised(_(names.MONITOR_NAMES[each])),
            sheet.boxes(book, runner, each) if runner.id else 12,
            getattr(runner, each),
        )
        for each in MONITORS
    ]
    rows.append(
        (
            _("Armour") + f" +{natural}" * bool(natural),
            runner.armour if runner.id else 12,
            runner.wear,
        )
    )
    for line, (title, count, taken) in enumerate(rows):
        y, wide = top + line * (_BOX + 5), min(_BOX + 3, (room - 66) / max(1, count))
        page.cell(page.left, y + 10.5, title, Style(BOLD, 8.4), 62)
        for box in range(1, count + 1):
            page.tick_box(left := page.left + 66 + (box - 1) * wide, y, wide, _BOX, box <= taken)
            if line < len(MONITORS) and box % sheet.BOXES_A_DIE == 0:
                page.text(
                    left + wide / 2,
                    y + 10,
                    signed(-box // sheet.BOXES_A_DIE),
                    Style(size=7, grey=0.3),
                    "centre",
                )
    edge = sheet.attribute(book, runner, "edge") if runner.id else 7
    reserves = (
        (names.attribute("edge"), edge, sheet.edge_left(book, runner) * bool(runner.id)),
        (_("Anarchy"), MOST_ANARCHY, runner.anarchy),
    )
    for line, (title, count, left_over) in enumerate(reserves):
        y, wide = top + line * (_BOX + 5), min(_BOX + 3, (page.right - x - 52) / max(1, count))
        page.text(x, y + 10.5, title, Style(BOLD, 8.4))
        for box in range(count):
            page.box(
                x + 52 + box * wide,
                y + 1,
                wide - 3,
                _BOX - 2,
                fill=0.8 if box < left_over else None,
                bevel=min(4, wide / 4),
            )
    firewall = f"{names.term_name('firewall')} {unless_blank(runner, str(runner.firewall))}"
    page.text(
        x,
        top + 2 * (_BOX + 5) + 10.5,
        dotted(firewall, unless_blank(runner, _(names.SIGHT_NAMES[runner.sight]))),
        Style(size=8.4),
    )
    page.y = top + 3 * (_BOX + 5)


def _weapons(page: Document, arena: Battlefield, runner: Runner) -> None:
    book = arena.book
    heads = {
        170: _("Dice"),
        206: _("Damage"),
        248: "≤ 10 m",
        282: "≤ 100 m",
        316: "> 100 m",
        354: "max.",
    }
    rows = []
    for weapon in sheet.arms(book, runner) if runner.id else ():
        pool = tests.task_pool(
            arena, runner.id, Task(sheet.skill_of(book, weapon), specialised=weapon.specialised)
        )
        cells = [
            names.dice(pool),
            names.points(attack.base_damage(book, runner, weapon).value, weapon.monitor),
        ]
        both_hands = ""
        if sheet.is_ranged(book, weapon):
            kind = book.types[weapon.type]
            cells += [
                *names.bands(book, kind),
                f"{attack.reach_of(arena, runner.id, weapon, 0).maximum} m",
            ]
            both_hands = _("both hands") * ranges.needs_two_hands(
                kind, sheet.attribute(book, runner, "strength")
            )
        rows.append(
            (
                local(weapon.name),
                cells,
                dotted(both_hands, _("blast") * weapon.blast, overviews.weapon_state(book, weapon)),
            )
        )
    for index, (name, cells, remark) in enumerate([*rows, *[("", [], "")] * max(0, 4 - len(rows))]):
        if page.need(20 + (HEADING + 8) * (index == 0)) or index == 0:
            page.heading(
                page.left,
                page.y,
                page.width,
                _("Weapons"),
                _("Damage starts from our defaults, not the chapter’s"),
            )
            page.y += HEADING + 8
            for across, title in heads.items():
                page.text(page.left + across, page.y - 2.5, title, CAPTION, "centre")
            page.rule(page.left, page.y, page.width)
        page.cell(page.left, page.y + 10.3, name, Style(BOLD, 8.6), 150)
        for column, (across, cell) in enumerate(zip(heads, cells, strict=False)):
            page.text(
                page.left + across,
                page.y + 10.3,
                cell,
                Style(BOLD if column < 2 else REGULAR, 8.6),
                "centre",
            )
        page.cell(
            page.left + 380, page.y + 10.3, remark, Style(size=7.2, grey=0.3), page.width - 380
        )
        page.y += 14.5
        page.rule(page.left, page.y, page.width)
    page.y += _GAP
