"""Applying an event: one action with all that follows from it, which a correction replays."""

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from cyborg_gui.core.language import _, as_typed, in_every_language, labelled, local
from cyborg_gui.core.text import Text, dotted
from cyborg_gui.engine import event_rules, events
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.events import Event, Then
from cyborg_gui.engine.fight import AnyArena, BaseFight
from cyborg_gui.engine.objections import Cast, Objection
from cyborg_gui.engine.records import Fact, Outcome, Record, subclass_tagged
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.play.action import Action, Reader
from cyborg_gui.play.arrivals import entry_now, is_faced_openly, newly_met, reserves_for
from cyborg_gui.play.event_states import AnyFights, Situation
from cyborg_gui.play.fight_moves import FightMove
from cyborg_gui.play.fight_names import name_after_foes
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.play.table_rolls import roll_table
from cyborg_gui.story.clocks import Clock, moved
from cyborg_gui.story.dossier import Reached, find_part, with_encounter, with_part
from cyborg_gui.story.notebook import using
from cyborg_gui.story.records import Mission
from cyborg_gui.story.table_results import TableRolled, troubles_of


class EventFired(Fact, frozen=True, tag="event_fired"):
    """The GM applied an event. What the players see of it has lines of its own."""

    TOPIC = "mission"
    words: Text
    """The event as it read then: what it names may since have gone."""

    @property
    def starts_secret(self) -> bool:
        return True


@tell.register
def _fired(fact: EventFired) -> Account:
    words = local(fact.words)
    stop = "" if words.endswith((".", "!", "?", "…")) else "."
    return Account(f"{_('Event')} · {words}{stop}", "warning")


class ApplyEvent(Action, frozen=True, tag="apply_event"):
    """It asks for dice only if it rolls a table."""

    moves: str
    """The tag of the game's own moves, which lead to its fights."""
    event: str
    words: Text
    mission: str
    holder: str = ""
    """The fight whose event it is. With none, it is the mission's."""
    fight: str = ""
    """The running fight, on which it acts."""
    new_fight: str = ""
    """With no running fight, the id of the one to prepare for those who arrive."""
    figures: dict[str, Raw] = {}
    """For the people who arrive and have no figures yet, by the ids of their entries."""
    setting: str = ""
    table: Text = ""
    """The name of the first table that it rolls. Its result shows where any table's does."""

    @property
    def is_asked_in_place(self) -> bool:
        return bool(self.table)

    @property
    def fights(self) -> AnyFights:
        kind = subclass_tagged(FightMove, self.moves)
        assert kind is not None
        fights = kind("", "").fights
        assert isinstance(fights, Fights)
        return fights

    @property
    def cast(self) -> Cast:
        return Cast(self.fight)

    def title(self, outcome: Outcome) -> str:
        return dotted(_("Event"), local(self.words))

    def intent(self, reader: Reader) -> str:
        return local(self.words)

    def find_event(self, reader: Reader) -> Event:
        """One that was deleted is a ``LookupError``."""
        holder: BaseFight | Mission
        if self.holder:
            holder = reader.get(self.fights.kind, self.holder)
        else:
            holder = reader.get(Mission, self.mission)
        return {event.id: event for event in holder.events}[self.event]

    def objections(self, reader: Reader) -> list[Objection]:
        """One that the GM brought on early was never due, and that is tolerated from the start."""
        event = self.find_event(reader)
        arena = self.fights.load(reader, self.fight) if self.fight else None
        if event.fired:
            return [Objection("absent")]
        if arena and arena.fight.status != "running":
            return [Objection("stopped")]
        situation = Situation(reader, self.fights, self.mission, arena)
        if situation.is_due(event) or situation.is_a_last_wave(event):
            return []
        return [Objection("not_due", event.id)]

    def play(self, reader: Reader) -> Rule[Outcome]:
        firing = _Firing(reader, self)
        for rank, then in enumerate(firing.event.then):
            yield from firing.do(then, f"{self.holder}.{self.event}.{rank}")
        return firing.outcome()


