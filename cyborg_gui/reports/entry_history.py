"""The history of an entry of the notebook, told from the log."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, islice

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.fight import Moved
from cyborg_gui.engine.telling import Tone
from cyborg_gui.engine.turning_points import Closed, Deed, Fell, Maimed, Standing, Struck
from cyborg_gui.reports.audience import Audience
from cyborg_gui.reports.events import (
    Event,
    Unmasked,
    events_of,
    falling,
    felling,
    maiming,
    moving,
    under_the_blows,
)
from cyborg_gui.reports.fight_story import with_unlogged_ends
from cyborg_gui.reports.sentences import closed, in_turn, named
from cyborg_gui.store.log import Entry, Log, Search
from cyborg_gui.story.dossier import Reached
from cyborg_gui.story.notebook_facts import Met, Revealed
from cyborg_gui.story.records import NotebookEntry

_STRETCH = 200
"""How many entries of the log are read at a time."""
_Line = tuple[str, Tone]


class HistoryLine(Struct, frozen=True):
    """Each says in which mission it happened."""

    mission: str
    """Its title. Empty between missions."""
    text: str
    """Plain words, not Markdown."""
    tone: Tone = "plain"
    mission_id: str = ""
    """Where the scenes and the fights that it names are to be found."""


def history_of(
    audience: Audience, entry: NotebookEntry, most: int | None = None
) -> list[HistoryLine]:
    """In the order of the log. Only the latest are worded, if only so many are wanted."""
    lines = (line for line, _same in groupby(_lines_backwards(audience, entry)))
    return list(islice(lines, most))[::-1]


def _lines_backwards(audience: Audience, entry: NotebookEntry) -> Iterator[HistoryLine]:
    """The players are told of no fight: which figure a person is, is the GM's secret."""
    known = audience.may_know(entry)
    if known is None:
        return
    search = Search(about=(known.id, *known.merged), or_person=known.figure)
    for logged in _stretches_backwards(audience.campaign.log, search):
        yield from _lines_of(audience, audience.story(logged), known.figure)


def _stretches_backwards(log: Log, search: Search) -> Iterator[list[Entry]]:
    """Of whole missions, so that no fight is cut in two and years of log are not read at once."""
    limit = _STRETCH
    while len(entries := log.latest(search, limit)) == limit:
        whole = list(dropwhile(lambda each: each.mission == entries[0].mission, entries))
        if whole:
            yield whole
            search = replace(search, before=whole[0].place)
        else:
            limit *= 4
    yield entries


def _lines_of(audience: Audience, logged: Sequence[Entry], figure: str) -> Iterator[HistoryLine]:
    """From the latest."""
    episodes: dict[tuple[str, str | int], list[Entry]] = {}
    for each in logged:
        in_a_fight = each.scene and not isinstance(each.fact, Met | Revealed)
        episodes.setdefault((each.mission, each.scene if in_a_fight else each.id), []).append(each)
    # By their ends, so that a meeting in mid-fight comes before the way out of it.
    for entries in sorted(episodes.values(), key=lambda entries: entries[-1].place, reverse=True):
        mission = entries[0].mission
        title = local(audience.names.mission_title(mission))
        for text, tone in reversed(list(_told(audience, entries, figure))):
            yield HistoryLine(title, text, tone, mission)


def _told(audience: Audience, entries: Sequence[Entry], figure: str) -> Iterator[_Line]:
    fact = entries[0].fact
    if isinstance(fact, Met):
        yield _met(fact, _scene_at(audience, entries[0])), "plain"
    elif isinstance(fact, Revealed):
        words = " ".join(plain_text(parse(fact.text)).split())
        yield labelled(_("Revelation"), words), "good"
    else:
        events = with_unlogged_ends(events_of(audience.game, (each.fact for each in entries)))
        deeds = in_turn(list(dict.fromkeys(_deeds(events, figure))))
        sentences = []
        if entries[0].scene:
            sentences.append(
                _at(audience.fight_name(entries), deeds or _("takes part in the fight"))
            )
        elif deeds:
            sentences.append(_at("", deeds))
        struck = (each for each in events if isinstance(each, Struck) and each.who.id == figure)
        if attackers := named(each.by for each in struck):
            sentences.append(_("Wounded by {names}.", names=attackers))
        if sentences:
            yield " ".join(sentences), "plain"
        yield from _way_out(events, figure)


def _scene_at(audience: Audience, entry: Entry) -> str:
    """The title of the scene that was being played."""
    search = Search(mission=entry.mission, topics=("mission",), before=entry.place, kind="scene")
    earlier = audience.among(
        list(map(audience.names.entry, audience.campaign.log.latest(search, 1)))
    )
    return next((local(each.fact.title) for each in earlier if isinstance(each.fact, Reached)), "")


def _at(scene: str, words: str) -> str:
    """The title comes first, as no preposition suits every one."""
    return closed(labelled(scene, words) if scene else capitalised(words))


def _met(fact: Met, scene: str) -> str:
    words = {"place": _("the party discovers this place"), "note": _("the party learns of it")}
    return _at(scene, words.get(fact.kind, _("first meeting with the party")))


def _deeds(events: Sequence[Event], figure: str) -> Iterator[str]:
    """What the figure did and suffered, with no subject."""
    wounds = [event for event in events if isinstance(event, Maimed)]
    suffered = [each for each in wounds if each.who.id == figure]
    dealt = [each for each in wounds if each.by and each.by.id == figure]
    falls = [e for e in events if isinstance(e, Fell) and e.by and e.by.id == figure]
    victims = {each.who.id for each in dealt} | {each.who.id for each in falls}
    hurt = [e.who for e in events if isinstance(e, Struck) and e.by.id == figure]
    if others := [who for who in hurt if who.id not in victims]:
        yield _("wounds {names}", names=named(others))
    for event in events:
        match event:
            case Unmasked() if event.who.id == figure:
                yield _("drops the mask")
            case Maimed() if event in suffered:
                yield maiming(suffered, as_dealt=False)
            case Maimed() if event in dealt:
                yield maiming([each for each in dealt if each.who == event.who], as_dealt=True)
            case Fell() if event in falls:
                yield felling(event.fall, [each.who for each in falls if each.fall == event.fall])
            case Deed() if event.who.id == figure:
                yield event.words
            case Moved(move="changed_side") if any(who.id == figure for who in event.people):
                yield moving(event.move, 1)


def _way_out(events: Sequence[Event], figure: str) -> Iterator[_Line]:
    """How the figure left the fight. Nothing, while it is still in it."""
    health = ""
    words = ""
    tone: Tone = "plain"
    for event in events:
        match event:
            case Standing() if event.who.id == figure:
                health = event.words
            case Fell() if event.who.id == figure:
                words = under_the_blows(event.fall, [event.by]) if event.by else falling(event.fall)
                tone = "bad"
            case Moved(move="fled" | "surrendered" | "fainted" | "returned") if any(
                who.id == figure for who in event.people
            ):
                words = "" if event.move == "returned" else moving(event.move, 1)
                tone = "warning"
            case Closed():
                states = {each.state for each in event.finishes if each.who.id == figure}
                if "standing" in states:
                    words = _("is still standing at the end")
                    tone = "plain"
                elif "down" in states and not words:
                    words = falling("down")
                    tone = "bad"
    if words:
        yield closed(capitalised(f"{words}, {health}" if health and tone != "bad" else words)), tone
