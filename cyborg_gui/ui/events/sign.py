"""The quiet sign on the rail, for an event that falls due while the GM is on another screen."""

from collections.abc import Mapping

from cyborg_gui.core.language import ngettext
from cyborg_gui.engine.events import ClockFills, Event
from cyborg_gui.story.missions import current_mission
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import RailButton
from cyborg_gui.ui.session import Session


def show_due_events(session: Session, rail: Mapping[ScreenId, RailButton]) -> None:
    where, offered = _offered(session)
    due = len(offered)
    words = ngettext("{n} event is due", "{n} events are due", due) if due else ""
    for id_, way in rail.items():
        way.show_count(*((due, words) if id_ == where else (0, "")))


def clocks_on_offer(session: Session, screen: ScreenId) -> list[str]:
    """The ids of the full clocks for which this screen offers an event."""
    where, offered = _offered(session)
    whens = (event.when for event in offered if screen == where)
    return [when.clock for when in whens if isinstance(when, ClockFills)]


def _offered(session: Session) -> tuple[str, list[Event]]:
    """With their screen: that of the running fight, or else the scene."""
    campaign = session.campaign
    fight = campaign.find(session.game.rules.fights.kind, campaign.info.fight)
    mission = current_mission(campaign)
    where = fight.screen if fight else ScreenId.SCENE
    if not ((fight and fight.events) or (mission and mission.events)):
        return where, []
    from cyborg_gui.ui.presenters.coming_up import ComingUp

    coming = ComingUp(campaign, session.game, session.referee)
    if fight:
        coming.read_fight(session.game.rules.fights.load(campaign, fight.id))
    elif mission:
        coming.read_scene(mission, "")
    return where, [each.event for each in coming.offered()]
