"""Above the sides of a chase: the track, and each side's vehicle, driver and manoeuvres."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.fight.chase import ChasePresenter
from cyborg_gui.games.cyborg.views.chase.track import ChaseTrack
from cyborg_gui.ui.kit.buttons import Segments, button, icon_button, with_menu
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Abreast, Panel, column, holder, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.kit.tiles import Gauge

_ROOMY = 230
"""The least width of a crew's panel that has room for the words of its button."""


class ChaseBoard(Panel):
    def __init__(self, chase: ChasePresenter, to_fight: QWidget) -> None:
        self._chase = chase
        self.mode = Segments({False: _("In vehicles"), True: _("On foot")}, "chip")
        self.mode.edited.connect(chase.set_on_foot)
        self.narrow = CheckField(_("Narrow road"))
        self.narrow.edited.connect(chase.set_narrow)
        self.track = ChaseTrack()
        self.track.picked.connect(chase.move_quarry)
        self.crews = {side: _CrewPanel(chase, side) for side in chase.SIDE_TONES}
        swap = icon_button("swap", _("Swap roles"), chase.swap_roles)
        super().__init__(
            Abreast(self.mode, (row(self.narrow, STRETCH, swap), 1), to_fight),
            self.track,
            Abreast(*((crew, 1) for crew in self.crews.values())),
            gap=3,
            margin=6,
        )

    def refresh(self) -> None:
        state = self._chase.state
        self.mode.show_value(state.on_foot)
        self.narrow.show_value(state.narrow)
        self.narrow.setVisible(not state.on_foot)
        self.track.show_picture(self._chase.track())
        for crew in self.crews.values():
            crew.refresh()


class _CrewPanel(Panel):
    def __init__(self, chase: ChasePresenter, side: str) -> None:
        self._chase = chase
        self._side = side
        self._role = heading("", chase.SIDE_TONES[side])
        self.vehicle = ChoiceField(name=_("Vehicle"))
        self.vehicle.edited.connect(partial(chase.set_vehicle, side))
        self.leader = ChoiceField(name=_("Driver"))
        self.leader.edited.connect(partial(chase.set_leader, side))
        for box in (self.vehicle, self.leader):
            box.setMinimumWidth(px(70))
        self.structure = NumberField(0, chase.MOST_STRUCTURE, _("Structure"))
        self.structure.setFixedWidth(px(46))
        self.structure.edited.connect(partial(chase.set_structure, side))
        self._gauge = Gauge()
        self._traits = ElidedLabel("", "muted", font(12))
        self._chance = Label(face=font(17, title=True))
        self.manoeuvres = with_menu(
            button(_("Manoeuvre…"), role="chip"),
            lambda menu: fill_menu(menu, chase.manoeuvre_menu(side)),
        )
        self.manoeuvres.setAccessibleName(_("Manoeuvre…"))
        self.manoeuvres.setToolTip(tip(_("Manoeuvre…")))
        self._hull = holder(
            row(self.structure, (column(self._gauge, self._traits, gap=1), 1), gap=6)
        )
        super().__init__(
            row(self._role, self._chance, STRETCH, self.manoeuvres, gap=4),
            row((self.vehicle, 1), (self.leader, 1), gap=4),
            self._hull,
            role="card",
            gap=3,
            margin=5,
        )
        self.setMinimumWidth(px(170))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.manoeuvres.setText(_("Manoeuvre…") if self.width() >= px(_ROOMY) else "…")

    def refresh(self) -> None:
        crew = self._chase.crew(self._side)
        self._role.setText(crew.role.upper())
        for box, choice in ((self.vehicle, crew.vehicle), (self.leader, crew.leader)):
            box.offer(choice.options)
            box.show_value(choice.value)
        self._chance.setText(crew.chance)
        self.structure.show_value(crew.structure)
        self._gauge.show_share(crew.structure_share)
        self._traits.setText(crew.vehicle_traits)
        self._traits.set_tone("bad" if crew.wrecked else "muted")
        for part in (self.vehicle, self._hull, self.manoeuvres):
            part.setVisible(not self._chase.state.on_foot)
        self.manoeuvres.setEnabled(self._chase.may_manoeuvre())
