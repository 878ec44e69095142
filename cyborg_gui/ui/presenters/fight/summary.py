"""What is said of a fight that is over: who fell, who fled, the wounds, and what was spent.

It is read from the fight's own lines of the log, so it stays true after the wounds have healed.
Only the list of the dying, and the care that it offers, are of the present.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, gender_of_all, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.lineup import Ended, FinalState, final_state
from cyborg_gui.engine.lineup_in_words import feats, side_name, victory
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import Fact, parts_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.dossier import scene_of_encounter
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.cards import Badge

A = TypeVar("A", bound=AnyArena, covariant=True)
S = TypeVar("S", bound=Struct)


class SummaryLine(Struct, frozen=True):
    names: str
    text: str
    of_the_party: bool = False
    patient: str = ""
    """The id of a figure to whom care is offered."""


class SummarySection(Struct, frozen=True):
    title: str
    tone: str
    lines: tuple[SummaryLine, ...]


class Summary(Struct, frozen=True):
    outcome: str
    tone: str
    detail: str
    sections: tuple[SummarySection, ...]
    """Only those that have something to say."""
    way_back: str
    destination: Destination


def _fate(state: FinalState, figures: Sequence[Person], are_machines: bool) -> str:
    count = len(figures)
    gender = gender_of_all(figure.gender for figure in figures)
    if state == "dead" and are_machines:
        return ngettext("smashed", "smashed", count, gender=gender)
    if state == "down" and are_machines:
        return _("disabled", gender=gender)
    if state == "dead":
        return ngettext("killed", "killed", count, gender=gender)
    if state == "surrendered":
        return ngettext("gave up", "gave up", count, gender=gender)
    return _("fled") if state == "fled" else _("down")


class SummaryPresenter(Generic[A]):
    """A game's subclass words the wounds and what was spent."""

    def __init__(self, campaign: Campaign, arena: A) -> None:
        self.arena = arena
        self._campaign = campaign
        search = Search(mission=arena.fight.mission, scene=arena.fight.id)
        self.facts: tuple[Fact, ...] = tuple(entry.fact for entry in campaign.log.latest(search))

    def wounds(self, id_: str) -> Sequence[str]:
        """What it suffered in this fight."""
        raise NotImplementedError

    def spent(self, ids: Collection[str]) -> Sequence[str]:
        """What they used up in this fight, together."""
        raise NotImplementedError

    def own_sections(self) -> Sequence[SummarySection]:
        """What only this game has to tell."""
        return ()

    def perils(self, id_: str) -> Sequence[Badge]:
        """What may yet kill it, as it now is. Empty if it is in no such danger."""
        raise NotImplementedError

    def length(self) -> str:
        return ngettext("{n} turn", "{n} turns", self.arena.fight.round)

    def logged_states(self) -> Mapping[str, FinalState]:
        """How the log says that each came out of it. It leaves out the hidden."""
        return {each.who.id: each.state for end in self.every(Ended) for each in end.finishes}

    def outcome(self, states: Mapping[str, FinalState]) -> tuple[str, str]:
        """In a few words, with their tone."""
        fight = self.arena.fight
        standing = {self.arena.places[id_].side for id_ in states if states[id_] == "standing"}
        winner = fight.side(standing.pop()) if len(standing) == 1 else None
        words = victory(winner).removesuffix(".")
        if winner is None:
            return words, "plain"
        return words, "accent" if winner == fight.sides[0] else "foe"

    def every(self, kind: type[S]) -> list[S]:
        """The fight's facts of this kind, or the parts of its facts, however deep."""
        return list(parts_of(self.facts, kind))

    def summary(self) -> Summary:
        logged = self.logged_states()
        states = {id_: logged.get(id_) or final_state(self.arena, id_) for id_ in self.arena.places}
        stabilised = self._stabilised(states)
        fell_here = {
            id_: state
            for id_, state in states.items()
            if not self.arena.places[id_].began_down or any(self.wounds(id_))
            if not self.arena.is_dying(id_)  # It is listed above, and is not merely down.
            if id_ not in stabilised
        }
        fallen = (*stabilised.values(), *self._fates(fell_here, "dead", "down"))
        sections = (
            SummarySection(_("Time is running out"), "bad", self._in_peril()),
            SummarySection(_("Fallen"), "bad", fallen),
            SummarySection(_("Gone"), "warning", self._fates(states, "fled", "surrendered")),
            SummarySection(_("Wounds"), "foe", self._wounds(states)),
            *self.own_sections(),
            SummarySection(_("Spent"), "accent", self._spending()),
            SummarySection(_("Feats"), "good", self._feats()),
        )
        told = tuple(section for section in sections if section.lines)
        return Summary(*self.outcome(states), self.length(), told, *self._way_back())

    def _line(self, ids: Sequence[str], text: str) -> SummaryLine:
        arena = self.arena
        names = ", ".join(local(arena.figures[id_].name) for id_ in ids)
        return SummaryLine(names, text, arena.places[ids[0]].side == arena.fight.sides[0].id)

    def _in_peril(self) -> tuple[SummaryLine, ...]:
        living = (id_ for id_ in self.arena.places if not self.arena.is_dead(id_))
        lines = (
            (id_, self._line([id_], dotted(*(words for words, _tone in self.perils(id_)))))
            for id_ in living
        )
        return tuple(replace(line, patient=id_) for id_, line in lines if line.text)

    def _stabilised(self, states: Mapping[str, FinalState]) -> dict[str, SummaryLine]:
        """Each has a line of its own, which offers care for as long as it is down."""
        finishes = (each for end in self.every(Ended) for each in end.finishes)
        logged = {each.who.id for each in finishes if each.stabilised}
        lines = {}
        for id_, state in states.items():
            needs_care = self.arena.is_stabilised(id_)
            if state == "down" and (needs_care or id_ in logged):
                words = _("stabilised", gender=self.arena.figures[id_].gender)
                lines[id_] = replace(self._line([id_], words), patient=id_ if needs_care else "")
        return lines

    def _fates(
        self, states: Mapping[str, FinalState], *told: FinalState
    ) -> tuple[SummaryLine, ...]:
        """Those of one side who ended alike share a line."""
        lines = []
        arena = self.arena
        for side, state, machine in product(arena.fight.sides, told, (False, True)):
            alike = (id_ for id_ in arena.members(side.id) if arena.is_machine(id_) == machine)
            if ids := [id_ for id_ in alike if states.get(id_) == state]:
                figures = [arena.figures[id_] for id_ in ids]
                lines.append(self._line(ids, _fate(state, figures, machine)))
        return tuple(lines)

    def _wounds(self, states: Mapping[str, FinalState]) -> tuple[SummaryLine, ...]:
        """Of those who may be seen again: a fallen foe's no longer matter."""
        lines = (
            self._line([id_], dotted(*self.wounds(id_)))
            for id_, place in self.arena.places.items()
            if states[id_] != "dead" and (place.player or states[id_] != "down")
        )
        return tuple(line for line in lines if line.text)

    def _spending(self) -> tuple[SummaryLine, ...]:
        """Each character, then all the GM's figures of each side."""
        arena = self.arena
        characters = [id_ for id_, place in arena.places.items() if place.player]
        lines = [self._line([id_], dotted(*self.spent([id_]))) for id_ in characters]
        for side in arena.fight.sides:
            others = [id_ for id_ in arena.members(side.id) if id_ not in characters]
            text = dotted(*self.spent(others))
            lines.append(SummaryLine(side_name(side), text, side == arena.fight.sides[0]))
        return tuple(line for line in lines if line.text)

    def _feats(self) -> tuple[SummaryLine, ...]:
        """Of the characters, and of whoever fought on their side."""
        party = self.arena.fight.sides[0].id
        places = (each for each in self.arena.places.values() if each.player or each.side == party)
        best_first = sorted(places, key=lambda place: (-place.felled, -place.dealt))
        lines = (self._line([each.id], feats(each.dealt, each.felled)) for each in best_first)
        return tuple(line for line in lines if line.text)

    def _way_back(self) -> tuple[str, Destination]:
        """The scene screen shows only the mission under way, and only if it has something."""
        mission = self._campaign.find(Mission, self.arena.fight.mission)
        if mission and mission.parts and mission.id == self._campaign.info.mission:
            scene = scene_of_encounter(mission, self.arena.fight.id)
            return _("Back to the scene"), Destination(ScreenId.SCENE, scene.id if scene else "")
        return _("Back to the mission"), Destination(
            ScreenId.MISSIONS, mission.id if mission else ""
        )
