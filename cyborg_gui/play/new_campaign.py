"""Starting a campaign, with the foes that the program ships."""

from pathlib import Path

from msgspec.structs import replace

from cyborg_gui.core.text import Text
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign


def choose_setting(campaign: Campaign, game: AnyGame, setting: str) -> None:
    """For a campaign that has not begun, so nothing is logged."""
    switch = game.rules.setting_switch
    if switch and setting not in ("", switch.default):
        with campaign.change(lambda: "") as change:
            change.put(replace(campaign.info, rulings={switch.key: setting}))


def blank_campaign(game: AnyGame, name: Text, setting: str = "") -> Campaign:
    """In memory, with nothing to undo."""
    campaign = Campaign.in_memory(game.id, name)
    game.rules.bestiary.stock(campaign)
    choose_setting(campaign, game, setting)
    campaign.history.forget()
    return campaign


def create_campaign(game: AnyGame, name: Text, path: Path, setting: str = "") -> None:
    """It is built in memory and written at once, so no half-made campaign is ever on disk."""
    campaign = blank_campaign(game, name, setting)
    try:
        campaign.save_as(path)
    finally:
        campaign.close()