class _Firing:
    """Gathers what an event changes. Each of its parts sees what the earlier ones did."""

    def __init__(self, reader: Reader, action: ApplyEvent) -> None:
        self._reader = reader
        self._action = action
        self.event = action.find_event(reader)
        self._mission = reader.find(Mission, action.mission)
        self._arena = self._arena_to_act_on()
        self._situation = Situation(reader, action.fights, action.mission, self._arena)
        self._records: dict[str, Record] = {}
        self._facts: list[Fact] = [EventFired(action.words)]
        self._told: list[Text] = []

    def _arena_to_act_on(self) -> AnyArena | None:
        action = self._action
        fights = action.fights
        if action.fight:
            arena = fights.load(self._reader, action.fight)
        elif action.new_fight:
            fight = fights.kind(action.new_fight, "", action.mission)
            fight = replace(fight, named_after_foes=True, by_event=True)
            arena = fights.arena_of(self._reader, fight)
        else:
            return None
        newcomers = {
            entry: msgspec.json.decode(body, type=arena.OPPONENT)
            for entry, body in action.figures.items()
        }
        arena.reserves = newcomers | reserves_for(self._reader, arena, [self.event])
        return arena

    def do(self, then: Then, key: str) -> Rule[None]:
        match then:
            case events.ClockMoves():
                self._move_clock(then)
            case events.TableRolled():
                if table := find_table(self._reader, then.table):
                    fact = yield from roll_table(self._reader, table, self._action.setting, key)
                    self._tell_result(fact)
            case events.HandoutShown():
                self._hand_over(then.handout)
            case events.Reminder():
                self._told.append(then.text)
            case _ if self._arena and self._situation.would_do(then):
                self._act_in(self._arena, then, key)

    def _tell_result(self, fact: TableRolled) -> None:
        """The rolls' panel shows one result, and is left behind if the event opens a fight."""
        is_another = any(isinstance(earlier, TableRolled) for earlier in self._facts)
        if is_another or self._action.new_fight or not self._action.is_asked_in_place:
            self._told.append(_result_of(fact))
        self._facts.append(fact)

    def _move_clock(self, then: events.ClockMoves) -> None:
        clock = self._records.get(then.clock) or self._reader.find(Clock, then.clock)
        if isinstance(clock, Clock):
            outcome = moved(clock, then.by)
            self._keep(*outcome.records)
            self._facts += outcome.facts

    def _hand_over(self, id_: str) -> None:
        handout = find_part(self._mission, id_) if self._mission else None
        if self._mission and handout and not handout.done:
            self._mission = with_part(self._mission, replace(handout, done=True))
            self._facts.append(Reached(handout.kind, handout.title, handout.id))

    def _act_in(self, arena: AnyArena, then: Then, key: str) -> None:
        event_rules.apply(arena, then, key)
        self._facts += arena.facts
        arena.facts.clear()
        if isinstance(then, event_rules.ARRIVALS):
            name_after_foes(arena)
        if isinstance(then, events.FoesRevealed):
            self._keep(*newly_met(self._reader, arena))
        if isinstance(then, events.PersonArrives) and then.entry in arena.reserves:
            self._meet(arena, then.entry)

    def _meet(self, arena: AnyArena, entry_id: str) -> None:
        entry = entry_now(self._reader, entry_id)
        assert entry is not None
        figure = arena.foes()[arena.reserves[entry_id].id]
        met = entry.met or is_faced_openly(arena, figure, entry)
        self._keep(replace(entry, figure=figure.id, met=met))
        if self._mission:
            self._mission = using(self._mission, entry.id)

    def _keep(self, *records: Record) -> None:
        self._records |= {record.id: record for record in records}

    def outcome(self) -> Outcome:
        action = self._action
        arena = self._arena
        mission = self._mission
        if arena and action.holder == arena.fight.id:
            arena.set(events=self._with_it_fired(arena.fight))
        elif action.holder:
            holder = self._reader.get(action.fights.kind, action.holder)
            self._keep(replace(holder, events=self._with_it_fired(holder)))
        elif mission:
            mission = replace(mission, events=self._with_it_fired(mission))
        records = list(self._records.values())
        if arena and arena.places:
            records += arena.outcome().records
            if mission and action.new_fight and self._situation.scene_id:
                mission = with_encounter(mission, self._situation.scene_id, action.new_fight)
        return Outcome(
            (*records, *filter(None, [mission])),
            tuple(self._facts),
            scene=action.fight,
            turn=arena.fight.round if arena else 0,
            mission=mission.id if mission else None,
        )

    def _with_it_fired(self, holder: BaseFight | Mission) -> tuple[Event, ...]:
        fired = replace(self.event, fired=True, dismissed=False)
        if told := tuple(filter(None, self._told)):
            action = self._action
            # The wave of a fight that is over has its say in the one that it prepares.
            fight = action.fight or (action.new_fight if action.holder else "")
            fired = replace(fired, told=told, told_in=fight, told_rank=self._next_rank())
            fired = replace(fired, told_round=self._arena.fight.round if self._arena else 0)
        return tuple(fired if event.id == fired.id else event for event in holder.events)

    def _next_rank(self) -> int:
        holders = self._mission, self._arena.fight if self._arena else None
        ranks = (event.told_rank for holder in holders if holder for event in holder.events)
        return max(ranks, default=0) + 1


def _result_of(fact: TableRolled) -> Text:
    def words() -> str:
        result = " ".join([as_typed(fact.text), *troubles_of(fact)]).strip()
        return labelled(local(fact.name), result)

    return in_every_language(words)
