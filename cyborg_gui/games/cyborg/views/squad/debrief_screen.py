"""The debrief: what awaits each cyborg, then the dice and choices, then the before and after."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from cyborg_gui.campaign.log import Search
from cyborg_gui.campaign.records import Mission
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, number
from cyborg_gui.games.cyborg.play.debriefing import Debrief, unpaid
from cyborg_gui.games.cyborg.rules import debrief, promotion
from cyborg_gui.games.cyborg.rules.debrief import Debriefed, Wishes
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.squad.career_panel import followers_offer
from cyborg_gui.games.cyborg.wording import careers, condition
from cyborg_gui.games.cyborg.wording.checks import labelled
from cyborg_gui.ui.dice_entry import DiceEntry
from cyborg_gui.ui.kit.buttons import button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import RIGHT, ElidedLabel, Label, caption
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, grid, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.report import Report
from cyborg_gui.ui.screen import Screen
from cyborg_gui.ui.session import Session

_DRAFT, _WISHES = "cyborg.debrief", "cyborg.debrief_wishes"


class DebriefScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Debrief").upper())
        self._mission = self.campaign.drafts.get(_DRAFT, str) or ""
        self._wishes = self.campaign.drafts.get(_WISHES, dict[str, Wishes]) or {}
        self._verdicts = [
            self.command(_("Mission failed"), partial(self._begin, False)),
            self.command(_("Mission accomplished"), partial(self._begin, True), "Ctrl+Return"),
        ]
        self._buttons = [
            button_for(self._verdicts[0]),
            button_for(self._verdicts[1], role="primary"),
        ]
        self.dice, self._report = DiceEntry(session, "", lambda: None), Report(session, "")
        self._asking = Panel(row((column(self.dice, STRETCH), 3), (self._report, 2), gap=20))
        self._cards = Slot()
        self.lay_out(
            column(self._asking, (self._cards, 1), gap=10), self.dice.correct_button, *self._buttons
        )

    def open(self, subject: str) -> None:
        if subject != self._mission:
            self._mission, self._wishes = subject, {}
            self.campaign.drafts.keep_all({_DRAFT: subject, _WISHES: None})

    def refresh(self) -> None:
        mission = self.campaign.find(Mission, self._mission)
        self.subtitle.setText(local(mission.title) if mission else "")
        waiting = unpaid(self.campaign, mission) if mission else []
        entries = self.campaign.log.latest(Search(mission=self._mission, topics=("debrief",)))
        done = [entry.fact for entry in entries if isinstance(entry.fact, Debriefed) and mission]
        self._asking.setVisible(self.dice.is_asking)
        self.dice.refresh()
        self._report.show_action([], self.dice)
        self.dice.correct_button.setVisible(
            isinstance(self.session.referee.last_action(), Debrief) or self.dice.is_asking
        )
        self._cards.setEnabled(not self.session.referee.waiting)
        for verdict, way in zip(self._verdicts, self._buttons, strict=True):
            verdict.setEnabled(bool(waiting) and not self.dice.is_asking)
            way.setVisible(bool(waiting))
        if self._cards.is_stale(
            (waiting, done, len(self.campaign.all(Cyborg)), book_of(self.campaign))
        ):
            cards = [*map(self._before, waiting), *map(self._after, done)]
            back = button(_("Missions"), partial(self.session.go, "missions"), "primary")
            nobody = _("Nobody to debrief"), _("Put some cyborgs in this mission’s squad first.")
            self._cards.fill(
                grid(cards, max(3, min(4, len(cards))), 10)
                if cards
                else empty_state("missions", *nobody, back)
            )

    def take_focus(self) -> None:
        (self.dice if self.dice.is_asking else self._buttons[1]).setFocus()

    def _begin(self, accomplished: bool) -> None:
        self.session.referee.start(Debrief(self._mission, accomplished, dict(self._wishes)))

    def _wish(self, cyborg: Cyborg, wish: str, text: str) -> QWidget:
        def change(wanted: bool) -> None:
            self._wishes[cyborg.id] = replace(
                self._wishes.get(cyborg.id, Wishes()), **{wish: wanted}
            )
            self.campaign.drafts.keep(_WISHES, self._wishes)

        box = CheckField(text)
        box.setChecked(getattr(self._wishes.get(cyborg.id, Wishes()), wish))
        box.edited.connect(change)
        return box

    def _before(self, cyborg: Cyborg) -> Panel:
        book = book_of(self.campaign)
        items: list[Item] = [
            caption(careers.totals(cyborg), wrap=True),
            Label(condition.summary(book, cyborg), wrap=True),
        ]
        if cyborg.dead:
            return _card(
                local(cyborg.name),
                [*items, Label(_("It will go to the memorial."), "muted", wrap=True)],
            )
        if places := debrief.for_surgery(book, cyborg):
            items.append(
                Label(
                    labelled(_("Surgery"), ", ".join(map(careers.place, places))), "bad", wrap=True
                )
            )
        if cyborg.lost:
            items.append(self._wish(cyborg, "operate_again", _("Operate again")))
        if rank := promotion.earned_at(book, cyborg, cyborg.missions + 1):
            ahead = _(
                "If accomplished: {rank} ({gains}).",
                rank=local(rank.name),
                gains=careers.rank_brings(rank),
            )
            items.append(Label(ahead, "accent", wrap=True))
            if rank.new_skills:
                items.append(self._wish(cyborg, "choose_skills", _("Choose the skills")))
        if warning := careers.end_is_near(cyborg.missions):
            items += [
                Label(capitalised(warning), "warning", wrap=True),
                self._wish(cyborg, "sacrifice", _("A suicide mission")),
            ]
        return _card(local(cyborg.name), items)

    def _after(self, fact: Debriefed) -> Panel:
        items: list[Item] = [
            Label(labelled(step.label, step.text), step.tone, wrap=True)
            for step in careers.events(fact)
        ]
        if fact.shifts:
            lines = [_line("", _("before"), _("after"), "muted")]
            lines += [
                _line(careers.shifted(s), number(s.before), number(s.after), "good")
                for s in fact.shifts
            ]
            items.append(Panel(*lines, role="card", gap=3, margin=9))
        cyborg = self.campaign.find(Cyborg, fact.who.id)
        return _card(
            local(fact.who.name),
            [*items, *(followers_offer(self.session, cyborg) if cyborg else [])],
        )


def _card(name: str, items: list[Item]) -> Panel:
    return Panel(ElidedLabel(name, face=font(26, title=True)), *items, STRETCH, margin=14)


def _line(what: str, before: str, after: str, tone: str) -> Item:
    figures = Label(before, "muted"), Label(after, tone, font(bold=bool(what)))
    for figure in figures:
        figure.setFixedWidth(px(40))
        figure.setAlignment(RIGHT)
    return row((ElidedLabel(what), 1), *figures, gap=2)
