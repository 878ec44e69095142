"""How a figure is, in a few words."""

from cyborg_gui.core.language import N_, _, labelled, pgettext
from cyborg_gui.core.text import Gender, dotted, number, signed
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.engine.fields import NOTHING
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import LIMBS, ZONES, Book, Zone
from cyborg_gui.games.simulacres.wording import names

_FALLING = {
    "dead": N_("is killed"),
    "unconscious": N_("falls unconscious"),
    "shocked": N_("is in shock"),
    "stunned": N_("is stunned"),
}


def falling(state: str, gender: Gender) -> str:
    """What one does who enters a state, to follow their name."""
    return _(_FALLING[state], gender=gender)


def life(book: Book, being: Being) -> str:
    """A pool has a figure. Zones are never added up, so they get a word."""
    if body.pooled(book, being):
        return f"{number(body.pv(being, 'pool'))} / {body.max_pv(being, 'pool')}"
    if body.is_dead(book, being):
        return ""
    if wounds(book, being):
        return pgettext("by zone", "wounded", gender=being.gender)
    return pgettext("by zone", "unhurt", gender=being.gender)


def zones_left(being: Being) -> str:
    """“head 3, torso 4, each arm 3, left leg 3, right leg 1”"""

    def left(zone: Zone) -> str:
        return NOTHING if being.wound(zone).lost else number(body.pv(being, zone))

    def named(*zones: Zone) -> str:
        return ", ".join(f"{names.zone(zone)}\u00a0{left(zone)}" for zone in zones)

    def pair(each: str, one: Zone, other: Zone) -> str:
        return f"{each}\u00a0{left(one)}" if left(one) == left(other) else named(one, other)

    arms = pair(_("each arm"), "left_arm", "right_arm")
    legs = pair(_("each leg"), "left_leg", "right_leg")
    return f"{named('head', 'torso')}, {arms}, {legs}"


def life_points(book: Book, being: Being) -> str:
    """What is left in its pool, or in each zone."""
    if body.pooled(book, being):
        return f"PV {number(body.pv(being, 'pool'))}"
    return labelled("PV", zones_left(being))


def full_life(book: Book, being: Being) -> list[tuple[str, str]]:
    """The most PV of each kind of zone, under its name."""
    if body.pooled(book, being):
        return [("PV", str(body.max_pv(being, "pool")))]
    titles: dict[Zone, str] = {
        "head": _("Head PV"),
        "torso": _("Torso PV"),
        "left_arm": _("Arm PV"),
        "left_leg": _("Leg PV"),
    }
    return [(title, str(body.max_pv(being, zone))) for zone, title in titles.items()]


def armour(book: Book, being: Being) -> str:
    """In a few words: its one protection, or the least and the most of its zones."""
    zones = ("torso",) if body.pooled(book, being) else ZONES
    worn = {zone: being.armour.get(zone, 0) for zone in zones}
    covered = [zone for zone, protection in worn.items() if protection]
    least = min(worn.values())
    most = max(worn.values())
    if least == most:
        return _("armour {n}", n=most) if most else ""
    if len(covered) == 1:
        return names.where(_("armour {n}", n=most), covered[0])
    return _("armour {least} to {most}", least=least, most=most)


def armour_in_full(book: Book, being: Being) -> str:
    """Zone by zone, with its shield."""
    worn = {zone: n for zone in ZONES if (n := being.armour.get(zone))}
    if body.pooled(book, being):
        told = str(worn.get("torso", ""))
    else:
        told = ", ".join(f"{names.zone(zone)} {n}" for zone, n in worn.items())
    return dotted(told, _(names.SHIELD_NAMES[being.shield]) if being.shield else "")


def reserves(being: Being) -> str:
    return f"PS {body.ps(being)} · EP {body.ep(being)}"


def zone_state(being: Being, zone: Zone) -> str:
    """But for its life points."""
    wound = being.wound(zone)
    if wound.lost:
        return _("zone lost")
    return dotted(
        _("{span} left", span=names.clock(wound.clock))
        if wound.clock and not being.health.dead
        else "",
        {"": "", "dressed": _("dressed"), "failed": _("care failed")}[wound.care],
        _("scar") if wound.scarred else "",
    )


