"""The versioned JSON in which records leave and come back."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from cyborg_gui.core.errors import Invalid, UserError
from cyborg_gui.core.language import _, in_every_language
from cyborg_gui.engine.records import Fact, Record, subclass_tagged
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.bundle import Bundle, Passage, sections_of
from cyborg_gui.exchange.files import as_text, refusal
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

FORMAT = "cyborg-gm"
JSON_VERSION = 1
"""Of the file's layout, which only gains. The bodies in it have a version of their own."""
_KEYS = {"format", "version", VERSION_KEY, "game", "without_secrets", "campaign", "log", "pictures"}
"""Beside those of the game's sections."""
T = TypeVar("T")


def write_json(game: AnyGame, bundle: Bundle) -> bytes:
    heading = {"format": FORMAT, "version": JSON_VERSION, **version_mark(), "game": game.id}
    parts = {
        "without_secrets": bundle.without_secrets,
        "campaign": bundle.info,
        **{s.key: [r for r in bundle.records if type(r) is s.kind] for s in sections_of(game)},
        "log": bundle.log,
        "pictures": bundle.pictures,
    }
    document = heading | {key: part for key, part in parts.items() if part}
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


def _passage_of(tag: str) -> type[Passage] | None:
    """The class that reads a passage whose fact has this tag."""
    fact = subclass_tagged(Fact, tag)
    return _passage_holding(fact) if fact else None


@cache
def _passage_holding(fact: type[Fact]) -> type[Passage]:
    kind = msgspec.defstruct("Passage", [("fact", fact)], bases=(Passage,))
    assert issubclass(kind, Passage)
    return kind


class JsonFile:
    """A JSON file from outside. Whatever is wrong with it is refused by saying where."""

    def __init__(self, content: bytes, source: str) -> None:
        self._source = source
        self._text = as_text(content, source).encode()
        self._parts = self._decode(self._text, dict[str, Raw], "")
        if "format" not in self._parts or self._part("format", object) != FORMAT:
            raise refusal(source, "", _("it is not a file of Cyborg GM"))
        self._version("version", JSON_VERSION)
        body_version = self._version(VERSION_KEY, current_version(), default=1)
        self.game = self._part("game", str)
        with self._upgrading(VERSION_KEY):
            self._upgrader = Upgrader(self.game, body_version)

    def bundle(self, game: AnyGame) -> Bundle:
        """All that it holds, in today's shape and checked."""
        if self.game != game.id:
            raise refusal(
                self._source,
                "",
                _("it is for the game “{other}”, not {game}", other=self.game, game=game.title),
            )
        for key in self._parts.keys() - _KEYS - {section.key for section in sections_of(game)}:
            raise refusal(self._source, key, _("there is no such section"))
        bundle = Bundle(
            source=self._source, without_secrets=self._part("without_secrets", bool, False)
        )
        seen: set[tuple[str, str]] = set()
        for kind, raw, where in self._bodies(game):
            for record in self._records(game, kind, raw, where):
                self._check(game, record, where)
                if isinstance(record, Info):
                    bundle.info = replace(record, id="info", game=game.id)
                elif not record.id or (record.KIND, record.id) in seen:
                    raise refusal(self._source, f"{where}.id", _("expected an id of its own"))
                else:
                    seen.add((record.KIND, record.id))
                    bundle.records.append(record)
        entries = self._part("log", list[Raw], [])
        bundle.log = [self._passage(raw, f"log[{index}]") for index, raw in enumerate(entries)]
        bundle.pictures = self._pictures()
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
        if not self._upgrader.needed:
            return [self._decode(raw, kind, where)]
        with self._upgrading(where):
            upgraded = self._upgrader.record(kind.KIND, self._decode(raw, Body, where))
        kinds = {section.kind.KIND: section.kind for section in sections_of(game)}
        kinds[Info.KIND] = Info
        return [
            self._decode(msgspec.json.encode(record.body), kinds[record.kind], where)
            for record in upgraded
        ]

    def _check(self, game: AnyGame, record: Record, where: str) -> None:
        try:
            game.fields().check(record)
        except Invalid as error:
            raise refusal(
                self._source, f"{where}.{error.field}", _("expected {what}", what=error.expected)
            ) from error

    def _passage(self, raw: Raw, where: str) -> Passage:
        entry = self._decode(raw, Body, where)
        with self._upgrading(where):
            entry = self._upgrader.entry(entry)
        fact = entry.get("fact")
        tag = fact.get("fact") if isinstance(fact, dict) else None
        kind = _passage_of(tag) if isinstance(tag, str) else None
        if kind is None:
            raise self._not_an_entry(where)
        passage = self._decode(msgspec.json.encode(entry), kind, where)
        try:
            in_every_language(lambda: tell(passage.fact).sentence)
        except (LookupError, ValueError, AssertionError, ArithmeticError) as error:
            raise self._not_an_entry(where) from error
        return passage

    def _not_an_entry(self, where: str) -> UserError:
        return refusal(self._source, f"{where}.fact", _("expected an entry of the log"))

    def _pictures(self) -> dict[str, bytes]:
        pictures = self._part("pictures", dict[str, bytes], {})
        for id_, content in pictures.items():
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

    def _decode(self, raw: Raw | bytes, kind: type[T], where: str) -> T:
        try:
            return msgspec.json.decode(raw, type=kind)
        except RecursionError as error:
            raise refusal(self._source, where, _("it is nested too deeply")) from error
        except msgspec.ValidationError as error:
            raise self._invalid(str(error), where) from error
        except msgspec.DecodeError as error:
            byte = re.search(r"byte (\d+)", str(error))
            line = self._text[: int(byte[1]) if byte else None].count(b"\n") + 1
            raise refusal(
                self._source, _("line {n}", n=line), _("the JSON is malformed or cut short")
            ) from error

    def _invalid(self, message: str, where: str) -> UserError:
        """msgspec says what is wrong in English, between backquotes."""
        problem, _at, path = message.partition(" - at ")
        quoted = re.search(r"`([^`]*)`", problem)
        if quoted and "missing" in problem:
            problem = _("“{name}” is missing", name=quoted[1])
        elif quoted and problem.startswith("Expected"):
            problem = _("expected {what}", what=quoted[1])
        else:
            problem = _("this value is not allowed ({detail})", detail=problem[:80])
        return refusal(self._source, where + path.rpartition("$")[2].rstrip("`"), problem)
