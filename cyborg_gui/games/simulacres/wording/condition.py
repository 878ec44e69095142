"""How a figure is, in a few words."""

from cyborg_gui.core.language import _, labelled
from cyborg_gui.core.text import dotted, number, signed
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import LIMBS, ZONES, Book, Zone
from cyborg_gui.games.simulacres.wording import names


def life(book: Book, being: Being) -> str:
    left, full = body.life(book, being)
    return f"{number(left)} / {full}"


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


def wounds(book: Book, being: Being) -> list[str]:
    if body.pooled(book, being):
        return []
    hurt = [zone for zone in ZONES if being.wound(zone).taken or being.wound(zone).lost]
    return [
        labelled(names.zone(zone), _("zone lost"))
        if being.wound(zone).lost
        else _points(being, zone)
        for zone in hurt
    ]


def set_aside(book: Book, being: Being) -> str:
    """The warning for wounds that a change of ruling has left without effect."""
    zones = ", ".join(_points(being, zone) for zone in body.set_aside(book, being))
    return zones and _(
        "Earlier wounds no longer count ({zones}). Enter them again to keep them.", zones=zones
    )


def _clocks(book: Book, being: Being) -> list[tuple[str, str]]:
    """The soonest first."""
    clocks = sorted(body.clocks(book, being).items(), key=lambda clock: clock[1])
    return [(dotted(names.zone(zone), names.clock(left)), "bad") for zone, left in clocks]


def _ailments(being: Being) -> list[tuple[str, str]]:
    return [(condition_name(a.name, a.penalty, a.secret), "warning") for a in being.health.ailments]


def badges(book: Book, being: Being) -> list[tuple[str, str]]:
    if body.is_dead(book, being):
        return [(names.states(["dead"]), "muted")]
    found = [
        (names.states([state]), "warning" if state == "stunned" else "bad")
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
    found += [(names.states([s]), "bad") for s in body.states(book, being) if s != "stunned"]
    if not body.pooled(book, being):
        lost = (zone for zone in LIMBS if being.wound(zone).lost)
        found += [(labelled(names.zone(zone), _("zone lost")), "bad") for zone in lost]
    return found + _ailments(being)


def weak_spot(book: Book, being: Being) -> list[tuple[str, str]]:
    """The zone that its gauge shows, unless a clock names it already."""
    zone = body.weak_spot(book, being)
    if zone is None or body.is_dead(book, being) or zone in body.clocks(book, being):
        return []
    return [(_points(being, zone), "warning")]


def useless_limbs(book: Book, being: Being) -> list[str]:
    if body.pooled(book, being):
        return []
    out = [zone for zone in LIMBS if being.wound(zone).lost or body.pv(being, zone) <= 0]
    return [_("cannot use: {zone}", zone=names.zone(zone)) for zone in out]


def summary(book: Book, being: Being) -> str:
    troubles = [text for text, _tone in badges(book, being)]
    if body.is_dead(book, being):
        return dotted(*troubles)
    return dotted(f"PV {life(book, being)}", reserves(being), *wounds(book, being), *troubles)
