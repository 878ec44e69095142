"""“Balance for me”: how many of these foes make an easy, a hard or a deadly fight."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.forecast.wording import LEVELS
from cyborg_gui.ui.forecast.watch import Watch
from cyborg_gui.ui.kit.buttons import Segments, button
from cyborg_gui.ui.kit.labels import Label, heading, shortened, tip
from cyborg_gui.ui.kit.layout import STRETCH, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.forecast import BalancePresenter, Proposal, level_tips


class Balancing(QWidget):
    searching = Signal(bool)
    _presenter: BalancePresenter

    def __init__(self) -> None:
        super().__init__()
        self._watch = Watch(self)
        self.levels = Segments({level: _(name) for level, name in LEVELS.items()}, "chip")
        for level, words in level_tips().items():
            self.levels.buttons[level].setToolTip(tip(words))
        self.levels.edited.connect(self._search)
        self.proposal = Label(face=font(12), wrap=True)
        self.warning = Label(tone="warning", face=font(12), wrap=True)
        self.take = button(_("Field these"), lambda: self._presenter.apply(), "primary")
        self.setLayout(
            column(
                heading(_("Balance for me")),
                row(self.levels, STRETCH),
                self.proposal,
                STRETCH,
                row(self.take, (self.warning, 1000), STRETCH),
                gap=4,
            )
        )

    def offer(self, presenter: BalancePresenter) -> None:
        self._presenter = presenter
        self.setFixedWidth(px(300 if presenter.has_events else 210))
        self.levels.setEnabled(presenter.has_foes)
        self.cancel()

    def cancel(self) -> None:
        self._watch.cancel()
        self.levels.show_value(None)
        self._show(Proposal(_("Pick a difficulty to learn how many of these foes to field.")))

    def _show(self, proposal: Proposal) -> None:
        self.proposal.setText(dotted(shortened(proposal.foes, 90), proposal.text))
        self.proposal.setToolTip(tip(proposal.foes, *proposal.events))
        self.proposal.set_tone(proposal.tone)
        self.warning.say(proposal.warning)
        self.warning.setToolTip(tip(*proposal.events))
        self.take.setVisible(proposal.changes_the_fight)

    def _search(self, level: str) -> None:
        self.searching.emit(True)
        self._watch.follow(self._presenter.search(level), self._show_progress)
        self._show_progress()

    def _show_progress(self) -> bool:
        proposal = self._presenter.advance()
        self._show(proposal)
        if proposal.final:
            self.searching.emit(False)
        return proposal.final
