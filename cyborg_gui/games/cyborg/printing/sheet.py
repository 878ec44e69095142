"""A cyborg's sheet: all that its player needs for an evening, with a pencil and no book."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.engine import silhouette
from cyborg_gui.games.cyborg.printing.weapons import weapons_table
from cyborg_gui.games.cyborg.rules import creation, promotion, sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS
from cyborg_gui.games.cyborg.wording import careers, condition, names, reminders
from cyborg_gui.printing.document import GUTTER, HEADING, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, Style
from cyborg_gui.printing.parts import (
    CAPTION,
    GAP,
    body_outline,
    closing_notes,
    marked_list,
    masthead,
    reminder_columns,
    stat_boxes,
    track,
    unless_blank,
)

_BELOW_ZERO = 15
_SKILL_ROW = 12.6
_MOST_HEALTH = 50


def print_sheet(page: Document, book: Book, cyborg: Cyborg, portrait: bytes | None) -> None:
    _identity(page, book, cyborg, portrait)
    _skills_and_wounds(page, book, cyborg)
    _health(page, cyborg)
    weapons_table(page, book, cyborg)
    _missions(page, book, cyborg)
    reminder_columns(
        page,
        [
            (_("Directives"), reminders.directives(), 0.41, True),
            (_("How to play"), reminders.rules(book), 0.59, False),
        ],
    )
    closing_notes(page, cyborg, _remarks(book, cyborg) if cyborg.id else ())


def blank_cyborg(book: Book) -> Cyborg:
    """It has what every recruit has, and the longest track of health."""
    return replace(creation.blank_cyborg(book, ""), health=_MOST_HEALTH, max_health=_MOST_HEALTH)


def _remarks(book: Book, cyborg: Cyborg) -> list[str]:
    standing = [
        names.states(cyborg.states, cyborg.gender),
        *condition.poisons(book, cyborg),
        *map(names.condition, cyborg.conditions),
    ]
    return [capitalised(dotted(*standing)), names.departures(book, cyborg)]


def _identity(page: Document, book: Book, cyborg: Cyborg, portrait: bytes | None) -> None:
    resistance = _("Resistance"), str(sheet.resistance(book, cyborg).value)
    rank = _("Rank"), unless_blank(cyborg, local(sheet.rank(book, cyborg).name))
    x = masthead(page, "KOMMANDO CYBORG ANTI-ALIEN", cyborg, portrait, resistance, rank)
    values = {names.stat(stat): str(sheet.stat(cyborg, stat).value) for stat in STATS}
    stat_boxes(page, x, [(name, unless_blank(cyborg, value)) for name, value in values.items()])


def _skills_and_wounds(page: Document, book: Book, cyborg: Cyborg) -> None:
    room = page.width * 0.66
    page.section(_("Skills"), _("D100 at or under; a black mark is owned"), room)
    _wounds(page, cyborg, page.left + room + GUTTER)
    page.y += HEADING - 1
    lines = [
        (
            local(skill.name),
            names.formula(skill).replace(" ", ""),
            unless_blank(cyborg, percent(sheet.skill(book, cyborg, skill.id).value)) or "%",
            skill.id in cyborg.owned,
        )
        for skill in sheet.skills_of(book, cyborg).values()
    ]
    marked_list(page, lines, 2, room, _SKILL_ROW, 8.6)


def _wounds(page: Document, cyborg: Cyborg, x: float) -> None:
    page.heading(x, page.y, page.right - x, _("Wounds"), _("D6, at 0 health or less"))
    top = page.y + HEADING + 3
    height = 12 * _SKILL_ROW - 5
    body_outline(page, x, top, height, cyborg.wounds)
    scale = height / silhouette.HEIGHT
    left = x + silhouette.WIDTH * scale + 8
    for index, place in enumerate(LOCATIONS):
        across, down = silhouette.centre(place.id)
        face = str(index + 1)
        page.text(x + across * scale, top + down * scale + 3, face, Style(BOLD, 7), "centre")
        line = top + index * height / 6
        page.text(left, line + 7, f"{face}  {names.location(place).upper()}", CAPTION)
        wound = cyborg.wounds.get(place.id)
        if wound or place.role == "head":
            word = names.wound_word(place, wound) if wound else _("a hit here kills")
            page.text(left + 7, line + 18, word, Style(BOLD) if wound else Style(size=7, grey=0.3))
        page.rule(left, line + height / 6 - 3.5, page.right - left)


def _health(page: Document, cyborg: Cyborg) -> None:
    page.need(HEADING + 14)
    title = f"{_('Health')}  {unless_blank(cyborg, str(cyborg.max_health))}"
    page.section(title, _("Strike off what is lost. From 0 down, each hit wounds."))
    page.y += HEADING + 1
    lowest = min(-_BELOW_ZERO, cyborg.health)
    track(page, max(cyborg.health, cyborg.max_health), lowest, cyborg.health)
    page.y += GAP


def _missions(page: Document, book: Book, cyborg: Cyborg) -> None:
    page.need(HEADING + 24)
    vehicle = promotion.issued_vehicle(book, cyborg)
    career = ""
    if cyborg.missions:
        career = dotted(careers.totals(cyborg), local(vehicle.name) if vehicle else "")
    page.section(_("Missions accomplished"), career)
    top = page.y + HEADING + 1
    step = page.width / sheet.LAST_MISSION
    milestones = {rank.missions: local(rank.name) for rank in book.ranks.values()}
    milestones[sheet.LAST_MISSION] = _("End")
    for mission in range(1, sheet.LAST_MISSION + 1):
        x = page.left + (mission - 1) * step
        marked = mission in milestones
        done = 0.8 if mission <= cyborg.missions else None
        page.box(x + 1, top, step - 2, 13, weight=1.2 if marked else 0.4, fill=done, bevel=3)
        style = Style(BOLD if marked else REGULAR, 6.8)
        page.text(x + step / 2, top + 9, str(mission), style, "centre")
        if marked:
            page.text(x + step / 2, top + 21, milestones[mission], Style(BOLD, 6.2), "centre")
    page.y = top + 23
