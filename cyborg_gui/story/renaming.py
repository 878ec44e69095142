"""Whatever is renamed keeps its old name, so that the texts that use it still link to it."""

from collections.abc import Collection, Iterable
from typing import TypeVar

import msgspec
from msgspec import Struct

from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.engine.records import Record, edited
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Alias, Mission, MissionPart, NotebookEntry

R = TypeVar("R", bound=Record)
S = TypeVar("S", bound=Struct)
_WITH_FORMER_NAMES = BaseCharacter | BaseFight | Mission | MissionPart | Clock | RandomTable
_WITH_A_NAME = BaseCharacter | BaseFight | NotebookEntry | Clock | RandomTable


def with_old_name(
    campaign: Campaign,
    record: R,
    merge: str,
    blank_names: Collection[str] = (),
    unsaved: R | None = None,
) -> R:
    """The record as it is to be saved, in a change with this ``merge`` key.

    The old name is the one from before that whole step of undo, so what was saved at each pause of
    the typing is not kept. Nor are the ``blank_names`` that new things are born with.
    ``unsaved`` is what it was, if it may not be stored yet.
    """
    stored = unsaved or campaign.get(type(record), record.id)
    first = _before_the_step(campaign, stored, merge)
    record = _remembering(record, stored, first, blank_names)
    if isinstance(record, Mission) and isinstance(stored, Mission) and isinstance(first, Mission):
        stored_parts = {part.id: part for part in stored.parts}
        first_parts = {part.id: part for part in first.parts}
        parts = (
            _remembering(part, stored_parts.get(part.id), first_parts.get(part.id), blank_names)
            for part in record.parts
        )
        return edited(record, parts=tuple(parts))
    return record


def _before_the_step(campaign: Campaign, stored: R, merge: str) -> R:
    step = campaign.history.joined_by(merge)
    for row in campaign.history.changes_of(step) if step else ():
        if (row.kind, row.id) == (stored.KIND, stored.id) and row.before:
            return msgspec.json.decode(row.before, type=type(stored))
    return stored


def _remembering(value: S, stored: S | None, first: S | None, blank_names: Collection[str]) -> S:
    name = _name_of(value)
    if first is None or name == _name_of(stored):
        return value
    old = _name_of(first)
    is_blank = isinstance(old, dict) and old.get("en") in blank_names
    worth_keeping = [old] if old and not is_blank and _is_new(old, [name]) else []
    if isinstance(first, NotebookEntry):
        aliases = [alias for alias in first.aliases if _is_new(alias.name, [name])]
        known = [alias.name for alias in aliases]
        # Secret, as a name is often changed to hide who someone is.
        aliases += [Alias(each, secret=True) for each in worth_keeping if _is_new(each, known)]
        return edited(value, aliases=tuple(aliases))
    if isinstance(first, _WITH_FORMER_NAMES):
        former = [each for each in first.former_names if _is_new(each, [name, old])]
        return edited(value, former_names=(*former, *worth_keeping))
    return value


def _name_of(value: object) -> Text:
    if isinstance(value, Mission | MissionPart):
        return value.title
    return value.name if isinstance(value, _WITH_A_NAME) else ""


def _is_new(name: Text, others: Iterable[Text]) -> bool:
    """Whether it says, in some language, what none of the others does."""
    known = {fold(form).strip() for other in others for form in every_form(other)}
    return any(fold(form).strip() not in known for form in every_form(name))
