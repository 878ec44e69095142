"""The squad's screen: what it calls things, a cyborg's card, and tests outside a fight."""

from collections.abc import Sequence

from cyborg_gui.core.language import N_, local
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.core.text import dotted
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.play.character_draft import CyborgDraft
from cyborg_gui.games.cyborg.presenters.catalogue import roster_card
from cyborg_gui.games.cyborg.rules import limits, sheet
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.roster import Career, RosterPresenter, RosterWords


class SquadPresenter(RosterPresenter[Cyborg]):
    DRAFT = CyborgDraft
    WORDS = RosterWords(
        new=N_("New cyborg"),
        random=N_("Random cyborg"),
        several=N_("Whole squad…"),
        how_many=N_("How many cyborgs"),
        empty=N_("The Kommando is waiting for its cyborgs"),
    )

    def card(self, character: Cyborg) -> Card:
        return roster_card(book_of(self.campaign), character)

    def career(self, character: Cyborg) -> Career:
        rank = sheet.rank(book_of(self.campaign), character)
        totals = dotted(local(rank.name), careers.totals(character))
        return Career(totals, *careers.epitaph(character), careers.ending("fallen", character))


class CheckPresenter:
    """The modifier and the secrecy of the next test."""

    MODIFIERS = limits.MODIFIER

    def __init__(self) -> None:
        self.modifier = 0
        self.secret = False

    def test(self, who: Sequence[str], subject: str) -> Check:
        """It uses up the modifier: one left over from a D100 would wreck a D20."""
        check = Check(tuple(who), subject, self.modifier, self.secret)
        self.modifier = 0
        return check

    def for_all(self, ability: str) -> CheckButton:
        """A text writes a stat's modifier as the book does: on the die, so with the other sign."""
        check = self.test((), ability)
        modifier = -check.modifier if ability in STATS else check.modifier
        return CheckButton(ability, modifier, secret=self.secret)

    def amended(self, waiting: Action | None) -> Check | None:
        return self.test(waiting.who, waiting.what) if isinstance(waiting, Check) else None

    def modifier_shown(self, waiting: Action | None) -> int:
        """That of the test that waits for its die, or else of the next."""
        return waiting.modifier if isinstance(waiting, Check) else self.modifier
