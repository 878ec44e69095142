"""All that can be done with figures in a fight, other than an attack."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.anarchy.fields.figures import DROPS
from cyborg_gui.games.anarchy.play.fights import MANUAL_EDITS
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.fight.magic import MagicMenu
from cyborg_gui.games.anarchy.presenters.figure.condition import lifting_entries
from cyborg_gui.games.anarchy.presenters.figure.role import role_items
from cyborg_gui.games.anarchy.rules import damage, deeds, sheet, turns
from cyborg_gui.games.anarchy.rules.book import WORLDS, Weapon, World
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Npc, with_weapon
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.presenters.fight.lineup_menu import LineupMenu
from cyborg_gui.ui.presenters.menu import (
    SEPARATOR,
    FormEntry,
    Menu,
    MenuEntry,
    MenuItem,
    PlainMenu,
    Submenu,
)

FigureForm: TypeAlias = Literal["healing", "cover", "escape", "turn", "summoning"]


def _warned(text: str, objection: str) -> str:
    """The GM may go on all the same."""
    return f"{text} ({names.objection(objection)})" if objection else text


def _for_a_point(text: str) -> str:
    return labelled(text, _("1 Anarchy point"))


class FigureMenuPresenter(LineupMenu[Battlefield, FigureForm]):
    def each_does(self, deed: Callable[..., None], *arguments: object) -> None:
        """All the figures, in one step to undo."""
        self._move_each(self.campaign, self.arena.fight.id, self.ids, deed, *arguments)

    def set_acted(self, acted: bool) -> Callable[[], None]:
        return self.move(deeds.set_marks, self.ids, acted=acted)

    def action_items(self) -> Menu[FigureForm]:
        arena = self.arena
        id_ = self.first.id
        place = self.place
        dodge = _warned(_("Total dodge"), deeds.why_not_dodge(arena, id_))
        magic = MagicMenu(self.campaign, self.referee, arena, id_)
        items: list[MenuItem[FigureForm]] = [
            *magic.countering(),
            self._interruption(_("Interrupt"), to_dodge=False),
            self._interruption(_("Interrupt to dodge"), to_dodge=True),
            MenuEntry(dodge, partial(self.each_does, deeds.total_dodge)),
        ]
        items.append(Submenu(_("Magic"), magic.items()))
        if place.broke_away:
            again = _warned(_for_a_point(_("Act as well")), deeds.why_not_act_again(arena, id_))
            items.append(MenuEntry(again, self.move(deeds.act_again, id_)))
        if place.covering:
            items.append(FormEntry(_("Share out the covering fire…"), "cover"))
        if place.melee or place.held_by:
            items.append(FormEntry(_("Get away…"), "escape"))
            items.append(MenuEntry(_("No longer in melee"), self.move(deeds.release, id_)))
        spend = _("Spend an Anarchy point ({n} left)", n=arena.anarchy(id_))
        items.append(MenuEntry(spend, self.move(deeds.spend_point, id_)))
        items += [*role_items(self.campaign, self.first), SEPARATOR]
        for weapon in self.first.weapons:
            if sheet.is_ranged(arena.book, weapon):
                items.append(Submenu(local(weapon.name), self._ammunition(weapon)))
        return items

    def condition_items(self) -> Menu[FigureForm]:
        surprised = self.place.surprised
        toggle = self.move(deeds.set_marks, self.ids, surprised=not surprised)
        return [
            MenuEntry(capitalised(_("surprised", gender=self.first.gender)), toggle, surprised),
            SEPARATOR,
            *lifting_entries(self.first, partial(MANUAL_EDITS.correct, self.campaign)),
        ]

    def state_items(self) -> Menu[FigureForm]:
        is_bleeding = damage.is_bleeding(self.arena.book, self.first)
        has_begun = self.arena.fight.status != "prepared"
        stabilise = self.move(deeds.stabilise, self.first.id)
        return [
            FormEntry(_("Heal by hand…"), "healing"),
            MenuEntry(_("Stabilise by hand"), stabilise, enabled=is_bleeding),
            *self._dropping(),
            FormEntry(_("This turn’s figures…"), "turn", enabled=has_begun),
            Submenu(_("Initiative"), self._initiatives()),
        ]

    def _dropping(self) -> PlainMenu:
        """For NPCs of flesh and blood: whether they are spared the dying tests."""
        npcs = [each for each in self.figures if isinstance(each, Npc) and not each.is_machine]
        if not npcs:
            return []
        drops = npcs[0].simply_drops
        toggled = [replace(each, drops=not drops) for each in npcs]
        return [
            MenuEntry(DROPS.label, partial(MANUAL_EDITS.correct, self.campaign, *toggled), drops)
        ]

    def _interruption(self, text: str, to_dodge: bool) -> MenuEntry:
        """A prepared reaction pays for it, in place of the point."""
        prepared = local(self.place.prepared)
        text = labelled(text, prepared) if prepared else _for_a_point(text)
        objection = deeds.why_not_interrupt(turns.caught_up(self.arena), self.first.id, to_dodge)
        is_rolling = self.referee.in_progress and self.referee.correctable()
        if is_rolling and not to_dodge:
            objection = objection or "mid_roll"
        return MenuEntry(_warned(text, objection), partial(self._interrupt, to_dodge))

    def _interrupt(self, to_dodge: bool) -> None:
        """A dodge counts for the defence that is awaited. Anything else puts the roll on hold."""
        declarations = Declarations(self.campaign, self.referee)
        if to_dodge and (dodge := declarations.dodge_of(self.first.id)):
            declarations.declare(dodge)
            return
        if not to_dodge:
            self.referee.park()
        self.move(deeds.break_in, self.first.id, to_dodge)()

    def _ammunition(self, weapon: Weapon) -> PlainMenu:
        def supply(text: str, which: Literal["spare", "empty", "last"]) -> MenuEntry:
            resupply = self.move(deeds.resupply, self.first.id, weapon, which)
            return MenuEntry(text, resupply, which == weapon.supply)

        kinds = []
        for ammo, name in names.AMMO_NAMES.items():
            loaded = with_weapon(self.first, replace(weapon, ammo=ammo))
            load = partial(MANUAL_EDITS.correct, self.campaign, loaded)
            kinds.append(MenuEntry(capitalised(_(name)), load, ammo == weapon.ammo))
        no_spare = "no_spare" if weapon.supply in ("empty", "last") else ""
        objection = deeds.why_not_find_magazine(self.arena, self.first.id, weapon)
        find = supply(_warned(_for_a_point(_("Find a last magazine")), objection), "last")
        return [
            supply(_warned(_("Load the spare magazine"), no_spare), "spare"),
            supply(capitalised(_(names.SUPPLIES["empty"])), "empty"),
            # It could only take rounds away. The entry above empties the weapon first.
            replace(find, enabled=objection != "loaded"),
            SEPARATOR,
            *kinds,
        ]

    def _not_in(self, world: World) -> list[str]:
        return [id_ for id_ in self.ids if self.arena.world(id_) != world]

    def _initiatives(self) -> PlainMenu:
        place = self.place
        worlds = [
            MenuEntry(
                capitalised(_(names.WORLD_NAMES[world])),
                self.move(deeds.set_marks, self._not_in(world), world=world),
                world == self.arena.world(place.id),
            )
            for world in WORLDS
        ]
        toggle = self.move(deeds.set_marks, self.ids, lower=not place.lower)
        return [*worlds, MenuEntry(_("With the lower of Logic and Agility"), toggle, place.lower)]
