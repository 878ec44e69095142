"""The fight as it was before an action, to correct that action and see what follows from it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QSizePolicy, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.fight.screen import FightFrame
from cyborg_gui.ui.kit.buttons import action, button
from cyborg_gui.ui.kit.focus import FocusKeeper
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row, scrolling
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.correction.consequences import Consequence
from cyborg_gui.ui.presenters.correction.window import CorrectionPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.roll_panel import roll_panel
from cyborg_gui.ui.widgets.screen import ScreenBuilder

_LONGEST_OPTION = 40


class CorrectionWindow(QDialog):
    """It shows the game's own tracker, on a scratch session that no other window hears of."""

    def __init__(
        self, parent: QWidget, session: Session, build: ScreenBuilder, entry: Entry
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Correct an action"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self._focus = FocusKeeper(self, self.take_focus)
        self._session = session
        self._build = build
        self.presenter = CorrectionPresenter(session.campaign, session.game, session.referee, entry)
        self.presenter.on_changed = self.refresh
        self.presenter.on_closed = self.reject
        self._stage = Slot()
        self._frame: FightFrame | None = None
        self._refresh_stage: Callable[[], None]
        self._focus_stage: Callable[[], None]
        self._enable_stage: Callable[[bool], None]
        self._subtitle = ElidedLabel(tone="muted")
        self._subtitle.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._remove = button("", self.presenter.toggle_removed)
        self._go_on = button("", self.presenter.go_on, "primary")
        header = row(
            Label(_("Correction").upper(), "warning", font(25, title=True)),
            (self._subtitle, 1),
            self._remove,
            button(_("Change nothing"), self.reject),
            self._go_on,
            gap=10,
        )
        self.setLayout(column(header, (scrolling(self._stage), 1), gap=6, margin=8))
        self.addAction(action(self, _("Undo"), self._undo, QKeySequence.StandardKey.Undo))
        # What it shows was worked out from the campaign as it was.
        session.changed.connect(self.reject)
        self.resize(parent.window().size())
        self.refresh()

    def refresh(self) -> None:
        presenter = self.presenter
        is_new = self._stage.is_stale(presenter.rehearsal)
        if is_new:
            self._set_the_stage()
        self._refresh_stage()
        self._enable_stage(presenter.can_change_action)
        self._subtitle.setText(presenter.subtitle())
        self._remove.setText(_("Put it back") if presenter.is_removed else _("Remove this action"))
        self._remove.setVisible(presenter.shows_the_corrected_action)
        self._go_on.setText(presenter.way_on())
        self._go_on.setEnabled(presenter.can_go_on)
        lines = [self._line(each) for each in presenter.consequences()]
        nothing = Label(_("Nobody’s health changes, and no action is skipped."), "muted", wrap=True)
        self._consequences.fill(column(*(lines or [nothing]), STRETCH, gap=5))
        if is_new or not presenter.can_change_action:
            self.take_focus()

    def take_focus(self) -> None:
        if self.presenter.can_change_action:
            self._focus_stage()
        else:
            self._go_on.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.take_focus()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt also calls this when the focused widget is hidden or disabled."""
        return self._focus.catch() or super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A dialog would press its first button at any Enter that a field lets through."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _undo(self) -> None:
        if self.presenter.can_change_action:
            self._scratch.undo()
        else:
            self.presenter.toggle_removed()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._frame:
            self._frame.tracker.fit_to(self.size())

    def _set_the_stage(self) -> None:
        """The tracker or, for a later action outside any fight, the roll panel alone."""
        real = self._session
        rehearsal = self.presenter.rehearsal
        campaign = rehearsal.scratch
        self._scratch = Session(
            campaign, real.game, real.character_card, real.foe_card, real.settings, rehearsal
        )
        self._scratch.setParent(self)
        self._scratch.changed.connect(self.refresh)
        self.destroyed.connect(campaign.close)
        self._consequences = Slot()
        changes = Panel(heading(_("What changes")), scrolling(self._consequences), gap=3, margin=8)
        changes.setMinimumHeight(px(120))
        fight = campaign.find(real.game.rules.fights.kind, campaign.info.fight)
        self._frame = None
        if fight is None:
            dice = roll_panel(self._scratch)
            self._stage.fill(row((changes, 1), (Panel(dice), 1)))
            self._enable_stage = dice.setEnabled
            self._refresh_stage = dice.refresh
            self._focus_stage = dice.setFocus
            return
        frame = self._build(ScreenId(fight.screen), self._scratch)
        assert isinstance(frame, FightFrame)
        frame.tracker.keep_to_the_action(changes)
        self._enable_stage = frame.tracker.enable_the_action
        self._stage.fill(frame.tracker)
        frame.tracker.addActions(frame.commands())  # This window has no menu to hold their keys.
        frame.setParent(self)
        frame.hide()
        frame.tracker.fit_to(self.size())
        self._frame = frame
        self._refresh_stage = frame.refresh_for_a_correction
        self._focus_stage = frame.take_focus

    def _line(self, consequence: Consequence) -> QWidget:
        options = []
        for option in consequence.options:
            words = shortened(option.text, _LONGEST_OPTION)
            made = button(words, partial(self.presenter.decide, option.run), "chip")
            made.setCheckable(option.ticked is not None)
            made.setChecked(bool(option.ticked))
            options.append(made)
        text = ElidedLabel(consequence.text, consequence.tone, font(bold=True))
        detail = Label(consequence.detail, "muted", font(12), wrap=True)
        if not consequence.detail:
            return text
        return holder(column(text, row((detail, 1), *options, gap=4), gap=0))
