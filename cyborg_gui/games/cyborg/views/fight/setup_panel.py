"""Preparing a fight: who surprises whom, and the order that follows."""

from cyborg_gui.core.language import _
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.games.cyborg.rules import turns
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.ui.fight.setup_panel import AmbushSetup


class CyborgSetup(AmbushSetup):
    def show_field(self, arena: Battlefield) -> None:
        super().show_field(arena)
        fight = arena.fight
        order = _(", then ").join(side_name(fight.side(side)) for side in turns.initiative(arena))
        self.advice.setText("" if fight.chase else _("Order: {sides}.", sides=order))
        self.ambush.setVisible(fight.chase is None)
