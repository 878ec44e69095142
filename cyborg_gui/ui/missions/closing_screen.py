"""The end of a mission: a card for each character, and the verdict."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.character_draft import C
from cyborg_gui.story.playing import wrap_up
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import action, button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption
from cyborg_gui.ui.kit.layout import (
    STRETCH,
    Item,
    Panel,
    Slot,
    column,
    grid,
    holder,
    row,
    scrolling,
)
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.missions.next_episode import NextEpisode
from cyborg_gui.ui.presenters.closing import (
    ClosingCard,
    ClosingPresenter,
    ClosingRolls,
    ClosingText,
    ClosingTick,
    Rewards,
    T,
)
from cyborg_gui.ui.presenters.fixed_grid import FixedGrid
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.fixed_grid import FixedGridView
from cyborg_gui.ui.widgets.mission_story import MissionStory
from cyborg_gui.ui.widgets.perils import offer_care, perils_panel
from cyborg_gui.ui.widgets.precaution import back_up_before
from cyborg_gui.ui.widgets.roll_panel import RollPanel
from cyborg_gui.ui.widgets.screen import Screen

_CARD_WIDTH = 200
_CARDS_SHARE = 2
_ROLLS_SHARE = 3
"""Of the width, while the two stand side by side."""


class ClosingScreen(Screen, Generic[C, T]):
    """A game needs a subclass only if its cards have ``Rewards``."""

    def __init__(
        self, session: Session, presenter: ClosingPresenter[C, T], *settings: QWidget
    ) -> None:
        """``settings`` are inputs for what the GM decides for the whole party."""
        super().__init__(session)
        self._settings = settings
        self.presenter = presenter
        self.title.setText(_(session.game.words.closing).upper())
        failed = self.command(_("Mission failed"), partial(self._close, False))
        won = self.command(_("Mission accomplished"), partial(self._close, True), "Ctrl+Return")
        self._verdicts = {failed: button_for(failed), won: button_for(won, role="primary")}
        self._go_on = button(_("Back to the missions"), self._leave, "primary")
        self._outcome = Label(face=font(21, title=True))
        self._roller = ClosingRolls(session.campaign, session.game, session.referee)
        self._dismiss = button(_("Close"), self._dismiss_the_result, "chip")
        self.dice = RollPanel(self._roller, session.changed.emit, tools=[self._dismiss])
        self._rolls = Panel(self.dice, margin=8)
        correct = action(self, _("Correct a die"), self.dice.offer_corrections, "Ctrl+U")
        self._rolls.addAction(correct)
        self._advice = Label(tone="muted", wrap=True)
        self._perils = Slot()
        self._cards = Slot()
        self._columns = 0
        self.story = MissionStory(session)
        head = row((self._advice, 1), *settings)
        self.next_episode = NextEpisode(session)
        top = self._outcome, self.next_episode, self._perils, head
        # The cards scroll by themselves, so that however many they are the field stays in view.
        self._main = scrolling(holder(column(*top, self._cards, (self.story, 1), gap=10)))
        self._main.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self._rolls.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.lay_out(
            row((self._main, _CARDS_SHARE), (self._rolls, _ROLLS_SHARE), gap=10),
            *self._verdicts.values(),
            self._go_on,
        )

    def rewards(self, character: C) -> Sequence[Item]:
        """The buttons with which a character uses what it earned."""
        return []

    def open(self, destination: Destination) -> None:
        self.presenter.open(destination.record)

    def refresh(self) -> None:
        presenter = self.presenter
        referee = self.session.referee
        closing = presenter.closing(referee.so_far().settled.facts)
        asking = self.dice.is_asking
        can_close = bool(closing.waiting) and not asking
        self.subtitle.setText(closing.title)
        outcome = closing.outcome or ClosingText("")
        self._outcome.say(outcome.text)
        self._outcome.set_tone(outcome.tone)
        self._go_on.setVisible(bool(closing.outcome) and not closing.waiting)
        mission = self.campaign.find(Mission, presenter.mission)
        self.next_episode.show_after(None if closing.waiting or asking else mission)
        self._advice.say(presenter.advice() if can_close else "")
        self._show_perils(is_open=bool(closing.waiting))
        for setting in self._settings:
            setting.setVisible(can_close)
        self.story.show_mission(presenter.mission if closing.waiting else None)
        just_rolled = presenter.just_rolled(referee)
        has_another_result = self._roller.has_result and not just_rolled
        self._rolls.setVisible(asking or bool(just_rolled) or has_another_result)
        self._dismiss.setVisible(has_another_result and not asking)
        self.dice.refresh(just_rolled)
        for command, its_button in self._verdicts.items():
            command.setEnabled(can_close)
            its_button.setVisible(bool(closing.waiting))
        self._columns = self._most_columns()
        ticks_changed = presenter.follow(referee)
        if self._cards.is_stale((presenter.sources(closing), self._columns)) or ticks_changed:
            self._cards.fill(self._laid_out(presenter.cards(closing)))

    def _leave(self) -> None:
        self.session.go(ScreenId.MISSIONS, self.presenter.mission)

    def _dismiss_the_result(self) -> None:
        """Of care or of the clock, which stays in view like that of the verdict."""
        self._roller.forget_result()
        self.update_screen()

    def _show_perils(self, is_open: bool) -> None:
        perils = self.presenter.perils()
        self._perils.setVisible(bool(perils))
        if perils and self._perils.is_stale((perils, is_open)):
            treat = partial(offer_care, self.session, self._perils)
            advice = _("See to them before you close the mission.") if is_open else ""
            self._perils.fill(perils_panel(perils, treat, advice))

    def take_focus(self) -> None:
        """Never a verdict, which one Enter too many would give."""
        (self if self._rolls.isHidden() else self.dice).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._most_columns() != self._columns:
            self.update_screen()

    def _most_columns(self) -> int:
        share = 1 if self._rolls.isHidden() else _CARDS_SHARE / (_CARDS_SHARE + _ROLLS_SHARE)
        return max(1, min(4, int(self.width() * share) // px(_CARD_WIDTH)))

    def _close(self, accomplished: bool) -> None:
        back_up_before(self.session, "debrief")
        wrap_up(self.campaign, self.presenter.mission)
        self.session.referee.start(self.presenter.verdict(accomplished))

    def _laid_out(self, cards: Sequence[ClosingCard[C]]) -> QWidget | QLayout:
        if cards:
            columns = min(self._columns, max(3, len(cards)))
            return grid([self._panel(card) for card in cards], columns, 10)
        return empty_state(
            "missions",
            _("Nobody to debrief"),
            _("Put some characters on this mission first."),
            button(_("Missions"), partial(self.session.go, ScreenId.MISSIONS), "primary"),
        )

    def _panel(self, card: ClosingCard[C]) -> Panel:
        items: list[Item] = [ElidedLabel(card.name, face=font(26, title=True))]
        for part in card.parts:
            match part:
                case ClosingText():
                    items.append(_label(part))
                case FixedGrid():
                    items.append(Panel(FixedGridView(part, card.name, 19), role="card", margin=6))
                case ClosingTick():
                    items.append(self._box(part))
                case Rewards():
                    items += self.rewards(part.character)
        return Panel(*items, STRETCH, margin=14)

    def _box(self, tick: ClosingTick) -> CheckField:
        box = CheckField(tick.text)
        box.setAccessibleName(tick.name)
        box.setChecked(tick.ticked)
        box.edited.connect(partial(self._tick, tick))
        return box

    def _tick(self, tick: ClosingTick, ticked: bool) -> None:
        had_focus = isinstance(self.focusWidget(), CheckField)
        tick.change(ticked)
        self.presenter.amend(self.session.referee)
        self.refresh()
        if self.dice.is_asking:
            self.dice.setFocus()
        elif had_focus:
            self._focus_box(tick.name)

    def _focus_box(self, name: str) -> None:
        """A tick that changes a card's figures has the cards made again."""
        for box in self._cards.findChildren(CheckField):
            if box.isVisible() and box.accessibleName() == name:
                box.setFocus()


def _label(paragraph: ClosingText) -> Label:
    if paragraph.size == "caption":
        return caption(paragraph.text, wrap=True)
    if paragraph.size == "headline":
        return Label(paragraph.text, paragraph.tone, font(40, title=True))
    return Label(paragraph.text, paragraph.tone, wrap=True)
