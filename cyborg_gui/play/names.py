"""The names of a campaign, and the links that they make in its texts."""

from collections.abc import Iterator
from functools import cached_property, lru_cache, partial
from itertools import islice
from weakref import WeakKeyDictionary, proxy

from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.links import Target, WikiLink
from cyborg_gui.core.markdown.model import Run, Runs, TextBlock, runs_in
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.markdown.relinking import (
    Span,
    free_words,
    with_links,
    with_runs,
    without_overlaps,
)
from cyborg_gui.core.text import Text, sort_key
from cyborg_gui.engine.records import Record
from cyborg_gui.play.checks import button_named, buttons_in
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.linking import Context, bare_names, may_name, written_name
from cyborg_gui.play.mentions import Mention, Sieve, excerpt_around, rough_texts
from cyborg_gui.play.name_index import NameIndex, short_names_of
from cyborg_gui.play.shipped_tables import shipped_tables
from cyborg_gui.play.writings import Named, named_in, named_records
from cyborg_gui.store.campaign import Campaign, Changed
from cyborg_gui.store.log import LOG
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, NotebookEntry

_QUICK_TO_GATHER = 500
_OF_CAMPAIGN: "WeakKeyDictionary[Campaign, Names]" = WeakKeyDictionary()


def names_of(campaign: Campaign, game: AnyGame) -> "Names":
    """Gathered when they are first asked for, then kept up to date."""
    if campaign not in _OF_CAMPAIGN:
        _OF_CAMPAIGN[campaign] = Names(proxy(campaign), game)
    return _OF_CAMPAIGN[campaign]


def names_at_hand(campaign: Campaign, game: AnyGame) -> "Names | None":
    """``None`` while gathering them would be felt: for what can be shown without its links."""
    if campaign in _OF_CAMPAIGN or campaign.count(NotebookEntry) <= _QUICK_TO_GATHER:
        return names_of(campaign, game)
    return None


