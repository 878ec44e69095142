"""What the memorial says of each dead cyborg."""

from msgspec import Struct

from cyborg_gui.core.language import local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers
from cyborg_gui.store.campaign import Campaign


class Gravestone(Struct, frozen=True):
    id: str
    name: str
    portrait: str
    epitaph: str
    career: str


def gravestones(campaign: Campaign) -> list[Gravestone]:
    book = book_of(campaign)
    return [
        Gravestone(
            cyborg.id,
            local(cyborg.name),
            cyborg.portrait,
            careers.epitaph(cyborg),
            dotted(cyborg.player, local(sheet.rank(book, cyborg).name), careers.totals(cyborg)),
        )
        for cyborg in campaign.all(Cyborg)
        if cyborg.dead
    ]
