"""The GM's moves in a fight that need no dice."""

from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.play.fights import Move
from cyborg_gui.games.cyborg.rules import orders, turns
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.play.moves import make_move
from cyborg_gui.store.campaign import Campaign


def end_phase(campaign: Campaign, fight_id: str) -> None:
    make_move(campaign, Move.of(fight_id, turns.end_phase, (), {}), lambda: _("End of phase"))


def set_lasting(
    campaign: Campaign, fight_id: str, order: orders.Order, modifier: str, value: int
) -> None:
    def title() -> str:
        name = local(printed_book().modifiers[modifier].name)
        return _("Apply “{name}”", name=name) if value else _("Lift “{name}”", name=name)

    make_move(campaign, Move.of(fight_id, orders.set_lasting, (order, modifier, value), {}), title)
