"""Making a mission that was played ready to play again, here or at another table."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.event_rules import members
from cyborg_gui.engine.events import FoesRevealed
from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.records import Record, edited, parts_of
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.clocks import clocks_of
from cyborg_gui.story.event_references import with_events_following
from cyborg_gui.story.records import Mission, NotebookEntry

R = TypeVar("R", bound=Record)


def was_played(campaign: Campaign, game: AnyGame, mission: Mission) -> bool:
    return mission.has_begun or bool(_begun(campaign, game, mission))


def make_ready(campaign: Campaign, game: AnyGame, mission: Mission) -> None:
    """One step to undo. The log and the notebook are left alone."""
    fights = game.rules.fights
    played = [fights.load(campaign, each.id) for each in _begun(campaign, game, mission)]
    arenas = {arena.fight.id: arena for arena in played if not arena.fight.by_event}
    used = {
        foe.id: (foe, _fresh(arena, foe))
        for arena in arenas.values()
        for foe in arena.foes().values()
        if not (foe.unique or arena.places[foe.id].by_event)
    }
    new_ids = {old.id: new.id for old, new in used.values()}
    others = (
        fight for fight in campaign.all(fights.kind) if all(fight.id != a.fight.id for a in played)
    )
    needed = {place.id for fight in others for place in fight.places}
    needed.update(entry.figure for entry in campaign.all(NotebookEntry))
    with campaign.change(lambda: _("Make “{title}” ready", title=local(mission.title))) as change:
        change.put(_following(_unplayed(campaign, game, mission), new_ids))
        change.delete(*(each for each in _made_by_events(played) if each.id not in needed))
        change.put(*(replace(clock, filled=0) for clock in clocks_of(campaign, mission.id)))
        change.put(*(new for _old, new in used.values()))
        change.put(*(_prepared(arena, new_ids) for arena in arenas.values()))
        change.delete(*(old for old, _new in used.values() if old.id not in needed))
        info = campaign.info
        is_here = any(arena.fight.id == info.fight for arena in played)
        current = "" if info.mission == mission.id else info.mission
        change.put(replace(info, mission=current, fight="" if is_here else info.fight))


def _begun(campaign: Campaign, game: AnyGame, mission: Mission) -> list[BaseFight]:
    fights = game.rules.fights.of_mission(campaign, mission.id)
    return [fight for fight in fights if fight.status != "prepared" or fight.by_event]


def _made_by_events(arenas: Iterable[AnyArena]) -> Iterator[Record]:
    """The copies and the fights that the same events will make again."""
    for arena in arenas:
        if arena.fight.by_event:
            yield arena.fight
        for id_, foe in arena.foes().items():
            if not foe.unique and (arena.fight.by_event or arena.places[id_].by_event):
                yield foe


def _unplayed(campaign: Campaign, game: AnyGame, mission: Mission) -> Mission:
    parts = tuple(replace(part, done=False) for part in mission.parts)
    squad = tuple(id_ for id_ in mission.squad if campaign.find(game.rules.roster.kind, id_))
    events = tuple(event.unplayed() for event in mission.events)
    mission = replace(mission, status="planned", scene="", outcome="", began=None)
    return replace(mission, parts=parts, squad=squad, events=events)


def _fresh(arena: AnyArena, foe: BaseOpponent) -> BaseOpponent:
    """Under a new id, so that what the log says of the old one is not said of it."""
    visibility = arena.usual_visibility(foe) if foe.visibility == "revealed" else foe.visibility
    if visibility == "revealed" and _was_revealed_by_an_event(arena, foe):
        visibility = "disguised" if foe.cover else "hidden"
    return edited(foe.fresh(), id=new_id(), visibility=visibility)


def _was_revealed_by_an_event(arena: AnyArena, foe: BaseOpponent) -> bool:
    """An event that reveals everybody does not tell who was hiding."""
    fired = tuple(event for event in arena.fight.events if event.fired and not event.ignored)
    groups = (each.group for each in parts_of(fired, FoesRevealed))
    return any(foe.id in members(arena, group) for group in groups if group.foe or group.figure)


def _prepared(arena: AnyArena, new_ids: dict[str, str]) -> BaseFight:
    """With no characters: a prepared fight takes the mission's squad."""
    first = (arena.places[id_] for id_ in arena.foes() if not arena.places[id_].by_event)
    places = (arena.PLACE(new_ids.get(place.id, place.id), place.side) for place in first)
    return _following(replace(arena.fight.unplayed(), places=tuple(places)), new_ids)


def _following(holder: R, new_ids: dict[str, str]) -> R:
    """An event about one copy is about the fresh one that takes its place."""
    return with_events_following(holder, {("figure", old): new for old, new in new_ids.items()})
