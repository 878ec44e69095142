"""The GM's moves in a fight that need no dice."""

from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import orders, turns
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.store.campaign import Campaign


def end_phase(campaign: Campaign, fight_id: str) -> None:
    with FIGHTS.on_field(campaign, fight_id, lambda: _("End of phase")) as field:
        turns.end_phase(field)


def set_lasting(
    campaign: Campaign, fight_id: str, order: orders.Order, modifier: str, value: int
) -> None:
    def title() -> str:
        name = local(printed_book().modifiers[modifier].name)
        return _("Apply “{name}”", name=name) if value else _("Lift “{name}”", name=name)

    with FIGHTS.on_field(campaign, fight_id, title) as field:
        orders.set_lasting(field, order, modifier, value)
