"""The people, places, groups and notes of a campaign."""

from collections.abc import Iterable

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, in_every_language, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Who
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.store.records import new_id
from cyborg_gui.story.notebook_facts import Met
from cyborg_gui.story.records import EntryKind, Mission, NotebookEntry
from cyborg_gui.story.renaming import with_old_name

KIND_NAMES: dict[EntryKind, str] = {
    "person": N_("person"),
    "place": N_("place"),
    "group": N_("group"),
    "note": N_("note"),
}
NEW_NAMES: dict[EntryKind, str] = {
    "person": N_("New person"),
    "place": N_("New place"),
    "group": N_("New group"),
    "note": N_("New note"),
}


def entries_with(campaign: Campaign, ids: Iterable[str]) -> list[NotebookEntry]:
    """Those that are still there, each once."""
    found = (campaign.find(NotebookEntry, id_) for id_ in dict.fromkeys(ids))
    return [entry for entry in found if entry]


def blank_entry(kind: EntryKind, name: Text = "") -> NotebookEntry:
    return NotebookEntry(new_id(), kind, name or in_every_language(lambda: _(NEW_NAMES[kind])))


def using(mission: Mission, entry_id: str, scene_id: str = "") -> Mission:
    """The mission, which now uses this entry, and maybe has it in one of its scenes."""
    parts = tuple(
        replace(part, entries=_with(part.entries, entry_id)) if part.id == scene_id else part
        for part in mission.parts
    )
    return replace(mission, parts=parts, entries=_with(mission.entries, entry_id))


def _with(ids: tuple[str, ...], id_: str) -> tuple[str, ...]:
    return ids if id_ in ids else (*ids, id_)


def without_entry(mission: Mission, entry_id: str) -> Mission:
    return with_entry_replaced(mission, entry_id, "")


def with_entry_replaced(mission: Mission, old_id: str, heir_id: str) -> Mission:
    """The mission, which nowhere refers to one entry, but to the other if there is one."""

    def replaced(ids: tuple[str, ...]) -> tuple[str, ...]:
        new_ids = (heir_id if id_ == old_id else id_ for id_ in ids)
        return tuple(dict.fromkeys(filter(None, new_ids)))

    is_taken = not heir_id or any(former.entry == heir_id for former in mission.former_parts)
    former_parts = tuple(
        replace(former, entry=heir_id) if former.entry == old_id else former
        for former in mission.former_parts
        if former.entry != old_id or not is_taken
    )
    return replace(
        mission,
        entries=replaced(mission.entries),
        parts=tuple(replace(part, entries=replaced(part.entries)) for part in mission.parts),
        former_parts=former_parts,
    )


def entries_used_by(mission: Mission) -> set[str]:
    return set(mission.entries).union(*(part.entries for part in mission.parts))


def set_used(campaign: Campaign, mission: Mission, entry: NotebookEntry, used: bool) -> None:
    """Taken out of a mission, it leaves its scenes too."""

    def title() -> str:
        if used:
            return _("Add “{name}” to the mission", name=local(entry.name))
        return _("Take “{name}” out of the mission", name=local(entry.name))

    with campaign.change(title) as change:
        change.put(using(mission, entry.id) if used else without_entry(mission, entry.id))


def add_entry(
    campaign: Campaign, entry: NotebookEntry, mission: Mission | None = None, scene_id: str = ""
) -> None:
    with campaign.change(lambda: _("Add {name}", name=local(entry.name))) as change:
        change.put(entry)
        if mission:
            change.put(using(mission, entry.id, scene_id))


def save_entry(campaign: Campaign, entry: NotebookEntry) -> None:
    with campaign.change(lambda: _("Edit “{name}”", name=local(entry.name))) as change:
        change.put(entry)


def edit_entry(campaign: Campaign, entry_id: str, field: str, value: object) -> None:
    """Edits in a row to the same field undo as one."""
    entry = replace(campaign.get(NotebookEntry, entry_id), **{field: value})
    merge = f"{entry_id}.{field}"
    with campaign.change(lambda: _("Edit “{name}”", name=local(entry.name)), merge) as change:
        change.put(with_old_name(campaign, entry, merge, NEW_NAMES.values()))


def meet(campaign: Campaign, entry: NotebookEntry) -> None:
    """The players now know of it. The log says so the first time in each mission."""
    entry = campaign.get(NotebookEntry, entry.id)
    with campaign.change(lambda: _("Show “{name}”", name=local(entry.name))) as change:
        change.put(replace(entry, met=True))
        if not is_among(entry, met_in(campaign, campaign.info.mission)):
            change.log(Met(Who(entry.id, entry.name), entry.kind))


def met_in(campaign: Campaign, mission_id: str) -> set[str]:
    """The ids of those whom this mission's log says that the players met."""
    lines = campaign.log.latest(Search(mission=mission_id, topics=(Met.TOPIC,)))
    return {line.fact.who.id for line in lines if isinstance(line.fact, Met)}


def is_among(entry: NotebookEntry, ids: set[str]) -> bool:
    """Under its own id, or that of an entry that was merged into it."""
    return not ids.isdisjoint((entry.id, *entry.merged))
