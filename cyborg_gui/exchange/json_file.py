"""The versioned JSON in which records leave and come back."""

import re
from typing import Any, TypeVar

import msgspec
from msgspec import Raw

from cyborg_gui.core.errors import Invalid, UserError
from cyborg_gui.core.language import _, in_every_language
from cyborg_gui.engine.records import Fact, Record, subclass_tagged
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.bundle import Bundle, Passage, sections_of
from cyborg_gui.exchange.files import as_text, refusal
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.pictures import is_sound
from cyborg_gui.store.records import Info

FORMAT, JSON_VERSION = "cyborg-gm", 1
T = TypeVar("T")
R = TypeVar("R", bound=Record)


def write_json(game: AnyGame, bundle: Bundle) -> bytes:
    document: dict[str, Any] = {"format": FORMAT, "version": JSON_VERSION, "game": game.id}
    parts = {
        "without_secrets": bundle.without_secrets,
        "campaign": bundle.info,
        **{s.key: [r for r in bundle.records if type(r) is s.kind] for s in sections_of(game)},
        "log": bundle.log,
        "pictures": bundle.pictures,
    }
    document |= {key: part for key, part in parts.items() if part}
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"


class JsonFile:
    def __init__(self, content: bytes, source: str) -> None:
        self._source = source
        self._text = as_text(content, source).encode()
        self._parts = self._decode(self._text, dict[str, Raw], "")
        if "format" not in self._parts or self._part("format", object) != FORMAT:
            raise refusal(source, "", _("it is not a file of Cyborg GM"))
        if (version := self._part("version", int)) > JSON_VERSION:
            newer = _("it comes from a newer Cyborg GM (version {n} of the format)", n=version)
            raise refusal(source, "", newer)
        self.game = self._part("game", str)

    def bundle(self, game: AnyGame) -> Bundle:
        if self.game != game.id:
            raise refusal(
                self._source,
                "",
                _("it is for the game “{other}”, not {game}", other=self.game, game=game.title),
            )
        known = {"format", "version", "game", "without_secrets", "campaign", "log", "pictures"}
        for key in self._parts.keys() - known - {section.key for section in sections_of(game)}:
            raise refusal(self._source, key, _("there is no such section"))
        bundle = Bundle(
            source=self._source, without_secrets=self._part("without_secrets", bool, False)
        )
        for section in sections_of(game):
            ids: set[str] = set()
            for index, raw in enumerate(self._part(section.key, list[Raw], [])):
                where = f"{section.key}[{index}]"
                record = self._checked(game, self._decode(raw, section.kind, where), where)
                if not record.id or record.id in ids:
                    raise refusal(self._source, f"{where}.id", _("expected an id of its own"))
                ids.add(record.id)
                bundle.records.append(record)
        if "campaign" in self._parts:
            info = self._checked(game, self._part("campaign", Info), "campaign")
            bundle.info = msgspec.structs.replace(info, id="info", game=game.id)
        bundle.log = [
            self._passage(p, f"log[{n}].fact")
            for n, p in enumerate(self._part("log", list[Passage], []))
        ]
        bundle.pictures = self._part("pictures", dict[str, bytes], {})
        for id_, content in bundle.pictures.items():
            if not is_sound(id_, content):
                raise refusal(
                    self._source, f"pictures.{id_}", _("the picture is damaged or too large")
                )
        return bundle

    def _checked(self, game: AnyGame, record: R, where: str) -> R:
        try:
            game.exchange.check(record)
        except Invalid as error:
            raise refusal(
                self._source, f"{where}.{error.field}", _("expected {what}", what=error.expected)
            ) from error
        return record

    def _passage(self, passage: Passage, where: str) -> Passage:
        tag = passage.fact.get("fact") if isinstance(passage.fact, dict) else None
        kind = subclass_tagged(Fact, tag) if isinstance(tag, str) else None
        unreadable = refusal(self._source, where, _("expected an entry of the log"))
        if kind is None:
            raise unreadable
        fact = self._decode(msgspec.json.encode(passage.fact), kind, where)
        try:
            in_every_language(lambda: tell(fact).sentence)
        except (LookupError, ValueError, AssertionError, ArithmeticError) as error:
            raise unreadable from error
        return msgspec.structs.replace(passage, fact=fact)

    def _part(self, key: str, kind: type[T], default: T | None = None) -> T:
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
