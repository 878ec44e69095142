"""The versioned JSON in which records leave the program."""

from collections.abc import Sequence

import msgspec

from cyborg_gui.core.records import Record

JSON_VERSION = 1


def characters_as_json(game: str, characters: Sequence[Record]) -> bytes:
    document = {
        "format": "cyborg-gm",
        "version": JSON_VERSION,
        "game": game,
        "characters": characters,
    }
    return msgspec.json.format(msgspec.json.encode(document), indent=2) + b"\n"
