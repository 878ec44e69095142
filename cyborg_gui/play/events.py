"""Adding, editing and deleting the events of a fight or of a mission.

These are edits, which a correction merges field by field: it alone decides what has fired.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.records import Record
from cyborg_gui.play.event_words import Holder
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Title


def add_event(
    campaign: Campaign, holder: Holder, event: Event, along: Sequence[Record] = ()
) -> None:
    """``along`` are records made for it, such as a clock, which are saved in the same step."""
    holder = _as_stored(campaign, holder)
    _save(campaign, holder, (*holder.events, event), lambda: _("Add an event"), along=along)


def edit_event(
    campaign: Campaign, holder: Holder, event: Event, merge: str = "", along: Sequence[Record] = ()
) -> None:
    """It takes the place of the one with its id. Edits in a row with one ``merge`` undo as one."""
    holder = _as_stored(campaign, holder)
    events = tuple(event if old.id == event.id else old for old in holder.events)
    _save(campaign, holder, events, lambda: _("Edit an event"), merge, along)


def delete_event(campaign: Campaign, holder: Holder, event_id: str) -> None:
    holder = _as_stored(campaign, holder)
    events = tuple(event for event in holder.events if event.id != event_id)
    _save(campaign, holder, events, lambda: _("Delete an event"))


def _as_stored(campaign: Campaign, holder: Holder) -> Holder:
    return campaign.get(type(holder), holder.id)


def _save(
    campaign: Campaign,
    holder: Holder,
    events: tuple[Event, ...],
    title: Title,
    merge: str = "",
    along: Sequence[Record] = (),
) -> None:
    with campaign.change(title, merge) as change:
        change.put(replace(holder, events=events), *along)
