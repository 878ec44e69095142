"""A mage's spells, apart from its weapons, and its spirit."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.book import with_copy
from cyborg_gui.games.anarchy.play.following import spirit_of
from cyborg_gui.games.anarchy.presenters.figure.gear import WeaponsPresenter
from cyborg_gui.games.anarchy.rules import counterspell, sheet, spirits
from cyborg_gui.games.anarchy.rules.book import Weapon
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc, Opponent
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import condition, magic, names
from cyborg_gui.play.material import named
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.lists import CarriedLine, Offer


def is_mage(fighter: Fighter) -> bool:
    has_spells = any(weapon.is_spell for weapon in fighter.weapons)
    return has_spells or counterspell.is_trained(fighter) or spirits.is_trained(fighter)


class _SomeWeapons(WeaponsPresenter):
    """A figure keeps its weapons and its spells in one list, of which this shows a part."""

    SPELLS: bool

    def carried(self, figure: Fighter) -> tuple[Weapon, ...]:
        return tuple(each for each in figure.weapons if each.is_spell == self.SPELLS)

    def carrying(self, figure: Fighter, things: tuple[Weapon, ...]) -> Fighter:
        """Each keeps its place, since the first of all is the one in hand."""
        shown = {each.id for each in self.carried(figure)}
        edited = {each.id: each for each in things if each.id in shown}
        kept = (edited.get(each.id) if each.id in shown else each for each in figure.weapons)
        weapons = tuple(filter(None, kept))
        for added in (each for each in things if each.id not in shown):
            weapons = with_copy(weapons, added)
        return replace(figure, weapons=weapons)


class ArmsPresenter(_SomeWeapons):
    """A spell can be added here too, which is how a first one is."""

    SPELLS = False


class SpiritLine(Struct, frozen=True):
    spirit: Opponent
    name: str
    state: str


class SpellsPresenter(_SomeWeapons):
    SPELLS = True

    def __init__(self, campaign: Campaign) -> None:
        super().__init__(campaign)
        self.title = _("Magic")

    def line(self, thing: Weapon) -> CarriedLine:
        line = super().line(thing)
        untrained = not self.figure.skills.get(sheet.skill_of(book_of(self._campaign), thing))
        why = names.objection("untrained") if untrained else ""
        return replace(line, traits=dotted(line.traits, magic.spell_traits(thing), why))

    def offers(self) -> Sequence[Offer[Weapon]]:
        spells = (each for each in book_of(self._campaign).weapons.values() if each.is_spell)
        offers = [Offer(dotted(local(s.name), names.listed_damage(s)), s) for s in spells]
        blank = Weapon("spell", named(N_("New spell")), "spell", damage=5, skill="sorcery")
        return [*offers, Offer(_("Something else…"), blank, custom=True)]

    def can_summon(self) -> bool:
        """An entry of the bestiary is in no scene, so no spirit could follow it."""
        return spirits.is_trained(self.figure) and type(self.figure) is not Npc

    def spirit(self) -> SpiritLine | None:
        spirit = spirit_of(self._campaign, self.figure)
        if spirit is None:
            return None
        book = book_of(self._campaign)
        state = dotted(magic.owing(spirit.services), condition.monitors(book, spirit))
        return SpiritLine(spirit, local(spirit.name), state)
