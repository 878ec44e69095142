"""The mission log: facts in the order they happened, found again by words or by who took part."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import cache, lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import in_every_language, language
from cyborg_gui.core.progress import ticking, tracked
from cyborg_gui.core.text import fold
from cyborg_gui.engine.records import Fact, Value, people_in, subclass_tagged
from cyborg_gui.engine.telling import tell
from cyborg_gui.store.database import Database

LOG = "log"
"""The kind that an entry has among the rows of a change."""
_RECENT = 2000
"""How many entries a search among the latest goes through."""
_LONG = 5000
"""From this many entries the words get an index, a tenth of the log's size, to be read instead."""


def evening_of(moment: datetime) -> date:
    """Play that runs past midnight belongs to the evening on which it began."""
    return (moment - timedelta(hours=6)).date()


class Entry(Value, frozen=True):
    """A fact, with when and where it happened."""

    id: int
    place: float
    """Its rank in the log. A note put in later falls between two others."""
    step: int
    """The undo step that wrote it, which the entries of one action share."""
    at: datetime
    evening: date
    fact: Fact
    mission: str = ""
    scene: str = ""
    """The id of the fight or the chase."""
    turn: int = 0
    secret: bool = False


class Search(Struct, frozen=True):
    """Which entries are wanted. A field left alone lets all through."""

    mission: str | None = None
    scene: str | None = None
    words: str = ""
    person: str = ""
    topics: tuple[str, ...] = ()
    evening: date | None = None
    step: int | None = None
    secret_only: bool = False
    recent: bool = False
    """Among the latest entries only, so that a rare kind is not sought through years of play."""
    about: tuple[str, ...] = ()
    """The ids of entries of the notebook, of which the fact names one and nobody else."""
    or_person: str = ""
    """With ``about``: a figure, whose facts are wanted too."""
    after: float | None = None
    before: float | None = None
    """Places in the log."""
    kind: str | None = None
    """The fact's own field of that name."""
    titled: bool = False
    """Only facts that have a title or a name."""


class _Tag(msgspec.Struct):
    fact: str


class _Tagged(msgspec.Struct):
    """As much of an entry as tells which class reads its fact."""

    fact: _Tag


@cache
def _decoder(tag: str) -> msgspec.json.Decoder[Entry]:
    fact = subclass_tagged(Fact, tag)
    if fact is None:
        raise msgspec.ValidationError(tag)
    return msgspec.json.Decoder(msgspec.defstruct("Entry", [("fact", fact)], bases=(Entry,)))


@lru_cache(maxsize=500)
def _entry(body: str) -> Entry:
    return _decoder(msgspec.json.decode(body, type=_Tagged).fact.fact).decode(body)


