"""The end of a mission: a card for each character, and the verdict."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Fact
from cyborg_gui.play.referee import Action
from cyborg_gui.store.log import Search
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, grid, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry
from cyborg_gui.ui.widgets.mission_story import MissionStory
from cyborg_gui.ui.widgets.precaution import back_up_before
from cyborg_gui.ui.widgets.report import Report
from cyborg_gui.ui.widgets.screen import Screen


class ClosingScreen(Screen):
    """A game's subclass says who is still to be paid, and what the cards show."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_(session.game.words.closing).upper())
        self._draft = f"{session.game.id}.debrief"
        self.mission = self.campaign.drafts.get(self._draft, str) or ""
        self._verdicts = [
            self.command(_("Mission failed"), partial(self._close, False)),
            self.command(
                _("Mission accomplished"),
                partial(self._close, True),
                "Ctrl+Return",
            ),
        ]
        self._buttons = [
            button_for(self._verdicts[0]),
            button_for(self._verdicts[1], role="primary"),
        ]
        self.dice, self._report = DiceEntry(session, "", lambda: None), Report(session, "")
        self._asking = Panel(row((column(self.dice, STRETCH), 3), (self._report, 2), gap=20))
        self._cards, self._advice = Slot(), Label(tone="muted", wrap=True)
        self.story = MissionStory(session)
        self.lay_out(
            column(self._advice, self._asking, self._cards, (self.story, 1), gap=10),
            self.dice.correct_button,
            *self._buttons,
        )

    def _close(self, accomplished: bool) -> None:
        back_up_before(self.session, "debrief")
        self.session.referee.start(self.verdict(accomplished))

    def unpaid(self, mission: Mission) -> list[Any]:
        raise NotImplementedError

    def verdict(self, accomplished: bool) -> Action:
        raise NotImplementedError

    def cards(self, waiting: list[Any], told: list[Fact]) -> list[Panel]:
        """For those still waiting, then for what this mission's closing has already told."""
        raise NotImplementedError

    def fallen(self) -> list[Panel]:
        """Cards for those who went and died, in a game that owes them nothing."""
        mission, kind = (
            self.campaign.find(Mission, self.mission),
            self.session.game.rules.roster.kind,
        )
        went = (self.campaign.find(kind, id_) for id_ in (mission.squad if mission else ()))
        return [
            closing_card(each.name, [Label(_("Did not come back."), "muted", wrap=True)])
            for each in went
            if each and not (each.in_service or each.retired)
        ]

    def start_afresh(self) -> None:
        """Another mission is shown."""

    def open(self, destination: Destination) -> None:
        if destination.record != self.mission:
            self.mission = destination.record
            self.campaign.drafts.keep(self._draft, destination.record)
            self.start_afresh()

    def refresh(self) -> None:
        campaign, game = self.campaign, self.session.game
        mission = campaign.find(Mission, self.mission)
        self.subtitle.setText(local(mission.title) if mission else "")
        waiting = self.unpaid(mission) if mission else []
        entries = campaign.log.latest(Search(mission=self.mission, topics=("debrief",)))
        told = [entry.fact for entry in entries if mission]
        advice = _(
            "Say how the mission ended, at the top right: each character then gets their due."
        )
        self._advice.say(advice if waiting and not self.dice.is_asking else "")
        self.story.show_mission(self.mission if waiting else None)
        self._asking.setVisible(self.dice.is_asking)
        self.dice.refresh()
        self._report.show_action([], self.dice)
        just_closed = isinstance(self.session.referee.last_action(), type(self.verdict(True)))
        self.dice.correct_button.setVisible(
            self.dice.is_asking or (just_closed and bool(self.session.referee.correctable()))
        )
        self._cards.setEnabled(not self.session.referee.waiting)
        for verdict, way in zip(self._verdicts, self._buttons, strict=True):
            verdict.setEnabled(bool(waiting) and not self.dice.is_asking)
            way.setVisible(bool(waiting))
        if self._cards.is_stale(
            (
                waiting,
                told,
                campaign.all(game.rules.roster.kind),
                game.rules.material.book_of(campaign),
            )
        ):
            cards = self.cards(waiting, told)
            back = button(_("Missions"), partial(self.session.go, ScreenId.MISSIONS), "primary")
            nobody = _("Nobody to debrief"), _("Put some characters on this mission first.")
            self._cards.fill(
                grid(cards, max(3, min(4, len(cards))), 10)
                if cards
                else empty_state("missions", *nobody, back)
            )

    def take_focus(self) -> None:
        (self.dice if self.dice.is_asking else self._buttons[1]).setFocus()


def closing_card(name: Text, items: Sequence[Item]) -> Panel:
    return Panel(ElidedLabel(local(name), face=font(26, title=True)), *items, STRETCH, margin=14)
