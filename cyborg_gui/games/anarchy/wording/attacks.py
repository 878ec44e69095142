"""Attacks, damage and getting away, told."""

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted, first_few, signed
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.anarchy.rules.attack import Attacked, Impact
from cyborg_gui.games.anarchy.rules.book import MONITORS
from cyborg_gui.games.anarchy.rules.damage import Bled, Harmed, Injury
from cyborg_gui.games.anarchy.rules.escape import Escaped
from cyborg_gui.games.anarchy.wording import names, rolls


def _loss(injury: Injury) -> str:
    stopped = _("{n} stopped by armour", n=injury.absorbed) if injury.absorbed else ""
    return ", ".join(
        filter(
            None, [names.points(injury.taken, injury.monitor), stopped, names.states(injury.states)]
        )
    )


def _injury_steps(who: Who, injury: Injury) -> list[Step]:
    steps = [Step(_("Damage"), names.explained(injury.damage))]
    armour = [_("{n} go past it", n=injury.bypassed)] if injury.bypassed else []
    if injury.armour_dice:
        counts = {"dice": injury.armour_dice, "n": injury.absorbed, "left": injury.armour}
        armour.append(_("{dice}D: {n} stopped, {left} left", **counts))
    if armour:
        steps.append(Step(_("Armour"), dotted(*armour)))
    filled = (
        f"{_(names.MONITOR_NAMES[monitor])} {taken}/{most}"
        for monitor, (taken, most) in zip(MONITORS, (injury.physical, injury.stun), strict=True)
    )
    penalty = f"{signed(-injury.penalty)}D" if injury.penalty else ""
    state = dotted(*filled, penalty, names.states(injury.states))
    return [*steps, Step(local(who.name), state, "bad" if injury.states else "plain")]


def _impact(fact: Attacked, impact: Impact) -> tuple[str, str]:
    """What happened, and at what cost."""
    both = {"name": local(fact.who.name), "other": local(impact.target.name)}
    if not impact.hit:
        return _("{name} misses {other}", **both), ""
    if fact.purpose == "grapple":
        words = _("{name} holds {other}") if impact.held else _("{other} shakes off {name}")
        return words.format(**both), ""
    return _("{name} hits {other}", **both), _loss(impact.injury) if impact.injury else _("a touch")


@tell.register
def _attacked(fact: Attacked) -> Account:
    name = local(fact.who.name)
    weapon = local(fact.weapon)
    rolled = fact.cast
    if rolled is None:
        return Account(
            _("No attack for {name}: {why}.", name=name, why=names.objection(fact.refused)), "muted"
        )
    told = []
    steps = [rolls.step(rolled)]
    headlines = []
    for impact in fact.impacts:
        what, cost = _impact(fact, impact)
        headlines.append(labelled(what, cost) if cost else what)
        told.append(f"{what} ({weapon}, {rolls.score(rolled, impact.defence)})")
        told[-1] = (labelled(told[-1], cost) if cost else told[-1]) + "."
        steps += [
            rolls.step(each, len(fact.impacts) > 1)
            for each in (impact.defence, impact.struggle)
            if each
        ]
        steps += _injury_steps(impact.target, impact.injury) if impact.injury else []
    if not told:
        headlines.append(_("{name} gives covering fire", name=name))
        told.append(labelled(f"{headlines[0]} ({weapon})", names.hits(rolled.hits)) + ".")
    notes = {
        _("Explosive rounds: +2 to hear the shot."): fact.ammo == "explosive",
        _("The special rounds have run out."): fact.supply == "lost",
        _("An Anarchy point keeps the special rounds."): fact.supply == "kept",
    }
    remarks = [note for note, applies in notes.items() if applies]
    steps += [Step(_("Ammunition"), note, "warning") for note in remarks]
    sentence = " ".join([*told, *remarks]) + rolls.complications(
        rolled, *(each for i in fact.impacts for each in (i.defence, i.struggle))
    )
    grave = any(impact.injury and impact.injury.states for impact in fact.impacts)
    return Account(sentence, "bad" if grave else "plain", first_few(headlines, 1), tuple(steps))


@tell.register
def _harmed(fact: Harmed) -> Account:
    headline = _("{name} is hurt", name=local(fact.who.name)) + (
        f" ({local(fact.cause)})" if fact.cause else ""
    )
    tone: Tone = "bad" if fact.injury.states else "plain"
    return Account(
        labelled(headline, _loss(fact.injury)) + ".",
        tone,
        headline,
        tuple(_injury_steps(fact.who, fact.injury)),
    )


@tell.register
def _bled(fact: Bled) -> Account:
    if fact.dead:
        words = _("{name} dies")
    elif fact.worse:
        words = _("{name} is dying, and sinks")
    else:
        words = _("{name} is dying, and holds on")
    headline = words.format(name=local(fact.cast.who.name) if fact.cast.who else "")
    sentence = (
        f"{headline} ({names.hits(fact.cast.hits)}, {_('physical')} {fact.physical})."
        + rolls.complications(fact.cast)
    )
    return Account(sentence, "bad", headline, (rolls.step(fact.cast),))


@tell.register
def _escaped(fact: Escaped) -> Account:
    words = {
        ("break_free", True): _("{name} breaks free"),
        ("break_free", False): _("{name} is still held"),
        ("disengage", True): _("{name} disengages"),
        ("disengage", False): _("{name} fails to disengage"),
    }
    headline = words[fact.way, fact.free].format(name=local(fact.who.name))
    if fact.cast:
        how = rolls.score(fact.cast, fact.against)
    else:
        how = _("1 Anarchy point") if fact.paid else ""
    pools = [rolled for rolled in (*fact.helpers, fact.against, fact.cast) if rolled]
    sentence = headline + (f" ({how})." if how else ".") + rolls.complications(*pools)
    return Account(
        sentence,
        "good" if fact.free else "plain",
        headline,
        tuple(rolls.step(rolled, True) for rolled in pools),
    )
