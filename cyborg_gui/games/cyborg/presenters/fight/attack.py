"""The action panel in this game: weapons, rounds, modifiers and the other deeds."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local, ngettext
from cyborg_gui.core.text import capitalised, dotted, percent, signed
from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.aim import Aim
from cyborg_gui.games.cyborg.presenters.fight.tracker import PhasePresenter
from cyborg_gui.games.cyborg.rules import deeds, limits, orders, sheet
from cyborg_gui.games.cyborg.rules.attack import dealt, master_strokes
from cyborg_gui.games.cyborg.rules.book import Modifier
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.games.cyborg.wording import attacks, names
from cyborg_gui.ui.presenters.fight.action import ActionPresenter, Heading
from cyborg_gui.ui.presenters.roll import Offer
from cyborg_gui.ui.presenters.shortcuts import for_this_keyboard
from cyborg_gui.ui.presenters.tiles import Chip, TileText

_COMMON_MODIFIERS = 8
"""The first of the book's always have a chip. The others have one while they apply."""
_FREE = "free"
_STAYS = {
    "roll": N_("For this attack only"),
    "fight": N_("Stays on the fight until you lift it"),
    "attacker": N_("Stays on the attacker until you lift it"),
    "target": N_("Stays on the target until you lift it"),
}


class ModifierLine(Struct, frozen=True):
    """A modifier in the form that lists them all."""

    id: str
    name: str
    value: int
    applied: bool
    open_ended: bool
    tip: str


class AttackPresenter(ActionPresenter[Battlefield]):
    MODIFIER_LIMITS = limits.MODIFIER
    tracker: PhasePresenter
    preview: orders.AttackPreview

    def __init__(self, tracker: PhasePresenter) -> None:
        super().__init__(tracker)
        free = Modifier(_FREE, _("Free figure"), 0, "roll", open_ended=True)
        self.modifiers = {**printed_book().modifiers, _FREE: free}

    @property
    def aim(self) -> Aim:
        return self.tracker.selection

    def prepare(self) -> None:
        self.preview = orders.preview(self.arena, self.aim.order)

    def verb(self) -> str:
        return ngettext("attacks", "attack", len(self.aim.actors))

    def heading(self) -> Heading:
        heading = super().heading()
        vehicle = self.arena.vehicle_of(self.aim.targets[0]) if self._at_vehicle() else None
        return replace(heading, targets=local(vehicle.name)) if vehicle else heading

    def weapons(self) -> list[TileText]:
        arena = self.arena
        order = self.aim.order
        attacker = arena.figures[order.attackers[0]]
        tiles = []
        for weapon in sheet.attacks(arena.book, attacker):
            chance = sheet.weapon_skill(arena.book, attacker, weapon)
            cell = weapon.factor
            if order.targets:
                cell += f" = {orders.plain_damage(arena, order, weapon)}"
            carried = weapon in attacker.weapons
            figures = dotted(
                percent(chance.value) if carried else "", cell, names.ammunition(weapon)
            )
            tips = names.explained(chance), names.weapon_traits(weapon)
            tone = "bad" if weapon.loaded == 0 else "plain"
            in_use = weapon.id == self.preview.weapon.id
            tiles.append(TileText(weapon.id, names.weapon(weapon), figures, tips, tone, in_use))
        return tiles

    def arm(self, weapon_id: str) -> None:
        self.aim.arm(weapon_id)

    def offer(self) -> Offer:
        preview = self.preview
        chance = _("{chance} to hit", chance=percent(max(0, min(100, preview.chance.value))))
        return Offer(self.aim.action(), _("Attack"), dotted(chance, self._damage()))

    def remarks(self) -> Sequence[str]:
        chance = self.preview.chance
        return [names.explained(chance)] if len(chance.terms) > 1 else []

    def warning(self) -> str:
        found = dict.fromkeys(orders.warnings(self.arena, self.aim.order))
        return capitalised(dotted(*(_(attacks.WARNINGS[each]) for each in found)))

    def spread(self) -> Chip:
        aim = self.aim
        several = len(aim.actors) > 1 or len(aim.targets) > 1 or self.preview.weapon.blast
        if self._at_vehicle() or not several:
            return Chip()
        text = _("Spread") if len(aim.actors) > 1 else _("Blast all")
        return Chip(
            text,
            len(aim.targets) > 1,
            tip=for_this_keyboard(_("Ctrl+click adds or removes one target.")),
        )

    def vehicle(self) -> Chip:
        targets = self.aim.targets
        if self.arena.fight.chase and targets and self.arena.vehicle_of(targets[0]):
            return Chip(_("At the vehicle"), self._at_vehicle())
        return Chip()

    def step_rounds(self) -> None:
        self.aim.set_rounds(self.aim.order.rounds % self.preview.weapon.rate + 1)

    def modifier_chips(self, narrow: bool = False) -> dict[str, Chip]:
        """One that means nothing for the weapon in hand takes no room. A narrow panel has fewer."""
        values = self._values()
        imposed = orders.on_the_move(self.arena, self.aim.actors[0])
        offered = _COMMON_MODIFIERS // 2 if narrow else _COMMON_MODIFIERS
        chips = {}
        for index, (id_, modifier) in enumerate(self.modifiers.items()):
            value = values.get(id_, 0)
            is_offered = index < offered or bool(value)
            chips[id_] = Chip()
            if is_offered and orders.applies(self.arena, id_, self.preview.weapon):
                text = f"{local(modifier.name)} {signed(value or modifier.value)}"
                chips[id_] = Chip(
                    text, bool(value), id_ not in imposed, _(_STAYS[modifier.stays_on])
                )
        return chips

    def modifier_lines(self) -> list[ModifierLine]:
        values = self._values()
        return [
            ModifierLine(
                id_,
                local(modifier.name),
                values.get(id_) or modifier.value,
                id_ in values,
                modifier.open_ended,
                _(_STAYS[modifier.stays_on]),
            )
            for id_, modifier in self.modifiers.items()
        ]

    def toggle_modifier(self, id_: str) -> None:
        self.set_modifier(id_, 0 if id_ in self._values() else self.modifiers[id_].value)

    def set_modifier(self, id_: str, value: int) -> None:
        if self.modifiers[id_].stays_on == "roll":
            self.aim.set_modifier(id_, value)
        else:
            moves.set_lasting(self.campaign, self.arena.fight.id, self.aim.order, id_, value)

    def reload(self) -> None:
        order = self.aim.order
        FIGHTS.move(self.campaign, self.arena.fight.id, deeds.reload, order.attackers, order.weapon)

    def skip(self) -> None:
        FIGHTS.move(self.campaign, self.arena.fight.id, deeds.set_acted, self.aim.actors, True)

    def figures(self, ids: Sequence[str]) -> list[Fighter]:
        return [self.arena.figures[id_] for id_ in ids]

    def patients(self) -> list[Fighter]:
        """Everyone, the actor's allies first."""
        return self.figures(sorted(self.arena.places, key=self.aim.opposes))

    def _at_vehicle(self) -> bool:
        return orders.aims_at_vehicle(self.arena, self.aim.order)

    def _values(self) -> dict[str, int]:
        order = self.aim.order
        target = order.targets[0] if order.targets else None
        return orders.lasting_modifiers(self.arena, order.attackers[0], target) | order.modifiers

    def _damage(self) -> str:
        damage = self.preview.damage
        if damage is None:
            return ""
        if damage and master_strokes(self.preview.chance.value):
            double = dealt(damage, master_stroke=True)
            return _("deals {n}, or {double} on a master stroke", n=damage, double=double)
        return _("deals {n}", n=damage)
