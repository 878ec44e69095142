"""The setting that flavours whoever is invented: the one chosen, or else a guess."""

from msgspec.structs import replace

from cyborg_gui.core.language import local
from cyborg_gui.core.text import fold
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Book, Setting
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.store.campaign import Campaign

_TELLTALES: dict[Setting, str] = {
    "science_fiction": "laser",
    "contemporary": "computing taser chainsaw",
    "twenties": (
        "driving psychology small_pistol medium_pistol large_revolver heavy_rifle auto_rifle smg"
    ),
    "swashbuckling": "old_pistol musket foil",
    "fantasy": "short_sword broadsword battle_axe morning_star greatsword great_axe heavy_bow",
}
"""The talents and the weapons that give each setting away, the latest setting first."""


def setting_of(campaign: Campaign) -> Setting:
    chosen = book_of(campaign).rulings.setting
    return _likely_setting(campaign) if chosen == "none" else chosen


def book_for_chance(campaign: Campaign) -> Book:
    """It always has a setting, so that no random party has both a knight and a starship pilot."""
    book = book_of(campaign)
    return replace(book, rulings=replace(book.rulings, setting=setting_of(campaign)))


def _likely_setting(campaign: Campaign) -> Setting:
    """By the most modern thing that a hero knows or carries. With no clue, the 1920s."""
    owned: set[str] = set()
    for hero in campaign.all(Hero):
        owned.update(hero.bought, hero.trade)
        for weapon in hero.weapons:
            # A laser of the GM's own making is known by its name.
            owned.update([weapon.source or weapon.id], fold(local(weapon.name)).split())
    fitting = (setting for setting, ids in _TELLTALES.items() if owned.intersection(ids.split()))
    return next(fitting, "twenties")
