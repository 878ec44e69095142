"""Turning points as clauses: who falls and by whose hand, who flees, who drops a mask."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, enumerated, local, ngettext
from cyborg_gui.core.markdown.parse import without_markup
from cyborg_gui.core.nouns import of, with_small_article
from cyborg_gui.engine.fight import Move, Moved, Seen
from cyborg_gui.engine.lineup import Began, Ended
from cyborg_gui.engine.records import Fact, Who, people_in
from cyborg_gui.engine.turning_points import (
    Closed,
    Deed,
    Fall,
    Fell,
    Maimed,
    Opened,
    Remark,
    TurningPoint,
)
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.sentences import (
    Clause,
    doing,
    each_once,
    ids_of,
    in_turn,
    is_numbered,
    named,
)


class Unmasked(Struct, frozen=True):
    who: Who
    cover: str
    """Empty if it had none, or if it was hidden."""
    true_form: str


Event: TypeAlias = TurningPoint | Moved | Unmasked


def events_of(game: AnyGame, facts: Iterable[Fact]) -> list[Event]:
    """Those of the game, and those that all games share."""
    events: list[Event] = []
    last_seen: dict[str, Who] = {}
    for fact in facts:
        match fact:
            case Began():
                events.append(Opened())
            case Ended():
                events.append(Closed(fact.winner, fact.finishes))
            case Moved():
                events += [] if fact.move == "removed" else [fact]
            case Seen(visibility="revealed"):
                events.append(_unmasked(fact, last_seen.get(fact.who.id, fact.who)))
            case _:
                events += game.wording.turning_points(fact)
        last_seen.update((who.id, who) for who in people_in(fact))
    return events


def _unmasked(fact: Seen, before: Who) -> Unmasked:
    """The GM's facts have the cover beside the name; the players' have it in its place."""
    cover = local(before.cover or before.name)
    return Unmasked(
        fact.who, "" if cover == local(fact.who.name) else cover, without_markup(fact.true_form)
    )


def moving(move: Move, n: int) -> str:
    """What ``n`` figures do."""
    return {
        "joined": ngettext("joins in", "join in", n),
        "fled": ngettext("flees", "flee", n),
        "surrendered": ngettext("surrenders", "surrender", n),
        "returned": ngettext("comes back", "come back", n),
        "changed_side": ngettext("changes side", "change side", n),
        "fainted": ngettext("faints at the sight", "faint at the sight", n),
    }[move]


def falling(fall: Fall, n: int = 1) -> str:
    return {
        "down": ngettext("collapses", "collapse", n),
        "dying": ngettext("lies dying", "lie dying", n),
        "dead": ngettext("dies", "die", n),
    }[fall]


def felling(fall: Fall, victims: Iterable[Who], told_before: int = 0) -> str:
    """The words change with how many such falls were told before."""
    wordings = {
        "down": [_("puts {names} out of the fight"), _("brings down {names}")],
        "dying": [_("leaves {names} dying")],
        "dead": [_("kills {names}"), _("slays {names}")],
    }[fall]
    return wordings[told_before % len(wordings)].format(names=named(victims))


def under_the_blows(fall: Fall, attackers: Iterable[Who], n: int = 1) -> str:
    whose = of(named(attackers))
    if fall == "dead":
        return ngettext("dies at the hands {of}", "die at the hands {of}", n, of=whose)
    if fall == "down":
        return ngettext("falls to the blows {of}", "fall to the blows {of}", n, of=whose)
    return ngettext(
        "is left dying by the blows {of}", "are left dying by the blows {of}", n, of=whose
    )


def maiming(wounds: Sequence[Maimed], as_dealt: bool) -> str:
    """Wounds of one figure: “loses the right arm and the left leg”."""
    deeds = []
    for verb, alike in groupby(wounds, lambda each: each.dealt if as_dealt else each.suffered):
        parts = [each.part for each in alike]
        are_unnamed = len(parts) > 1 and set(parts) == {_("a limb")}
        listed = _("several limbs") if are_unnamed else enumerated(list(dict.fromkeys(parts)))
        deeds.append(_(verb, part=listed))
    return f"{in_turn(deeds)} {of(named([wounds[0].who]))}" if as_dealt else in_turn(deeds)


def clauses_of(
    events: Sequence[Event], foes: Sequence[Who] = (), after: Clause | None = None
) -> list[Clause]:
    """Falls in a row are told together, and so are like moves and one figure's wounds.

    ``foes`` are all those present, and ``after`` is the clause that these will follow.
    """
    told: Counter[Fall] = Counter()
    clauses: list[Clause] = []
    for kind, run in groupby(_worth_telling(events), _likeness):
        together = list(run)
        falls = [event for event in together if isinstance(event, Fell)]
        if kind == "foes fall" and len(each_once(each.by for each in falls if each.by)) > 1:
            clauses.append(_rout(falls, foes))
        elif falls:
            for _key, alike in groupby(falls, lambda each: (each.by, each.fall)):
                clauses.append(_fall(list(alike), told, clauses[-1] if clauses else after))
        elif moves := [event for event in together if isinstance(event, Moved)]:
            people = each_once(who for each in moves for who in each.people)
            clauses.append(doing(people, moving(moves[0].move, len(people))))
        elif wounds := [event for event in together if isinstance(event, Maimed)]:
            who, by = wounds[0].who, wounds[0].by
            words = maiming(wounds, as_dealt=by is not None)
            clauses.append(doing([by], words, [who]) if by else doing([who], words))
        else:
            clauses += [clause for event in together for clause in _alone(event)]
    return clauses


def _worth_telling(events: Sequence[Event]) -> list[Event]:
    """Of one of several like foes, only how it first fell."""
    fallen = {event.who.id for event in events if isinstance(event, Fell)}
    maimed_by: dict[str, Who | None] = {}
    already_down = set()
    kept: list[Event] = []
    for event in events:
        match event:
            case Maimed() if is_numbered(event.who) and event.who.id in fallen:
                maimed_by[event.who.id] = event.by
            case Fell() if is_numbered(event.who):
                if event.who.id not in already_down:
                    already_down.add(event.who.id)
                    kept.append(replace(event, by=event.by or maimed_by.get(event.who.id)))
            case Maimed():
                kept.append(event)
            case Fell() | Deed() | Remark() | Moved() | Unmasked() if [event] != kept[-1:]:
                kept.append(event)
    return kept


def _likeness(event: Event) -> object:
    if isinstance(event, Maimed):
        return event.who.id, event.by
    if isinstance(event, Fell):
        return "foes fall" if event.by and is_numbered(event.who) else "others fall"
    return event.move if isinstance(event, Moved) else ""


def _rout(falls: Sequence[Fell], foes: Sequence[Who]) -> Clause:
    """Like foes fall to several hands, and it matters little who felled which."""
    victims = [each.who for each in falls]
    fall: Fall = "dead" if all(each.fall == "dead" for each in falls) else "down"
    words = under_the_blows(fall, (each.by for each in falls if each.by), len(falls))
    if ids_of(victims) == ids_of(foes):
        return Clause(_("All the foes"), words, ids_of(foes))
    return doing(victims, words)


def _fall(alike: Sequence[Fell], told: Counter[Fall], before: Clause | None) -> Clause:
    """Whoever has just been named is not named again."""
    by, fall = alike[0].by, alike[0].fall
    victims = each_once(each.who for each in alike)
    just_named = before is not None and ids_of(victims) in (before.ends_with, before.doers)
    if by is None or (before and just_named and before.doers == {by.id}):
        return doing(victims, falling(fall, len(victims)))
    if just_named:
        return doing(victims, under_the_blows(fall, [by], len(victims)))
    told[fall] += 1
    return doing([by], felling(fall, victims, told[fall] - 1))


def _alone(event: Event) -> Iterator[Clause]:
    match event:
        case Deed():
            yield doing([event.who], event.words, filter(None, [event.ends_with]))
        case Remark():
            yield Clause("", event.sentence)
        case Unmasked():
            yield from _unmasking(event)


def _unmasking(event: Unmasked) -> Iterator[Clause]:
    """A true form that takes one sentence goes in brackets."""
    who = event.who
    form = event.true_form.strip().removesuffix(".")
    is_short = not any(mark in form for mark in ".!?\n")
    aside = f" ({with_small_article(form)})" if form and is_short else ""
    if event.cover:
        words = _("drops the mask: it is {name}", name=named([who], are_new=True))
        yield doing([replace(who, name=event.cover)], words + aside, [who])
    else:
        yield doing([who], (_("shows its true form") if form else _("is revealed")) + aside)
    if not is_short:
        yield Clause("", event.true_form)
