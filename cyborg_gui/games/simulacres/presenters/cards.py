"""Characters, NPCs and fighters, as cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local, pgettext
from cyborg_gui.core.text import capitalised, dotted, number
from cyborg_gui.engine.fields import NOTHING
from cyborg_gui.engine.lineup_in_words import presence
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import HealthLeft
from cyborg_gui.engine.so_far import previewed
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Being, Hero, Npc
from cyborg_gui.games.simulacres.rules.book import ZONES, Book, Zone
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.wording import condition, names, passes
from cyborg_gui.ui.presenters.cards import Badge, Card, GaugePart, urgent_first
from cyborg_gui.ui.presenters.fight.cards import CardPresenter


def zone_parts(book: Book, being: Being, before: Being | None = None) -> tuple[GaugePart, ...]:
    """Its six zones; none for a pool. Those that differ from ``before`` are marked."""
    if body.pooled(book, being):
        return ()
    left = pgettext("initial of left", "L")
    right = pgettext("initial of right", "R")
    headings: dict[Zone, tuple[str, str]] = {
        "head": (names.zone("head"), ""),
        "torso": (names.zone("torso"), ""),
        "left_arm": (_("arms"), left),
        "right_arm": ("", right),
        "left_leg": (_("legs"), left),
        "right_leg": ("", right),
    }
    parts = []
    for zone in ZONES:
        wound = being.wound(zone)
        points = body.pv(being, zone)
        parts.append(
            GaugePart(
                NOTHING if wound.lost else number(points),
                0 if wound.lost else points / body.max_pv(being, zone),
                *headings[zone],
                shielded=bool(being.armour.get(zone)),
                changed=before is not None and before.wound(zone).taken != wound.taken,
            )
        )
    return tuple(parts)


def _with_health(card: Card, book: Book, being: Being) -> Card:
    """A pool is the card's value and its gauge. Zones leave the value to the reserves."""
    reserves = "" if body.is_dead(book, being) else condition.reserves(being)
    armour = condition.armour(book, being)
    worn = condition.armour_in_full(book, being)
    card = replace(card, more=labelled(_("Armour"), worn) if worn else "")
    if body.pooled(book, being):
        life = condition.life(book, being)
        gauge = body.life_share(book, being)
        return replace(card, value=life, gauge=gauge, right=dotted(reserves, armour))
    more = dotted(condition.life_points(book, being), card.more)
    return replace(card, value=reserves, parts=zone_parts(book, being), right=armour, more=more)


def hero_card(book: Book, hero: Hero) -> Card:
    card = Card(
        hero.id,
        local(hero.name),
        dotted(hero.player, local(hero.profession)),
        badges=tuple(condition.badges(book, hero)),
    )
    return urgent_first(_with_health(card, book, hero), condition.urgent(book, hero))


def npc_card(book: Book, npc: Npc) -> Card:
    value = f"{_('value')} {npc.quick.value}" if npc.quick else ""
    life = condition.life_points(book, npc)
    is_pooled = body.pooled(book, npc)
    arms = ", ".join(local(weapon.name) for weapon in npc.weapons)
    return Card(
        npc.id,
        local(npc.name),
        arms or capitalised(names.grade(book, npc)),
        dotted(value, life) if is_pooled else _("PV by zone"),
        more=dotted(names.grade(book, npc), "" if is_pooled else life, local(npc.cover)),
        notes=(local(npc.notes),),
    )


class FighterCards(CardPresenter[Battlefield]):
    def __init__(
        self, scene: Engagement, actors: Sequence[str] = (), targets: Sequence[str] = ()
    ) -> None:
        super().__init__(scene.arena, actors, targets)
        self._scene = scene

    def _facing(self, id_: str) -> str:
        is_idle = self.arena.fight.status == "ended" or id_ in self._scene.reloading
        target = None if is_idle else self._scene.targets.get(id_)
        return f"→ {local(self.arena.figures[target].name)}" if target else ""

    def role(self, id_: str) -> object:
        readiness = passes.readiness(self._scene, id_)
        return self.mark(id_), self._facing(id_), id_ in self._scene.waiting, readiness

    def health(self, figure: Person) -> tuple[str, float]:
        assert isinstance(figure, Being)
        return condition.life(self.arena.book, figure), body.life_share(self.arena.book, figure)

    def previewing(self, card: Card, told: Sequence[HealthLeft]) -> Card:
        """Its breath too, which may be all that a blow takes."""
        being = self.arena.figures.get(card.id)
        if being is None or (after := previewed(being, told)) == being:
            return card
        reserves = condition.reserves(being)
        if body.ps(after) != body.ps(being):
            reserves = f"PS {body.ps(being)} › {body.ps(after)} · EP {body.ep(being)}"
        if card.parts:
            return replace(card, value=reserves, parts=zone_parts(self.arena.book, after, being))
        shown = super().previewing(card, told)
        shown = replace(shown, right=dotted(reserves, condition.armour(self.arena.book, being)))
        return replace(shown, before="") if shown.value == card.value else shown

    def urgent(self, id_: str) -> list[Badge]:
        found = condition.urgent(self.arena.book, self.arena.figures[id_])
        if self._has_a_last_blow(id_):
            found.insert(0, (_("last blow"), "foe"))
        return found + passes.readiness(self._scene, id_)

    def needs_watching(self, id_: str) -> bool:
        arena = self.arena
        is_dying = not arena.is_dead(id_) and bool(body.clocks(arena.book, arena.figures[id_]))
        return is_dying or self._has_a_last_blow(id_)

    def _has_a_last_blow(self, id_: str) -> bool:
        return id_ in self._scene.waiting and not self.arena.able([id_])

    def card(self, id_: str) -> Card:
        arena = self.arena
        being = arena.figures[id_]
        able = bool(arena.able([id_]))
        done = arena.places[id_].acted and arena.fight.status != "ended"
        doing = dotted(
            self._facing(id_),
            _("parry") if self._scene.parries(id_) else local(self._scene.weapons[id_].name),
        )
        card = Card(
            id_,
            local(being.name),
            doing if able or self._has_a_last_blow(id_) else "",
            badges=(*condition.badges(arena.book, being), *presence(arena, id_)),
            tone="muted" if done or not able else "plain",
            mark=self.mark(id_),
            done=done and able,
            notes=() if being.who.player else (local(being.notes),),
        )
        return _with_health(card, arena.book, being)
