"""A cyborg's sheet: all that its player needs for an evening, with a pencil and no book."""

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.core import silhouette
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.games.cyborg.printing.weapons import own, weapons_table
from cyborg_gui.games.cyborg.rules import creation, promotion, sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers, condition, names, reminders
from cyborg_gui.printing.document import GUTTER, HEADING, Document
from cyborg_gui.printing.lettering import BOLD, REGULAR, TITLE, Style, wrap
from cyborg_gui.printing.parts import body_outline, track, writing_space

_CAPTION = Style(size=6.3, grey=0.3)
_GAP = 5
_BELOW_ZERO = 15
_SKILL_ROW = 12.6
_MOST_HEALTH = 50


def print_sheet(page: Document, campaign: Campaign, id_: str | None) -> None:
    """With no id, a blank one: it has what every recruit has, and no figure of its own."""
    book = book_of(campaign)
    cyborg = campaign.get(Cyborg, id_) if id_ else _blank(book)
    page.begin(local(cyborg.name), local(cyborg.name))
    _identity(page, book, cyborg, campaign.pictures.get(cyborg.portrait))
    _skills_and_wounds(page, book, cyborg)
    _health(page, cyborg)
    weapons_table(page, book, cyborg)
    _missions(page, book, cyborg)
    _reminders(page, book)
    if page.shortened:
        writing_space(page, [(_("In full"), "\n".join(page.shortened))], fill_page=False)
    notes = "\n".join([*(_remarks(book, cyborg) if id_ else ()), local(cyborg.notes)])
    writing_space(page, [(_("Equipment"), local(cyborg.equipment)), (_("Notes"), notes)])


def _blank(book: Book) -> Cyborg:
    return replace(creation.blank_cyborg(book, ""), health=_MOST_HEALTH, max_health=_MOST_HEALTH)


def _remarks(book: Book, cyborg: Cyborg) -> list[str]:
    standing = [
        names.states(cyborg.states),
        *condition.poisons(book, cyborg),
        *map(names.condition, cyborg.conditions),
    ]
    return [
        line
        for line in (
            capitalised(dotted(*standing)),
            names.departures(creation.problems(book, cyborg)),
        )
        if line
    ]


def _identity(page: Document, book: Book, cyborg: Cyborg, portrait: bytes | None) -> None:
    top, side, height = page.y, 86, 104
    if portrait:
        page.picture(portrait, page.left + 3, top + 3, side - 6, height - 6)
    else:
        page.text(page.left + side / 2, top + height - 6, _("Portrait").upper(), _CAPTION, "centre")
    page.box(page.left, top, side, height, weight=1.1, bevel=0 if portrait else 9)
    x = page.left + side + 12
    room = page.right - x
    page.text(x, top + 9, "KOMMANDO CYBORG ANTI-ALIEN", Style(TITLE, 10.5, 0.3))
    page.cell(x, top + 36, local(cyborg.name), Style(TITLE, 29), room - 64)
    page.rule(x, top + 42, room - 62, 0, 1.4)
    shield = [(-50, 0), (0, 0), (0, 38), (-25, 55), (-50, 38)]
    page.shape([(page.right + dx, top + dy) for dx, dy in shield], weight=1.1)
    page.text(page.right - 25, top + 11, _("Resistance").upper(), _CAPTION, "centre")
    resistance = str(sheet.resistance(book, cyborg).value)
    page.text(page.right - 25, top + 37, resistance, Style(TITLE, 26), "centre")
    half = (room - 62) / 2
    rank = own(cyborg, local(sheet.rank(book, cyborg).name))
    for left, label, value in ((x, _("Player"), cyborg.player), (x + half, _("Rank"), rank)):
        page.text(left, top + 55, label.upper(), _CAPTION)
        page.cell(left + 32, top + 55, value, Style(BOLD, 10), half - 40)
        page.rule(left + 30, top + 57.5, half - 36)
    width = (room - 5 * _GAP) / 6
    for index, stat in enumerate(STATS):
        left = x + index * (width + _GAP)
        page.box(left, top + 64, width, 40, weight=0.7, bevel=6)
        page.text(left + width / 2, top + 74, names.stat(stat).upper(), _CAPTION, "centre")
        value = own(cyborg, str(sheet.stat(cyborg, stat).value))
        page.text(left + width / 2, top + 97, value, Style(TITLE, 23), "centre")
    page.y = top + height + _GAP


