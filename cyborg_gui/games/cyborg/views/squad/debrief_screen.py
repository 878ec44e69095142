"""The debrief: what awaits each cyborg, then the dice and choices, then the before and after."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, number
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.cyborg.play.debriefing import Debrief, unpaid
from cyborg_gui.games.cyborg.rules import debrief, promotion
from cyborg_gui.games.cyborg.rules.debrief import Debriefed, Wishes
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.squad.career_panel import followers_offer
from cyborg_gui.games.cyborg.wording import careers, condition
from cyborg_gui.play.referee import Action
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import RIGHT, ElidedLabel, Label, caption
from cyborg_gui.ui.kit.layout import Item, Panel, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.missions.closing_screen import ClosingScreen, closing_card
from cyborg_gui.ui.session import Session

_WISHES = "cyborg.debrief_wishes"


class DebriefScreen(ClosingScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._wishes = self.campaign.drafts.get(_WISHES, dict[str, Wishes]) or {}

    def start_afresh(self) -> None:
        self._wishes = {}
        self.campaign.drafts.keep(_WISHES, None)

    def unpaid(self, mission: Mission) -> list[Cyborg]:
        return unpaid(self.campaign, mission)

    def verdict(self, accomplished: bool) -> Action:
        return Debrief(self.mission, accomplished, dict(self._wishes))

    def cards(self, waiting: list[Cyborg], told: list[Fact]) -> list[Panel]:
        return [
            *map(self._before, waiting),
            *(self._after(f) for f in told if isinstance(f, Debriefed)),
        ]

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
            return closing_card(
                cyborg.name,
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
        return closing_card(cyborg.name, items)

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
        return closing_card(
            fact.who.name,
            [*items, *(followers_offer(self.session, cyborg) if cyborg else [])],
        )


def _line(what: str, before: str, after: str, tone: str) -> Item:
    figures = Label(before, "muted"), Label(after, tone, font(bold=bool(what)))
    for figure in figures:
        figure.setFixedWidth(px(40))
        figure.setAlignment(RIGHT)
    return row((ElidedLabel(what), 1), *figures, gap=2)
