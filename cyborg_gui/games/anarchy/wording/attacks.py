"""Attacks, damage and getting away, told."""

from cyborg_gui.core.language import _, enumerated, labelled, local, ngettext
from cyborg_gui.core.text import dotted, first_few
from cyborg_gui.engine.records import HealthLeft, Who
from cyborg_gui.engine.telling import Account, Step, Tone, attack_heading, tell
from cyborg_gui.games.anarchy.rules.attack import Attacked, Impact, Purpose
from cyborg_gui.games.anarchy.rules.book import MONITORS
from cyborg_gui.games.anarchy.rules.damage import Bled, Harmed, Injury
from cyborg_gui.games.anarchy.rules.escape import Escaped
from cyborg_gui.games.anarchy.rules.pools import PoolRoll
from cyborg_gui.games.anarchy.wording import magic, names, rolls


def _loss(injury: Injury) -> str:
    """“5 physical damage, after 3 stopped by armour”"""
    taken = names.damage(injury.taken, injury.monitor)
    if not injury.absorbed:
        return taken
    if not injury.taken:
        return _("the armour stops it all")
    return ngettext(
        "{damage}, after {n} point stopped by armour",
        "{damage}, after {n} stopped by armour",
        injury.absorbed,
        damage=taken,
    )


def _new_states(who: Who, injury: Injury | None) -> str:
    """“Guard is dying”, or nothing if the blow leaves it as it was."""
    if not (injury and injury.states):
        return ""
    states = enumerated([names.states([state], who.gender) for state in injury.states])
    return _("{name} is {state}", name=local(who.name), state=states)


def _sentences(*parts: str) -> str:
    """Without the last full stop, which a headline does not have."""
    return ". ".join(filter(None, parts))


def _injury_steps(who: Who, injury: Injury) -> list[Step]:
    past = _("{n} go past the armour", n=injury.bypassed) if injury.bypassed else ""
    if past and injury.bypassed >= injury.damage.value:
        past = _("armour does not count")
    points = names.damage(injury.damage.value, injury.monitor)
    is_bare = [term.key for term in injury.damage.terms] == ["damage"]
    detail = dotted("" if is_bare else names.terms(injury.damage), past)
    steps = [Step(_("Damage"), points, detail=detail)] if detail or injury.armour_dice else []
    if injury.armour_dice:
        stopped = ngettext("{n} point stopped", "{n} points stopped", injury.absorbed)
        if not injury.absorbed:
            stopped = _("nothing stopped")
        left = dotted(names.dice_count(injury.armour_dice), _("{n} armour left", n=injury.armour))
        steps.append(Step(_("Armour"), stopped, detail=left, dice=("armour",)))
    tracks = list(zip(MONITORS, (injury.physical, injury.stun), strict=True))
    in_all = enumerated([names.boxes_taken(n, most, key) for key, (n, most) in tracks if n])
    is_out = injury.states or any(n >= most for _key, (n, most) in tracks)
    penalty = names.dice_change(-injury.penalty) if injury.penalty and not is_out else ""
    name = local(who.name)
    taken = _("{name} takes nothing", name=name)
    if injury.taken:
        taken = _(
            "{name} takes {damage}", name=name, damage=names.damage(injury.taken, injury.monitor)
        )
    health = Step(
        _("Health"),
        labelled(taken, names.states(injury.states, who.gender)) if injury.states else taken,
        "bad" if injury.states else "plain",
        dotted(in_all and _("in all, {damage}", damage=in_all), penalty),
        health=tuple(HealthLeft(who.id, boxes, key) for key, (boxes, _most) in tracks),
    )
    return [*steps, health]


def landing(impact: Impact) -> str:
    """Whether the attack got past the defence, and by how much."""
    gender = impact.target.gender
    if not impact.hit:
        return _("miss")
    if not impact.net:
        return _("hit, with no net success", gender=gender)
    return ngettext("hit, {n} net success", "hit, {n} net successes", impact.net, gender=gender)


