"""A figure's zones, armour, breath, balance and malaise, all of which the GM can set by hand."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fields import Number
from cyborg_gui.games.simulacres.fields.figures import EP_LEFT, PS_LEFT, SHIELD
from cyborg_gui.games.simulacres.game import GAME
from cyborg_gui.games.simulacres.presenters.figure import body, menus
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure import popovers
from cyborg_gui.ui.kit.body_diagram import BodyDiagram
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, pop_menu, with_menu
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.choices import figures_at_hand
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.figure_forms import FigurePanel


class BodyPanel(FigurePanel[Being]):
    """``in_play``: unlike an entry of the bestiary, the figure can be hurt."""

    def __init__(self, session: Session, in_play: bool = True) -> None:
        self._session = session
        self._in_play = in_play
        self._form = form = FieldForm[Book, Being](partial(book_of, session.campaign), self.save)
        self.diagram = BodyDiagram(_("Wounds"), 168)
        self.diagram.part_clicked.connect(self._offer_for_part)
        self._zones = body.ZoneGrid(self.save, in_play)
        self._zone_view = GridView(self._zones, _("Health"), row_height=28, whole=True)
        self._troubles = body.TroubleList()
        self._trouble_view = GridView(self._troubles, _("State"), row_height=16, whole=True)
        self._trouble_view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._full_reserves: list[Label] = []
        wear = with_menu(
            button(_("Wear…"), role="quiet"),
            lambda menu: fill_menu(menu, menus.armour_menu(form.book, form.value, self.save)),
        )
        super().__init__(
            row(heading(_("Health")), STRETCH, wear),
            row(self.diagram, (column(self._zone_view, STRETCH), 1), gap=0),
            row(self._reserve(PS_LEFT), self._reserve(EP_LEFT), (form.choice(SHIELD), 1), gap=4),
            self._trouble_view,
            *([self._buttons()] if in_play else []),
            STRETCH,
            gap=6,
        )

    def _reserve(self, field: Number[Book, Being]) -> QLayout:
        left = self._form.relative(field)
        left.setFixedWidth(px(38))
        left.setEnabled(self._in_play)
        full = Label(tone="muted")
        full.setFixedWidth(px(24))
        self._full_reserves.append(full)
        return row(Label(field.label, face=font(bold=True)), left, full, gap=4)

    def _buttons(self) -> QLayout:
        session = self._session
        form = self._form
        hurt = button(_("Damage…"), lambda: popovers.ask_harm(session, hurt, [form.value]))
        treat = button(_("Care…"), lambda: self._treat(treat))
        poison = button(
            _("Poison…"), lambda: popovers.ask_affliction(session, poison, [form.value])
        )
        states = with_menu(icon_button("edit", _("State"), role=""), self._offer_states)
        return row(hurt, treat, poison, states, gap=4)

    def _offer_states(self, menu: QMenu) -> None:
        being = self._form.value
        fill_menu(menu, menus.state_menu(self._form.book, being, self.save))
        menu.addSeparator()
        add = partial(popovers.ask_condition, self._session, self._zone_view, [being])
        entry(menu, _("Add a condition…"), add)
        fill_menu(menu, menus.ailment_entries(being, self.save))

    def show_value(self, value: Being) -> None:
        self._form.show(value)
        book = self._form.book
        self._zones.show(book, value)
        self._zone_view.refresh()
        self._troubles.show(book, value)
        self._trouble_view.refresh()
        for label, full in zip(self._full_reserves, body.full_reserves(value), strict=True):
            label.setText(f"/ {full}")
        drawn = body.diagram(book, value)
        self.diagram.setVisible(drawn is not None)
        if drawn:
            self.diagram.show_wounds(drawn.out_of_use, drawn.hurt, drawn.points)

    def _treat(self, anchor: QWidget, zone: str = "") -> None:
        healers = list(figures_at_hand(self._session.campaign, GAME.rules).values())
        popovers.ask_care(self._session, anchor, healers, [self._form.value], zone)

    def _offer_for_part(self, part: str, at: QPoint) -> None:
        zone = body.zone_of(part)
        being = self._form.value

        def fill(menu: QMenu) -> None:
            entry(menu, _("Care…"), partial(self._treat, self.diagram, zone))
            hurt = partial(popovers.ask_harm, self._session, self.diagram, [being], zone)
            entry(menu, _("Damage…"), hurt)
            menu.addSeparator()
            fill_menu(menu, menus.zone_menu(being, zone, self.save))

        if self._in_play:
            pop_menu(self, fill, at)
