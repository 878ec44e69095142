"""A figure's monitors, armour, Edge and Anarchy points."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QMenu

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.play.actions import Bleed
from cyborg_gui.games.anarchy.play.fights import do
from cyborg_gui.games.anarchy.rules import damage, deeds, limits, sheet
from cyborg_gui.games.anarchy.rules.book import MONITORS, Book, Monitor
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Fighter
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.harm import ask_harm
from cyborg_gui.games.anarchy.views.figure.monitor import MonitorBoxes
from cyborg_gui.games.anarchy.wording import condition, names, overviews
from cyborg_gui.ui.kit.buttons import button, entry, icon_button, with_menu
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, column, grid, holder, row, titled
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session


class ConditionPanel(Panel):
    edited = Signal(object)

    def __init__(self, session: Session, in_play: bool = True, runner: bool = False) -> None:
        super().__init__()
        self._session = session
        self._form = form = Form[Any](lambda fighter, _key: self.edited.emit(fighter))
        self._state = ElidedLabel(face=font(bold=True))
        monitors = [self._monitor(each) for each in MONITORS] if in_play else []
        armour = form.attribute(NumberField(*limits.ARMOUR), "armour")
        self._wear = with_menu(icon_button("chevron", _("Choose an armour")), self._offer_armour)
        fields = [
            titled(_("Armour"), holder(row((armour, 1), self._wear, gap=0))),
            titled(
                _("Natural armour"),
                form.bind(
                    NumberField(*limits.ARMOUR),
                    lambda f: sheet.natural(self._book, f),
                    lambda f, n: replace(
                        f, natural_armour=max(0, n - sheet.metatype(self._book, f).armour)
                    ),
                ),
            ),
            titled(
                names.term_name("firewall"), form.attribute(NumberField(*limits.RANK), "firewall")
            ),
        ]
        armour.setAccessibleName(_("Armour worn"))
        if in_play:
            fields += [
                titled(
                    _("Armour left"),
                    form.bind(
                        NumberField(*limits.ARMOUR),
                        sheet.worn,
                        lambda f, n: replace(f, wear=max(0, f.armour - n)),
                    ),
                ),
                titled(
                    _("Edge left"),
                    form.bind(
                        NumberField(*limits.ATTRIBUTE),
                        lambda f: sheet.edge_left(self._book, f),
                        lambda f, n: replace(
                            f, edge_spent=max(0, sheet.attribute(self._book, f, "edge") - n)
                        ),
                    ),
                ),
            ]
        if runner and in_play:
            fields.append(
                titled(_("Anarchy"), form.attribute(NumberField(0, MOST_ANARCHY), "anarchy"))
            )
        harm = button(_("Damage…"), lambda: ask_harm(session, harm, [form.value]))
        self._dying = (
            button(
                _("Stabilise"),
                lambda: do(session.campaign, form.value.id, deeds.stabilise),
                "outline",
            ),
            button(_("A turn goes by"), lambda: session.referee.start(Bleed((form.value.id,)))),
        )
        sight = titled(_("Sight"), form.attribute(ChoiceField(options(names.SIGHT_NAMES)), "sight"))
        self._in_play = in_play
        self.setLayout(
            column(
                row(heading(_("Condition") if in_play else _("Protection")), STRETCH, self._state),
                *monitors,
                grid(fields, 3, 6),
                sight,
                *([Flow(harm, *self._dying)] if in_play else []),
                gap=6,
                margin=12,
            )
        )

    @property
    def _book(self) -> Book:
        return book_of(self._session.campaign)

    def _monitor(self, monitor: Monitor) -> QLayout:
        name = capitalised(_(names.MONITOR_NAMES[monitor]))
        boxes = self._form.bind(
            MonitorBoxes(labelled(_("Boxes"), name), "bad" if monitor == "physical" else "warning"),
            lambda f: (getattr(f, monitor), sheet.boxes(self._book, f, monitor)),
            lambda f, n: replace(f, **{monitor: n}),
        )
        taken = self._form.attribute(NumberField(*limits.DAMAGE, name), monitor)
        taken.setFixedWidth(px(40))
        return column(caption(name), row((boxes, 1), taken, gap=4), gap=0)

    def _offer_armour(self, menu: QMenu) -> None:
        for armour in self._book.armours.values():
            entry(
                menu,
                labelled(local(armour.name), overviews.describe(armour)),
                partial(self.edited.emit, replace(self._form.value, armour=armour.rating, wear=0)),
            )

    def show_value(self, value: Fighter) -> None:
        self._form.show(value)
        badges = condition.badges(self._book, value)
        self._state.setText(dotted(*(text for text, _tone in badges)))
        self._state.set_tone(badges[0][1] if badges else "muted")
        for each in self._dying if self._in_play else ():
            each.setVisible(damage.is_bleeding(self._book, value))
