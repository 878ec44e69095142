"""The body on a sheet: each zone's life points and armour, breath, balance and malaise."""

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.engine.silhouette import part_of
from cyborg_gui.games.simulacres.rules import body, damage, sheet
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import ZONES, Book, Formula, Zone
from cyborg_gui.games.simulacres.wording import condition, names
from cyborg_gui.printing.document import GUTTER, HEADING, Document
from cyborg_gui.printing.lettering import BOLD, Style, wrap
from cyborg_gui.printing.parts import CAPTION, body_outline, countdown, unless_blank

_TALL = 122
_BOX = 11.5
_SPARE = 3
"""Boxes under 0."""


def print_body(page: Document, book: Book, hero: Hero) -> None:
    page.need(HEADING + _TALL + 8)
    room = page.width * 0.62
    top = page.y + HEADING + 2
    advice = _("One D6 gives the zone. After a 6 in melee, another gives the leg.")
    page.section(capitalised(_("life points")), advice, room)
    hurt = [part_of(zone) for zone in ZONES if hero.wound(zone).taken or hero.wound(zone).lost]
    body_outline(page, page.left + 2, top, _TALL, [] if body.pooled(book, hero) else hurt)
    _zones(page, book, hero, page.left + 72, top, room - 72)
    x = page.left + room + GUTTER
    page.heading(x, page.y, page.right - x, _("Reserves"))
    _reserves(page, book, hero, x, top)
    page.y = top + _TALL + 6
    _state(page, book, hero)


def _state(page: Document, book: Book, hero: Hero) -> None:
    """What the boxes cannot say. It takes no room on the sheet of one who is well."""
    state = dotted(
        names.states(body.states(book, hero), hero.gender),
        *condition.emergencies(book, hero),
        *(condition_name(a.name, a.penalty, a.secret) for a in hero.health.ailments),
    )
    if not (hero.id and state):
        return
    style = Style(BOLD, 8.4)
    for line in wrap(capitalised(state), style, page.width - 6):
        page.need(style.leading)
        page.box(page.left, page.y - 2, page.width, style.leading + 1, 0.9, 0, fill=0.9)
        page.y = page.lines(page.left + 3, page.y - 2, [line], style) + 3


def _zones(page: Document, book: Book, hero: Hero, x: float, top: float, room: float) -> None:
    lines = {"melee": (14, _("Melee")), "shot": (39, _("shot"))}
    for across, title in (*lines.values(), (room - 16, _("Armour"))):
        page.text(x + across, top + 4, title.upper(), CAPTION, "centre")
    tall = (_TALL - 8) / len(ZONES)
    pooled = body.pooled(book, hero)
    for index, zone in enumerate(ZONES):
        y = top + 8 + index * tall
        wound = hero.wound(zone)
        for line, (across, _title) in lines.items():
            page.text(x + across, y + 11.5, _faces(line, zone), Style(size=7, grey=0.3), "centre")
        page.cell(x + 49, y + 11.5, capitalised(names.zone(zone)), Style(BOLD, 8.4), 56)
        if wound.lost:
            page.text(x + 107, y + 11.5, _("zone lost"), Style(BOLD))
        elif not pooled or zone == "torso":
            which: Zone = "pool" if pooled else zone
            most = body.max_pv(hero, which) if hero.id else _most_pv(which)
            left = body.pv(hero, which) if hero.id else most
            # The last box has the true figure of a zone that has fallen past it.
            values = [*range(min(most, 6), -_SPARE, -1), min(left, -_SPARE)]
            countdown(page, x + 107, y + 2.5, values, left, _BOX + 0.5)
        page.box(x + room - 28, y + 2, 24, 13.5, bevel=3)
        page.text(x + room - 16, y + 12, str(hero.armour.get(zone) or ""), Style(BOLD, 9), "centre")
        page.rule(x, y + tall - 0.5, room)


def _faces(line: str, zone: Zone) -> str:
    """Those of the D6 that land a blow on this zone, in a line of the table of locations."""
    faces = [str(face) for face, hit in enumerate(damage.LOCATIONS[line], 1) if hit == zone]
    if faces:
        return "–".join(faces)
    return _("6, even") if zone == "left_leg" else _("6, odd")


def _most_pv(zone: Zone) -> int:
    """A blank sheet has boxes enough for the strongest build."""
    build = sheet.BUILDS[-1]
    if zone.endswith("leg"):
        return build.leg
    return {"torso": build.torso, "pool": build.pool}.get(zone, build.other)


def _reserves(page: Document, book: Book, hero: Hero, x: float, top: float) -> None:
    reserves = ((_("Breath (PS)"), "ps", body.ps(hero)), (_("Balance (EP)"), "ep", body.ep(hero)))
    for index, (title, key, left) in enumerate(reserves):
        page.text(x, top + 13 + index * 22, title, Style(BOLD, 8.4))
        countdown(
            page,
            x + 66,
            top + 4 + index * 22,
            range(min(8, sheet.reserve(hero, key)), -1, -1),
            left,
            _BOX + 2.5,
        )
    y = top + 48
    build = sheet.build(hero) if hero.id else sheet.BUILDS[-1]
    if not body.pooled(book, hero):
        page.text(x, y + 9, capitalised(_("malaise")), Style(BOLD, 8.4))
        for index, box in enumerate([*map(number, build.boxes), _("coma")]):
            wide = 17 if index < len(build.boxes) else 26
            page.tick_box(x + 66 + index * 17, y, wide, 12.5, index < body.boxes(book, hero))
            page.text(x + 66 + index * 17 + wide / 2, y + 8.8, box, Style(size=7), "centre")
    traits = {
        _("Build"): _(names.BUILD_NAMES[build.id]),
        capitalised(_("shield")): _(names.SHIELD_NAMES[hero.shield]),
        capitalised(_("hindrance")): number(sheet.hindrance(hero, Formula())),
    }
    for index, (title, value) in enumerate(traits.items()):
        line = top + 81 + index * 18
        page.text(x, line, title, Style(BOLD, 8.4))
        page.text(x + 66, line, unless_blank(hero, capitalised(value)), Style())
        page.rule(x + 64, line + 3, page.right - x - 64)
