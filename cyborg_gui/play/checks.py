"""The words of a text that are roll buttons: tests of the party, and dice."""

from weakref import WeakKeyDictionary

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import CheckButton, DiceButton
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.play.check_phrases import CheckPhrases
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.game_checks import keys_of
from cyborg_gui.store.campaign import Campaign, Changed
from cyborg_gui.store.history import History


def buttons_in(
    campaign: Campaign, game: AnyGame, words: str
) -> list[tuple[int, int, CheckButton | DiceButton]]:
    """Where each button starts and ends in these words, in order. None overlap."""
    return list(phrases_of(campaign, game).found_in(words))


def button_named(campaign: Campaign, game: AnyGame, name: str) -> CheckButton | DiceButton | None:
    """What ``[[name]]`` rolls, if anything."""
    name = name.strip()
    found = phrases_of(campaign, game).found_in(name, bare=True)
    return next((each.button for each in found if (each.start, each.end) == (0, len(name))), None)


def ability_name(campaign: Campaign, game: AnyGame, check: CheckButton) -> str:
    """Such as “Spot” or “Logic + Willpower”."""
    names = phrases_of(campaign, game).names
    return " + ".join(local(names.get(key, _("Test"))) for key in keys_of(check))


def able_party(campaign: Campaign, game: AnyGame) -> list[BaseCharacter]:
    """Those of the present mission's squad who can act."""
    rules = game.rules
    book = rules.material.book_of(campaign)
    squad = rules.roster.party(campaign)
    return [character for character in squad if rules.checks.can_act(book, character)]


class _Vocabulary:
    """A campaign's phrases. They are built again only when the name of a skill changes."""

    def __init__(self, game: AnyGame) -> None:
        rules = game.rules
        self._kinds = {rules.roster.kind.KIND, *(kind.KIND for kind in rules.material.shelves)}
        self._phrases: CheckPhrases | None = None
        self._is_stale = True

    def on_change(self, changed: Changed) -> None:
        if any(kind in self._kinds for kind, _id in changed):
            self._is_stale = True

    def phrases(self, campaign: Campaign, game: AnyGame) -> CheckPhrases:
        if self._is_stale or self._phrases is None:
            rules = game.rules
            book = rules.material.book_of(campaign)
            names = rules.checks.names(book, campaign.all(rules.roster.kind))
            if self._phrases is None or names != self._phrases.names:
                self._phrases = CheckPhrases(rules.checks, names)
            self._is_stale = False
        return self._phrases


_VOCABULARIES: WeakKeyDictionary[History, _Vocabulary] = WeakKeyDictionary()
"""By the campaign's history, as the campaign itself may come as a weak proxy, which is no key."""


def phrases_of(campaign: Campaign, game: AnyGame) -> CheckPhrases:
    """The same object for as long as texts have the same buttons."""
    vocabulary = _VOCABULARIES.get(campaign.history)
    if vocabulary is None:
        vocabulary = _VOCABULARIES[campaign.history] = _Vocabulary(game)
        # First, as the listeners after it show texts.
        campaign.listeners.insert(0, vocabulary.on_change)
    return vocabulary.phrases(campaign, game)
