"""Reading the presenter of a tracker."""

from cyborg_gui.core.language import local
from tests.support.playing import typing_referee


def tracker_of(kind, campaign, fight_id, *more):
    """It follows the campaign, as it does under a screen."""
    tracker = kind(campaign, typing_referee(campaign), *more)
    tracker.show(fight_id)
    campaign.listeners.append(lambda _changed: tracker.show(fight_id))
    return tracker


def marks(tracker):
    return {card.title: card.mark for cards in tracker.cards() for card in cards if card.mark}


def ids_of(tracker, *names):
    ids = {local(figure.name): id_ for id_, figure in tracker.arena.figures.items()}
    return [ids[name] for name in names]
