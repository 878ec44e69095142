"""A debrief, told: in a line for each event, and die by die."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import dotted, number
from cyborg_gui.engine.telling import Account, Step, Tone, tell
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.rules.creation import PLAYERS_CHOICE, Draw
from cyborg_gui.games.cyborg.rules.debrief import Debriefed, Operation, Shift
from cyborg_gui.games.cyborg.rules.promotion import Promoted
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.cyborg.wording import careers, names


def events(fact: Debriefed) -> list[Step]:
    """What happened, a line each, for the log and the cyborg's card."""
    steps = [_antidote_in_time()] if fact.antidote else []
    for operation in fact.operations:
        where = f"{careers.place(operation.location)} ({operation.die})"
        text = labelled(where, _(careers.RESULTS[operation.result]))
        steps.append(Step(_("Surgery"), text, _tone(operation)))
    if fact.hardening:
        steps += [_hardening(fact), *_recovery(fact)]
    if fact.promoted:
        text = f"{careers.rank_name(fact.promoted.rank)} ({_gains(fact.promoted)})"
        steps.append(Step(_("Promotion"), text, "accent"))
    return [*steps, *_end(fact)]


def die_by_die(fact: Debriefed) -> Iterator[Step]:
    """One step for each thing that a die or a choice settles, in their order."""
    if fact.antidote:
        yield _antidote_in_time()
    if fact.chapter.ending == "poisoned":
        yield Step(_("Poison"), _("the antidote came too late"), "bad", dice=("antidote",))
    for operation in fact.operations:
        text = labelled(careers.place(operation.location), _(careers.RESULTS[operation.result]))
        yield Step(_("Surgery"), text, _tone(operation), dice=("surgery",))
    if fact.hardening:
        yield _hardening(fact)
        yield from _recovery(fact)
    if fact.promoted:
        yield from _promotion(fact.promoted)
    yield from _end(fact)


def skill_drawn(draw: Draw) -> Iterator[Step]:
    """On 25 the dice settle only that the player chooses."""
    label = _("New skill")
    name = local(draw.name)
    addition = f"{draw.d20} + {draw.d6} − 1 = {draw.number}"
    dice = ("skill_d20", "skill_d6")
    if draw.number == PLAYERS_CHOICE:
        yield Step(label, _("The player’s choice"), "accent", addition, dice)
        yield Step(label, name, "good", dice=("skill",))
    elif draw.kept:
        yield Step(label, name, "good", addition, dice)
    else:
        yield Step(label, name, "muted", dotted(addition, _("already owned: drawn again")), dice)


@tell.register
def _debriefed(fact: Debriefed) -> Account:
    headline = _("Debrief of {name}", name=local(fact.who.name))
    told = " ".join(f"{labelled(step.label, step.text)}." for step in events(fact))
    steps = Step("", headline, is_heading=True), *die_by_die(fact), *_sheet(fact.shifts)
    tone: Tone = "bad" if fact.chapter.ending else "accent"
    return Account(f"{headline}. {told}", tone, headline, steps)


def _antidote_in_time() -> Step:
    return Step(_("Poison"), _("the antidote came in time"), "good", dice=("antidote",))


def _tone(operation: Operation) -> Tone:
    return "bad" if operation.result in ("dead", "lost") else "good"


def _hardening(fact: Debriefed) -> Step:
    text = _("maximum health +{n}", n=fact.hardening)
    sums = (
        f"{number(shift.before)} + {fact.hardening} = {number(shift.after)}"
        for shift in fact.shifts
        if shift.key == "max_health"
    )
    return Step(_("Hardening"), text, detail=next(sums, ""), dice=("health",))


def _recovery(fact: Debriefed) -> Iterator[Step]:
    places = {place.id: place for place in LOCATIONS if place.id in fact.healed}
    cured = [names.wound(place, fact.healed[id_]) for id_, place in places.items()]
    if fact.states_ended:
        cured.append(names.states(fact.states_ended, fact.who.gender))
    if cured:
        yield Step(_("Recovered from"), ", ".join(cured), "good")
    for condition in fact.lifted:
        yield Step(_("Condition lifted"), names.condition(condition), "good")


def _promotion(promoted: Promoted) -> Iterator[Step]:
    rank = printed_book().ranks[promoted.rank]
    yield Step(_("Promotion"), local(rank.name), "accent", careers.rank_brings(rank))
    for draw in promoted.draws:
        yield from skill_drawn(draw)
    for skill in () if promoted.draws else promoted.skills:
        yield Step(_("New skill"), local(skill), "good", dice=("skill",))
    if len(promoted.stats) == len(STATS):
        yield Step(_("Stats"), _("+1 in each"), "good")
    else:
        for stat in promoted.stats:
            yield Step(_("Stats"), f"{names.stat(stat)} +1", "good", dice=("stat",))
    for weapon in promoted.weapons:
        yield Step(_("New weapon"), local(weapon), "good", dice=("weapon",))
    if promoted.followers:
        yield Step(_("Followers"), _followers(promoted), "good", dice=("followers",))


def _followers(promoted: Promoted) -> str:
    return ngettext("{n} follower", "{n} followers", promoted.followers)


def _gains(promoted: Promoted) -> str:
    vehicle = printed_book().vehicles.get(printed_book().ranks[promoted.rank].vehicle)
    gains = [
        *map(local, (*promoted.skills, *promoted.weapons)),
        *(f"{names.short_stat(stat)} +1" for stat in promoted.stats),
    ]
    if vehicle:
        gains.append(local(vehicle.name))
    if promoted.followers:
        gains.append(_followers(promoted))
    return ", ".join(gains)


def _end(fact: Debriefed) -> Iterator[Step]:
    if fact.chapter.ending:
        yield Step(_("End"), _(careers.ENDINGS[fact.chapter.ending], gender=fact.who.gender), "bad")
    elif warning := careers.end_is_near(fact.missions):
        yield Step(_("Warning"), warning, "warning")


def _sheet(shifts: Sequence[Shift]) -> Iterator[Step]:
    """Every figure that changed, in one step: a line each would push the last die out of view."""
    changes = [
        f"{careers.shifted(shift)}\u00a0{number(shift.before)}\u00a0›\u00a0{number(shift.after)}"
        for shift in shifts
    ]
    if changes:
        yield Step("", dotted(*changes), "muted")
