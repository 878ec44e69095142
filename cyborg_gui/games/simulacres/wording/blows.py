"""Exchanges and harm, told."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, enumerated, labelled, local
from cyborg_gui.core.text import capitalised, first_few, number, signed
from cyborg_gui.engine.lineup_in_words import together
from cyborg_gui.engine.records import HealthLeft, Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.engine.turning_points import body_parts
from cyborg_gui.games.simulacres.rules.book import VITAL, Affliction
from cyborg_gui.games.simulacres.rules.contests import Resisted
from cyborg_gui.games.simulacres.rules.damage import Aftermath, Blow, Harmed, Reading
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.trials import Trial
from cyborg_gui.games.simulacres.wording import condition, names, rolls


def reading_step(label: str, readings: Sequence[Reading], gain: bool = False) -> Step:
    """One roll on the table, read in each of these columns."""
    total = readings[0].total
    amounts = [f"{'+' if gain else ''}{r.amount}\u00a0{r.what.upper()}" for r in readings]
    detail = _(
        "{sum} = {total}, column {column}",
        sum=names.terms(total),
        total=number(total.value),
        column=readings[0].column,
    )
    for other in readings[1:]:
        # A column such as A-3 is read at a total of its own.
        moved = "" if other.total.value == total.value else f" ({number(other.total.value)})"
        detail += f"/{other.column}{moved}"
    rolls_made = 1 + any(term.key == "power" for term in total.terms)
    return Step(label, enumerated(amounts), detail=detail, dice=("damage",) * rolls_made)


def _is_grave(aftermath: Aftermath) -> bool:
    return bool(aftermath.states or aftermath.clocks)


def _grave(who: Who, aftermath: Aftermath) -> str:
    """What a table must not miss, to follow its name: “falls unconscious and may lose…”."""
    if "dead" in aftermath.states:
        return condition.falling("dead", who.gender)
    told = [condition.falling(state, who.gender) for state in aftermath.states]
    for zone, seconds in aftermath.clocks.items():
        if not seconds:  # The players are not told how long.
            told.append(names.where(_("is badly hurt", gender=who.gender), zone))
        elif zone in VITAL:
            told.append(_("may die in {span}", span=names.clock(seconds)))
        else:
            told.append(
                _("may lose {part} in {span}", part=body_parts()[zone], span=names.clock(seconds))
            )
    return enumerated(list(dict.fromkeys(told)))


def _consequence(who: Who, aftermath: Aftermath) -> str:
    """The same as a sentence, with the space before it."""
    return f" {local(who.name)} {_grave(who, aftermath)}." if _is_grave(aftermath) else ""


def _left(aftermath: Aftermath) -> str:
    struck = aftermath.left or aftermath.spared
    left = [names.where(f"{number(n)}\u00a0PV", zone) for zone, n in struck.items()]
    told = _("has {points} left", points=enumerated([*left, f"{aftermath.ps}\u00a0PS"]))
    if aftermath.malaise:
        return _("{left}, with a malaise of {n}", left=told, n=signed(aftermath.malaise))
    return told


def _aftermath(who: Who, aftermath: Aftermath) -> list[Step]:
    """What is left, then the check for fainting, which nothing before it may give away."""
    fainting = aftermath.fainting
    before_the_check = tuple(s for s in aftermath.states if not (fainting and s == "stunned"))
    grave = _grave(who, replace(aftermath, states=before_the_check))
    health = tuple(HealthLeft(who.id, n, track) for track, n in aftermath.missing.items())
    name = local(who.name)
    if "dead" in aftermath.states:
        steps = [Step(_("State"), f"{name} {grave}", "bad", health=health)]
    elif grave:
        steps = [Step(_("State"), f"{name} {grave}", "bad", _left(aftermath), health=health)]
    else:
        steps = [Step(name, _left(aftermath), health=health)]
    if fainting:
        label = capitalised(_(names.ROLES["fainting"]))
        held = fainting.result.success
        words = _("{name} holds on") if held else _("{name} is stunned for one pass")
        tone: Tone = "good" if held else "bad"
        steps.append(
            Step(label, words.format(name=name), tone, rolls.against(fainting), ("check",))
        )
    return steps


def _location_steps(blow: Blow) -> list[Step]:
    label = capitalised(_("location"))
    steps = []
    if blow.location_dice == 2:
        steps.append(Step(label, _("a leg"), dice=("location",)))
    if blow.location_dice:
        steps.append(Step(label, names.zone(blow.zone), dice=("location",)))
    elif blow.zone not in ("pool", "all"):
        steps.append(Step(label, names.zone(blow.zone)))
    return steps


def _damage_steps(blow: Blow) -> list[Step]:
    if blow.zone == "all":
        return [
            reading_step("PS" if r.what == "ps" else capitalised(names.zone(r.zone)), [r])
            for r in blow.readings
        ]
    return [reading_step(_("Damage"), blow.readings)] if blow.readings else []


def _pull_steps(blow: Blow) -> list[Step]:
    """One for each choice that the attacker had."""
    steps = []
    for what, dealt in (("pv", blow.pv), ("ps", blow.ps)):
        most = sum(reading.amount for reading in blow.readings if reading.what == what)
        if most and (blow.pulled or dealt < most):
            told = f"{dealt}\u00a0{what.upper()}"
            detail = _("out of {n}", n=most)
            steps.append(Step(capitalised(_("pulled blow")), told, detail=detail, dice=("pull",)))
    return steps


def _blow_steps(blow: Blow) -> list[Step]:
    hit = [Step(_("Blow"), _hit(blow), "warning", local(blow.weapon))] if blow.by else []
    return [
        *hit,
        *_location_steps(blow),
        *_damage_steps(blow),
        *_pull_steps(blow),
        *_aftermath(blow.target, blow.aftermath),
    ]


def _hit(blow: Blow) -> str:
    if blow.by is None:
        return _("{name} is hurt", name=local(blow.target.name))
    return _("{name} hits {other}", name=local(blow.by.name), other=local(blow.target.name))


def _blow(blow: Blow, trial: Trial | None = None, with_details: bool = True) -> str:
    """“Ann hits Bob in the head (Dagger, MR 4) for 2 PV.” ``trial`` is the attacker's."""
    target = local(blow.target.name)
    details = [local(blow.weapon)]
    if trial:
        details.append(rolls.margin(trial.result))
        details.append(rolls.verdict(trial.result) if trial.result.critical else "")
    aside = f" ({', '.join(filter(None, details))})" if with_details and any(details) else ""
    is_harmful = blow.pv or blow.ps or blow.ep
    losses = names.losses(blow.pv, blow.ps, blow.ep)
    if blow.by:
        hit = names.where(_hit(blow), blow.zone) + aside
        told = _("{hit} for {losses}", hit=hit, losses=losses)
        if not is_harmful:
            told = _("{hit}, but does no harm", hit=hit)
    elif is_harmful:
        loses = _("{name} loses {losses}", name=target, losses=losses)
        told = (names.where(loses, blow.zone) if blow.pv else loses) + aside
    else:
        told = _("{name} takes no damage", name=target) + aside
    return f"{told}.{_consequence(blow.target, blow.aftermath)}"


