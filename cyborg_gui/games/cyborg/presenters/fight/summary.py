"""The summary of a fight or a chase: damage and wounds, and the rounds fired."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.lineup import FinalState
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.games.cyborg.rules.attack import Attacked
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield
from cyborg_gui.games.cyborg.rules.turns import Fate
from cyborg_gui.games.cyborg.rules.vehicles import ShotAtVehicle
from cyborg_gui.games.cyborg.wording import condition, injuries, names
from cyborg_gui.games.cyborg.wording.chases import GAPS
from cyborg_gui.games.cyborg.wording.tally import injuries_in
from cyborg_gui.ui.presenters.cards import Badge
from cyborg_gui.ui.presenters.fight.summary import SummaryLine, SummaryPresenter, SummarySection

_DECIDED = ("caught", "escaped")


class CyborgSummary(SummaryPresenter[Battlefield]):
    def logged_states(self) -> Mapping[str, FinalState]:
        return {fate.who.id: fate.final_state for fate in self.every(Fate)}

    def outcome(self, states: Mapping[str, FinalState]) -> tuple[str, str]:
        chase = self.arena.fight.chase
        if chase is None:
            return super().outcome(states)
        if chase.gap not in _DECIDED:
            return _("The chase is called off"), "plain"
        is_caught = chase.gap == "caught"
        party_pursued = chase.pursuer == self.arena.fight.sides[0].id
        words = _("The quarry is caught") if is_caught else _("The quarry escapes")
        return words, "accent" if is_caught == party_pursued else "foe"

    def length(self) -> str:
        chase = self.arena.fight.chase
        if chase is None:
            return super().length()
        # Rolling a turn opens the next, which counts only if someone acted in it.
        has_begun = any(place.acted for place in self.arena.places.values())
        played = self.arena.fight.round - (not has_begun)
        turns = ngettext("{n} turn", "{n} turns", played)
        if chase.gap in _DECIDED:
            return turns
        return dotted(turns, labelled(_("Gap"), _(GAPS[chase.gap])))

    def own_sections(self) -> list[SummarySection]:
        fight = self.arena.fight
        lines = []
        for side, crew in fight.chase.crews.items() if fight.chase else ():
            lost = crew.vehicle.structure - crew.structure
            worn = _("{n} structure lost, {left} left", n=lost, left=crew.structure)
            if text := dotted(worn if lost > 0 else "", _("wrecked") if crew.wrecked else ""):
                name = labelled(side_name(fight.side(side)), local(crew.vehicle.name))
                lines.append(SummaryLine(name, text, side == CYBORGS))
        return [SummarySection(_("Vehicles"), "foe", tuple(lines))]

    def perils(self, id_: str) -> Sequence[Badge]:
        book = self.arena.book
        figure = self.arena.figures[id_]
        return condition.urgent(book, figure) if "dying" in figure.states else ()

    def wounds(self, id_: str) -> list[str]:
        suffered = [hurt for fact in self.facts for who, hurt in injuries_in(fact) if who.id == id_]
        damage = sum(injury.damage for injury in suffered)
        wounds = {
            injury.location.id: names.wound(injury.location, injury.wound, injury.humanoid)
            for injury in suffered
            if injury.location and injury.wound
        }
        return [injuries.points(damage) if damage else "", *wounds.values()]

    def spent(self, ids: Collection[str]) -> list[str]:
        fired: Counter[str] = Counter()
        for fact in self.facts:
            if isinstance(fact, Attacked | ShotAtVehicle) and fact.attacker.id in ids:
                rounds = fact.rounds if isinstance(fact, Attacked) else len(fact.shots)
                if self._has_a_magazine(fact):
                    fired[names.weapon_called(fact.weapon, fact.weapon_name)] += rounds
        return [
            ngettext("{n} shot ({weapon})", "{n} shots ({weapon})", rounds, weapon=weapon)
            for weapon, rounds in fired.items()
        ]

    def _has_a_magazine(self, fact: Attacked | ShotAtVehicle) -> bool:
        """The weapon may have changed hands since, or be known only from the catalogue."""
        carried = (weapon for figure in self.arena.figures.values() for weapon in figure.weapons)
        known = (*carried, *self.arena.book.weapons.values())
        return any(weapon.magazine for weapon in known if weapon.name == fact.weapon_name)
