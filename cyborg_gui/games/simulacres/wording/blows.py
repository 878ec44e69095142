"""Exchanges and harm, told."""

from collections.abc import Iterable
from itertools import groupby

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, first_few, number, signed
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.engine.records import Who
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.simulacres.rules.book import Affliction
from cyborg_gui.games.simulacres.rules.contests import Resisted
from cyborg_gui.games.simulacres.rules.damage import Aftermath, Blow, Harmed, Reading
from cyborg_gui.games.simulacres.rules.passes import Exchanged, PassBegan, Stood
from cyborg_gui.games.simulacres.wording import names, rolls


def reading_step(reading: Reading, label: str) -> Step:
    text = _(
        "{sum} = {total}, column {column}: {amount}",
        sum=names.terms(reading.total),
        total=number(reading.total.value),
        column=reading.column,
        amount=f"{reading.amount}\u00a0{reading.what.upper()}",
    )
    return Step(label, text)


def _grave(aftermath: Aftermath) -> list[str]:
    """What a table must not miss."""
    if "dead" in aftermath.states:
        return [names.states(["dead"])]
    clocks = (
        _("{zone} to be saved within {span}", zone=names.zone(z), span=names.clock(n))
        for z, n in aftermath.clocks.items()
    )
    return [*filter(None, [names.states(aftermath.states)]), *clocks]


def _aftermath(who: Who, aftermath: Aftermath) -> list[Step]:
    left = [
        f"{'PV' if zone == 'pool' else names.zone(zone)} {number(n)}"
        for zone, n in aftermath.left.items()
    ]
    malaise = f"{_('malaise')} {signed(aftermath.malaise)}" if aftermath.malaise else ""
    text = dotted(*left, f"PS {aftermath.ps}", malaise, *_grave(aftermath))
    fainting = [rolls.role_step(aftermath.fainting)] if aftermath.fainting else []
    return [*fainting, Step(local(who.name), text, "bad" if _grave(aftermath) else "plain")]


def _blow_steps(blow: Blow) -> list[Step]:
    steps = []
    for (zone, _total), same in groupby(
        blow.readings, lambda r: (r.zone, r.total if blow.zone != "all" else r)
    ):
        first, *others = same
        told = reading_step(first, _("Damage") if zone == "pool" else capitalised(names.zone(zone)))
        more = (
            _("column {column}: {amount}", column=r.column, amount=f"{r.amount}\u00a0PS")
            for r in others
        )
        steps.append(replace(told, text=_("; ").join([told.text, *more])))
    if blow.readings and blow.pv + blow.ps < sum(reading.amount for reading in blow.readings):
        steps.append(Step(capitalised(_("pulled blow")), names.losses(blow.pv, blow.ps)))
    return [*steps, *_aftermath(blow.target, blow.aftermath)]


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
        told = f"{headline}."
    steps = [*map(rolls.step, fact.trials), *(step for blow in blows for step in _blow_steps(blow))]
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
    steps = list(map(rolls.role_step, fact.trials))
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
    return Account(_("Pass {n}", n=fact.number) + ".", "muted")


@tell.register
def _stood(fact: Stood) -> Account:
    words = (
        _("Something else than fighting in this pass: {names}.")
        if fact.acted
        else _("Still to fight in this pass: {names}.")
    )
    return Account(words.format(names=listed(fact.people)))
