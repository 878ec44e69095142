"""What a draft's scenes take from the campaign's random tables, shipped or the GM's version."""

from cyborg_gui.engine.asking import run
from cyborg_gui.engine.dice import Dice
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.random_tables import all_tables
from cyborg_gui.play.shipped_tables import is_shipped
from cyborg_gui.play.table_rolls import roll_table
from cyborg_gui.scenarios.outlines.records import Aside, Part
from cyborg_gui.store.campaign import Campaign

_TABLES: dict[Part, str] = {"opening": "-rumours", "inquiry": "-complications", "finale": "-finds"}
"""How the id of each scene's table ends."""


def aside_for(campaign: Campaign, game: AnyGame, dice: Dice, scene: Part) -> Aside | None:
    if scene not in _TABLES:
        return None
    for table in all_tables(campaign, game):
        if is_shipped(table.id) and table.id.endswith(_TABLES[scene]) and table.rows:
            rolled = run(roll_table(campaign, table, game.rules.setting(campaign)), dice.answer)
            return Aside(table.name, rolled.text)
    return None
