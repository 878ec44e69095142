"""A foe that two releases ship with other figures is no conflict: neither is the GM's work.

A game's ``former_foes.json`` holds the foes that its earlier releases shipped.
"""

from functools import cache

import msgspec

from cyborg_gui.core.resources import resource
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.engine.records import Record
from cyborg_gui.play.game import AnyGame


def are_two_editions(game: AnyGame, one: Record, other: Record) -> bool:
    return one != other and _is_unedited(game, one) and _is_unedited(game, other)


def _is_unedited(game: AnyGame, record: Record) -> bool:
    if not (isinstance(record, BaseFoe) and record.shipped):
        return False
    bestiary = game.rules.bestiary
    return bestiary.is_as_shipped(record) or record in _former_foes(game.id, bestiary.kind)


@cache
def _former_foes(game_id: str, kind: type[BaseFoe]) -> list[BaseFoe]:
    bodies = msgspec.json.decode(resource(game_id, "former_foes.json").read_bytes())
    return [msgspec.convert(body, kind) for body in bodies]
