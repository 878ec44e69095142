"""A figure's health, wounds, states and conditions, all of which the GM can set by hand."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.fields.figures import HEALTH, MAX_HEALTH, TURNS_LEFT
from cyborg_gui.games.cyborg.presenters.figure.body import BodyPresenter, state_menu, wound_menu
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.figure import popovers
from cyborg_gui.ui.kit.body_diagram import BodyDiagram
from cyborg_gui.ui.kit.buttons import button, entry, pop_menu, submenu, with_menu
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.kit.tiles import Gauge
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.figure_forms import FigurePanel


class BodyPanel(FigurePanel[Fighter]):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._presenter = BodyPresenter(session.campaign, self.save)
        self._form = form = FieldForm[Book, Fighter](partial(book_of, session.campaign), self.save)
        self.health = form.relative(HEALTH)
        self.max_health = form.relative(MAX_HEALTH)
        for field in (self.health, self.max_health):
            field.setFont(font(20, title=True))
            field.setFixedWidth(px(56))
        self._turns = form.titled(TURNS_LEFT)
        self._gauge = Gauge()
        self._troubles = GridView(self._presenter, _("State"), row_height=20, whole=True)
        self._troubles.pressed_cell.connect(self._edit_condition)
        self.diagram = BodyDiagram(_("Wounds"), 160)
        self.diagram.part_clicked.connect(self._offer_wounds)
        hurt = button(_("Damage…"), lambda: popovers.ask_damage(session, hurt, [form.value]))
        heal = button(_("Heal by hand…"), lambda: popovers.ask_healing(session, heal, [form.value]))
        aid = button(_("Care…"), lambda: self._ask_first_aid(aid))
        poison = button(_("Poison…"), lambda: popovers.ask_poison(session, poison, [form.value]))
        self.states = with_menu(button(_("State"), picture="edit"), self._fill_menu)
        health = self.health, Label("/", "muted"), self.max_health
        super().__init__(
            row(heading(_("Health")), STRETCH, *health, gap=5),
            self._gauge,
            (row(self.diagram, (column(self._troubles, self._turns, STRETCH), 1)), 1),
            column(row(hurt, aid, self.states, gap=5), row(heal, poison, gap=5), gap=5),
        )

    def show_value(self, value: Fighter) -> None:
        self._form.show(value)
        self._presenter.show(value)
        self._troubles.refresh()
        self._gauge.show_share(value.vigour)
        self._turns.setVisible(self._presenter.is_dying)
        self.diagram.setVisible(value.humanoid)
        self.diagram.show_wounds(self._presenter.hurt_parts)

    def _ask_first_aid(self, anchor: QWidget) -> None:
        popovers.ask_first_aid(self._session, anchor, self._presenter.healers, [self._form.value])

    def _edit_condition(self, row: int, column: int) -> None:
        if old := self._presenter.condition_to_edit(row, column):
            replace_it = partial(self._presenter.set_condition, instead_of=old)
            popovers.ask_condition(self._troubles, [self._form.value], replace_it, old)

    def _fill_menu(self, menu: QMenu) -> None:
        ask = partial(
            popovers.ask_condition, self.states, [self._form.value], self._presenter.set_condition
        )
        entry(menu, _("Add a condition…"), ask)
        fill_menu(submenu(menu, _("Wounds")), wound_menu(self._form.value, self.save))
        menu.addSeparator()
        fill_menu(menu, state_menu(self._form.value, self.save))

    def _offer_wounds(self, part: str, at: QPoint) -> None:
        pop_menu(self, lambda menu: fill_menu(menu, self._presenter.part_menu(part)), at)
