"""A chase: a fight with a gap and two crews in place of phases."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.engine.fight import FOES
from cyborg_gui.games.cyborg.play.actions import Drive
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.fight.tracker import PhasePresenter
from cyborg_gui.games.cyborg.rules import chase, orders, pursuit
from cyborg_gui.games.cyborg.rules.book import Vehicle
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Chase, Gap
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.games.cyborg.wording.chases import GAPS, IRREGULAR, MANOEUVRES
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import ChoiceInput
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, PlainMenu
from cyborg_gui.ui.presenters.shortcuts import for_this_keyboard


class TrackPicture(Struct, frozen=True):
    """The pursuer stands at the first stop, and the quarry at the one of the gap."""

    stops: tuple[str, ...]
    quarry_at: int
    pursuer_tone: str
    quarry_tone: str
    icon: str


class CrewText(Struct, frozen=True):
    role: str
    vehicle: ChoiceInput
    leader: ChoiceInput
    chance: str
    """The leader's, to drive or to run."""
    structure: int
    structure_share: float
    vehicle_traits: str
    wrecked: bool


class ChasePresenter(PhasePresenter):
    SIDE_TONES = {CYBORGS: "accent", FOES: "foe"}
    MOST_STRUCTURE = 999

    def __init__(self, campaign: Campaign, referee: Referee, notify: Callable[[str], None]) -> None:
        super().__init__(campaign, referee)
        self._notify = notify

    @property
    def state(self) -> Chase:
        assert self.arena.fight.chase is not None
        return self.arena.fight.chase

    @property
    def _id(self) -> str:
        return self.arena.fight.id

    def go_on(self) -> None:
        if not chase.is_ready(self.arena):
            self._notify(_("Each side needs someone in it."))
            return
        if self.is_over():
            self._notify(
                for_this_keyboard(_("This chase was already decided. Ctrl+Z takes the turn back."))
            )
        self.referee.start(Drive(self._id))

    def go_on_words(self) -> str:
        return _("Roll the turn")

    def is_over(self) -> bool:
        return chase.is_decided(self.arena)

    def surprise(self) -> None:
        return None

    def setup_advice(self) -> str:
        return ""

    def track(self) -> TrackPicture:
        state = self.state
        gaps = self._gaps()
        return TrackPicture(
            tuple(capitalised(_(GAPS[gap])) for gap in gaps),
            gaps.index(state.gap),
            self.SIDE_TONES[state.pursuer],
            self.SIDE_TONES[chase.other_side(state.pursuer)],
            "runner" if state.on_foot else "chase",
        )

    def crew(self, side: str) -> CrewText:
        arena = self.arena
        crew = self.state.crews[side]
        leader = orders.leader(arena, side)
        vehicles = {id_: local(each.name) for id_, each in self._vehicles(side).items()}
        members = {id_: local(arena.figures[id_].name) for id_ in arena.members(side)}
        return CrewText(
            _("Pursuer") if side == self.state.pursuer else _("Quarry"),
            ChoiceInput(crew.vehicle.id, vehicles),
            ChoiceInput(leader, members),
            self._chance(side) if leader else "",
            crew.structure,
            crew.structure / max(1, crew.vehicle.structure),
            dotted(_("wrecked") if crew.wrecked else "", names.vehicle_scores(crew.vehicle)),
            crew.wrecked,
        )

    def may_manoeuvre(self) -> bool:
        return self.running and chase.is_ready(self.arena)

    def manoeuvre_menu(self, side: str) -> PlainMenu:
        """One that the book would not allow says why, and the GM may try it all the same."""
        entries = []
        for manoeuvre, name in MANOEUVRES.items():
            text = capitalised(_(name))
            if why := chase.irregular(self.arena, side, manoeuvre):
                text += f" ({_(IRREGULAR[why])})"
            drive = Drive(self._id, side, manoeuvre)
            entries.append(MenuEntry(text, partial(self.referee.start, drive)))
        accident = MenuEntry(_("An accident"), partial(self.referee.start, Drive(self._id, side)))
        return [*entries, SEPARATOR, accident]

    def move_quarry(self, stop: int) -> None:
        gaps = self._gaps()
        if 0 <= stop < len(gaps) and gaps[stop] != self.state.gap:
            FIGHTS.move(self.campaign, self._id, chase.set_gap, gaps[stop])

    def set_on_foot(self, on_foot: bool) -> None:
        FIGHTS.move(self.campaign, self._id, chase.set_on_foot, on_foot)

    def set_narrow(self, narrow: bool) -> None:
        FIGHTS.move(self.campaign, self._id, chase.set_road, narrow)

    def swap_roles(self) -> None:
        FIGHTS.move(self.campaign, self._id, chase.swap_roles)

    def set_vehicle(self, side: str, id_: str) -> None:
        FIGHTS.move(self.campaign, self._id, chase.set_vehicle, side, self._vehicles(side)[id_])

    def set_leader(self, side: str, id_: str) -> None:
        FIGHTS.move(self.campaign, self._id, chase.set_leader, side, id_)

    def set_structure(self, side: str, structure: int) -> None:
        FIGHTS.move(self.campaign, self._id, chase.set_structure, side, structure)

    def turn_to_fight(self) -> None:
        FIGHTS.move(self.campaign, self._id, chase.turn_to_fight)

    def _gaps(self) -> list[Gap]:
        return list(pursuit.track(self.state.on_foot))

    def _chance(self, side: str) -> str:
        chance = chase.leading_chance(self.arena, side)
        return _("speed {n}", n=chance) if self.state.on_foot else percent(chance)

    def _vehicles(self, side: str) -> dict[str, Vehicle]:
        """The book's, and the crew's own if it has since been deleted from the book."""
        vehicles = dict(self.arena.book.vehicles)
        driven = self.state.crews[side].vehicle
        vehicles.setdefault(driven.id, driven)
        return vehicles
