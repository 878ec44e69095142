"""Debriefs and careers, told."""

from cyborg_gui.core.language import N_, _, labelled, local, ngettext
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine.telling import Account, Step, tell
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Rank
from cyborg_gui.games.cyborg.rules.debrief import WARNED_FROM, Debriefed, Shift
from cyborg_gui.games.cyborg.rules.fighters import Chapter, Cyborg
from cyborg_gui.games.cyborg.rules.promotion import Promoted
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.cyborg.wording import names

_PLACES = {place.id: place for place in LOCATIONS}
_ENDINGS = {
    "fallen": N_("fell in action"),
    "poisoned": N_("died of poison"),
    "surgery": N_("did not survive surgery"),
    "sacrificed": N_("gave its life on a last mission"),
    "eliminated": N_("eliminated by its makers"),
}
RESULTS = {
    "dead": N_("fatal"),
    "lost": N_("failed, the limb stays lost"),
    "restored": N_("restored"),
    "improved": N_("restored, and better than before"),
}
_SHIFTS = {
    "health": N_("Health"),
    "max_health": N_("Maximum health"),
    "missions": N_("Missions"),
    "followers": N_("Followers"),
    "resistance": N_("Resistance"),
}


def place(id_: str) -> str:
    """The name of a part of a cyborg's body."""
    return names.location(_PLACES[id_])


def rank_name(id_: str) -> str:
    return local(printed_book().ranks[id_].name)


def shifted(shift: Shift) -> str:
    """The name of the number that changed."""
    return local(shift.name) or _(_SHIFTS.get(shift.key) or names.STATS[shift.key])


def rank_brings(rank: Rank) -> str:
    vehicle = printed_book().vehicles.get(rank.vehicle)
    gains = (
        rank.new_skills and ngettext("{n} new skill", "{n} new skills", rank.new_skills),
        rank.skill_bonus and _("+{n} to each owned skill", n=rank.skill_bonus),
        rank.stats and ngettext("+1 in {n} stat", "+1 in {n} stats", rank.stats),
        rank.melee_weapons and _("a melee weapon"),
        rank.firearms and _("a firearm"),
        rank.resistance and _("+{n} resistance", n=rank.resistance),
        vehicle and local(vehicle.name),
        rank.followers and _("1D6 followers"),
    )
    return ", ".join(gain for gain in gains if isinstance(gain, str))


def _gains(promoted: Promoted) -> str:
    vehicle = printed_book().vehicles.get(printed_book().ranks[promoted.rank].vehicle)
    gains = [
        *map(local, (*promoted.skills, *promoted.weapons)),
        *(f"{names.short_stat(s)} +1" for s in promoted.stats),
    ]
    if vehicle:
        gains.append(local(vehicle.name))
    if promoted.followers:
        gains.append(ngettext("{n} follower", "{n} followers", promoted.followers))
    return ", ".join(gains)


def end_is_near(missions: int) -> str:
    """The warning for a veteran close to its elimination; else nothing."""
    left = sheet.LAST_MISSION - missions
    if missions < WARNED_FROM or left <= 0:
        return ""
    return ngettext(
        "{n} mission left before its elimination", "{n} missions left before its elimination", left
    )


def events(fact: Debriefed) -> list[Step]:
    """What happened in a debrief, a line each."""
    steps = [Step(_("Poison"), _("the antidote came in time"), "good")] if fact.antidote else []
    for operation in fact.operations:
        text = labelled(
            f"{place(operation.location)} ({operation.die})", _(RESULTS[operation.result])
        )
        steps.append(
            Step(_("Surgery"), text, "bad" if operation.result in ("dead", "lost") else "good")
        )
    if fact.hardening:
        steps.append(Step(_("Hardening"), _("maximum health +{n}", n=fact.hardening)))
    if fact.promoted:
        steps.append(
            Step(
                _("Promotion"),
                f"{rank_name(fact.promoted.rank)} ({_gains(fact.promoted)})",
                "accent",
            )
        )
    if fact.chapter.ending:
        steps.append(Step(_("End"), _(_ENDINGS[fact.chapter.ending]), "bad"))
    elif warning := end_is_near(fact.missions):
        steps.append(Step(_("Warning"), warning, "warning"))
    return steps


@tell.register
def _debriefed(fact: Debriefed) -> Account:
    headline = _("Debrief of {name}", name=local(fact.who.name))
    steps = events(fact)
    told = " ".join(f"{labelled(step.label, step.text)}." for step in steps)
    steps += [
        Step(
            shifted(s),
            _("from {before} to {after}", before=number(s.before), after=number(s.after)),
        )
        for s in fact.shifts
    ]
    return Account(
        f"{headline}. {told}", "bad" if fact.chapter.ending else "accent", headline, tuple(steps)
    )


def chapter_line(chapter: Chapter) -> str:
    return dotted(
        "" if chapter.accomplished else _("failed"),
        ngettext("{n} kill", "{n} kills", chapter.kills) if chapter.kills else "",
        *(names.wound(_PLACES[id_], wound) for id_, wound in chapter.wounds.items()),
        *(_("graft: {stat} +1", stat=names.stat(stat)) for stat in chapter.grafts),
        _("promoted {rank}", rank=rank_name(chapter.rank)) if chapter.rank else "",
        _(_ENDINGS[chapter.ending]) if chapter.ending else "",
    )


def totals(cyborg: Cyborg) -> str:
    """A whole career in a line."""
    wounds = sum(len(chapter.wounds) for chapter in cyborg.career)
    return dotted(
        ngettext("{n} mission", "{n} missions", cyborg.missions),
        ngettext("{n} kill", "{n} kills", cyborg.kills),
        ngettext("{n} wound", "{n} wounds", wounds) if wounds else "",
        ngettext("{n} graft", "{n} grafts", len(cyborg.grafts)) if cyborg.grafts else "",
        ngettext("{n} follower", "{n} followers", cyborg.followers) if cyborg.followers else "",
    )


def epitaph(cyborg: Cyborg) -> str:
    """How it died, and on which mission."""
    last = cyborg.career[-1] if cyborg.career else None
    if last is None or last.ending is None:
        return capitalised(_(_ENDINGS["eliminated" if "eliminated" in cyborg.states else "fallen"]))
    return dotted(capitalised(_(_ENDINGS[last.ending])), local(last.title))
