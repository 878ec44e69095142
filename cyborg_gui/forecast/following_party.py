"""Fights that fit themselves to the party: those of ready missions and of drafts."""

from collections.abc import Iterable

from cyborg_gui.core.language import _
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.forecast.fitting import fit
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.opening import open_mission
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change
from cyborg_gui.story.records import Mission


def fights_with_an_aim(campaign: Campaign, game: AnyGame, mission_id: str) -> list[BaseFight]:
    """None while there is no party to fit them to."""
    if not game.rules.roster.squad_of(campaign, mission_id):
        return []
    fights = game.rules.fights.of_mission(campaign, mission_id)
    return [f for f in fights if f.aim and f.status == "prepared" and f.screen == "fight"]


def is_for_another_party(campaign: Campaign, game: AnyGame, fight: BaseFight) -> bool:
    squad = game.rules.roster.squad_of(campaign, fight.mission)
    return set(fight.fitted_for) != {character.id for character in squad}


def fit_all(campaign: Campaign, game: AnyGame, fights: Iterable[BaseFight], change: Change) -> None:
    """The change may itself hold them."""
    for fight in fights:
        fit(campaign, game, fight.id, change)


def fit_mission(campaign: Campaign, game: AnyGame, mission_id: str) -> None:
    with campaign.change(lambda: _("Fit the fights to the party")) as change:
        fit_all(campaign, game, fights_with_an_aim(campaign, game, mission_id), change)


def start_fight(campaign: Campaign, game: AnyGame, fight_id: str) -> None:
    """It opens a supplied mission. If the party has changed, that mission's fights follow.

    Never after the first: a death must not thin the ranks of the next fight behind the GM's back.
    """
    fights = game.rules.fights
    mission_id = campaign.get(fights.kind, fight_id).mission
    mission = campaign.find(Mission, mission_id)
    if mission and mission.status == "planned" and mission.supplied:
        open_mission(campaign, game, mission)
    is_first = all(each.status == "prepared" for each in fights.of_mission(campaign, mission_id))
    aimed = fights_with_an_aim(campaign, game, mission_id)
    if is_first and any(is_for_another_party(campaign, game, each) for each in aimed):
        fit_mission(campaign, game, mission_id)
    fights.play(campaign, fight_id)
