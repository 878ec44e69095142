"""Those whose time is running out, for the moments that must not pass them over."""

from collections.abc import Iterable

from msgspec import Struct

from cyborg_gui.core.language import local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.clocks import DeadlinePassed


class Peril(Struct, frozen=True):
    id: str
    name: str
    troubles: str


def perils_of(campaign: Campaign, game: AnyGame, figures: Iterable[Person]) -> tuple[Peril, ...]:
    """Those of them who may die unless someone sees to them."""
    book = game.rules.material.book_of(campaign)
    found = []
    for figure in figures:
        if game.rules.urgent(campaign, figure):
            troubles = game.wording.glance(book, figure).troubles
            grave = [words for words, tone in troubles if tone == "bad"]
            told = dotted(*(grave or (words for words, _tone in troubles)))
            found.append(Peril(figure.id, local(figure.name), told))
    return tuple(found)


def last_news(campaign: Campaign) -> str:
    """What the last action logged, a line for each fact. Deadlines have a notice of their own."""
    facts = (entry.fact for entry in campaign.log.last_action(Search()))
    return "\n".join(tell(fact).sentence for fact in facts if not isinstance(fact, DeadlinePassed))
