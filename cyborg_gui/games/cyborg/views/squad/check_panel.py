"""Tests outside a fight: the modifier, the die and the result."""

from collections.abc import Sequence

from cyborg_gui.campaign.log import Search
from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.ui.dice_entry import DiceEntry
from cyborg_gui.ui.kit.fields import CheckField, NumberField, settle_fields
from cyborg_gui.ui.kit.labels import caption, heading, tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.report import Report
from cyborg_gui.ui.session import Session


class CheckPanel(Panel):
    def __init__(self, session: Session) -> None:
        self._session = session
        self._last: Check | None = None
        self._since = session.campaign.log.next_id()
        self.modifier = NumberField(*limits.MODIFIER, _("Modifier"))
        self.modifier.setFixedWidth(px(52))
        self.modifier.setToolTip(
            tip(_("For the next test only. A negative figure makes it harder."))
        )
        self.secret = CheckField(_("Secret"))
        self.dice = DiceEntry(session, _("Again"), self._again)
        self.report = Report(session, _("Click a skill or a stat to test it."))
        super().__init__(
            row(heading(_("Test")), STRETCH, self.dice.correct_button),
            row(caption(_("Modifier")), self.modifier, STRETCH, self.secret),
            self.dice,
            (self.report, 1),
            gap=6,
        )

    def test(self, who: Sequence[str], what: str) -> None:
        settle_fields()
        self._last = Check(tuple(who), what, self.modifier.value(), self.secret.isChecked())
        self.modifier.setValue(0)  # Left over from a D100, it would wreck a D20.
        self._session.referee.start(self._last)

    def start_afresh(self) -> None:
        """What happened on other screens is not this panel's to show."""
        self._since = self._session.campaign.log.next_id()

    def _again(self) -> Check | None:
        campaign = self._session.campaign
        known = self._last and all(campaign.find(Cyborg, id_) for id_ in self._last.who)
        return self._last if known else None

    def refresh(self) -> None:
        self.dice.refresh()
        log = self._session.campaign.log
        entries = log.last_action(Search(topics=("test", "fight")))
        entries = entries if entries and entries[0].id >= self._since else []
        self.report.show_action(entries, self.dice)
