"""The sides of a fight, as cards."""

from collections.abc import Sequence

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, percent
from cyborg_gui.games.cyborg.rules import orders, sheet, turns
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield, Side
from cyborg_gui.games.cyborg.rules.fighters import Opponent
from cyborg_gui.games.cyborg.wording import condition, names
from cyborg_gui.ui.kit.cards import Card, CardsModel


class CombatantsModel(CardsModel):
    """An attack changes two or three cards; the others are not worded again."""

    def __init__(self) -> None:
        super().__init__()
        self._made: dict[str, tuple[object, Card]] = {}

    def show_sides(self, field: Battlefield, sides: Sequence[Side], order: orders.Order) -> None:
        cards, known, self._made = [], self._made, {}
        for side in sides:
            cards.append(_heading(field, side))
            for id_ in field.members(side.id):
                roles = id_ in order.attackers, id_ in order.targets, field.fight.acting_side
                inputs = field.figures[id_], field.places[id_], roles, field.book
                fresh = id_ in known and known[id_][0] == inputs
                self._made[id_] = known[id_] if fresh else (inputs, _card(field, id_, order))
                cards.append(self._made[id_][1])
        self.set_rows(cards)


def _heading(field: Battlefield, side: Side) -> Card:
    acting = _("acting") if side.id == field.fight.acting_side else ""
    speed = "" if field.fight.chase else _("speed {n}", n=sum(turns.speeds(field, side.id)))
    return Card(
        "", names.side(side), dotted(acting, speed), tone="accent" if side.id == CYBORGS else "foe"
    )


def _card(field: Battlefield, id_: str, order: orders.Order) -> Card:
    book, figure, place = field.book, field.figures[id_], field.places[id_]
    cover = "" if figure.down_for_good else local(figure.who.cover)
    able = bool(field.able([id_]))
    done = place.acted and able and field.fight.may_act(place.side)
    weapon = orders.weapon_of(field, id_)
    chance = percent(sheet.weapon_skill(book, figure, weapon).value)
    armed = f"{names.weapon(weapon)} {names.ammunition(weapon) or chance}"
    wounds = capitalised(", ".join(condition.wounds(figure)))
    resistance = _("R {n}", n=sheet.resistance(book, figure).value)
    dodge = _("dodge {n}", n=sheet.skill(book, figure, "dodge").value) if able else ""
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
        figure.health / max(1, figure.max_health),
        tuple(condition.standing(field, id_)),
        "muted" if done or not able else "plain",
        "actor" if id_ in order.attackers else "target" if id_ in order.targets else "",
        local(figure.notes) if isinstance(figure, Opponent) else "",
        done,
    )
