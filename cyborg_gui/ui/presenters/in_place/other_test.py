"""Choosing a test that no text names: from a list, or by writing it."""

import re

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.core.text import dotted, fold, matches, share, signed, sort_key
from cyborg_gui.play.checks import ability_name, able_party, button_named, phrases_of
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.cards import Card

_LETTERS = re.compile(r"[^-+−–(\d]*")
"""Up to a modifier."""


class OtherTestPresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._party = able_party(campaign, game)
        self.hint = _(game.rules.checks.examples)
        self.found: list[CheckButton | DiceButton] = []

    def search(self, query: str) -> list[Card]:
        """A card's id is its place in ``found``."""
        written = button_named(self._campaign, self._game, query)
        self.found = [written] if written else []
        self.found += [each for each in self._completions(query) if each != written]
        return [self._card(str(place), button) for place, button in enumerate(self.found)]

    def _completions(self, query: str) -> list[CheckButton]:
        """A few letters stand for a name, as in “spo -20”."""
        typed = _LETTERS.match(query)
        assert typed is not None
        letters = typed[0].strip()
        rest = query[typed.end() :]
        phrases = phrases_of(self._campaign, self._game)
        names = {key: local(name) for key, name in phrases.names.items()}
        keys = [key for key, name in names.items() if matches(letters, name)]
        if not letters:
            rules = self._game.rules
            left_out = rules.checks.left_out(rules.material.book_of(self._campaign), self._party)
            keys = [key for key in keys if key not in left_out]
        keys.sort(
            key=lambda key: (not fold(names[key]).startswith(fold(letters)), sort_key(names[key]))
        )
        named = (button_named(self._campaign, self._game, f"{names[key]} {rest}") for key in keys)
        return list(dict.fromkeys(each for each in named if isinstance(each, CheckButton)))

    def _card(self, id_: str, button: CheckButton | DiceButton) -> Card:
        if isinstance(button, DiceButton):
            return Card(id_, button.expression.upper(), _("Dice"))
        campaign = self._campaign
        title = ability_name(campaign, self._game, button)
        if button.modifier:
            title += f" {signed(button.modifier)}"
        title = dotted(title, _("Against {n} dice", n=button.against) if button.against else "")
        test = self._game.rules.checks.action(button, ())
        chances = [
            (test.odds_of(campaign, character.id).chance, local(character.name))
            for character in self._party
            if test.test_of(campaign, character.id)
        ]
        if not chances:
            return Card(id_, title, value=_("nobody"), tone="muted")
        chance, name = max(chances)
        return Card(id_, title, value=f"{name} {share(chance)}")
