"""A figure's zones, armour, breath, balance and malaise, all open to the GM's hand."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, number, signed
from cyborg_gui.engine.silhouette import part_of
from cyborg_gui.games.simulacres.game import GAME
from cyborg_gui.games.simulacres.rules import body, limits, sheet
from cyborg_gui.games.simulacres.rules.beings import Being, wearing
from cyborg_gui.games.simulacres.rules.book import ZONES, Book, Formula, Zone
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure import menus, popovers
from cyborg_gui.games.simulacres.wording import condition, names, overviews
from cyborg_gui.ui.kit.body_diagram import BodyDiagram
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, pop_menu, with_menu
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.choices import figures_at_hand
from cyborg_gui.ui.session import Session


def _narrow(field: NumberField) -> NumberField:
    field.setMinimumWidth(0)
    field.setFixedWidth(px(38))
    return field


class BodyPanel(Panel):
    """``in_play``: unlike an entry of the bestiary, it can be hurt."""

    edited = Signal(object)

    def __init__(self, session: Session, in_play: bool = True) -> None:
        self._session, self._in_play = session, in_play
        self._form = form = Form[Being](lambda being, _key: self.edited.emit(being))
        self.diagram = BodyDiagram(_("Wounds"), 168)
        self.diagram.part_clicked.connect(
            lambda part, at: self._offer(next(z for z in ZONES if part_of(z) == part), at)
        )
        self._rows: dict[str, tuple[QWidget, Label]] = {
            key: self._row(key) for key in (*ZONES, "pool", "ps", "ep")
        }
        self._troubles = Slot()
        shield = form.attribute(
            ChoiceField(options(names.SHIELD_NAMES), capitalised(_("shield"))), "shield"
        )
        wear = with_menu(button(_("Wear…"), role="quiet"), self._fill_armour)
        hurt = button(_("Damage…"), lambda: popovers.ask_harm(session, hurt, [form.value]))
        treat = button(_("Care…"), lambda: self._treat(treat, ""))
        poison = button(
            _("Poison…"), lambda: popovers.ask_affliction(session, poison, [form.value])
        )
        states = with_menu(
            icon_button("edit", _("State"), role=""),
            lambda menu: menus.fill_states(menu, self._book, form.value, self.edited.emit),
        )
        heads = row(STRETCH, caption("PV"), caption(""), caption(_("Armour")), gap=14)
        zones = column(heads, *(self._rows[key][0] for key in (*ZONES, "pool")), STRETCH, gap=2)
        super().__init__(
            row(heading(_("Health")), STRETCH, wear),
            row(self.diagram, (zones, 1), gap=6),
            row(self._rows["ps"][0], self._rows["ep"][0], (shield, 1), gap=4),
            self._troubles,
            *([row(hurt, treat, poison, states, gap=4)] if in_play else []),
            STRETCH,
            gap=6,
        )

    @property
    def _book(self) -> Book:
        return book_of(self._session.campaign)

    def _row(self, key: Any) -> tuple[QWidget, Label]:
        reserve = key in ("ps", "ep")
        name = key.upper() if reserve else capitalised(names.zone(key))
        left = _narrow(NumberField(*(limits.LOSS if reserve else limits.PV), name))
        read: Any = getattr(body, key) if reserve else partial(body.pv, zone=key)
        self._form.bind(left, read, lambda being, n: body.with_points(being, key, n))
        left.setEnabled(self._in_play)
        most = Label(tone="muted")
        most.setFixedWidth(px(24))
        if reserve:
            return holder(row(Label(name, face=font(bold=True)), left, most, gap=4)), most
        armour = self._form.item(
            _narrow(NumberField(*limits.PROTECTION, f"{_('Armour')} ({name})", "–")),
            "armour",
            "torso" if key == "pool" else key,
        )
        return holder(row((ElidedLabel(name), 1), left, most, armour, gap=3)), most

    def show_value(self, value: Being) -> None:
        book = self._book
        self._form.show(value)
        left = body.all_zones(book, value)
        for key, (line, most) in self._rows.items():
            if key in ("ps", "ep"):
                most.setText(f"/ {sheet.reserve(value, key)}")
            else:
                line.setVisible(key in left)
        for zone in left:
            self._rows[zone][0].setEnabled(not value.wound(zone).lost)
            self._rows[zone][1].setText(f"/ {body.max_pv(value, zone)}")
        zoned = [zone for zone in left if zone != "pool"]
        self.diagram.setVisible(bool(zoned))
        self.diagram.show_wounds(
            {
                part_of(z): bool(value.wound(z).lost)
                for z in zoned
                if value.wound(z).lost or body.pv(value, z) <= 0
            },
            {part_of(z) for z in zoned if value.wound(z).taken},
            {part_of(z): number(body.pv(value, z)) for z in zoned if not value.wound(z).lost},
        )
        lines = self._lines(book, value)
        if self._troubles.is_stale(lines):
            self._troubles.fill(
                column(
                    *(Label(capitalised(text), tone, font(12), wrap=True) for text, tone in lines),
                    gap=2,
                )
            )

    def _lines(self, book: Book, being: Being) -> list[tuple[str, str]]:
        lines, ticked = [], body.boxes(book, being)
        if not body.pooled(book, being):
            boxes = (
                f"[{box}]" if n == ticked else box
                for n, box in enumerate([*map(number, sheet.build(being).boxes), _("coma")], 1)
            )
            malaise = f"{_('malaise')} {number(body.malaise(book, being))}   ({'  '.join(boxes)})"
            lines.append((malaise, "warning" if ticked else "muted"))
        if hindrance := sheet.hindrance(being, Formula()):
            lines.append(
                (
                    _(
                        "hindrance {penalty} (burden {n})",
                        penalty=signed(hindrance),
                        n=sheet.burden(being),
                    ),
                    "warning",
                )
            )
        if earlier := condition.set_aside(book, being):
            lines.append((earlier, "warning"))
        lines += [(names.states([state]), "bad") for state in body.states(book, being)]
        for zone in body.all_zones(book, being):
            if state := condition.zone_state(being, zone):
                lines.append(
                    (
                        labelled(names.zone(zone), state),
                        "bad" if being.wound(zone).clock else "muted",
                    )
                )
        lines += [
            (f"{local(each.name)} {signed(each.penalty)}", "warning")
            for each in being.health.ailments
        ]
        return lines + [
            (_("{n} EP due after a day of rest", n=being.health.ep_due), "good")
        ] * bool(being.health.ep_due)

    def _fill_armour(self, menu: QMenu) -> None:
        being = self._form.value
        for armour in self._book.armours.values():
            entry(
                menu,
                dotted(local(armour.name), overviews.describe(armour)),
                partial(self.edited.emit, wearing(being, armour)),
            )
        entry(menu, _("No armour"), partial(self.edited.emit, replace(being, armour={})))

    def _treat(self, anchor: QWidget, zone: str) -> None:
        healers = list(figures_at_hand(self._session.campaign, GAME.rules).values())
        popovers.ask_care(self._session, anchor, healers, [self._form.value], zone)

    def _offer(self, zone: Zone, at: QPoint) -> None:
        def fill(menu: QMenu) -> None:
            entry(menu, _("Care…"), partial(self._treat, self.diagram, zone))
            entry(
                menu,
                _("Damage…"),
                partial(popovers.ask_harm, self._session, self.diagram, [self._form.value], zone),
            )
            menu.addSeparator()
            menus.fill_zone(menu, self._form.value, zone, self.edited.emit)

        if self._in_play:
            pop_menu(self, fill, at)
