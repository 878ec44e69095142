"""The last cell of an exported row: the JSON that lets a spreadsheet come back without loss."""

import json
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from cyborg_gui.engine.records import Record
from cyborg_gui.store.upgrades.chain import VERSION_KEY, Upgrader, version_mark
from cyborg_gui.store.upgrades.upgrade import Body

R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Struct)


class WholeRecord(Struct, Generic[R], frozen=True, kw_only=True):
    """A cell that holds all of its row's record."""

    game: str = ""
    record: R


def write_cell(content: Struct) -> str:
    """In ASCII, which neither a spreadsheet nor our reading of a cell alters."""
    text = json.dumps(msgspec.to_builtins(content) | version_mark(), separators=(",", ":"))
    return text.replace("_x", r"_\u0078")  # To Excel, _x0041_ is the letter A.


def read_cell(text: str, shape: type[S], game_id: str, kind: type[Record]) -> S:
    """The cell of a row of this kind, in today's shape. A bad one raises ``ValueError``."""
    try:
        cell = msgspec.json.decode(text, type=Body)
        version = msgspec.convert(cell.pop(VERSION_KEY, 1), int)
        upgraded = Upgrader(game_id, version).cell(kind.KIND, cell)
        return msgspec.json.decode(msgspec.json.encode(upgraded), type=shape)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError(str(error)) from error