class Names:
    """A ``mission`` is the id of the one in which a text is read, if any."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._kinds = {kind.KIND: kind for kind in named_records(game)}
        self._index = NameIndex()
        self._remembered = lru_cache(maxsize=256)(self._linked)
        self._named: dict[Target, Named] = {}
        self._rough: dict[Target, bytes] = {}
        self._by_record: dict[tuple[str, str], list[Named]] = {}
        for kind in self._kinds.values():
            for record in campaign.all(kind):
                self._add(record)
        self._shipped: tuple[RandomTable, ...] = ()
        self._follow_shipped_tables()
        # First, as the other listeners refresh screens that show links.
        campaign.listeners.insert(0, self._follow)

    def _add(self, record: Record) -> None:
        self._by_record[record.KIND, record.id] = named_in(record)
        for named in self._by_record[record.KIND, record.id]:
            self._named[named.target] = named
            self._index.add(named)

    def _follow(self, changed: Changed) -> None:
        if any(kind != LOG for kind, _id in changed):
            self._remembered.cache_clear()
            vars(self).pop("_sources", None)
        for kind, id_ in changed:
            self._remove(kind, id_)
            if kind in self._kinds and (record := self._campaign.find(self._kinds[kind], id_)):
                self._add(record)
        if any(kind != LOG for kind, _id in changed):
            self._follow_shipped_tables()

    def _remove(self, kind: str, id_: str) -> None:
        for named in self._by_record.pop((kind, id_), ()):
            self._named.pop(named.target, None)
            self._rough.pop(named.target, None)
            self._index.remove(named)

    def _follow_shipped_tables(self) -> None:
        """They are not stored. They change with the setting, and give way to the GM's versions."""
        shipped = shipped_tables(self._campaign, self._game)
        for table in self._shipped if shipped is not self._shipped else ():
            if self._campaign.find(RandomTable, table.id) is None:
                self._remove(table.KIND, table.id)
        self._shipped = shipped
        for table in shipped:
            if (table.KIND, table.id) not in self._by_record:
                self._add(table)

    def everything(self) -> list[Named]:
        return list(self._named.values())

    def named(self, target: Target) -> Named | None:
        """``None`` once it is deleted."""
        return self._named.get(target)

    def name_of(self, target: Target) -> str:
        named = self.named(target)
        return local(named.name) if named else ""

    def find(self, name: str, mission: str = "") -> Target | None:
        """What ``[[name]]`` leads to."""
        return written_name(self._index, name, self._context(mission))

    def starting_with(self, prefix: str) -> list[str]:
        """The names and aliases that begin so, then those with a later word that does."""
        found = {
            (not begins, bearer.name)
            for begins, bearer in self._index.containing(prefix)
            if bearer.name in map(local, (bearer.named.name, *bearer.named.aliases))
        }
        ranked = sorted(found, key=lambda each: (each[0], sort_key(each[1])))
        return list(dict.fromkeys(name for _later, name in ranked))

    def linked(
        self, text: Text, mission: str = "", skip: Target | None = None
    ) -> tuple[TextBlock, ...]:
        """The text with its links and roll buttons. ``skip`` is the page that it is on."""
        return self._remembered(local(text), mission, skip)

    def _linked(self, text: str, mission: str, skip: Target | None) -> tuple[TextBlock, ...]:
        link = partial(self._linked_runs, self._context(mission, skip))
        return tuple(with_runs(block, link) for block in parse(text))

    def targets_in(self, text: Text, mission: str = "") -> list[Target]:
        """Each once, in the order of the text."""
        links = (run.link for run in runs_in(self.linked(text, mission)))
        return list(dict.fromkeys(link for link in links if isinstance(link, Target)))

    def mentions(self, target: Target, most: int | None = None) -> list[Mention]:
        """What names it, each once: from the mission in play, then the newest missions, then the
        notebook and the sheets. Only the first few are parsed, if only so many are wanted.
        """
        named = self.named(target)
        return list(islice(self._mentions(named), most)) if named else []

    def read_ahead(self) -> None:
        """Do now what the first search for mentions would have to."""
        for source in self._sources:
            self.rough_texts_of(source)

    def rough_texts_of(self, source: Named) -> bytes:
        if source.target not in self._rough:
            self._rough[source.target] = rough_texts(source)
        return self._rough[source.target]

    def _mentions(self, named: Named) -> Iterator[Mention]:
        # A word that several people bear can mean this one only in a mission that uses them.
        words = short_names_of(named)
        anywhere = Sieve(named, [w for w in words if len(self._index.people_called(w)) == 1])
        at_home = Sieve(named, words)
        sieves = {
            mission.id: at_home
            for mission in (self._campaign.all(Mission) if words else ())
            if named.target.id in mission.entries or named.target.id in mission.squad
        }
        for source in self._sources:
            sieve = sieves.get(source.mission, anywhere)
            if not sieve.passes(self.rough_texts_of(source)):
                continue
            if excerpt := self._excerpt(source, named.target, sieve):
                yield Mention(source.target, local(source.name), source.kind, excerpt)

    @cached_property
    def _sources(self) -> list[Named]:
        """In the order of mentions, so that a search can stop at the first few."""
        in_play = self._campaign.info.mission
        sources = sorted(self._named.values(), key=lambda each: each.target.id)
        sources.sort(key=lambda each: (each.mission == in_play != "", each.mission), reverse=True)
        return sources

    def _excerpt(self, source: Named, target: Target, sieve: Sieve) -> str:
        for passage in sieve.passages_of(source):
            if may_name(self._index, passage, target, self._context(source.mission)):
                blocks = self.linked(passage, source.mission, source.target)
                cells = (cell for block in blocks for row in block.rows for cell in row)
                if excerpt := excerpt_around(target, [*(block.runs for block in blocks), *cells]):
                    return excerpt
        return ""

    def _context(self, mission_id: str, skip: Target | None = None) -> Context:
        mission = self._campaign.find(Mission, mission_id)
        own = (*mission.entries, *mission.squad) if mission else ()
        return Context(mission_id, own, skip)

    def _linked_runs(self, context: Context, runs: Runs) -> Runs:
        spans = self._spans(free_words(runs), context)
        return tuple(self._resolved(run, context) for run in with_links(runs, spans))

    def spans_in(self, words: str, mission: str = "") -> list[Span]:
        """The names and the roll buttons among plain words."""
        return self._spans(words, self._context(mission))

    def _spans(self, words: str, context: Context) -> list[Span]:
        spans: list[Span] = [
            *bare_names(self._index, words, context),
            *buttons_in(self._campaign, self._game, words),
        ]
        return [span for span in without_overlaps(spans) if span[2] != context.skip]

    def _resolved(self, run: Run, context: Context) -> Run:
        if not isinstance(run.link, WikiLink):
            return run
        name = run.link.name
        if target := written_name(self._index, name, context):
            return replace(run, link=None if target == context.skip else target)
        return replace(run, link=button_named(self._campaign, self._game, name) or run.link)
