"""The words of a text that are roll buttons: tests of the party, and dice."""

from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign


def buttons_in(
    campaign: Campaign, game: AnyGame, words: str
) -> list[tuple[int, int, CheckButton | DiceButton]]:
    """Where each button starts and ends in these words, in order. None overlap."""
    return []


def button_named(campaign: Campaign, game: AnyGame, name: str) -> CheckButton | DiceButton | None:
    """What ``[[name]]`` rolls, if anything."""
    return None
