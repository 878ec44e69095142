"""Runners, NPCs and fighters, as cards."""

from functools import cached_property

from cyborg_gui.core.language import _, local, ngettext, pgettext
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.people import Person
from cyborg_gui.games.anarchy.rules import damage, orders, sheet, spirits, turns
from cyborg_gui.games.anarchy.rules.book import Book, Weapon
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc, Runner
from cyborg_gui.games.anarchy.wording import condition, magic, names
from cyborg_gui.ui.presenters.cards import Badge, Card, urgent_first
from cyborg_gui.ui.presenters.fight.cards import CardPresenter


def _urgent(book: Book, fighter: Fighter) -> list[Badge]:
    """They cover the foot of the card, so what one who is dying can spend joins them."""
    found = condition.urgent(book, fighter)
    if damage.is_bleeding(book, fighter) and (reserves := condition.reserves(book, fighter)):
        found.append((reserves, "accent"))
    return found


def _reminders(book: Book, weapon: Weapon, defences: int) -> list[Badge]:
    """In a word or two each. A weapon that is empty, or nearly, has an urgent badge."""
    found = [ngettext("{n} defence", "{n} defences", defences)] if defences else []
    if sheet.is_ranged(book, weapon):
        if weapon.supply == "spare":
            found.append(_("2nd magazine"))
        if weapon.ammo and weapon.supply != "empty":
            rounds = {
                "explosive": pgettext("rounds", "explosive"),
                "armour_piercing": pgettext("rounds", "armour-piercing"),
                "tracer": pgettext("rounds", "tracer"),
            }
            found.append(rounds[weapon.ammo])
    return [(words, "muted") for words in found]


def runner_card(book: Book, runner: Runner) -> Card:
    card = Card(
        runner.id,
        local(runner.name),
        dotted(runner.player, names.archetype(runner) or names.metatype(book, runner)),
        dotted(condition.edge(book, runner), f"{_('armour')} {condition.armour(book, runner)}"),
        condition.monitors(book, runner),
        sheet.vigour(book, runner),
        tuple(condition.badges(book, runner)),
        more=condition.reserves(book, runner),
    )
    return urgent_first(card, _urgent(book, runner))


def npc_card(book: Book, npc: Npc) -> Card:
    arms = ", ".join(local(weapon.name) for weapon in npc.weapons)
    return Card(
        npc.id,
        local(npc.name),
        arms,
        dotted(condition.reserves(book, npc), f"{_('armour')} {condition.armour(book, npc)}"),
        more=dotted(names.metatype(book, npc), local(npc.cover)),
        notes=(local(npc.notes),),
    )


class FighterCards(CardPresenter[Battlefield]):
    @cached_property
    def _as_shown(self) -> Battlefield:
        """Covering fire and a prepared reaction end once their figure is shown to have the turn."""
        return turns.caught_up(self.arena)

    def role(self, id_: str) -> object:
        return self.mark(id_), condition.standing(self._as_shown, id_)

    def urgent(self, id_: str) -> list[Badge]:
        arena = self.arena
        fighter = arena.figures[id_]
        found = _urgent(arena.book, fighter)
        if arena.able([id_]):
            weapon = orders.weapon_of(arena, id_)
            if weapon.supply == "empty":
                found.append((_("{weapon}: empty", weapon=local(weapon.name)), "warning"))
            elif weapon.supply == "last":
                found.append((_(names.SUPPLIES["last"]), "warning"))
        return found

    def health(self, figure: Person) -> tuple[str, float]:
        assert isinstance(figure, Fighter)
        return condition.monitors(self.arena.book, figure), sheet.vigour(self.arena.book, figure)

    def needs_watching(self, id_: str) -> bool:
        return damage.is_bleeding(self.arena.book, self.arena.figures[id_])

    def card(self, id_: str) -> Card:
        arena = self.arena
        book = self.arena.book
        fighter = self.arena.figures[id_]
        place = self.arena.places[id_]
        able = bool(arena.able([id_]))
        weapon = orders.weapon_of(arena, id_)
        badges = condition.standing(self._as_shown, id_)
        if able:
            badges += _reminders(book, weapon, place.defences)
        armour = f"{_('armour')} {condition.armour(book, fighter)}"
        edge = condition.edge(book, fighter)
        owed = magic.services(spirits.owed_by(fighter)) if able and spirits.owed_by(fighter) else ""
        reserves = condition.reserves(book, fighter)
        if damage.is_bleeding(book, fighter):
            edge = reserves = ""
        return Card(
            id_,
            local(fighter.name),
            local(weapon.name) if able else "",
            "" if fighter.dead else dotted(owed, reserves, armour),
            *self.health(fighter),
            tuple(badges),
            "muted" if place.acted or not able else "plain",
            self.mark(id_),
            dotted(condition.summary(book, fighter), condition.capacity(book, fighter)),
            place.acted and able,
            short_right="" if fighter.dead else owed or dotted(edge, armour),
            notes=() if place.player else (local(fighter.notes),),
        )
