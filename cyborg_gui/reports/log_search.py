"""Searching the log by words. Those that it keeps are of the day, and names change."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nlargest

from msgspec.structs import replace

from cyborg_gui.core.language import as_typed
from cyborg_gui.core.text import Text, fold, matches
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.game import AnyGame
from cyborg_gui.reports.present_names import PresentNames
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.records import Mission, NotebookEntry

_MOST_MISSIONS = 6
_MOST_PEOPLE = 2
"""How many of the names that best match a search are followed into the log."""
_FEWEST_LETTERS = 3
_folded = lru_cache(maxsize=20_000)(fold)
"""Every name of the campaign is compared again at each letter typed."""


def search_log(campaign: Campaign, game: AnyGame, search: Search, limit: int) -> list[Entry]:
    """As ``Log.latest``, with the entries that match only under today's names."""
    found = {entry.id: entry for entry in campaign.log.latest(search, limit)}
    if len(found) == limit:  # Anything older would be cut off.
        search = replace(search, after=min(entry.place for entry in found.values()))
    names = PresentNames(campaign, game)
    for narrower in _where_to_look(campaign, game, search):
        for entry in campaign.log.latest(narrower, limit):
            if entry.id not in found:
                today = names.entry(entry).fact
                if today != entry.fact and matches(search.words, tell(today).sentence):
                    found[entry.id] = entry
    return sorted(found.values(), key=lambda entry: entry.place)[-limit:]


def _where_to_look(campaign: Campaign, game: AnyGame, search: Search) -> Iterator[Search]:
    """The entries that name a mission, a fight, a part or a person whose name is sought."""
    words = fold(search.words).split()
    if not words:
        return
    missions = campaign.all(Mission)
    titles = [(mission.id, mission.title) for mission in missions]
    titles += [(mission.id, part.title) for mission in missions for part in mission.parts]
    titles += [(fight.mission, fight.name) for fight in campaign.all(game.rules.fights.kind)]
    in_reach = (each for each in titles if search.mission in (None, each[0]))
    for id_ in _likeliest(words, in_reach, _MOST_MISSIONS):
        yield replace(search, mission=id_, words="", titled=True)
    people = [(each.id, each.name) for each in campaign.all(game.rules.roster.kind)]
    known = {entry.id: entry for entry in campaign.all(NotebookEntry) if entry.met or entry.figure}
    people += [(entry.id, entry.name) for entry in known.values()]
    for id_, name in _likeliest(words, people, _MOST_PEOPLE).items():
        others = " ".join(word for word in words if word not in name)
        if entry := known.get(id_):
            yield replace(search, about=(id_, *entry.merged), or_person=entry.figure, words=others)
        elif search.person in ("", id_):
            yield replace(search, person=id_, words=others)


def _likeliest(words: list[str], named: Iterable[tuple[str, Text]], most: int) -> dict[str, str]:
    """The ids whose names hold the most of these words, the latest first, with the folded name."""
    scored = []
    for rank, (id_, name) in enumerate(named):
        folded = _folded(as_typed(name))
        letters = sum([len(word) for word in words if word in folded])
        if letters >= min(_FEWEST_LETTERS, len(folded) or 1):
            scored.append((letters, rank, id_, folded))
    return {id_: folded for _letters, _rank, id_, folded in nlargest(most, scored)}
