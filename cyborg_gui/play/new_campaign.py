"""Starting a campaign, with the foes that the program ships."""

from pathlib import Path

from cyborg_gui.core.text import Text
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign


def blank_campaign(game: AnyGame, name: Text) -> Campaign:
    """In memory, with nothing to undo."""
    campaign = Campaign.in_memory(game.id, name)
    game.rules.bestiary.stock(campaign)
    campaign.history.forget()
    return campaign


def create_campaign(game: AnyGame, name: Text, path: Path) -> None:
    """It is built in memory and written at once, so no half-made campaign is ever on disk."""
    campaign = blank_campaign(game, name)
    try:
        campaign.save_as(path)
    finally:
        campaign.close()
