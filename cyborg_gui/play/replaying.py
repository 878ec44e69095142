"""Making a mission that was played ready to play again, here or at another table."""

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.records import edited
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.clocks import clocks_of
from cyborg_gui.story.records import Mission, NotebookEntry


def was_played(campaign: Campaign, game: AnyGame, mission: Mission) -> bool:
    return mission.has_begun or bool(_begun(campaign, game, mission))


def make_ready(campaign: Campaign, game: AnyGame, mission: Mission) -> None:
    """One step to undo. The log and the notebook are left alone."""
    fights = game.rules.fights
    arenas = {each.id: fights.load(campaign, each.id) for each in _begun(campaign, game, mission)}
    used = {
        foe.id: (foe, _fresh(arena, foe))
        for arena in arenas.values()
        for foe in arena.foes().values()
        if not foe.unique
    }
    new_ids = {old.id: new.id for old, new in used.values()}
    others = (fight for fight in campaign.all(fights.kind) if fight.id not in arenas)
    needed = {place.id for fight in others for place in fight.places}
    needed.update(entry.figure for entry in campaign.all(NotebookEntry))
    with campaign.change(lambda: _("Make “{title}” ready", title=local(mission.title))) as change:
        change.put(_unplayed(campaign, game, mission))
        change.put(*(replace(clock, filled=0) for clock in clocks_of(campaign, mission.id)))
        change.put(*(new for _old, new in used.values()))
        change.put(*(_prepared(arena, new_ids) for arena in arenas.values()))
        change.delete(*(old for old, _new in used.values() if old.id not in needed))
        info = campaign.info
        current = "" if info.mission == mission.id else info.mission
        change.put(replace(info, mission=current, fight="" if info.fight in arenas else info.fight))


def _begun(campaign: Campaign, game: AnyGame, mission: Mission) -> list[BaseFight]:
    fights = game.rules.fights.of_mission(campaign, mission.id)
    return [fight for fight in fights if fight.status != "prepared"]


def _unplayed(campaign: Campaign, game: AnyGame, mission: Mission) -> Mission:
    parts = tuple(replace(part, done=False) for part in mission.parts)
    squad = tuple(id_ for id_ in mission.squad if campaign.find(game.rules.roster.kind, id_))
    return replace(
        mission, status="planned", parts=parts, scene="", outcome="", squad=squad, began=None
    )


def _fresh(arena: AnyArena, foe: BaseOpponent) -> BaseOpponent:
    """Under a new id, so that what the log says of the old one is not said of it."""
    visibility = arena.usual_visibility(foe) if foe.visibility == "revealed" else foe.visibility
    return edited(foe.fresh(), id=new_id(), visibility=visibility)


def _prepared(arena: AnyArena, new_ids: dict[str, str]) -> BaseFight:
    """With no characters: a prepared fight takes the mission's squad."""
    places = (arena.PLACE(new_ids.get(id_, id_), arena.places[id_].side) for id_ in arena.foes())
    return replace(arena.fight.unplayed(), places=tuple(places))