def _impact_steps(rolled: PoolRoll, impact: Impact, purpose: Purpose, by_name: bool) -> list[Step]:
    steps = rolls.steps(impact.defence, by_name)
    tone: Tone = "good" if impact.hit else "plain"
    steps.append(rolls.result(landing(impact), tone, rolled, impact.defence))
    if impact.struggle:
        steps += rolls.steps(impact.struggle)
    if impact.hit and purpose == "grapple":
        words = _("{name} is held") if impact.held else _("{name} breaks free")
        net = (
            _("{die} against {value}", die=names.hits(impact.struggle.hits), value=impact.net)
            if impact.struggle
            else ""
        )
        steps.append(Step(_("Result"), words.format(name=local(impact.target.name)), detail=net))
    if impact.injury:
        steps += _injury_steps(impact.target, impact.injury)
    return steps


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
    heading = attack_heading(fact.who, fact.targets)
    steps = [heading, *(magic.steps_as("spell", rolled) if fact.spell else rolls.steps(rolled))]
    headlines = []
    left = rolled
    if fact.counter:
        left = fact.counter.left_of(rolled)
        steps += magic.counter_steps(fact.counter, rolled)
        told.append(magic.counter_sentence(fact.counter, rolled, name, weapon))
        if fact.counter.cancels:
            headlines.append(magic.counter_headline(fact.counter, name))
    for impact in fact.impacts:
        what, cost = _impact(fact, impact)
        fate = _new_states(impact.target, impact.injury)
        brief = names.damage(impact.injury.taken, impact.injury.monitor) if impact.injury else cost
        headlines.append(_sentences(labelled(what, brief) if brief else what, fate))
        in_full = f"{what} ({weapon}, {rolls.score(left, impact.defence)})"
        told.append(_sentences(labelled(in_full, cost) if cost else in_full, fate) + ".")
        steps += _impact_steps(left, impact, fact.purpose, by_name=len(fact.impacts) > 1)
    if not told:
        headlines.append(_("{name} gives covering fire", name=name))
        told.append(labelled(f"{headlines[0]} ({weapon})", names.hits(rolled.hits)) + ".")
    if fact.let_through:
        steps.append(Step(rolls.role("counter"), _("nobody"), "muted", dice=("let_through",)))
    notes = {
        _("Explosive rounds: +2 to hear the shot."): fact.ammo == "explosive",
        _("The special rounds have run out."): fact.supply == "lost",
        _("An Anarchy point keeps the special rounds."): fact.supply == "kept",
    }
    remarks = [note for note, applies in notes.items() if applies]
    for note in remarks:
        asked = ("keep_ammo",) if fact.supply and note == remarks[-1] else ()
        steps.append(Step(_("Ammunition"), note, "warning", dice=asked))
    sentence = " ".join([*told, *remarks]) + rolls.asides(
        rolled,
        fact.counter.cast if fact.counter else None,
        *(each for i in fact.impacts for each in (i.defence, i.struggle)),
    )
    grave = any(impact.injury and impact.injury.states for impact in fact.impacts)
    return Account(sentence, "bad" if grave else "plain", first_few(headlines, 1), tuple(steps))


@tell.register
def _harmed(fact: Harmed) -> Account:
    name = local(fact.who.name)
    cause = f" ({local(fact.cause)})" if fact.cause else ""
    told = _("{name} takes {damage}", name=name, damage=_loss(fact.injury)) + cause
    if not fact.injury.taken:
        told = _("{name} takes nothing", name=name) + cause
        told = labelled(told, _loss(fact.injury)) if fact.injury.absorbed else told
    tone: Tone = "bad" if fact.injury.states else "plain"
    return Account(
        _sentences(told, _new_states(fact.who, fact.injury)) + ".",
        tone,
        _("{name} is hurt", name=name) + cause,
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
    in_all = _("{damage} taken in all", damage=names.damage(fact.physical, "physical"))
    sentence = f"{headline} ({names.hits(fact.cast.hits)}, {in_all})." + rolls.asides(fact.cast)
    left = (HealthLeft(fact.cast.who.id, fact.physical, "physical"),) if fact.cast.who else ()
    tone: Tone = "bad" if fact.worse else "good"
    state = Step(_("Health"), headline, tone, in_all, health=left)
    return Account(sentence, "bad", headline, (*rolls.steps(fact.cast), state))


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
        how = _("for an Anarchy point") if fact.paid else ""
    pools = [rolled for rolled in (*fact.helpers, fact.against, fact.cast) if rolled]
    sentence = headline + (f" ({how})." if how else ".") + rolls.asides(*pools)
    tone: Tone = "good" if fact.free else "plain"
    steps = [step for rolled in pools for step in rolls.steps(rolled, by_name=True)]
    if fact.cast:
        steps.append(rolls.result(headline, tone, fact.cast, fact.against))
    return Account(sentence, tone, headline, tuple(steps))