def _skills_and_wounds(page: Document, book: Book, cyborg: Cyborg) -> None:
    room = page.width * 0.66
    column = (room - GUTTER) / 2
    page.heading(page.left, page.y, room, _("Skills"), _("D100 at or under; a black mark is owned"))
    _wounds(page, cyborg, page.left + room + GUTTER)
    page.y += HEADING - 1
    skills = list(sheet.skills_of(book, cyborg).values())
    rows = (len(skills) + 1) // 2
    for row in range(rows):
        page.need(_SKILL_ROW)
        page.y += _SKILL_ROW
        for index, skill in enumerate(skills[row::rows]):
            x, owned = page.left + index * (column + GUTTER), skill.id in cyborg.owned
            style = Style(BOLD if owned else REGULAR, 8.6)
            page.box(x + 0.5, page.y - 8.8, 5.2, 5.2, fill=0 if owned else None, weight=0.4)
            page.cell(x + 10, page.y - 3.3, local(skill.name), style, column - 82)
            page.text(
                x + column - 29,
                page.y - 3.5,
                names.formula(skill).replace(" ", ""),
                Style(size=5.6, grey=0.38),
                "right",
            )
            chance = own(cyborg, percent(sheet.skill(book, cyborg, skill.id).value)) or "%"
            page.text(x + column, page.y - 3.3, chance, style, "right")
            page.rule(x, page.y, column)
    page.y += _GAP


def _wounds(page: Document, cyborg: Cyborg, x: float) -> None:
    page.heading(x, page.y, page.right - x, _("Wounds"), _("D6, at 0 health or less"))
    top, height = page.y + HEADING + 3, 12 * _SKILL_ROW - 5
    body_outline(page, x, top, height, cyborg.wounds)
    scale = height / silhouette.HEIGHT
    left = x + silhouette.WIDTH * scale + 8
    for index, place in enumerate(LOCATIONS):
        across, down = silhouette.centre(place.id)
        face = str(index + 1)
        page.text(x + across * scale, top + down * scale + 3, face, Style(BOLD, 7), "centre")
        line = top + index * height / 6
        page.text(left, line + 7, f"{face}  {names.location(place).upper()}", _CAPTION)
        wound = cyborg.wounds.get(place.id)
        if wound or place.role == "head":
            word = names.wound_word(place, wound) if wound else _("a hit here kills")
            page.text(left + 7, line + 18, word, Style(BOLD) if wound else Style(size=7, grey=0.3))
        page.rule(left, line + height / 6 - 3.5, page.right - left)


def _health(page: Document, cyborg: Cyborg) -> None:
    page.need(HEADING + 14)
    title = f"{_('Health')}  {own(cyborg, str(cyborg.max_health))}"
    page.heading(
        page.left,
        page.y,
        page.width,
        title,
        _("Strike off what is lost. From 0 down, each hit wounds."),
    )
    page.y += HEADING + 1
    lowest = min(-_BELOW_ZERO, cyborg.health)
    track(page, max(cyborg.health, cyborg.max_health), lowest, cyborg.health)
    page.y += _GAP


def _missions(page: Document, book: Book, cyborg: Cyborg) -> None:
    page.need(HEADING + 24)
    vehicle = promotion.issued_vehicle(book, cyborg)
    career = (
        dotted(careers.totals(cyborg), local(vehicle.name) if vehicle else "")
        if cyborg.missions
        else ""
    )
    page.heading(page.left, page.y, page.width, _("Missions accomplished"), career)
    top, step = page.y + HEADING + 1, page.width / sheet.LAST_MISSION
    milestones = {rank.missions: local(rank.name) for rank in book.ranks.values()}
    milestones[sheet.LAST_MISSION] = _("End")
    for mission in range(1, sheet.LAST_MISSION + 1):
        x, marked = page.left + (mission - 1) * step, mission in milestones
        done = 0.8 if mission <= cyborg.missions else None
        page.box(x + 1, top, step - 2, 13, weight=1.2 if marked else 0.4, fill=done, bevel=3)
        style = Style(BOLD if marked else REGULAR, 6.8)
        page.text(x + step / 2, top + 9, str(mission), style, "centre")
        if marked:
            page.text(x + step / 2, top + 21, milestones[mission], Style(BOLD, 6.2), "centre")
    page.y = top + 23


def _reminders(page: Document, book: Book) -> None:
    style = Style(size=7.2)
    narrow = page.width * 0.4
    columns = [
        (page.left, narrow, _("Directives"), reminders.directives()),
        (
            page.left + narrow + GUTTER,
            page.width - narrow - GUTTER,
            _("How to play"),
            reminders.rules(book),
        ),
    ]
    wrapped = [
        [wrap(text, style, room - 10) for text in texts] for _x, room, _title, texts in columns
    ]
    height = HEADING + max(
        sum(len(lines) * style.leading + 1.5 for lines in column) for column in wrapped
    )
    page.need(height)
    for (x, room, title, _texts), column in zip(columns, wrapped, strict=True):
        page.heading(x, page.y, room, title)
        top = page.y + HEADING
        for index, lines in enumerate(column, 1):
            page.text(
                x + 1,
                top + style.size,
                str(index) if x == page.left else "›",
                Style(BOLD, style.size),
            )
            top = page.lines(x + 10, top, lines, style) + 1.5
    page.y += height + 2
