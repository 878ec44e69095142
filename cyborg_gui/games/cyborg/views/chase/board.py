"""Above the sides of a chase: the track, and each side's vehicle, driver and manoeuvres."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.engine.fight import FOES
from cyborg_gui.games.cyborg.play.actions import Drive
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import chase, orders
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield
from cyborg_gui.games.cyborg.views.chase.track import Track
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.games.cyborg.wording.chases import IRREGULAR, MANOEUVRES
from cyborg_gui.ui.kit.buttons import Segments, button, entry, icon_button, with_menu
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, column, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.kit.tiles import Gauge
from cyborg_gui.ui.session import Session


class Board(Panel):
    arena: Battlefield

    def __init__(self, session: Session, to_fight: QWidget) -> None:
        self.session = session
        self.mode = Segments({False: _("In vehicles"), True: _("On foot")}, "chip")
        self.mode.edited.connect(self.does(chase.set_on_foot))
        self.narrow = CheckField(_("Narrow road"))
        self.narrow.edited.connect(self.does(chase.set_road))
        self.track = Track()
        self.track.picked.connect(self.does(chase.set_gap))
        self.crews = {side: _CrewPanel(self, side) for side in (CYBORGS, FOES)}
        swap = icon_button("swap", _("Swap roles"), self.does(chase.swap_roles))
        super().__init__(
            row(self.mode, self.narrow, STRETCH, swap, to_fight),
            self.track,
            row(*((crew, 1) for crew in self.crews.values())),
            gap=6,
            margin=8,
        )

    def does(self, rule: Callable[..., None], *given: object) -> Callable[..., None]:
        def slot(*values: object) -> None:
            FIGHTS.move(self.session.campaign, self.arena.fight.id, rule, *given, *values)

        return slot

    def show_field(self, arena: Battlefield) -> None:
        self.arena = arena
        assert arena.fight.chase is not None
        self.mode.show_value(arena.fight.chase.on_foot)
        self.narrow.show_value(arena.fight.chase.narrow)
        self.narrow.setVisible(not arena.fight.chase.on_foot)
        self.track.show_chase(arena.fight.chase)
        for crew in self.crews.values():
            crew.refresh()


class _CrewPanel(Panel):
    def __init__(self, board: Board, side: str) -> None:
        self._board, self._side = board, side
        self._role = heading("", "accent" if side == CYBORGS else "foe")
        self.vehicle, self.leader = ChoiceField(name=_("Vehicle")), ChoiceField(name=_("Driver"))
        self.vehicle.edited.connect(
            lambda id_: board.does(chase.set_vehicle, side)(self._vehicles[id_])
        )
        self.leader.edited.connect(board.does(chase.set_leader, side))
        self.structure = NumberField(0, 999, _("Structure"))
        self.structure.setFixedWidth(px(46))
        self.structure.edited.connect(board.does(chase.set_structure, side))
        self._gauge, self._figures = Gauge(), ElidedLabel("", "muted", font(12))
        self._chance = Label(face=font(17, title=True))
        self.manoeuvres = with_menu(button(_("Manoeuvre…"), role="chip"), self._fill_menu)
        self._hull = holder(
            row(self.structure, (column(self._gauge, self._figures, gap=1), 1), gap=6)
        )
        for box in (self.vehicle, self.leader):
            box.setMinimumWidth(px(70))
        super().__init__(
            Flow(self._role, self._chance, self.manoeuvres, gap=8),
            row((self.vehicle, 1), (self.leader, 1), gap=4),
            self._hull,
            role="card",
            gap=4,
            margin=7,
        )

    def refresh(self) -> None:
        arena, side = self._board.arena, self._side
        assert arena.fight.chase is not None
        on_foot, crew = arena.fight.chase.on_foot, arena.fight.chase.crews[side]
        vehicle, leader = crew.vehicle, orders.leader(arena, side)
        self._role.setText(
            (_("Pursuer") if side == arena.fight.chase.pursuer else _("Quarry")).upper()
        )
        self._vehicles = arena.book.vehicles | {
            vehicle.id: arena.book.vehicles.get(vehicle.id, vehicle)
        }
        self.vehicle.offer({id_: local(each.name) for id_, each in self._vehicles.items()})
        self.vehicle.show_value(vehicle.id)
        self.leader.offer({id_: local(arena.figures[id_].name) for id_ in arena.members(side)})
        self.leader.show_value(leader)
        chance = chase.leading_chance(arena, side) if leader else 0
        self._chance.setText(
            "" if not leader else _("speed {n}", n=chance) if on_foot else percent(chance)
        )
        self.structure.show_value(crew.structure)
        self._gauge.show_share(crew.structure / max(1, vehicle.structure))
        self._figures.setText(
            dotted(_("wrecked") if crew.wrecked else "", names.vehicle_figures(vehicle))
        )
        self._figures.set_tone("bad" if crew.wrecked else "muted")
        for part in (self.vehicle, self._hull, self.manoeuvres):
            part.setVisible(not on_foot)
        self.manoeuvres.setEnabled(arena.fight.status == "running" and chase.is_ready(arena))

    def _fill_menu(self, menu: QMenu) -> None:
        arena, start = self._board.arena, self._board.session.referee.start
        for manoeuvre, name in MANOEUVRES.items():
            why = chase.irregular(arena, self._side, manoeuvre)
            text = capitalised(_(name)) + (f" ({_(IRREGULAR[why])})" if why else "")
            entry(menu, text, partial(start, Drive(arena.fight.id, self._side, manoeuvre)))
        menu.addSeparator()
        entry(menu, _("An accident"), partial(start, Drive(arena.fight.id, self._side)))
