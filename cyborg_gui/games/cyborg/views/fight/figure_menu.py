"""All that can be done with figures in a fight, other than an attack."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.cyborg.play import by_hand, moves
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.rules import cast, deeds
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Condition, Opponent, with_condition
from cyborg_gui.games.cyborg.views.fight.check_popover import ask_test
from cyborg_gui.games.cyborg.views.figure import care, menus, popovers
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import Command, entry, submenu
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


class FigureMenu:
    """Group moves apply to all the figures; the others to the first."""

    def __init__(
        self, session: Session, anchor: QWidget, field: Battlefield, ids: Sequence[str]
    ) -> None:
        self._session, self._campaign, self._anchor = session, session.campaign, anchor
        self._field, self._ids = field, tuple(ids)
        self._figures = [field.figures[id_] for id_ in ids]
        self._first, self._place = self._figures[0], field.places[ids[0]]

    def fill(self, menu: QMenu) -> None:
        if self._field.fight.status != "prepared":
            self._deeds(menu)
            menu.addSeparator()
        self._body(menu)
        menu.addSeparator()
        self._standing(menu)

    def _move(self, rule: Callable[..., None], *arguments: object) -> Command:
        return partial(moves.make_move, self._campaign, self._field.fight.id, rule, *arguments)

    def _deeds(self, menu: QMenu) -> None:
        session, field, ids = self._session, self._field, self._ids
        entry(
            menu,
            _("Has acted"),
            self._move(deeds.set_acted, ids, not self._place.acted),
            self._place.acted,
        )
        entry(
            menu, _("Test a stat or a skill…"), partial(ask_test, session, self._anchor, field, ids)
        )
        for text, skill in (
            (_("Hide (camouflage)"), "camouflage"),
            (_("Look for the hidden (spot)"), "spot"),
        ):
            entry(
                menu, text, partial(session.referee.start, Check(ids, skill, fight=field.fight.id))
            )
        if self._place.camouflaged:
            entry(menu, _("Leave its hiding place"), self._move(deeds.break_cover, ids))
        loot = submenu(menu, _("Pick up a weapon"))
        for owner, weapon in deeds.loot(field, ids[0]):
            text = dotted(
                names.weapon(weapon), names.ammunition(weapon), local(field.figures[owner].name)
            )
            entry(loot, text, self._move(deeds.pick_up, ids[0], owner, weapon))
        loot.setEnabled(not loot.isEmpty())
        if self._place.exit:
            entry(menu, _("Return to the fight"), self._move(cast.leave, ids, None))
        else:
            entry(menu, _("Flee"), self._move(cast.leave, ids, "fled"))
            entry(menu, _("Surrender"), self._move(cast.leave, ids, "surrendered"))

    def _body(self, menu: QMenu) -> None:
        session, anchor, first = self._session, self._anchor, self._first
        save = partial(by_hand.correct, self._campaign)
        entry(menu, _("Damage…"), partial(popovers.ask_damage, session, anchor, self._figures))
        entry(menu, _("Heal…"), partial(popovers.ask_healing, session, anchor, self._figures))
        entry(menu, _("Add a condition…"), partial(popovers.ask_condition, anchor, self._give))
        entry(menu, _("Poison…"), partial(care.ask_poison, session, anchor, self._figures))
        for dose in first.doses:
            antidote = _("Antidote ({poison})", poison=local(dose.poison.name))
            entry(
                menu, antidote, partial(by_hand.give_antidote, self._campaign, first, dose.poison)
            )
        for each in first.conditions:
            entry(
                menu,
                _("Lift “{name}”", name=local(each.name)),
                partial(save, with_condition(first, None, each)),
            )
        menus.fill_states(submenu(menu, _("State")), first, save)
        menus.fill_wounds(submenu(menu, _("Wounds")), first, save)
        entry(menu, _("Correct by hand…"), self._edit)

    def _standing(self, menu: QMenu) -> None:
        field, ids, place = self._field, self._ids, self._place
        if isinstance(foe := self._first, Opponent):
            seen = submenu(menu, _("Seen as"))
            for visibility, text in names.VISIBILITIES.items():
                entry(
                    seen,
                    capitalised(_(text)),
                    self._move(cast.show, ids, visibility),
                    visibility == foe.visibility,
                )
            if foe.kind == "alien":
                entry(
                    seen,
                    _("Revealed to the humans present, who faint"),
                    self._move(cast.show, ids, "revealed", True),
                )
        riding = submenu(menu, _("Vehicle"))
        riding.menuAction().setVisible(field.fight.chase is None)
        entry(riding, _("On foot"), self._move(deeds.board, ids, None), place.vehicle is None)
        for vehicle in field.book.vehicles.values():
            entry(
                riding,
                local(vehicle.name),
                self._move(deeds.board, ids, vehicle),
                vehicle == place.vehicle,
            )
        sides = submenu(menu, _("Change side"))
        for side in field.fight.sides:
            if side.id != place.side:
                entry(sides, names.side(side), self._move(cast.change_side, ids, side))
        if field.fight.chase is None:
            entry(sides, _("A new side…"), self._ask_side)
        entry(menu, _("Take off the fight"), self._move(cast.remove, ids))

    def _give(self, condition: Condition) -> None:
        by_hand.correct(
            self._campaign, *(with_condition(figure, condition) for figure in self._figures)
        )

    def _ask_side(self) -> None:
        name = LineField(_("Side {n}", n=len(self._field.fight.sides) + 1), draft=True)

        def move() -> None:
            called = name.text().strip() or name.placeholderText()
            moves.move_to_new_side(self._campaign, self._field.fight.id, self._ids, called)

        Popover(
            self._anchor,
            _("A new side"),
            titled(_("Name"), name),
            verb=_("Change side"),
            command=move,
        )

    def _edit(self) -> None:
        here = "chase" if self._field.fight.chase else "fight"
        self._session.go("squad" if self._place.player else here, self._first.id)
