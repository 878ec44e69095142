"""The party's screen: a character's card, and the test that a click on its sheet rolls."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import Text, capitalised, dotted
from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.play.party import HeroDraft
from cyborg_gui.games.simulacres.presenters.cards import hero_card
from cyborg_gui.games.simulacres.rules import sheet
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import Formula
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.roster import Career, RosterPresenter

_TALENTS_RECALLED = 3


class PartyPresenter(RosterPresenter[Hero]):
    DRAFT = HeroDraft

    def card(self, character: Hero) -> Card:
        return hero_card(book_of(self.campaign), character)

    def career(self, character: Hero) -> Career:
        earned = sum(adventure.points for adventure in character.career)
        talents = sheet.trained(book_of(self.campaign), character)[:_TALENTS_RECALLED]
        totals = dotted(
            local(character.profession),
            ngettext("{n} adventure", "{n} adventures", len(character.career)),
            ngettext("{n} PA earned", "{n} PA earned", earned) if earned else "",
            ", ".join(local(talent.name) for talent in talents),
        )
        return Career(totals)

    def difficulties(self) -> dict[int, str]:
        return {
            level: f"{capitalised(_(name))} {names.level(level)}"
            for level, name in names.DIFFICULTY_NAMES.items()
        }

    def test(
        self, formula: Formula, name: Text, difficulty: int, secret: bool, who: Sequence[str] = ()
    ) -> TakeTest:
        """With nobody named, for the selected character."""
        return TakeTest(tuple(who) or (self.selected,), Attempt(formula, difficulty), name, secret)

    def amended(self, waiting: Action | None, difficulty: int, secret: bool) -> TakeTest | None:
        """The test that waits for its dice, as the controls now set it."""
        if not isinstance(waiting, TakeTest):
            return None
        attempt = replace(waiting.attempt, difficulty=difficulty)
        return replace(waiting, attempt=attempt, secret=secret)

    def difficulty_of(self, waiting: Action | None) -> int:
        """A difficulty is for one test only: it shows while that test waits for its dice."""
        return waiting.attempt.difficulty if isinstance(waiting, TakeTest) else 0