def _tone(blows: Iterable[Blow]) -> Tone:
    return "bad" if any(_is_grave(blow.aftermath) for blow in blows) else "plain"


def _with_no_blow(fact: Exchanged) -> str:
    first = fact.trials[0]
    name = local(first.who.name)
    other = local(fact.target.name) if fact.target else ""
    if fact.came_too_late:
        return _("{name} attacks {other}, who is already down", name=name, other=other)
    if len(fact.trials) == 1 and first.role != "parry":
        return _("{name} misses {other}", name=name, other=other)
    return _("No blow lands between {name} and {other}", name=name, other=other)


def exchange_in_words(fact: Exchanged, told_margins: Iterable[Trial]) -> str:
    """Each blow, with its author's margin if that test is among ``told_margins``."""
    last_trial = {trial.who.id: trial for trial in told_margins}
    sentences = [_blow(blow, last_trial.get(blow.by.id if blow.by else "")) for blow in fact.blows]
    sentences = sentences or [f"{_with_no_blow(fact)}."]
    fumblers = [t.who for t in fact.trials if t.result.critical and not t.result.success]
    if fumblers:
        sentences.append(_("Critical failure for {names}.", names=together(fumblers)))
    if fact.unloaded:
        sentences.append(_("The weapon was not reloaded."))
    told = " ".join(sentences)
    return labelled(_("Extra exchange"), told) if fact.extra else told


@tell.register
def _exchanged(fact: Exchanged) -> Account:
    blows = fact.blows
    hits = [labelled(_hit(blow), names.losses(blow.pv, blow.ps)) for blow in blows]
    headline = first_few(hits, 1) or _with_no_blow(fact)
    steps = [*rolls.all_steps(fact.trials), *(step for blow in blows for step in _blow_steps(blow))]
    sentence = exchange_in_words(fact, fact.trials)
    brief = " ".join(_blow(blow, with_details=False) for blow in blows) or f"{headline}."
    return Account(sentence, _tone(blows), headline, tuple(steps), brief=brief)


@tell.register
def _harmed(fact: Harmed) -> Account:
    blow = fact.blow
    headline = labelled(local(blow.target.name), names.losses(blow.pv, blow.ps, blow.ep))
    sentence = _blow(blow)
    return Account(sentence, _tone([blow]), headline, tuple(_blow_steps(blow)), brief=sentence)


@tell.register
def _resisted(fact: Resisted) -> Account:
    who = fact.trials[0].who
    affliction = fact.affliction
    headline = (_("{name} resists") if fact.resisted else _("{name} gives way")).format(
        name=local(who.name)
    )
    headline += f" ({local(affliction.name)})" if affliction else ""
    tests = [labelled(capitalised(_(names.ROLES[t.role])), rolls.brief(t)) for t in fact.trials]
    sentence = f"{headline}. {'. '.join(tests)}."
    steps = rolls.all_steps(fact.trials)
    if affliction and fact.aftermath:
        sentence += f" {labelled(_('Effect'), effect(affliction))}."
        sentence += _consequence(who, fact.aftermath)
        steps += [Step(_("Effect"), effect(affliction)), *_aftermath(who, fact.aftermath)]
    return Account(
        sentence,
        "bad" if fact.aftermath else "plain",
        headline,
        tuple(steps),
    )


def effect(affliction: Affliction) -> str:
    """What a failed resistance costs."""
    parts = []
    if affliction.pv or affliction.ps or not affliction.ailment:
        parts.append(names.losses(affliction.pv, affliction.ps))
    if affliction.ailment:
        parts.append(_("{n} to every test", n=signed(affliction.ailment)))
    return ", ".join(parts)
