"""Ranks and careers in words."""

from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.text import Gender, capitalised, dotted
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Rank
from cyborg_gui.games.cyborg.rules.debrief import WARNED_FROM, Shift
from cyborg_gui.games.cyborg.rules.fighters import Chapter, Cyborg
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.cyborg.wording import names

_PLACES = {place.id: place for place in LOCATIONS}
ENDINGS = {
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


def end_is_near(missions: int) -> str:
    """The warning for a veteran close to its elimination; else nothing."""
    left = sheet.LAST_MISSION - missions
    if missions < WARNED_FROM or left <= 0:
        return ""
    return ngettext(
        "{n} mission left before its elimination", "{n} missions left before its elimination", left
    )


def chapter_line(chapter: Chapter, gender: Gender) -> str:
    return dotted(
        "" if chapter.accomplished else _("failed"),
        ngettext("{n} kill", "{n} kills", chapter.kills) if chapter.kills else "",
        *(names.wound(_PLACES[id_], wound) for id_, wound in chapter.wounds.items()),
        *(_("graft: {stat} +1", stat=names.stat(stat)) for stat in chapter.grafts),
        _("promoted {rank}", gender=gender, rank=rank_name(chapter.rank)) if chapter.rank else "",
        _(ENDINGS[chapter.ending], gender=gender) if chapter.ending else "",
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


def ending(key: str, cyborg: Cyborg) -> str:
    return capitalised(_(ENDINGS[key], gender=cyborg.gender))


def epitaph(cyborg: Cyborg) -> tuple[str, str]:
    """How it died unless it just fell, and on which mission if that one has been closed."""
    last = cyborg.career[-1] if cyborg.career else None
    if last is None or last.ending is None:
        return ending("eliminated", cyborg) if "eliminated" in cyborg.states else "", ""
    return "" if last.ending == "fallen" else ending(last.ending, cyborg), local(last.title)
