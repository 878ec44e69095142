"""The cards of a fight: each figure's weapon, protection, health and wounds."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.engine.fight import Side
from cyborg_gui.engine.people import Person
from cyborg_gui.games.cyborg.rules import orders, sheet, turns
from cyborg_gui.games.cyborg.rules.checks import skill_chance
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Fighter, Opponent
from cyborg_gui.games.cyborg.wording import condition, names
from cyborg_gui.ui.presenters.cards import Badge, Card
from cyborg_gui.ui.presenters.fight.cards import CardPresenter


class CyborgCards(CardPresenter[Battlefield]):
    def side_note(self, side: Side) -> str:
        arena = self.arena
        acting = _("acting") if side.id == arena.fight.acting_side else ""
        speed = "" if arena.fight.chase else _("speed {n}", n=sum(turns.speeds(arena, side.id)))
        return dotted(acting, speed)

    def role(self, id_: str) -> object:
        return self.mark(id_), self.arena.fight.acting_side

    def health(self, figure: Person) -> tuple[str, float]:
        assert isinstance(figure, Fighter)
        return condition.health(figure), figure.vigour

    def urgent(self, id_: str) -> list[Badge]:
        arena = self.arena
        figure = arena.figures[id_]
        found: list[Badge] = [*condition.urgent(arena.book, figure)]
        if arena.able([id_]):
            weapon = orders.weapon_of(arena, id_)
            if weapon.loaded == 0:
                found.append((_("{weapon}: empty", weapon=names.weapon(weapon)), "warning"))
        return found

    def needs_watching(self, id_: str) -> bool:
        return "dying" in self.arena.figures[id_].states

    def card(self, id_: str) -> Card:
        arena = self.arena
        book = arena.book
        figure = arena.figures[id_]
        place = arena.places[id_]
        cover = "" if figure.down_for_good else local(figure.who.cover)
        if cover == local(figure.name):
            cover = ""
        able = bool(arena.able([id_]))
        done = place.acted and able and arena.fight.may_act(place.side)
        weapon = orders.weapon_of(arena, id_)
        chance = percent(sheet.weapon_skill(book, figure, weapon).value)
        armed = f"{names.weapon(weapon)} {names.ammunition(weapon) or chance}"
        wounds = capitalised(", ".join(condition.wounds(figure)))
        resistance = _("R {n}", n=sheet.resistance(book, figure).value)
        dodge = _("dodge {n}", n=skill_chance(book, figure, "dodge").value) if able else ""
        return Card(
            id_,
            local(figure.name),
            dotted(
                _("has acted") if done else "",
                cover and _("“{name}”", name=cover),
                armed if able else wounds,
            ),
            dotted(resistance, dodge),
            condition.health(figure),
            figure.vigour,
            tuple(condition.standing(arena, id_)),
            "muted" if done or not able else "plain",
            self.mark(id_),
            done=done,
            notes=(local(figure.notes),) if isinstance(figure, Opponent) else (),
        )
