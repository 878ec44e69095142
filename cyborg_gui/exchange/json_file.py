"""The versioned JSON in which records leave and come back."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid, UserError
from cyborg_gui.core.language import N_, _, in_every_language
from cyborg_gui.core.progress import advance, tick, tracked, waiting_for
from cyborg_gui.engine.records import Fact, Record, subclass_tagged
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.bundle import MISSIONS, Bundle, Passage, sections_of
from cyborg_gui.exchange.files import as_text, refusal
from cyborg_gui.exchange.json_errors import explain
from cyborg_gui.exchange.json_keys import UnusedKeys, listed
from cyborg_gui.exchange.listed_people import (
    ListedMission,
    with_people_listed,
    without_people_listed,
)
from cyborg_gui.exchange.story_limits import check_story
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.pictures import is_sound
from cyborg_gui.store.records import Info
from cyborg_gui.store.upgrades.chain import (
    VERSION_KEY,
    UpgradeFailed,
    Upgrader,
    current_version,
    version_mark,
)
from cyborg_gui.store.upgrades.upgrade import Body
from cyborg_gui.story.records import Mission, NotebookEntry

FORMAT = "cyborg-gm"
JSON_VERSION = 1
"""Of the file's layout, which only gains. The bodies in it have a version of their own."""
_KEYS = {"format", "version", VERSION_KEY, "game", "without_secrets", "campaign", "log", "pictures"}
"""Beside those of the game's sections."""
T = TypeVar("T")


def write_json(game: AnyGame, bundle: Bundle) -> bytes:
    heading = {"format": FORMAT, "version": JSON_VERSION, **version_mark(), "game": game.id}
    parts: dict[str, object] = {
        "without_secrets": bundle.without_secrets,
        "campaign": bundle.info,
        **{s.key: [r for r in bundle.records if type(r) is s.kind] for s in sections_of(game)},
        "log": bundle.log,
        "pictures": bundle.pictures,
    }
    notebook = {r.id: r for r in bundle.records if isinstance(r, NotebookEntry)}
    missions = (record for record in bundle.records if isinstance(record, Mission))
    parts[MISSIONS.key] = [with_people_listed(mission, notebook) for mission in missions]
    document = heading | {key: part for key, part in parts.items() if part}
    file = io.BytesIO()
    for count, (key, part) in enumerate(document.items()):
        file.write(b",\n  " if count else b"{\n  ")
        file.write(msgspec.json.encode(key) + b": ")
        if isinstance(part, list):
            _write_list(file, part)
        else:
            file.write(_indented(part, depth=1))
    file.write(b"\n}\n")
    return file.getvalue()


def _write_list(file: io.BytesIO, items: list[T]) -> None:
    """An item at a time, so that a long log can be watched."""
    for count, item in enumerate(tracked(items)):
        file.write(b",\n    " if count else b"[\n    ")
        file.write(_indented(item, depth=2))
    file.write(b"\n  ]")


def _indented(value: object, depth: int) -> bytes:
    written = msgspec.json.format(msgspec.json.encode(value), indent=2)
    return written.replace(b"\n", b"\n" + b"  " * depth)


class _Tag(Struct):
    fact: str


class _Tagged(Struct):
    """As much of a passage as tells which class reads its fact."""

    fact: _Tag


@cache
def _passage_holding(fact: type[Fact]) -> type[Passage]:
    kind = msgspec.defstruct("Passage", [("fact", fact)], bases=(Passage,))
    assert issubclass(kind, Passage)
    return kind


def _decoded(raw: Raw | bytes, kind: type[T]) -> T:
    """Not strictly, as other programs write 12 as ``12.0`` or ``"12"``."""
    return msgspec.json.decode(raw, type=kind, strict=False)


def _as_written(raw: Raw | bytes, before: bytes, upgraded: Body) -> Raw | bytes:
    """A body that no upgrade changed is read from the file, where a key may be given twice."""
    after = msgspec.json.encode(upgraded)
    return raw if after == before else after


