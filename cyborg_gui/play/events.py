"""What the GM does with the events of a fight or of a mission.

Applying one is an action, which a correction replays. The rest are edits, which it merges.
"""

from collections.abc import Sequence

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language
from cyborg_gui.engine.asking import run
from cyborg_gui.engine.event_rules import ARRIVALS
from cyborg_gui.engine.events import Event, PersonArrives, TableRolled
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.records import Record
from cyborg_gui.play.action import Played, encoded
from cyborg_gui.play.arrivals import entry_now
from cyborg_gui.play.bringing import figure_to_bring
from cyborg_gui.play.event_firing import ApplyEvent
from cyborg_gui.play.event_states import Situation
from cyborg_gui.play.event_words import EventWords, Holder
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.origins import Moves
from cyborg_gui.play.people import figure_of
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Title
from cyborg_gui.store.history import Edit
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Mission


def add_event(
    campaign: Campaign, holder: Holder, event: Event, along: Sequence[Record] = ()
) -> None:
    """``along`` are records made for it, such as a clock, which are saved in the same step."""
    holder = _as_stored(campaign, holder)
    with campaign.change(lambda: _("Add an event")) as change:
        change.put(replace(holder, events=(*holder.events, event)), *along)


def edit_event(
    campaign: Campaign, holder: Holder, event: Event, merge: str = "", along: Sequence[Record] = ()
) -> None:
    """It takes the place of the one with its id. Edits in a row with one ``merge`` undo as one."""
    with campaign.change(lambda: _("Edit an event"), merge) as change:
        change.put(_with(campaign, holder, event), *along)


def delete_event(campaign: Campaign, holder: Holder, event_id: str) -> None:
    holder = _as_stored(campaign, holder)
    events = tuple(event for event in holder.events if event.id != event_id)
    with campaign.change(lambda: _("Delete an event")) as change:
        change.put(replace(holder, events=events))


def put_off(campaign: Campaign, holder: Holder, event: Event, moment: str) -> None:
    """It offers itself again once that round or that scene is over."""
    _answer(campaign, holder, replace(event, put_off=moment), lambda: _("Put the event off"))


def ignore(campaign: Campaign, holder: Holder, event: Event) -> None:
    """It is kept for the next time that the mission is played."""
    ignored = replace(event, fired=True, ignored=True)
    _answer(campaign, holder, ignored, lambda: _("Ignore the event"))


def put_back(campaign: Campaign, holder: Holder, event: Event) -> None:
    """One that was ignored is to come again."""
    _answer(campaign, holder, event.unplayed(), lambda: _("Put the event back"))


def dismiss(campaign: Campaign, holder: Holder, event: Event) -> None:
    """The GM has read what it had to tell."""
    _answer(campaign, holder, replace(event, dismissed=True), lambda: _("Dismiss the reminder"))


def running_arena(campaign: Campaign, game: AnyGame, mission_id: str) -> AnyArena | None:
    fights = game.rules.fights
    fight = campaign.find(fights.kind, campaign.info.fight)
    return fights.load(campaign, fight.id) if fight and fight.mission == mission_id else None


def apply_event(
    campaign: Campaign, game: AnyGame, referee: Referee, holder: Holder, event: Event
) -> str:
    """Due or not, as one step. Gives the id of the fight that it prepares, if it prepares one.

    A roll that waits goes on waiting, or steps aside for a table's die and then comes back.
    """
    action = _action_for(campaign, game, holder, event)
    if action.is_asked_in_place:
        referee.start(action)
        return action.new_fight
    outcome = run(action.play(campaign), referee.dice.answer)
    played = Played(encoded(action), tolerated=tuple(action.objections(campaign)))
    with campaign.change(lambda: action.title(outcome)) as change:
        change.apply(outcome)
        change.action = Moves((played,), aside=True)
    return action.new_fight


def _action_for(campaign: Campaign, game: AnyGame, holder: Holder, event: Event) -> ApplyEvent:
    fights = game.rules.fights
    mission_id = holder.id if isinstance(holder, Mission) else holder.mission
    arena = running_arena(campaign, game, mission_id)
    situation = Situation(campaign, fights, mission_id, arena)
    arrivals = [t for t in event.then if isinstance(t, ARRIVALS) and situation.would_do(t)]
    figures = {}
    for then in arrivals:
        entry = entry_now(campaign, then.entry) if isinstance(then, PersonArrives) else None
        if isinstance(then, PersonArrives) and entry and not figure_of(campaign, game, entry):
            figures[then.entry] = Raw(msgspec.json.encode(figure_to_bring(campaign, game, entry)))
    words = EventWords(campaign, game, holder)
    tables = (find_table(campaign, t.table) for t in event.then if isinstance(t, TableRolled))
    return ApplyEvent(
        str(fights.move_kind.__struct_config__.tag),
        event.id,
        in_every_language(lambda: words.event(situation.in_effect(event))),
        mission_id,
        holder="" if isinstance(holder, Mission) else holder.id,
        fight=arena.fight.id if arena else "",
        new_fight=new_id() if arrivals and not arena else "",
        figures=figures,
        setting=game.rules.setting(campaign),
        table=next((table.name for table in tables if table), ""),
    )


def _answer(campaign: Campaign, holder: Holder, event: Event, title: Title) -> None:
    with campaign.change(title) as change:
        change.put(_with(campaign, holder, event))
        change.action = Edit(aside=True)


def _with(campaign: Campaign, holder: Holder, event: Event) -> Holder:
    """The event takes the place of the one with its id."""
    holder = _as_stored(campaign, holder)
    events = tuple(event if old.id == event.id else old for old in holder.events)
    return replace(holder, events=events)


def _as_stored(campaign: Campaign, holder: Holder) -> Holder:
    return campaign.get(type(holder), holder.id)
