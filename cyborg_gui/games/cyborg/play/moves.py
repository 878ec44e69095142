"""The GM's moves in a fight that need no dice."""

from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import orders, turns
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.store.campaign import Campaign


def end_phase(campaign: Campaign, fight_id: str) -> None:
    with FIGHTS.in_arena(campaign, fight_id, lambda: _("End of phase")) as arena:
        turns.end_phase(arena)


def set_lasting(
    campaign: Campaign, fight_id: str, order: orders.Order, modifier: str, value: int
) -> None:
    def title() -> str:
        name = local(printed_book().modifiers[modifier].name)
        return _("Apply “{name}”", name=name) if value else _("Lift “{name}”", name=name)

    with FIGHTS.in_arena(campaign, fight_id, title) as arena:
        orders.set_lasting(arena, order, modifier, value)