def _take_people_out(bundle: Bundle) -> None:
    """From the parts of its missions, into its notebook."""
    places = {r.id: n for n, r in enumerate(bundle.records) if isinstance(r, NotebookEntry)}
    notebook = {r.id: r for r in bundle.records if isinstance(r, NotebookEntry)}
    for place, listed_mission in enumerate(tuple(bundle.records)):
        if not isinstance(listed_mission, ListedMission):
            continue
        bundle.records[place], written = without_people_listed(listed_mission, notebook)
        for index, entry in written.items():
            notebook[entry.id] = entry
            if entry.id in places:
                bundle.records[places[entry.id]] = entry
            else:
                places[entry.id] = len(bundle.records)
                bundle.records.append(entry)
                bundle.paths.append(f"{bundle.paths[place]}.parts[{index}]")


class JsonFile:
    """A JSON file from outside. Whatever is wrong with it is refused by saying where."""

    def __init__(self, content: bytes, source: str) -> None:
        self._source = source
        self._text = waiting_for(lambda: as_text(content, source).encode())
        self._unused = UnusedKeys()
        self._passage_kinds: dict[str, type[Passage]] = {}
        if not self._text or self._text.isspace():
            raise refusal(source, "", _("it is empty"))
        with self._refusing(""):
            self._parts = self._unused.members(self._text, "")
        if "format" not in self._parts or self._part("format", object) != FORMAT:
            raise refusal(source, "", _("it is not a file of Cyborg GM"))
        self._version("version", JSON_VERSION)
        body_version = self._version(VERSION_KEY, current_version(), default=1)
        self.game = self._part("game", str)
        with self._upgrading(VERSION_KEY):
            self._upgrader = Upgrader(self.game, body_version)
            # The JSON lists a mission's people as format 1 stored them, so that step is not taken.
            self._mission_upgrader = Upgrader(self.game, max(body_version, 2))

    def bundle(self, game: AnyGame) -> Bundle:
        """All that it holds, in today's shape and checked."""
        if self.game != game.id:
            raise refusal(
                self._source,
                "",
                _("it is for the game “{other}”, not {game}", other=self.game, game=game.title),
            )
        self._unused.note_unknown(self._parts, {*_KEYS, *(s.key for s in sections_of(game))}, "")
        bundle = Bundle(
            source=self._source, without_secrets=self._part("without_secrets", bool, False)
        )
        seen: set[tuple[str, str]] = set()
        bodies = list(self._bodies(game))
        entries = self._part("log", list[Raw], [])
        total = len(bodies) + len(entries)
        for done, (kind, raw, where) in enumerate(bodies):
            advance(done, total)
            for record in self._records(game, kind, raw, where):
                self._check(game, record, where)
                if isinstance(record, Info):
                    bundle.info = replace(record, id="info", game=game.id)
                    rulings = game.fields().rulings.__struct_encode_fields__
                    self._unused.note_unknown(record.rulings, rulings, f"{where}.rulings")
                elif not record.id or (record.KIND, record.id) in seen:
                    raise refusal(self._source, f"{where}.id", _("expected an id of its own"))
                else:
                    seen.add((record.KIND, record.id))
                    bundle.records.append(record)
                    bundle.paths.append(where)
        _take_people_out(bundle)
        blank = []
        for index, raw in enumerate(entries):
            advance(len(bodies) + index, total)
            if passage := self._passage(raw, where := f"log[{index}]"):
                bundle.log.append(passage)
            else:
                blank.append(where)
        bundle.pictures = self._pictures()
        bundle.remarks = self._unused.remarks(self._source)
        if blank:
            remark = N_("Entries of the log that say nothing are left out of “{name}”: {places}.")
            bundle.remarks.append(_(remark, name=self._source, places=listed(blank)))
        return bundle

    def _version(self, key: str, newest: int, default: int | None = None) -> int:
        version = self._part(key, int, default)
        if version > newest:
            newer = _("it comes from a newer Cyborg GM (version {n} of the format)", n=version)
            raise refusal(self._source, "", newer)
        return version

    def _bodies(self, game: AnyGame) -> Iterator[tuple[type[Record], Raw, str]]:
        """Each record as it is written, with its class and its place in the file."""
        for section in sections_of(game):
            for index, raw in enumerate(self._part(section.key, list[Raw], [])):
                yield section.kind, raw, f"{section.key}[{index}]"
        if "campaign" in self._parts:
            yield Info, self._parts["campaign"], "campaign"

    def _records(self, game: AnyGame, kind: type[Record], raw: Raw, where: str) -> list[Record]:
        """The record, or those that the upgrades make of it."""
        upgrader = self._mission_upgrader if kind is Mission else self._upgrader
        if not upgrader.needed:
            return [self._read(raw, ListedMission if kind is Mission else kind, where)]
        body = self._decode(raw, Body, where)
        before = msgspec.json.encode(body)
        with self._upgrading(where):
            upgraded = upgrader.record(kind.KIND, body)
        kinds = {section.kind.KIND: section.kind for section in sections_of(game)}
        kinds |= {Info.KIND: Info, Mission.KIND: ListedMission}
        return [
            self._read(_as_written(raw, before, record.body), kinds[record.kind], where)
            for record in upgraded
        ]

    def _check(self, game: AnyGame, record: Record, where: str) -> None:
        try:
            game.fields().check(record)
            check_story(record)
        except Invalid as error:
            raise refusal(
                self._source, f"{where}.{error.field}", _("expected {what}", what=error.expected)
            ) from error

    def _passage(self, raw: Raw | bytes, where: str) -> Passage | None:
        """``None`` for one with no words, such as an empty note."""
        if self._upgrader.needed:
            body = self._decode(raw, Body, where)
            before = msgspec.json.encode(body)
            with self._upgrading(where):
                raw = _as_written(raw, before, self._upgrader.entry(body))
        passage = self._read(raw, self._passage_kind(raw, where), where)
        try:
            sentences = in_every_language(lambda: tell(passage.fact).sentence.strip())
        except (LookupError, ValueError, AssertionError, ArithmeticError) as error:
            raise self._not_an_entry(where) from error
        return passage if all(sentences.values()) else None

    def _passage_kind(self, raw: Raw | bytes, where: str) -> type[Passage]:
        try:
            tag = self._decode(raw, _Tagged, where).fact.fact
        except UserError as error:
            raise self._not_an_entry(where) from error
        if tag not in self._passage_kinds:
            fact = subclass_tagged(Fact, tag)
            if fact is None:
                raise self._not_an_entry(where)
            self._passage_kinds[tag] = _passage_holding(fact)
        return self._passage_kinds[tag]

    def _not_an_entry(self, where: str) -> UserError:
        return refusal(self._source, f"{where}.fact", _("expected an entry of the log"))

    def _pictures(self) -> dict[str, bytes]:
        pictures = self._read(self._parts.get("pictures", b"{}"), dict[str, bytes], "pictures")
        for id_, content in pictures.items():
            tick()
            if not is_sound(id_, content):
                raise refusal(
                    self._source, f"pictures.{id_}", _("the picture is damaged or too large")
                )
        return pictures

    @contextmanager
    def _upgrading(self, where: str) -> Iterator[None]:
        try:
            yield
        except UpgradeFailed as error:
            problem = _("this value is not allowed ({detail})", detail=str(error)[:80])
            raise refusal(self._source, where, problem) from error

    def _part(self, key: str, kind: type[T], default: T | None = None) -> T:
        """With no default, the file must have it."""
        if key in self._parts:
            return self._decode(self._parts[key], kind, key)
        if default is None:
            raise refusal(self._source, "", _("“{name}” is missing", name=key))
        return default

    def _read(self, raw: Raw | bytes, kind: type[T], where: str) -> T:
        """Decode it, and note the keys that this passes over."""
        with self._refusing(where):
            value = _decoded(raw, kind)
            self._unused.look_through(raw, value, where)
        return value

    def _decode(self, raw: Raw | bytes, kind: type[T], where: str) -> T:
        with self._refusing(where):
            return _decoded(raw, kind)

    @contextmanager
    def _refusing(self, where: str) -> Iterator[None]:
        try:
            yield
        except RecursionError as error:
            raise refusal(self._source, where, _("it is nested too deeply")) from error
        except msgspec.ValidationError as error:
            path, problem = explain(error)
            raise refusal(self._source, where + path, problem) from error
        except msgspec.DecodeError as error:
            byte = re.search(r"byte (\d+)", str(error))
            line = self._text[: int(byte[1]) if byte else None].count(b"\n") + 1
            raise refusal(
                self._source, _("line {n}", n=line), _("the JSON is malformed or cut short")
            ) from error