class Log:
    """Reads the log. It is written through the campaign, so that undo covers it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(self, search: Search, limit: int = -1) -> list[Entry]:
        """The last entries that match, oldest first."""
        table = self._table_for(search)
        where, values = _conditions(search)
        rows = self._database.rows(
            f"SELECT body FROM {table} WHERE {where} ORDER BY place DESC LIMIT ?", *values, limit
        )
        return [self.decode(body) for (body,) in ticking(reversed(rows))]

    def _table_for(self, search: Search) -> str:
        """With the index that holds what is sought. SQLite would take any that has the order."""
        if search.mission is not None:
            return "log"
        if search.about or search.person:
            return "log INDEXED BY log_by_place"
        index = f"log_words_{language()}"
        is_made = "SELECT 1 FROM sqlite_master WHERE name = ?"
        if search.words and self._database.value(is_made, index):
            return f"log INDEXED BY {index}"
        return "log"

    def every_entry(self) -> Iterator[Entry]:
        """Oldest first, and one at a time: years of play are long to read and large to hold."""
        for (id_,) in tracked(self._database.rows("SELECT id FROM log ORDER BY place")):
            yield self.decode(self._database.value("SELECT body FROM log WHERE id = ?", id_))

    def last_action(self, search: Search) -> list[Entry]:
        """The matching entries that the latest matching action wrote."""
        where, values = _conditions(replace(search, recent=search.mission is None))
        last = self._database.rows(
            f"SELECT place, step FROM log WHERE {where} ORDER BY place DESC LIMIT 1", *values
        )
        if not last:
            return []
        place, step = last[0]
        # Only an entry that was put in later, whose place is not its id, comes between those of
        # one action. So this reads no further back than it must.
        before = self._database.value(
            "SELECT place FROM log WHERE place < ? AND step != ? AND place = id "
            "ORDER BY place DESC LIMIT 1",
            place,
            step,
        )
        rows = self._database.rows(
            "SELECT body FROM log INDEXED BY log_by_place "
            f"WHERE place > ? AND place <= ? AND step = ? AND {where} ORDER BY place",
            before or 0,
            place,
            step,
            *values,
        )
        return [self.decode(body) for (body,) in rows]

    def since(self, entry_id: int) -> list[Entry]:
        """That entry and those that were written after it, in the order of the log."""
        query = "SELECT body FROM log NOT INDEXED WHERE id >= ? ORDER BY place"
        return [self.decode(body) for (body,) in self._database.rows(query, entry_id)]

    def before_step(self, step: int) -> Entry | None:
        """The last entry that an earlier step wrote."""
        query = "SELECT body FROM log WHERE step < ? ORDER BY place DESC LIMIT 1"
        body = self._database.value(query, step)
        return self.decode(body) if body else None

    def next_id(self) -> int:
        return int(self._database.value("SELECT coalesce(max(id), 0) + 1 FROM log"))

    def place_after(self, entry: Entry) -> float:
        """Halfway between this entry and the next."""
        following = self._database.value("SELECT min(place) FROM log WHERE place > ?", entry.place)
        return float(entry.place + min(following or self.next_id(), entry.place + 1)) / 2

    def place_ahead_of(self, entry: Entry) -> float:
        """That of the entry before this one, or 0."""
        query = "SELECT max(place) FROM log WHERE place < ?"
        return float(self._database.value(query, entry.place) or 0)

    def read(self, entry_id: str) -> str | None:
        body: str | None = self._database.value("SELECT body FROM log WHERE id = ?", int(entry_id))
        return body

    def write(self, entry_id: str, body: str | None) -> None:
        """Inside a transaction only. The words are kept for searching, never for showing."""
        if body is None:
            self._database.rows("DELETE FROM log WHERE id = ?", int(entry_id))
            return
        entry = self.decode(body)
        words = in_every_language(lambda: fold(tell(entry.fact).sentence))
        people = "".join(sorted({f"<{who.id}>" for who in people_in(entry.fact)}))
        self._database.rows(
            "INSERT OR REPLACE INTO log VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            entry.id,
            entry.place,
            entry.mission,
            entry.scene,
            entry.step,
            entry.evening.isoformat(),
            entry.fact.TOPIC,
            entry.secret,
            people,
            words["en"],
            words["fr"],
            body,
        )
        if entry.id % _LONG == 0:
            for code in words:
                self._database.rows(
                    f"CREATE INDEX IF NOT EXISTS log_words_{code} ON log (place, words_{code})"
                )

    def decode(self, body: str) -> Entry:
        try:
            return _entry(body)
        except msgspec.DecodeError as error:
            raise self._database.damaged() from error


def _conditions(search: Search) -> tuple[str, list[object]]:
    """A search as a WHERE clause and its values."""
    wanted: list[tuple[str, object]] = [
        ("mission = ?", search.mission),
        ("scene = ?", search.scene),
        ("step = ?", search.step),
        ("place > (SELECT max(place) FROM log) - ?", _RECENT if search.recent else None),
        ("place > ?", search.after),
        ("place < ?", search.before),
        ("secret = ?", search.secret_only or None),
        ("evening = ?", search.evening and search.evening.isoformat()),
        ("instr(people, ?)", f"<{search.person}>" if search.person else None),
        ("instr(?, '<' || topic || '>')", "".join(f"<{t}>" for t in search.topics) or None),
        *((f"instr(words_{language()}, ?)", word) for word in fold(search.words).split()[:20]),
        ("json_extract(body, '$.fact.kind') = ?", search.kind),
    ]
    conditions = [condition for condition, value in wanted if value is not None]
    values = [value for _condition, value in wanted if value is not None]
    if search.about:
        either = f"people IN ({', '.join('?' * len(search.about))})"
        conditions.append(f"({either} OR instr(people, ?))" if search.or_person else either)
        values += [f"<{id_}>" for id_ in (*search.about, search.or_person) if id_]
    if search.titled:
        conditions.append("json_extract(body, '$.fact.title', '$.fact.name') != '[null,null]'")
    return " AND ".join(conditions) or "1", values
