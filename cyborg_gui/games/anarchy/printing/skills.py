"""A sheet's skills and specialisations and, beside them, its defences, initiative and movement."""

import math

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.rules import damage, sheet, tests
from cyborg_gui.games.anarchy.rules.book import WORLDS, World
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.pools import Pool
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.printing.document import GUTTER, HEADING, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, Style, width
from cyborg_gui.printing.parts import CAPTION, GAP, unless_blank

_ROW = 11
_SIZE = 7.8
_COLUMNS = 3
_BETWEEN_COLUMNS = 7
_PANEL = 128
_DICE = 18
_RANK = 13
_ATTRIBUTE = 14
_NOTE = Style(size=5.8, grey=0.3)
_TO_WRITE = "\u00a0" * 7
_Figure = tuple[str, str, str]
"""A name, a small note and a value."""


def print_skills(page: Document, arena: Battlefield, runner: Runner) -> None:
    foot = _panel(page, page.y, _("Defences"), _defences(arena, runner))
    _panel(page, foot + 5, _("Initiative and movement"), _movement(arena, runner))
    room = page.width - _PANEL - GUTTER
    page.section(_("Skills"), _("Attribute plus rank, when unhurt, amps included"), room)
    page.y += HEADING + 5
    _skills(page, arena, runner, room)
    _specialisations(page, arena, runner, room)
    page.y += GAP


def _dice(runner: Runner, pool: Pool) -> str:
    return unless_blank(runner, names.dice(pool)) or "D"


def _skills(page: Document, arena: Battlefield, runner: Runner, room: float) -> None:
    """Perception comes last: it has no rank."""
    skills = sheet.skills_of(arena.book, runner)
    keys = [*skills, "perception"]
    wide = (room + _BETWEEN_COLUMNS) / _COLUMNS - _BETWEEN_COLUMNS
    lefts = [page.left + column * (wide + _BETWEEN_COLUMNS) for column in range(_COLUMNS)]
    for x in lefts:
        page.text(x + wide - _DICE - _RANK / 2, page.y, _("Rank"), CAPTION, "centre")
        page.text(x + wide, page.y, _("Dice"), CAPTION, "right")
    page.y += 1
    rows = math.ceil(len(keys) / _COLUMNS)
    for row in range(rows):
        page.need(_ROW)
        page.y += _ROW
        for x, key in zip(lefts, keys[row::rows], strict=False):
            dice = _dice(runner, tests.task_pool(arena, runner.id, Task(key)))
            if key not in skills:
                sight = "" if runner.sight == "normal" else _(names.SIGHT_NAMES[runner.sight])
                _figure(page, x, page.y, wide, (_("Perception"), sight, dice))
                continue
            rank = runner.skills.get(key, 0)
            style = Style(BOLD if rank else REGULAR, _SIZE)
            line = page.y - 3
            box = x + wide - _DICE - _RANK
            page.cell(x, line, local(skills[key].name), style, box - _ATTRIBUTE - x)
            page.text(box - 2, line, names.short(skills[key].attribute), _NOTE, "right")
            page.box(box, page.y - _ROW, _RANK, _ROW, 0.3, 0.4)
            page.text(box + _RANK / 2, line, str(rank or ""), Style(BOLD, 8.6), "centre")
            page.text(x + wide, line, dice, style, "right")
            page.rule(x, page.y, wide)


def _specialisations(page: Document, arena: Battlefield, runner: Runner, room: float) -> None:
    skills = sheet.skills_of(arena.book, runner)
    specialised = {each.skill for each in runner.specialisations}
    written = (names.skill(arena.book, runner, key, True) for key in skills if key in specialised)
    title = Style(BOLD, _SIZE)
    indent = width(_("Specialisations"), title) + 6
    page.need(_ROW + 2)
    page.y += _ROW + 2
    page.text(page.left, page.y - 3, _("Specialisations"), title)
    page.cell(page.left + indent, page.y - 3, dotted(*written), Style(size=_SIZE), room - indent)
    page.rule(page.left, page.y, room)


def _defences(arena: Battlefield, runner: Runner) -> list[_Figure]:
    firewall = f"{_('firewall')} {unless_blank(runner, str(runner.firewall)) or _TO_WRITE}"
    figures = [
        (
            _(names.SPECIAL_POOLS[f"{world}_defence"]),
            firewall if world == "matrix" else "",
            _dice(runner, tests.defence_pool(arena, runner.id, world)),
        )
        for world in WORLDS
    ]
    survival = Pool(damage.dying_dice(arena.book, replace(runner, dying_tests=0)))
    return [*figures, (_("Survival test, when dying"), "", _dice(runner, survival))]


def _movement(arena: Battlefield, runner: Runner) -> list[_Figure]:
    def initiative(world: World) -> str:
        added = sum(term.value for term in sheet.initiative_terms(arena.book, runner, world))
        return f"2D6 + {unless_blank(runner, str(added)) or _TO_WRITE}"

    legs = sheet.metatype(arena.book, runner)
    return [
        (_("Initiative"), "", initiative("physical")),
        (_("Astral or matrix"), "", initiative("astral")),
        (_("Walking"), "", f"{unless_blank(runner, str(legs.walk))} m"),
        (_("Running"), "", f"{unless_blank(runner, str(legs.run))} m"),
    ]


def _panel(page: Document, top: float, title: str, figures: list[_Figure]) -> float:
    """At the right of the page. Returns where it ends."""
    x = page.right - _PANEL
    page.heading(x, top, _PANEL, title)
    y = top + HEADING - 2
    for figure in figures:
        y += _ROW + 1.5
        _figure(page, x, y, _PANEL, figure)
    return y


def _figure(page: Document, x: float, foot: float, room: float, figure: _Figure) -> None:
    name, note, value = figure
    style = Style(BOLD, 8.4)
    left = room - max(_DICE, width(value, style) + 3)
    page.cell(x, foot - 3, name, Style(size=_SIZE), left - width(note, _NOTE) - 2)
    page.text(x + left, foot - 3, note, _NOTE, "right")
    page.text(x + room, foot - 3, value, style, "right")
    page.rule(x, foot, room)
