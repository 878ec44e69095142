"""A figure's health, wounds, states and conditions, all open to the GM's hand."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.book import Poison
from cyborg_gui.games.cyborg.rules.fighters import Condition, Cyborg, Fighter, with_condition
from cyborg_gui.games.cyborg.rules.wounds import LOCATIONS, wounds_possible
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.figure import care, menus, popovers
from cyborg_gui.games.cyborg.wording import condition, names
from cyborg_gui.ui.kit.body_diagram import BodyDiagram
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, pop_menu, submenu, with_menu
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import Label, heading, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, row, titled
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.kit.tiles import Gauge
from cyborg_gui.ui.session import Session


class BodyPanel(Panel):
    edited = Signal(object)

    def __init__(self, session: Session) -> None:
        self._campaign = session.campaign
        self._form = form = Form[Fighter](lambda fighter, _field: self.edited.emit(fighter))
        self.health = form.attribute(NumberField(*limits.HEALTH, _("Health")), "health")
        self.max_health = form.attribute(
            NumberField(*limits.MAX_HEALTH, _("Maximum health")), "max_health"
        )
        for field in (self.health, self.max_health):
            field.setFont(font(20, title=True))
            field.setFixedWidth(px(56))
        self._turns = titled(
            _("Turns left to live"),
            form.bind(
                NumberField(1, 99),
                lambda f: f.turns_left or 1,
                lambda f, n: replace(f, turns_left=n),
            ),
        )
        self._gauge, self._troubles = Gauge(), Slot()
        self.diagram = BodyDiagram(_("Wounds"), 160)
        self.diagram.part_clicked.connect(self._offer_wounds)
        hurt = button(_("Damage…"), lambda: popovers.ask_damage(session, hurt, [form.value]))
        heal = button(_("Heal…"), lambda: popovers.ask_healing(session, heal, [form.value]))
        aid = button(
            _("First aid…"),
            lambda: care.ask_first_aid(
                session, aid, [c for c in self._campaign.all(Cyborg) if c.in_service], [form.value]
            ),
        )
        poison = button(_("Poison…"), lambda: care.ask_poison(session, poison, [form.value]))
        self.states = with_menu(button(_("State"), picture="edit"), self._fill_menu)
        super().__init__(
            row(
                heading(_("Health")),
                STRETCH,
                self.health,
                Label("/", "muted"),
                self.max_health,
                gap=5,
            ),
            self._gauge,
            (row(self.diagram, (column(self._troubles, self._turns, STRETCH), 1), gap=12), 1),
            column(row(hurt, heal, self.states, gap=5), row(aid, poison, gap=5), gap=5),
        )

    def show_value(self, value: Fighter) -> None:
        self._form.show(value)
        self._gauge.show_share(value.vigour)
        self._turns.setVisible("dying" in value.states)
        self.diagram.setVisible(value.humanoid)
        self.diagram.show_wounds({part: wound == "severed" for part, wound in value.wounds.items()})
        lasting = condition.badges(book_of(self._campaign), replace(value, conditions=()))
        if value.treated_on == day_of(self._campaign.info.time):
            lasting.append((_("treated today"), "muted"))
        if self._troubles.is_stale((lasting, value.conditions, value.doses)):
            lines: list[Item] = [
                Label(capitalised(text), tone, wrap=True) for text, tone in lasting
            ]
            lines += [
                row(
                    (self._chip(each), 1),
                    icon_button("close", _("Lift"), partial(self._swap, each, None)),
                    gap=0,
                )
                for each in value.conditions
            ]
            for dose in () if value.dead else value.doses:
                antidote = shortened(_("Antidote ({poison})", poison=local(dose.poison.name)), 24)
                lines.append(button(antidote, partial(self._cure, dose.poison), "chip"))
            self._troubles.fill(column(*lines or [Label(_("No wound"), "muted")], gap=5))

    def _chip(self, which: Condition) -> QWidget:
        chip = button(shortened(names.condition(which), 24), role="chip")
        chip.setMinimumWidth(px(40))
        chip.clicked.connect(
            lambda: popovers.ask_condition(chip, partial(self._swap, which), which)
        )
        return chip

    def _cure(self, poison: Poison) -> None:
        by_hand.give_antidote(self._campaign, self._form.value, poison)

    def _swap(self, old: Condition | None, new: Condition | None) -> None:
        self.edited.emit(with_condition(self._form.value, new, instead_of=old))

    def _fill_menu(self, menu: QMenu) -> None:
        entry(
            menu,
            _("Add a condition…"),
            lambda: popovers.ask_condition(self.states, partial(self._swap, None)),
        )
        menus.fill_wounds(submenu(menu, _("Wounds")), self._form.value, self.edited.emit)
        menu.addSeparator()
        menus.fill_states(menu, self._form.value, self.edited.emit)

    def _offer_wounds(self, part: str, at: QPoint) -> None:
        place = next(place for place in LOCATIONS if place.id == part)
        fighter, save = self._form.value, self.edited.emit
        if wounds_possible(place):
            pop_menu(self, lambda menu: menus.fill_location(menu, fighter, place, save), at)
        else:
            pop_menu(self, lambda menu: menus.fill_states(menu, fighter, save), at)
