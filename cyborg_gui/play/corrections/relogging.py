"""The log after a correction: replayed facts take the entries that their step had."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from cyborg_gui.engine.records import Fact, Outcome, people_in
from cyborg_gui.play.corrections.timeline import Timeline
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change, NewEntry
from cyborg_gui.store.log import LOG, Entry, Log, evening_of
from cyborg_gui.story.records import Mission

_Line: TypeAlias = tuple[int, type[Fact], str]
"""What stays the same in a replayed line: its step, its kind of fact, and whom it names first."""


def rewritten_entries(
    campaign: Campaign, timeline: Timeline, outcomes: Mapping[int, Sequence[Outcome]]
) -> dict[int, Entry | None]:
    """Those that differ, by their ids. ``outcomes`` are by step."""
    log = campaign.log
    first_id = min((int(row.id) for row in timeline.rows if row.kind == LOG), default=log.next_id())
    by_step: dict[int, list[Entry]] = defaultdict(list)
    for entry in log.since(first_id):
        by_step[entry.step].append(entry)
    secrecy = _secrecy_set_by_hand(log, timeline)
    rewritten: dict[int, Entry | None] = {}
    extra: dict[float, list[Entry]] = defaultdict(list)
    for step in sorted(outcomes):
        entries = by_step[step]
        facts = _new_entries(outcomes[step])
        for entry, new in zip(entries, facts, strict=False):
            if (retold := _retold(entry, new, secrecy)) != entry:
                rewritten[entry.id] = retold
        rewritten |= {entry.id: None for entry in entries[len(facts) :]}
        for new in facts[len(entries) :]:
            previous = entries[-1] if entries else _entry_before(campaign, step, new)
            extra[previous.place].append(_retold(replace(previous, step=step), new, secrecy))
    return rewritten | _placed(log, extra)


def _new_entries(outcomes: Iterable[Outcome]) -> list[NewEntry]:
    change = Change()
    for outcome in outcomes:
        change.apply(outcome)
    return change.new_entries


def _retold(entry: Entry, new: NewEntry, secrecy: Mapping[_Line, bool]) -> Entry:
    secret = secrecy.get(_line(entry.step, new.fact), new.secret) if secrecy else new.secret
    return replace(entry, fact=new.fact, scene=new.scene, turn=new.turn, secret=secret)


def _entry_before(campaign: Campaign, step: int, new: NewEntry) -> Entry:
    """For a step that has no entry left: the one that it follows, moved to its own mission."""
    now = campaign.clock().replace(microsecond=0)
    found = campaign.log.before_step(step) or Entry(0, 0, 0, now, evening_of(now), new.fact)
    mission = found.mission if new.mission is None else new.mission
    return replace(found, mission=mission if campaign.find(Mission, mission) else "")


def _placed(log: Log, extra: Mapping[float, Sequence[Entry]]) -> dict[int, Entry]:
    """Give ids to new entries, and spread them over the gap after the place that they follow."""
    placed: dict[int, Entry] = {}
    first_id = log.next_id()
    for place, entries in extra.items():
        gap = 2 * (log.place_after(entries[0]) - place)
        for rank, entry in enumerate(entries, 1):
            id_ = first_id + len(placed)
            placed[id_] = replace(entry, id=id_, place=place + gap * rank / (len(entries) + 1))
    return placed


def _secrecy_set_by_hand(log: Log, timeline: Timeline) -> dict[_Line, bool]:
    secrecy = {}
    for row in (row for step in timeline.steps if step.plays is None for row in step.rows):
        if row.kind == LOG and row.before and row.after:
            entry = log.decode(row.after)
            if entry.secret != log.decode(row.before).secret:
                secrecy[_line(entry.step, entry.fact)] = entry.secret
    return secrecy


def _line(step: int, fact: Fact) -> _Line:
    return step, type(fact), next((who.id for who in people_in(fact)), "")
