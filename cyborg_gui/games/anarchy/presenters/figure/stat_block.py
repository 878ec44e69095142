"""What follows from an NPC's scores: the GM needs it at a glance, and cannot type it."""

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.games.anarchy.presenters.figure.scores import Pools
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import MONITORS, Book
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Opponent
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.presenters.tiles import TileText


def defences(book: Book, fighter: Fighter) -> list[TileText]:
    """After its initiative, as on a runner's sheet."""
    return Pools(book, fighter).defences


def as_summoned(fighter: Fighter) -> Opponent | None:
    """Itself, if it is a spirit that someone summoned."""
    return fighter if isinstance(fighter, Opponent) and fighter.summoner else None


def monitors(book: Book, fighter: Fighter) -> list[TileText]:
    titles = {"physical": _("Physical monitor"), "stun": _("Stun monitor")}
    tiles = []
    for monitor in MONITORS:
        size = sheet.boxes_total(book, fighter, monitor)
        boxes = ngettext("{n} box", "{n} boxes", size.value)
        tiles.append(TileText(monitor, titles[monitor], boxes, (names.explained(size),)))
    return tiles
