"""Edge that may still be spent on the roll that was just made."""

from functools import partial

from cyborg_gui.core.language import _, local
from cyborg_gui.games.anarchy.play.actions import edge_offers, edge_offers_against
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import MenuEntry, PlainMenu


def reroll_menu(campaign: Campaign, referee: Referee) -> PlainMenu:
    """Each entry rerolls someone's misses. The other dice stay as they fell."""
    rolled = referee.open_action()
    offers = [
        (_("{name} rerolls the misses", name=local(fighter.name)), amended)
        for fighter, amended in edge_offers(campaign, rolled)
    ]
    for attack, amended in edge_offers_against(campaign, None if referee.in_progress else rolled):
        text = _(
            "{name} rerolls the defence against {other}",
            name=local(attack.impacts[0].target.name),
            other=local(attack.who.name),
        )
        offers.append((text, amended))
    return [MenuEntry(text, partial(referee.amend, amended)) for text, amended in offers]
