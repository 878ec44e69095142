"""Who could counter the spell that waits, or that has just been cast."""

from collections.abc import Iterator

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Roll
from cyborg_gui.games.anarchy.play.actions import Attack
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.possible_declarations import (
    Declaration,
    PossibleDeclarations,
    priced,
)
from cyborg_gui.games.anarchy.rules import counterspell, turns
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.pools import REROLL
from cyborg_gui.games.anarchy.wording import magic, names


class WithCounterspells(PossibleDeclarations):
    def possible(self) -> list[Declaration]:
        """Counterspells come first, since each comes before any defence."""
        return [*self._counterspells(), *super().possible()]

    def counter_of(self, id_: str) -> Declaration | None:
        """While a spell waits: the counterspell of this figure, whoever it is."""
        action = self._referee.waiting_action()
        spells = self._spells()
        if not (isinstance(action, Attack) and spells):
            return None
        caster, is_late = spells.popitem()
        if id_ == caster:
            return None
        return self._counter(action, self._arena_of(action), caster, id_, is_late)

    def _spells(self) -> dict[str, bool]:
        """Each caster whose dice have fallen, and whether others have fallen since."""
        spells: dict[str, bool] = {}
        for asked in self._referee.correctable():
            roll = asked.question
            if not isinstance(roll, Roll) or roll.purpose == "attack" + REROLL:
                continue
            spells = dict.fromkeys(spells, True)
            if roll.stake == "spell" and roll.who:
                spells[roll.who.id] = not self._referee.in_progress
        return spells

    def _arena_of(self, action: Attack) -> Battlefield:
        return turns.caught_up(FIGHTS.load(self._campaign, action.fight))

    def _counterspells(self) -> Iterator[Declaration]:
        """One a spell: once it is declared, the others are not offered."""
        action = self._referee.open_action()
        if not (isinstance(action, Attack) and (spells := self._spells())):
            return
        arena = self._arena_of(action)
        targets = [id_ for id_ in action.order.targets if id_ in arena.places]
        for caster in filter(arena.places.__contains__, spells):
            declared = action.order.declared.counters.get(caster, "")
            if declared in arena.places:
                offered = [declared]
            else:
                rivals = counterspell.rivals(arena, caster, targets)
                # A target that the spell has just felled could still have countered it.
                offered = [id_ for id_ in rivals if id_ in targets or arena.able([id_])]
            for id_ in offered:
                yield self._counter(action, arena, caster, id_, spells[caster])

    def _counter(
        self, action: Attack, arena: Battlefield, caster: str, id_: str, is_late: bool
    ) -> Declaration:
        name = local(arena.figures[id_].name)
        made = action.order.declared.counters.get(caster) == id_
        objection = magic.why_no_counter(arena, id_) if self._referee.in_progress else ""
        words = _(
            "{name} counters the spell cast by {other}",
            name=name,
            other=local(arena.figures[caster].name),
        )
        dice = names.dice_count(counterspell.pool(arena, id_).dice.value)
        price = local(arena.places[id_].prepared) or _("1 Anarchy point")
        return Declaration(
            dotted(words, dice, price, objection),
            priced(_("{name}: counterspell", name=name), arena.places[id_]),
            replace(action, order=action.order.with_counter(caster, "" if made else id_)),
            made,
            is_late,
            objection and labelled(name, objection),
        )
