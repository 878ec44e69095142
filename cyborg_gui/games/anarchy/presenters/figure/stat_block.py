"""What follows from an NPC's scores: the GM needs it at a glance, and cannot type it."""

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.text import signed
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.anarchy.rules import sheet, tests
from cyborg_gui.games.anarchy.rules.book import MONITORS, WORLDS, Book
from cyborg_gui.games.anarchy.rules.fight import arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.presenters.tiles import TileText


def defences(book: Book, fighter: Fighter) -> list[TileText]:
    arena = arena_without_fight(book, [fighter])
    tiles = []
    for world in WORLDS:
        pool = tests.defence_pool(arena, fighter.id, world)
        name = _(names.SPECIAL_POOLS[f"{world}_defence"])
        tiles.append(TileText(world, name, names.dice(pool), (names.pool_terms(pool),)))
    return tiles


def initiative_and_monitors(book: Book, fighter: Fighter) -> list[TileText]:
    added = Total.of(*sheet.initiative_terms(book, fighter, sheet.world_of(fighter)))
    terms = f"2D6 + {names.terms(added)}"
    tiles = [TileText("initiative", _("Initiative"), f"2D6{signed(added.value)}", (terms,))]
    titles = {"physical": _("Physical monitor"), "stun": _("Stun monitor")}
    for monitor in MONITORS:
        size = sheet.boxes_total(book, fighter, monitor)
        boxes = ngettext("{n} box", "{n} boxes", size.value)
        tiles.append(TileText(monitor, titles[monitor], boxes, (names.explained(size),)))
    return tiles
