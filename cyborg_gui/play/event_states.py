"""Where an event stands in a campaign: due, still to come, or past doing anything."""

from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.engine import event_rules, events
from cyborg_gui.engine.events import Event, Group, Then, When
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import Person
from cyborg_gui.play.action import Reader
from cyborg_gui.play.arrivals import entry_now, foe_kind, reserves_for
from cyborg_gui.play.fights import Fights
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.story.clocks import Clock, has_come, is_full, moved
from cyborg_gui.story.dossier import current_scene, find_part
from cyborg_gui.story.event_references import references_in
from cyborg_gui.story.records import Mission

AnyFights: TypeAlias = Fights[AnyArena, Person]
State: TypeAlias = Literal["offered", "put_off", "coming", "out_of_reach", "idle", "fired"]
"""One that is ``out_of_reach`` can no longer come due. One that is ``idle`` would do nothing."""


class Situation:
    """What events look at: a mission, and the fight that is being played or prepared, if any."""

    def __init__(
        self, reader: Reader, fights: AnyFights, mission_id: str, arena: AnyArena | None
    ) -> None:
        self._reader = reader
        self._fights = fights
        self.mission = reader.find(Mission, mission_id)
        self.arena = arena
        scene = current_scene(self.mission) if self.mission else None
        self.scene_id = scene.id if scene else ""

    @property
    def moment(self) -> str:
        """It changes at each scene and at each round, when what was put off is offered again."""
        fight = f"{self.arena.fight.id} {self.arena.fight.round}" if self.arena else ""
        return f"{self.scene_id}/{fight}"

    def state(self, event: Event) -> State:
        if event.fired:
            return "fired"
        if not self.would_act(event):
            return "idle"
        if self.is_due(event) or self.is_a_last_wave(event):
            return "put_off" if event.put_off == self.moment_of(event) else "offered"
        return "coming" if self._can_come(event) else "out_of_reach"

    def moment_of(self, event: Event) -> str:
        """A wave that was put off comes up again as the last foe falls, even in the same round."""
        return f"{self.moment}!" if self.is_a_last_wave(event) else self.moment

    def is_due(self, event: Event) -> bool:
        when = event.when
        if isinstance(when, event_rules.FIGHT_WHENS):
            is_here = event.scene in ("", self.scene_id)
            return is_here and self.arena is not None and event_rules.is_due(self.arena, when)
        return self._has_happened(when)

    def _has_happened(self, when: When) -> bool:
        mission = self.mission
        match when:
            case events.ClockFills():
                clock = self._reader.find(Clock, when.clock)
                return clock is not None and is_full(self._reader, clock)
            case events.TimeComes():
                return has_come(self._reader, when.moment, mission.id if mission else "")
            case events.SceneEntered() if mission:
                # The first scene is being played before anyone says that it was reached.
                is_current = mission.status == "under_way" and when.scene == self.scene_id
                return is_current or self._is_done(when.scene)
            case events.ClueFound():
                return self._is_done(when.clue)
        return False

    def _is_done(self, part_id: str) -> bool:
        part = find_part(self.mission, part_id) if self.mission else None
        return part is not None and part.done

    def brings_foes(self, event: Event) -> bool:
        """Whether it has anyone left to bring against the party."""
        ours = self._any_arena().fight.sides[0].id
        return any(
            isinstance(then, event_rules.ARRIVALS)
            and event_rules.side_of(self._any_arena(), then.side) != ours
            and self.would_do(then)
            for then in event.then
        )

    def is_a_last_wave(self, event: Event) -> bool:
        """The party has nobody left to fight, and this fight still had foes to bring."""
        arena = self.arena
        if arena is None or event.fired or arena.sides_standing() != [arena.fight.sides[0]]:
            return False
        if event not in arena.fight.events and not self._is_about_this_fight(event):
            return False
        return arena.fight.foe_count + len(arena.fight.cleared) > 0 and self.brings_foes(event)

    def _is_about_this_fight(self, event: Event) -> bool:
        """Of a mission's event."""
        return event.scene == self.scene_id and isinstance(event.when, events.RoundBegins)

    def would_act(self, event: Event) -> bool:
        """One that is only words has its say once."""
        return not event.then or any(map(self.would_do, event.then))

    def in_effect(self, event: Event) -> Event:
        """Less the parts that would do nothing now, such as the surrender of one who is absent."""
        trial = self._any_arena().copy()
        trial.reserves = reserves_for(self._reader, trial, [event])
        acting = []
        for then in event.then:
            if isinstance(then, events.FoesLeave | events.FoesRevealed):
                acts = event_rules.would_act(trial, then)  # Maybe on those who have just arrived.
            else:
                acts = self.would_do(then)
            if acts:
                acting.append(then)
                event_rules.apply(trial, then, event.id)
        return replace(event, then=tuple(acting))

    def would_do(self, then: Then) -> bool:
        if self.lost_in(then):
            return False
        match then:
            case events.FoesArrive():
                return then.count > 0
            case events.PersonArrives():
                return self._can_arrive(then.entry)
            case events.FoesLeave() | events.FoesRevealed() | events.ModifierChanges():
                return self.arena is not None and event_rules.would_act(self.arena, then)
            case events.ClockMoves():
                return bool(moved(self._reader.get(Clock, then.clock), then.by).records)
        return True

    def _can_arrive(self, entry_id: str) -> bool:
        """Not one who is dead, or there already. One with no figures is given some."""
        entry = entry_now(self._reader, entry_id)
        figure = self._fights.find_figure(self._reader, entry.figure) if entry else None
        if figure is None:
            return True
        trial = self._any_arena().copy()
        trial.put(figure)
        place = trial.places.get(figure.id)
        return not trial.is_dead(figure.id) and (place is None or bool(place.exit))

    def _can_come(self, event: Event) -> bool:
        when = event.when
        arena = self.arena
        if self.lost_in(when):
            return False
        if arena is None or event not in arena.fight.events:  # Another fight may bring it.
            return True
        if isinstance(when, events.Fallen):
            fallen = event_rules.fallen(arena, when.group)
            return fallen + self._left_to_fall(arena, when.group, event) >= when.count
        if isinstance(when, events.HealthBelow):
            return self._left_to_fall(arena, when.group, event) > 0
        return True

    def _left_to_fall(self, arena: AnyArena, group: Group, event: Event) -> int:
        """Counting those whom the fight's other events are to bring."""
        trial = arena.copy()
        for other in arena.fight.events:
            for then in () if other.fired or other is event else other.then:
                if isinstance(then, event_rules.ARRIVALS):
                    event_rules.apply(trial, then, other.id)
        return len(trial.able(event_rules.members(trial, group)))

    def lost_in(self, part: Event | When | Then) -> list[str]:
        """The kinds of what it names and the campaign no longer has, such as ``clock``."""
        if isinstance(part, Event):  # The scene beside which it is listed is not its subject.
            return [kind for each in (part.when, *part.then) for kind in self.lost_in(each)]
        if isinstance(part, events.ModifierChanges):
            return [] if part.modifier in self._any_arena().lasting_modifiers() else ["modifier"]
        needs_the_entry = isinstance(part, events.FoesArrive)
        return [
            kind
            for kind, id_ in references_in(part)
            if not (self._exists(kind, id_) or (not needs_the_entry and self._has_copies(id_)))
        ]

    def _exists(self, kind: str, id_: str) -> bool:
        reader = self._reader
        match kind:
            case "foe":
                return reader.find(foe_kind(self._any_arena()), id_) is not None
            case "figure":
                cleared = self.arena.fight.cleared if self.arena else ()
                was_cleared = any(each.id == id_ for each in cleared)
                return was_cleared or self._fights.find_figure(reader, id_) is not None
            case "entry":
                return entry_now(reader, id_) is not None
            case "clock":
                return reader.find(Clock, id_) is not None
            case "table":
                return find_table(reader, id_) is not None
        return self.mission is not None and find_part(self.mission, id_) is not None

    def _has_copies(self, foe_id: str) -> bool:
        """They outlive their entry of the bestiary."""
        if self.arena is None:
            return False
        group = Group(foe=foe_id)
        return bool(event_rules.members(self.arena, group) or event_rules.fallen(self.arena, group))

    def _any_arena(self) -> AnyArena:
        return self.arena or self._fights.arena_of(self._reader, self._fights.kind("", "", ""))
