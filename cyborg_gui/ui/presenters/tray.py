"""Any dice, for any reason: what the tray and the finder do with what the GM writes."""

import re

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine.expression import parse
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.tray import Throw
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search

USUAL_DICE = ("d4", "d6", "2d6", "d10", "d20", "d100")
EXAMPLE = "3d6+2"
_DICE = re.compile(r"[-+−(\s]*(\d[\d\s+−-]*d|d\s*[\d%])", re.IGNORECASE)


def looks_like_dice(written: str) -> bool:
    """Even wrong ones, so that the GM is told what is wrong with them."""
    return _DICE.match(written) is not None


def refusal_of(written: str) -> str:
    try:
        parse(written)
    except UserError as error:
        return str(error)
    return ""


def throw(referee: Referee, written: str, secret: bool = False) -> str:
    """With nothing written, the example. Gives the reason if the dice cannot be thrown."""
    expression = written.strip() or EXAMPLE
    refusal = refusal_of(expression)
    if not refusal:
        referee.start(Throw(expression, secret))
    return refusal


def last_throw(campaign: Campaign) -> list[Entry]:
    return campaign.log.last_action(Search(topics=("dice",)))
