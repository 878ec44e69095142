"""Exchanges and harm, told."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, first_few, number, signed
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.engine.records import HealthLeft, Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.simulacres.rules.book import Affliction
from cyborg_gui.games.simulacres.rules.contests import Resisted
from cyborg_gui.games.simulacres.rules.damage import Aftermath, Blow, Harmed, Reading
from cyborg_gui.games.simulacres.rules.passes import Exchanged, PassBegan, Stood
from cyborg_gui.games.simulacres.wording import names, rolls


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
    return Step(label, ", ".join(amounts), detail=detail, dice=("damage",) * rolls_made)


def _grave(aftermath: Aftermath) -> list[str]:
    """What a table must not miss."""
    if "dead" in aftermath.states:
        return [names.states(["dead"])]
    clocks = (
        _("{zone} to be saved within {span}", zone=names.zone(z), span=names.clock(n))
        if n
        else _("{zone} in a bad way", zone=names.zone(z))  # The players are not told how long.
        for z, n in aftermath.clocks.items()
    )
    return [*filter(None, [names.states(aftermath.states)]), *clocks]


def _aftermath(who: Who, aftermath: Aftermath) -> list[Step]:
    """What is left, then the check for fainting, which nothing before it may give away."""
    fainting = aftermath.fainting
    before_the_check = tuple(s for s in aftermath.states if not (fainting and s == "stunned"))
    grave = _grave(replace(aftermath, states=before_the_check))
    left = [
        f"{'PV' if zone == 'pool' else names.zone(zone)} {number(n)}"
        for zone, n in aftermath.left.items()
    ]
    left.append(f"PS {aftermath.ps}")
    if aftermath.malaise:
        left.append(f"{_('malaise')} {signed(aftermath.malaise)}")
    health = tuple(HealthLeft(who.id, n, track) for track, n in aftermath.missing.items())
    name = local(who.name)
    if grave:
        steps = [Step(name, dotted(*grave), "bad", dotted(*left), health=health)]
    else:
        steps = [Step(name, dotted(*left), health=health)]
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


def _blow(blow: Blow) -> str:
    where = ", ".join(
        filter(None, [local(blow.weapon), "" if blow.zone == "pool" else names.zone(blow.zone)])
    )
    if blow.by is None and not (blow.pv or blow.ps or blow.ep):
        unhurt = _("{name} takes no damage", name=local(blow.target.name))
        return f"{unhurt} ({where})." if where else f"{unhurt}."
    result = ", ".join([names.losses(blow.pv, blow.ps, blow.ep), *_grave(blow.aftermath)])
    return labelled(_hit(blow) + (f" ({where})" if where else ""), result) + "."


def _tone(blows: Iterable[Blow]) -> Tone:
    return "bad" if any(_grave(blow.aftermath) for blow in blows) else "plain"


@tell.register
def _exchanged(fact: Exchanged) -> Account:
    first = fact.trials[0]
    blows = fact.blows
    margins = ", ".join(
        f"{local(t.who.name)} {rolls.margin(t.result)}" + ("*" if t.result.critical else "")
        for t in fact.trials
    )
    if blows:
        headline = first_few([labelled(_hit(b), names.losses(b.pv, b.ps)) for b in blows], 1)
        told = " ".join(map(_blow, blows))
    else:
        both = {
            "name": local(first.who.name),
            "other": local(fact.target.name) if fact.target else "",
        }
        alone = len(fact.trials) == 1 and first.role != "parry"
        headline = (
            _("{name} misses {other}", **both)
            if alone
            else _("{name} against {other}: no blow lands", **both)
        )
        if fact.came_too_late:
            headline = _("{name} attacks {other}, who is already down", **both)
        told = f"{headline}."
    if fact.extra:
        told = labelled(_("Extra exchange"), told)
    steps = [*rolls.all_steps(fact.trials), *(step for blow in blows for step in _blow_steps(blow))]
    return Account(f"{told} [{margins}]", _tone(blows), headline, tuple(steps))


@tell.register
def _harmed(fact: Harmed) -> Account:
    blow = fact.blow
    headline = labelled(local(blow.target.name), names.losses(blow.pv, blow.ps, blow.ep))
    return Account(_blow(blow), _tone([blow]), headline, tuple(_blow_steps(blow)))


@tell.register
def _resisted(fact: Resisted) -> Account:
    who = fact.trials[0].who
    affliction = fact.affliction
    headline = (_("{name} resists") if fact.resisted else _("{name} gives way")).format(
        name=local(who.name)
    )
    headline += f" ({local(affliction.name)})" if affliction else ""
    told = [f"{_(names.ROLES[trial.role])}, {rolls.brief(trial)}" for trial in fact.trials]
    steps = rolls.all_steps(fact.trials)
    if affliction and fact.aftermath:
        told.append(", ".join([effect(affliction), *_grave(fact.aftermath)]))
        steps += [Step(_("Effect"), effect(affliction)), *_aftermath(who, fact.aftermath)]
    return Account(
        labelled(headline, _("; ").join(told)) + ".",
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
        parts.append(f"{_('ailment')} {signed(affliction.ailment)}")
    return ", ".join(parts)


@tell.register
def _pass(fact: PassBegan) -> Account:
    return Account(_("Pass {n}", n=fact.number) + ".", "muted", begins_round=fact.number)


@tell.register
def _stood(fact: Stood) -> Account:
    words = (
        _("Something else than fighting in this pass: {names}.")
        if fact.acted
        else _("Still to fight in this pass: {names}.")
    )
    return Account(words.format(names=listed(fact.people)))
