"""The age in which a campaign seems to be played, which flavours the people who are invented."""

from cyborg_gui.core.language import local
from cyborg_gui.core.text import fold
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.store.campaign import Campaign

_TELLTALES = {
    "science_fiction": "laser",
    "contemporary": "computing taser chainsaw",
    "twenties": (
        "driving psychology small_pistol medium_pistol large_revolver heavy_rifle auto_rifle smg"
    ),
    "swashbuckling": "old_pistol musket foil",
    "fantasy": "short_sword broadsword battle_axe morning_star greatsword great_axe heavy_bow",
}
"""The talents and the weapons that give each setting away, the latest setting first."""


def likely_setting(campaign: Campaign) -> str:
    """By the most modern thing that a hero knows or carries. With no clue, the 1920s."""
    owned: set[str] = set()
    for hero in campaign.all(Hero):
        owned.update(hero.bought, hero.trade)
        for weapon in hero.weapons:
            # The catalogue has no laser: one that the GM added is known by its name.
            owned.update([weapon.source or weapon.id], fold(local(weapon.name)).split())
    fitting = (setting for setting, ids in _TELLTALES.items() if owned.intersection(ids.split()))
    return next(fitting, "twenties")
