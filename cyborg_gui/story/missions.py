"""Missions, and the GM's own notes in their log."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, in_every_language, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.game_time import DAY, HOUR
from cyborg_gui.engine.records import Fact, Record
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change, NewEntry
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.store.records import new_id
from cyborg_gui.story.clocks import clocks_of
from cyborg_gui.story.records import Mission, MissionStatus
from cyborg_gui.story.renaming import with_old_name

STATUSES: dict[MissionStatus, str] = {
    "planned": N_("planned"),
    "under_way": N_("under way"),
    "accomplished": N_("accomplished"),
    "failed": N_("failed"),
}


class Note(Fact, frozen=True, tag="note"):
    """Words that the GM wrote in the log."""

    TOPIC = "note"
    text: Text


class MissionMoved(Fact, frozen=True, tag="mission_status"):
    """A mission's status changed."""

    TOPIC = "mission"
    title: Text
    status: MissionStatus


@tell.register
def _note(fact: Note) -> Account:
    return Account(local(fact.text), "warning", headline=_("Note"))


@tell.register
def _mission_moved(fact: MissionMoved) -> Account:
    status = _(STATUSES[fact.status])
    return Account(
        _("Mission “{title}”: {status}.", title=local(fact.title), status=status), "accent"
    )


def current_mission(campaign: Campaign) -> Mission | None:
    return campaign.find(Mission, campaign.info.mission)


def blank_mission(campaign: Campaign, squad: tuple[str, ...]) -> Mission:
    number = len(campaign.all(Mission)) + 1
    return Mission(new_id(), in_every_language(lambda: _("Mission {n}", n=number)), squad=squad)


def add_mission(campaign: Campaign, squad: tuple[str, ...]) -> Mission:
    """With no mission being played, the new one is under way at once."""
    mission = blank_mission(campaign, squad)
    with campaign.change(lambda: _("New mission")) as change:
        change.put(mission)
        if current_mission(campaign) is None:
            take_up(campaign, change, mission)
    return mission


def take_up(campaign: Campaign, change: Change, mission: Mission, **info: str) -> Mission:
    """Make it the mission that the log writes into, unless it is over. Gives it as it is saved."""
    current = mission.id if mission.status in ("planned", "under_way") else campaign.info.mission
    change.put(mission, replace(campaign.info, mission=current, **info))
    if mission.status == "planned":
        mission = _with_status(campaign, mission, "under_way")
        change.put(mission)
        change.log(MissionMoved(mission.title, "under_way"))
    elif mission.status == "under_way":  # It may have been imported so, with no start.
        mission = _with_status(campaign, mission, "under_way")
        change.put(mission)
    return mission


def _with_status(campaign: Campaign, mission: Mission, status: MissionStatus) -> Mission:
    """One that leaves the plans remembers when, and one that goes back to them forgets it."""
    if status == "planned":
        return replace(mission, status=status, began=None)
    if status == "under_way" and mission.began is None:
        return replace(mission, status=status, began=opening_time(campaign, mission))
    return replace(mission, status=status)


def opening_time(campaign: Campaign, mission: Mission) -> int:
    """Now, or the next time that its hour comes."""
    now = campaign.info.time
    return now if mission.hour is None else now + (mission.hour * HOUR - now) % DAY


def play_mission(campaign: Campaign, mission: Mission) -> None:
    with campaign.change(lambda: _("Play “{title}”", title=local(mission.title))) as change:
        take_up(campaign, change, mission)


def set_status(
    campaign: Campaign, mission: Mission, status: MissionStatus, paused: Record | None = None
) -> None:
    """``paused`` is the fight of another mission, which stops if this one gets under way."""
    if status == mission.status:
        return
    with campaign.change() as change:
        change.put(_with_status(campaign, mission, status))
        change.new_entries.append(NewEntry(MissionMoved(mission.title, status), mission=mission.id))
        if status == "under_way" and paused:
            change.put(paused, replace(campaign.info, mission=mission.id, fight=""))
        elif status == "under_way":
            change.put(replace(campaign.info, mission=mission.id))
        elif campaign.info.mission == mission.id:
            change.put(replace(campaign.info, mission=""))


def edit_mission(campaign: Campaign, mission_id: str, field: str, value: object) -> None:
    mission = replace(campaign.get(Mission, mission_id), **{field: value})
    merge = f"{mission_id}.{field}"
    with campaign.change(lambda: _("Edit “{name}”", name=local(mission.title)), merge) as change:
        change.put(with_old_name(campaign, mission, merge))


def delete_mission(campaign: Campaign, mission: Mission) -> None:
    with campaign.change(lambda: _("Delete “{name}”", name=local(mission.title))) as change:
        remove_mission(campaign, change, mission)


def remove_mission(campaign: Campaign, change: Change, mission: Mission) -> None:
    """What it logged is kept, outside any mission. Its clocks go with it."""
    change.delete(mission, *clocks_of(campaign, mission.id))
    for entry in campaign.log.latest(Search(mission=mission.id)):
        change.rewritten[entry.id] = replace(entry, mission="")
    if campaign.info.mission == mission.id:
        change.put(replace(campaign.info, mission=""))


def add_note(campaign: Campaign, note: NewEntry, draft_key: str = "") -> None:
    """The draft in which it was typed is dropped in the same transaction."""
    with campaign.change() as change:
        change.new_entries.append(note)
        if draft_key:
            change.drafts[draft_key] = None


def rewrite_note(campaign: Campaign, entry: Entry, text: Text) -> None:
    with campaign.change(lambda: _("Edit a note")) as change:
        change.rewritten[entry.id] = replace(entry, fact=Note(text))


def delete_note(campaign: Campaign, entry: Entry) -> None:
    with campaign.change(lambda: _("Delete a note")) as change:
        change.rewritten[entry.id] = None


def set_secret(campaign: Campaign, entry: Entry, secret: bool) -> None:
    with campaign.change(lambda: _("Make secret") if secret else _("Make public")) as change:
        change.rewritten[entry.id] = replace(entry, secret=secret)
