"""Characters, NPCs and fighters, as cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.lineup_in_words import presence
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import HealthLeft
from cyborg_gui.engine.so_far import previewed
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Being, Hero, Npc
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.wording import condition, names
from cyborg_gui.ui.presenters.cards import Badge, Card, urgent_first
from cyborg_gui.ui.presenters.fight.cards import CardPresenter


def _urgent(book: Book, being: Being) -> list[Badge]:
    return [*condition.urgent(book, being), *condition.weak_spot(book, being)]


def hero_card(book: Book, hero: Hero) -> Card:
    card = Card(
        hero.id,
        local(hero.name),
        dotted(hero.player, local(hero.profession)),
        condition.reserves(hero),
        condition.life(book, hero),
        body.life_share(book, hero),
        tuple(condition.badges(book, hero)),
        more=condition.summary(book, hero),
    )
    return urgent_first(card, _urgent(book, hero))


def npc_card(book: Book, npc: Npc) -> Card:
    value = f"{_('value')} {npc.quick.value}" if npc.quick else ""
    arms = ", ".join(local(weapon.name) for weapon in npc.weapons)
    return Card(
        npc.id,
        local(npc.name),
        arms or capitalised(names.grade(book, npc)),
        dotted(value, f"PV {body.life(book, npc)[1]}"),
        more=dotted(names.grade(book, npc), local(npc.cover)),
        notes=(local(npc.notes),),
    )


class FighterCards(CardPresenter[Battlefield]):
    def __init__(
        self, scene: Engagement, actors: Sequence[str] = (), targets: Sequence[str] = ()
    ) -> None:
        super().__init__(scene.arena, actors, targets)
        self._scene = scene

    def _facing(self, id_: str) -> str:
        target = self._scene.targets.get(id_) if self.arena.fight.status != "ended" else None
        return f"→ {local(self.arena.figures[target].name)}" if target else ""

    def role(self, id_: str) -> object:
        return self.mark(id_), self._facing(id_), id_ in self._scene.waiting

    def health(self, figure: Person) -> tuple[str, float]:
        assert isinstance(figure, Being)
        return condition.life(self.arena.book, figure), body.life_share(self.arena.book, figure)

    def previewing(self, card: Card, told: Sequence[HealthLeft]) -> Card:
        """Its breath too, which may be all that a blow takes."""
        shown = super().previewing(card, told)
        if shown is card:
            return card
        being = self.arena.figures[card.id]
        if (breath := body.ps(previewed(being, told))) != body.ps(being):
            shown = replace(shown, right=f"PS {body.ps(being)} › {breath}")
        return replace(shown, before="") if shown.value == card.value else shown

    def urgent(self, id_: str) -> list[Badge]:
        found = _urgent(self.arena.book, self.arena.figures[id_])
        if self._has_a_last_blow(id_):
            found.insert(0, (_("last blow"), "foe"))
        return found

    def needs_watching(self, id_: str) -> bool:
        arena = self.arena
        is_dying = not arena.is_dead(id_) and bool(body.clocks(arena.book, arena.figures[id_]))
        return is_dying or self._has_a_last_blow(id_)

    def _has_a_last_blow(self, id_: str) -> bool:
        return id_ in self._scene.waiting and not self.arena.able([id_])

    def card(self, id_: str) -> Card:
        arena = self.arena
        book = self.arena.book
        being = self.arena.figures[id_]
        able = bool(arena.able([id_]))
        done = arena.places[id_].acted and arena.fight.status != "ended"
        doing = dotted(
            self._facing(id_),
            _("parry") if self._scene.parries(id_) else local(self._scene.weapons[id_].name),
        )
        wounds = capitalised(", ".join(condition.wounds(book, being)))
        return Card(
            id_,
            local(being.name),
            doing if able or self._has_a_last_blow(id_) else wounds,
            "" if arena.is_dead(id_) else f"PS {body.ps(being)}",
            condition.life(book, being),
            body.life_share(book, being),
            (*condition.badges(book, being), *presence(arena, id_)),
            "muted" if done or not able else "plain",
            self.mark(id_),
            dotted(wounds, condition.reserves(being)),
            done and able,
            notes=() if being.who.player else (local(being.notes),),
        )
