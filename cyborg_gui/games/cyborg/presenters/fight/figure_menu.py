"""All that can be done with figures in a fight, other than an attack."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.play.by_hand import MANUAL_EDITS
from cyborg_gui.games.cyborg.presenters.figure.body import state_menu, wound_menu
from cyborg_gui.games.cyborg.rules import deeds, limits, sheet
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Condition, Fighter, Foe, with_condition
from cyborg_gui.games.cyborg.rules.revelation import reveal_to_all
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.presenters.conditions import condition_entries
from cyborg_gui.ui.presenters.fight.lineup_menu import LineupMenu
from cyborg_gui.ui.presenters.menu import SEPARATOR, FormEntry, Menu, MenuEntry, MenuItem, Submenu

FigureForm: TypeAlias = Literal["test", "poison", "healing"]


class FigureMenuPresenter(LineupMenu[Battlefield, FigureForm]):
    MODIFIER_LIMITS = limits.MODIFIER

    def set_acted(self, acted: bool) -> Callable[[], None]:
        return self.move(deeds.set_acted, self.ids, acted)

    def test_form(self) -> FigureForm:
        return "test"

    def action_items(self) -> Menu[FigureForm]:
        items: list[MenuItem[FigureForm]] = [
            MenuEntry(_("Hide (camouflage)"), partial(self.roll_test, "camouflage")),
            MenuEntry(_("Look for the hidden (spot)"), partial(self.roll_test, "spot")),
        ]
        if self.place.camouflaged:
            leave = self.move(deeds.break_cover, self.ids)
            items.append(MenuEntry(_("Leave its hiding place"), leave))
        return [*items, Submenu(_("Pick up a weapon"), self._loot())]

    def condition_items(self) -> Menu[FigureForm]:
        first = self.first
        items: list[MenuItem[FigureForm]] = [FormEntry(_("Poison…"), "poison"), SEPARATOR]
        for dose in first.doses:
            cure = partial(by_hand.give_antidote, self.campaign, first, dose.poison)
            items.append(MenuEntry(_("Antidote ({poison})", poison=local(dose.poison.name)), cure))
        return [*items, *condition_entries(first.conditions, self._keep_conditions)]

    def state_items(self) -> Menu[FigureForm]:
        save = partial(MANUAL_EDITS.correct, self.campaign)
        items: list[MenuItem[FigureForm]] = [
            FormEntry(_("Heal by hand…"), "healing"),
            SEPARATOR,
            *state_menu(self.first, save),
            SEPARATOR,
            Submenu(_("Wounds"), wound_menu(self.first, save)),
        ]
        if self.arena.fight.chase is None:  # In a chase, a whole side shares one vehicle.
            items.append(Submenu(_("Vehicle"), self._vehicles()))
        return items

    def visibility_items(self) -> list[MenuEntry]:
        entries = super().visibility_items()
        if isinstance(self.first, Foe) and self.first.kind == "alien":
            reveal = self.move(reveal_to_all, self.ids)
            entries.append(MenuEntry(_("Revealed to the humans present, who faint"), reveal))
        return entries

    def healers(self) -> list[Fighter]:
        return [self.arena.figures[id_] for id_ in self.arena.members(self.place.side)]

    def allows_new_side(self) -> bool:
        return self.arena.fight.chase is None

    def test_subjects(self) -> dict[str, str]:
        """The stats, then the skills."""
        skills = sheet.skills_of(self.arena.book, self.first)
        stats: dict[str, str] = {stat: names.stat(stat) for stat in STATS}
        return stats | {id_: local(skill.name) for id_, skill in skills.items()}

    def roll_test(self, subject: str, modifier: int = 0) -> None:
        self.referee.start(Check(self.ids, subject, modifier, fight=self.arena.fight.id))

    def give_condition(self, condition: Condition) -> None:
        affected = (with_condition(figure, condition) for figure in self.figures)
        MANUAL_EDITS.correct(self.campaign, *affected)

    def _keep_conditions(self, conditions: tuple[Condition, ...]) -> None:
        MANUAL_EDITS.correct(self.campaign, replace(self.first, conditions=conditions))

    def _loot(self) -> list[MenuEntry]:
        entries = []
        for owner, weapon in deeds.loot(self.arena, self.first.id):
            owner_name = local(self.arena.figures[owner].name)
            text = dotted(names.weapon(weapon), names.ammunition(weapon), owner_name)
            entries.append(MenuEntry(text, self.move(deeds.pick_up, self.first.id, owner, weapon)))
        return entries

    def _vehicles(self) -> list[MenuEntry]:
        return [
            MenuEntry(
                local(vehicle.name) if vehicle else _("On foot"),
                self.move(deeds.board, self.ids, vehicle),
                vehicle == self.place.vehicle,
            )
            for vehicle in (None, *self.arena.book.vehicles.values())
        ]
