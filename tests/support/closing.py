"""Reading the cards of a closing screen, with no Qt."""

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.play.referee import Referee
from cyborg_gui.story import missions
from cyborg_gui.ui.presenters.closing import ClosingText, ClosingTick
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid


def after_a_mission(kind, campaign, game_id, *characters):
    """A presenter of this kind, open on a mission that these characters went on."""
    game = load_game(game_id)
    game.rules.roster.enlist(campaign, characters)
    missions.add_mission(campaign, tuple(each.id for each in characters))
    presenter = kind(campaign, game)
    presenter.open(campaign.info.mission)
    return presenter


def close(presenter, accomplished=True):
    referee = Referee(presenter.campaign, Dice(1), "nobody")
    referee.start(presenter.verdict(accomplished))
    while referee.waiting:
        referee.answer(referee.waiting.key, referee.waiting.question.options[0])
    return referee


def cards(presenter):
    return {card.name: card for card in presenter.cards(presenter.closing())}


def paragraphs(card):
    return [
        part.text.replace("\u00a0", " ") for part in card.parts if isinstance(part, ClosingText)
    ]


def ticks(card):
    return {part.text: part for part in card.parts if isinstance(part, ClosingTick)}


def table(card):
    (grid,) = [part for part in card.parts if isinstance(part, FixedGrid)]
    return [tuple(cell.text for cell in row) for row in grid.rows]
