"""Turning points as clauses: who falls and by whose hand, who flees, who drops a mask."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.markdown.parse import without_markup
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
    of,
)
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.sentences import Clause, each_once, is_numbered, named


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


def under_the_blows(n: int, killed: bool, attackers: Iterable[Who]) -> str:
    of_whom = of(named(attackers))
    if killed:
        return ngettext("dies at the hands {of}", "die at the hands {of}", n, of=of_whom)
    return ngettext("falls to the blows {of}", "fall to the blows {of}", n, of=of_whom)


def clauses_of(events: Sequence[Event], foes: Sequence[Who] = ()) -> Iterator[Clause]:
    """Falls in a row are told together, and so are like moves. ``foes`` are all those present."""
    told: Counter[Fall] = Counter()
    for kind, run in groupby(_worth_telling(events), _likeness):
        together = list(run)
        falls = [event for event in together if isinstance(event, Fell)]
        if kind == "foes fall" and len(each_once(each.by for each in falls if each.by)) > 1:
            yield _rout(falls, foes)
        elif falls:
            yield from _falls(falls, told)
        elif moves := [event for event in together if isinstance(event, Moved)]:
            people = each_once(who for each in moves for who in each.people)
            yield Clause(named(people), moving(moves[0].move, len(people)))
        else:
            yield from (clause for event in together for clause in _alone(event))


def _worth_telling(events: Sequence[Event]) -> list[Event]:
    """Of one of several like foes, only how it first fell."""
    fallen = {event.who.id for event in events if isinstance(event, Fell)}
    maimed_by: dict[str, Who | None] = {}
    already_down = set()
    kept: list[Event] = []
    for event in events:
        last = kept[-1] if kept else None
        match event:
            case Maimed() if is_numbered(event.who) and event.who.id in fallen:
                maimed_by[event.who.id] = event.by
            case Fell() if is_numbered(event.who):
                if event.who.id not in already_down:
                    already_down.add(event.who.id)
                    kept.append(replace(event, by=event.by or maimed_by.get(event.who.id)))
            case Fell(by=None) if isinstance(last, Maimed) and last.by and last.who == event.who:
                dealt = _("{blow}, who {falls}", blow=last.dealt, falls=falling(event.fall))
                kept[-1] = replace(last, dealt=dealt)
            case Fell() | Maimed() | Deed() | Remark() | Moved() | Unmasked():
                kept.append(event)
    return kept


def _likeness(event: Event) -> str:
    if isinstance(event, Fell):
        return "foes fall" if event.by and is_numbered(event.who) else "others fall"
    return event.move if isinstance(event, Moved) else ""


def _rout(falls: Sequence[Fell], foes: Sequence[Who]) -> Clause:
    """Like foes fall to several hands, and it matters little who felled which."""
    victims = [each.who for each in falls]
    killed = all(each.fall == "dead" for each in falls)
    words = under_the_blows(len(falls), killed, (each.by for each in falls if each.by))
    if {who.id for who in victims} == {who.id for who in foes}:
        return Clause(_("All the foes"), words)
    return Clause(named(victims), words)


def _falls(falls: Sequence[Fell], told: Counter[Fall]) -> Iterator[Clause]:
    for (by, fall), run in groupby(falls, lambda each: (each.by, each.fall)):
        victims = each_once(each.who for each in run)
        if by:
            yield Clause(local(by.name), felling(fall, victims, told[fall]))
            told[fall] += 1
        else:
            yield Clause(named(victims), falling(fall, len(victims)))


def _alone(event: Event) -> Iterator[Clause]:
    match event:
        case Maimed(by=Who() as by):
            yield Clause(local(by.name), event.dealt)
        case Maimed():
            yield Clause(local(event.who.name), event.suffered)
        case Deed():
            yield Clause(local(event.who.name), event.words)
        case Remark():
            yield Clause("", event.sentence)
        case Unmasked():
            name = local(event.who.name)
            if event.cover:
                yield Clause(event.cover, _("drops the mask: it is {name}", name=name))
            else:
                yield Clause(name, _("is revealed"))
            if event.true_form:
                yield Clause("", event.true_form)
