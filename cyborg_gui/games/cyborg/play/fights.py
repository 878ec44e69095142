"""The life of a fight: prepared, started, paused, resumed, ended."""

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.change import Change
from cyborg_gui.campaign.dossier import with_encounter
from cyborg_gui.campaign.missions import blank_mission, current_mission, take_up
from cyborg_gui.campaign.records import Mission, new_id
from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.games.cyborg.play.battlefield import load_field, on_field, squad_of
from cyborg_gui.games.cyborg.rules import chase, promotion, turns
from cyborg_gui.games.cyborg.rules.fight import Battlefield, Chase, Fight
from cyborg_gui.games.cyborg.rules.fighters import Opponent
from cyborg_gui.games.cyborg.tables import book_of


def fights_of(campaign: Campaign, mission_id: str) -> list[Fight]:
    return [fight for fight in campaign.all(Fight) if fight.mission == mission_id]


def prepare_fight(
    campaign: Campaign, mission_id: str = "", is_chase: bool = False, scene: str = ""
) -> str:
    """In the mission named, or else the current one, or else a new one; maybe in a scene of it."""
    with campaign.change(lambda: _("New chase") if is_chase else _("New fight")) as change:
        mission = campaign.find(Mission, mission_id) or mission_in_play(campaign, change)
        number = len(fights_of(campaign, mission.id)) + 1
        name = in_every_language(
            lambda: (_("Chase {n}") if is_chase else _("Fight {n}")).format(n=number)
        )
        fight = Fight(
            new_id(), name, mission.id, chase=_usual_chase(campaign, mission) if is_chase else None
        )
        change.put(fight)
        if scene:
            change.put(with_encounter(mission, scene, fight.id))
    return fight.id


def _usual_chase(campaign: Campaign, mission: Mission) -> Chase:
    book = book_of(campaign)
    issued = (promotion.issued_vehicle(book, cyborg) for cyborg in squad_of(campaign, mission.id))
    return chase.new_chase(next(filter(None, issued), book.vehicles["car"]), book.vehicles["van"])


def mission_in_play(campaign: Campaign, change: Change) -> Mission:
    mission = current_mission(campaign)
    if mission is None:
        mission = blank_mission(campaign, tuple(cyborg.id for cyborg in squad_of(campaign, "")))
        take_up(campaign, change, mission)
    return mission


def play_fight(campaign: Campaign, fight_id: str) -> None:
    """Start or resume it. Its mission becomes the current one, and any other fight is paused."""
    field = load_field(campaign, fight_id)
    fresh = field.fight.status == "prepared"
    name = field.fight.name
    with campaign.change(
        lambda: (_("Start “{name}”") if fresh else _("Resume “{name}”")).format(name=local(name))
    ) as change:
        _pause_current(campaign, change)
        mission = campaign.find(Mission, field.fight.mission) or mission_in_play(campaign, change)
        players = [place.id for place in field.places.values() if place.player]
        squad = tuple(dict.fromkeys([*mission.squad, *players]))
        change.new_entries.clear()
        take_up(campaign, change, replace(mission, squad=squad), fight=fight_id)
        field.set(status="running", mission=mission.id)
        if fresh:
            (chase.begin if field.fight.chase else turns.begin)(field)
        change.apply(field.outcome())


def _pause_current(campaign: Campaign, change: Change) -> None:
    if running := campaign.find(Fight, campaign.info.fight):
        change.put(replace(running, status="paused"), replace(campaign.info, fight=""))


def pause_fight(campaign: Campaign) -> None:
    with campaign.change(lambda: _("Pause the fight")) as change:
        _pause_current(campaign, change)


def conclude(field: Battlefield) -> None:
    (chase.end if field.fight.chase else turns.end_fight)(field)


def end_fight(campaign: Campaign, fight_id: str) -> None:
    field = load_field(campaign, fight_id)
    conclude(field)
    with campaign.change() as change:
        change.apply(field.outcome())
        if campaign.info.fight == fight_id:
            change.put(replace(campaign.info, fight=""))


def edit_fight(campaign: Campaign, fight_id: str, field: str, value: object) -> None:
    with on_field(campaign, fight_id, lambda: _("Edit the fight"), f"{fight_id}.{field}") as fought:
        fought.set(**{field: value})


def delete_fight(campaign: Campaign, fight_id: str) -> None:
    """What it wrote in the log stays."""
    field = load_field(campaign, fight_id)
    with campaign.change(lambda: _("Delete “{name}”", name=local(field.fight.name))) as change:
        change.delete(field.fight, *(f for f in field.figures.values() if isinstance(f, Opponent)))
        if campaign.info.fight == fight_id:
            change.put(replace(campaign.info, fight=""))