def _points(being: Being, zone: Zone) -> str:
    return f"{names.zone(zone)} {number(body.pv(being, zone))}/{body.max_pv(being, zone)}"


def _lost(zone: Zone) -> str:
    return _("{zone} lost", gender=names.ZONE_GENDERS.get(zone, ""), zone=names.zone(zone))


def wounds(book: Book, being: Being) -> list[str]:
    if body.pooled(book, being):
        return []
    hurt = [zone for zone in ZONES if being.wound(zone).taken or being.wound(zone).lost]
    return [_lost(zone) if being.wound(zone).lost else _points(being, zone) for zone in hurt]


def set_aside(book: Book, being: Being) -> str:
    """The warning for wounds that a change of ruling has left without effect."""
    zones = ", ".join(_points(being, zone) for zone in body.set_aside(book, being))
    return zones and _(
        "Earlier wounds no longer count ({zones}). Enter them again to keep them.", zones=zones
    )


def _clocks(book: Book, being: Being) -> list[tuple[str, str]]:
    """The soonest first."""
    clocks = sorted(body.clocks(book, being).items(), key=lambda clock: clock[1])
    return [
        (_("{zone}: {span} left", zone=names.zone(zone), span=names.clock(left)), "bad")
        for zone, left in clocks
    ]


def _ailments(being: Being) -> list[tuple[str, str]]:
    return [(condition_name(a.name, a.penalty, a.secret), "warning") for a in being.health.ailments]


def badges(book: Book, being: Being) -> list[tuple[str, str]]:
    if body.is_dead(book, being):
        return [(names.states(["dead"], being.gender), "muted")]
    found = [
        (names.states([state], being.gender), "warning" if state == "stunned" else "bad")
        for state in body.states(book, being)
    ]
    found += _clocks(book, being)
    if penalty := body.malaise(book, being):
        found.append((f"{_('malaise')} {signed(penalty)}", "warning"))
    return found + _ailments(being)


def urgent(book: Book, being: Being) -> list[tuple[str, str]]:
    """What cannot wait: its survival checks, its grave states, its lost limbs, its ailments."""
    if body.is_dead(book, being):
        return []
    found = _clocks(book, being)
    grave = (state for state in body.states(book, being) if state != "stunned")
    found += [(names.states([state], being.gender), "bad") for state in grave]
    if not body.pooled(book, being):
        lost = (zone for zone in LIMBS if being.wound(zone).lost)
        found += [(_lost(zone), "bad") for zone in lost]
    return found + _ailments(being)


def emergencies(book: Book, being: Being) -> list[str]:
    """Each zone that is under 0 or whose time is running out, with its figure and its clock."""
    clocks = body.clocks(book, being)
    zones: tuple[Zone, ...] = ("pool",) if body.pooled(book, being) else ZONES
    found = []
    for zone in zones:
        points = _("{zone} at {n}", zone=names.zone(zone), n=number(body.pv(being, zone)))
        if zone in clocks:
            found.append(_("{zone}: {span} left", zone=points, span=names.clock(clocks[zone])))
        elif body.pv(being, zone) < 0 and not being.wound(zone).lost:
            found.append(points)
    return found


def useless_limbs(book: Book, being: Being) -> list[str]:
    if body.pooled(book, being):
        return []
    out = [zone for zone in LIMBS if being.wound(zone).lost or body.pv(being, zone) <= 0]
    return [_("{zone} out of use", zone=names.zone(zone)) for zone in out]


def summary(book: Book, being: Being) -> str:
    troubles = [text for text, _tone in badges(book, being)]
    if body.is_dead(book, being):
        return dotted(*troubles)
    if body.pooled(book, being):
        return dotted(f"PV {life(book, being)}", reserves(being), *troubles)
    return dotted(*wounds(book, being) or [life(book, being)], reserves(being), *troubles)
