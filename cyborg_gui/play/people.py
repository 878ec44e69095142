"""A person of the notebook who has figures, and is one and the same in every fight."""

from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import NotebookEntry


def figure_of(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> BaseOpponent | None:
    return campaign.find(game.rules.fights.arena_kind.OPPONENT, entry.figure)


def state_in_words(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> str:
    """For the GM. Empty for one who has no figures."""
    figure = figure_of(campaign, game, entry)
    return game.condition(campaign, figure) if figure else ""
