"""Which foes come first when the GM searches for some to add."""

from cyborg_gui.games import load_game
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.fight.setup import SetupPresenter


def test_names_that_begin_with_the_words_come_first(campaign):
    game = load_game("cyborg")
    presenter = SetupPresenter(campaign, game)
    presenter.fight = game.rules.fights.kind("f", "", "")
    cards = [Card(name, name) for name in ("Spider", "Captain of the guard", "Guard")]
    assert presenter.cards(cards, "guard") == cards[::-1]
    assert presenter.cards(cards, "") == cards
