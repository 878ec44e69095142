"""How a figure is, in a few words."""

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted, number, signed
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


def badges(book: Book, being: Being, brief: bool = False) -> list[tuple[str, str]]:
    """``brief``: a clock does not name its zone."""
    if body.is_dead(book, being):
        return [(names.states(["dead"]), "muted")]
    found = [
        (names.states([state]), "warning" if state == "stunned" else "bad")
        for state in body.states(book, being)
    ]
    found += [
        (dotted("" if brief else names.zone(zone), names.clock(left)), "bad")
        for zone, left in body.clocks(book, being).items()
    ]
    if penalty := body.malaise(book, being):
        found.append((f"{_('malaise')} {signed(penalty)}", "warning"))
    return found + [
        (f"{local(a.name)} {signed(a.penalty)}", "warning") for a in being.health.ailments
    ]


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
