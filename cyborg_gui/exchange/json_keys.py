"""The keys of a JSON file that reading it passes over: unknown ones, and those given twice."""

from collections import Counter
from collections.abc import Container, Iterable

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.text import first_few

_MOST_PLACES = 5
_LONGEST_KEY = 60


class _Key:
    """Equal to no other, so that a dict keeps a key that is given twice."""

    def __init__(self, _kind: type, name: str) -> None:
        self.name = name


_MEMBERS = msgspec.json.Decoder(dict[_Key, Raw], dec_hook=_Key)
_ITEMS = msgspec.json.Decoder(list[Raw])


class UnusedKeys:
    """Gathers them with the places where they stood, by comparing the text with what was read."""

    def __init__(self) -> None:
        self._unknown: dict[str, list[str]] = {}
        self._repeated: dict[str, list[str]] = {}

    def look_through(self, written: Raw | bytes, value: object, where: str) -> None:
        """``value`` is what was read from ``written``. The search goes to any depth."""
        if not isinstance(value, Struct | dict | tuple | list):
            return
        # What an export wrote is written the same way again, so it needs no search.
        if msgspec.json.format(written, indent=-1) == msgspec.json.encode(value):
            return
        if isinstance(value, Struct):
            parts = _parts_by_key(value)
            members = self.members(written, where)
            self.note_unknown(members, parts, where)
            for key, member in members.items():
                self.look_through(member, parts.get(key), f"{where}.{key}")
        elif isinstance(value, dict):
            members = self.members(written, where)
            for (key, member), part in zip(members.items(), value.values(), strict=False):
                self.look_through(member, part, f"{where}.{printable(key)}")
        else:
            for index, (item, part) in enumerate(zip(_ITEMS.decode(written), value, strict=False)):
                self.look_through(item, part, f"{where}[{index}]")

    def members(self, written: Raw | bytes, where: str) -> dict[str, Raw]:
        """Of an object. As in any reading, the last value of a key wins."""
        given = _MEMBERS.decode(written)
        for key, count in Counter(key.name for key in given).items():
            if count > 1:
                self._repeated.setdefault(key, []).append(where)
        return {key.name: member for key, member in given.items()}

    def note_unknown(self, keys: Iterable[str], known: Container[str], where: str) -> None:
        for key in keys:
            if key not in known:
                self._unknown.setdefault(key, []).append(where)

    def remarks(self, source: str) -> list[str]:
        """One for each key, however often it stood."""
        unknown = N_("The key “{key}” is not understood in “{name}”, and is ignored: {places}.")
        repeated = N_(
            "The key “{key}” is given twice in “{name}”; its last value counts: {places}."
        )
        return [
            _(sentence, key=printable(key), name=source, places=listed(places))
            for sentence, found in ((unknown, self._unknown), (repeated, self._repeated))
            for key, places in found.items()
        ]


def _parts_by_key(value: Struct) -> dict[str, object]:
    parts = dict(zip(value.__struct_encode_fields__, astuple(value), strict=True))
    config = value.__struct_config__
    if config.tag_field:
        parts[config.tag_field] = config.tag
    return parts


def printable(key: str) -> str:
    """A key may hold anything, and a remark is one line, often of a terminal."""
    shown = "".join(
        sign if sign.isprintable() else ascii(sign)[1:-1] for sign in key[:_LONGEST_KEY]
    )
    return f"{shown}…" if len(key) > _LONGEST_KEY else shown


def listed(places: list[str]) -> str:
    """The first few places of a file, and how many there are."""
    named = [place or _("top level") for place in places]
    if len(named) > _MOST_PLACES:
        return _("{list} ({n} in all)", list=first_few(named, _MOST_PLACES), n=len(named))
    return ", ".join(named)
