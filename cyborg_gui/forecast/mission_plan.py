"""Which of a mission's fights are forecast together, in what order, and with what care between."""

from collections.abc import Sequence

from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.engine.records import Value
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.itinerary import USUAL_CARE, Care, Itinerary, Stage
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.scene_contents import contents_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.dossier import parts_of
from cyborg_gui.story.records import Mission


class MissionPlan(Value, frozen=True):
    """The GM's choices, kept as a draft. They may name fights that are gone."""

    unticked: tuple[str, ...] = ()
    """So that a new fight is ticked."""
    order: tuple[str, ...] = ()
    """Empty until the GM moves a fight."""
    care: dict[str, Care] = {}
    """By the id of the fight that it comes before."""

    def care_before(self, fight_id: str) -> Care:
        return self.care.get(fight_id, USUAL_CARE)


def plan_of(campaign: Campaign, mission_id: str) -> MissionPlan:
    return campaign.drafts.get(_key(mission_id), MissionPlan) or MissionPlan()


def keep_plan(campaign: Campaign, mission_id: str, plan: MissionPlan) -> None:
    campaign.drafts.keep(_key(mission_id), plan)


def _key(mission_id: str) -> str:
    return f"mission_forecast.{mission_id}"


def in_scene_order(campaign: Campaign, game: AnyGame, mission: Mission) -> list[BaseFight]:
    """Its fights and chases. Those that are in no scene come last."""
    scenes = (contents_of(campaign, game, mission, scene) for scene in parts_of(mission, "scene"))
    in_scenes = dict.fromkeys(fight.id for contents in scenes for fight in contents.fights)
    ranks = {id_: n for n, id_ in enumerate(in_scenes)}
    fights = game.rules.fights.of_mission(campaign, mission.id)
    return sorted(fights, key=lambda fight: ranks.get(fight.id, len(ranks)))


def encounters_left(
    campaign: Campaign, game: AnyGame, mission: Mission, plan: MissionPlan
) -> list[BaseFight]:
    """Its fights and chases that are not over: in the plan's order, and else in its scenes'."""
    ranks = {id_: n for n, id_ in enumerate(plan.order)}
    left = [fight for fight in in_scene_order(campaign, game, mission) if fight.status != "ended"]
    left.sort(key=lambda fight: ranks.get(fight.id, len(ranks)))
    if not plan.order:  # One that has begun comes before those that have not.
        left.sort(key=lambda fight: fight.status == "prepared")
    return left


def itinerary_of(
    campaign: Campaign, game: AnyGame, arenas: Sequence[AnyArena], plan: MissionPlan, fire: Fire
) -> Itinerary:
    stages = [
        Stage(game.rules.tactics(arena, fire), plan.care_before(arena.fight.id)) for arena in arenas
    ]
    return Itinerary(stages, day_of(campaign.info.time))
