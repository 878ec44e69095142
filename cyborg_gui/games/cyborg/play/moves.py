"""The GM's moves in a fight that need no dice."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.records import new_id
from cyborg_gui.core.language import _, local
from cyborg_gui.core.telling import tell
from cyborg_gui.core.text import Text
from cyborg_gui.games.cyborg.play.battlefield import on_field
from cyborg_gui.games.cyborg.rules import cast, orders, turns
from cyborg_gui.games.cyborg.rules.fight import Battlefield, Side
from cyborg_gui.games.cyborg.rules.fighters import Foe, Visibility
from cyborg_gui.games.cyborg.tables import printed_book

P = ParamSpec("P")


def make_move(
    campaign: Campaign,
    fight_id: str,
    rule: Callable[Concatenate[Battlefield, P], None],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    def title() -> str:
        return tell(field.facts[0]).title if field.facts else _("Edit the fight")

    with on_field(campaign, fight_id, title) as field:
        rule(field, *args, **kwargs)


def end_phase(campaign: Campaign, fight_id: str) -> None:
    with on_field(campaign, fight_id, lambda: _("End of phase")) as field:
        turns.end_phase(field)


def add_foes(
    campaign: Campaign,
    fight_id: str,
    foe: Foe,
    count: int,
    side: str,
    visibility: Visibility | None = None,
) -> None:
    def title() -> str:
        return _("Add {n} × {name}", n=count, name=local(foe.name))

    with on_field(campaign, fight_id, title) as field:
        cast.add_foes(field, foe, [new_id() for _copy in range(count)], side, visibility)


def move_to_new_side(campaign: Campaign, fight_id: str, ids: Sequence[str], name: Text) -> None:
    make_move(campaign, fight_id, cast.change_side, ids, Side(new_id(), name))


def set_lasting(
    campaign: Campaign, fight_id: str, order: orders.Order, modifier: str, value: int
) -> None:
    def title() -> str:
        name = local(printed_book().modifiers[modifier].name)
        return _("Apply “{name}”", name=name) if value else _("Lift “{name}”", name=name)

    with on_field(campaign, fight_id, title) as field:
        orders.set_lasting(field, order, modifier, value)
