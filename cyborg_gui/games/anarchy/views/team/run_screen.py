"""The end of a run: what each runner gets back."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.anarchy.play.actions import CloseRun, unpaid
from cyborg_gui.games.anarchy.rules import downtime, sheet
from cyborg_gui.games.anarchy.rules.downtime import Refresh, Rested
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import condition, names
from cyborg_gui.play.referee import Action
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption
from cyborg_gui.ui.kit.layout import Item, Panel, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.closing_screen import ClosingScreen, closing_card
from cyborg_gui.ui.session import Session

_WITHHELD = "anarchy.withheld"


class RunScreen(ClosingScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._withheld = self.campaign.drafts.get(_WITHHELD, dict[str, tuple[Refresh, ...]]) or {}

    def start_afresh(self) -> None:
        self._withheld = {}
        self.campaign.drafts.keep(_WITHHELD, None)

    def unpaid(self, mission: Mission) -> list[Runner]:
        return unpaid(self.campaign, mission)

    def verdict(self, accomplished: bool) -> Action:
        return CloseRun(self.mission, accomplished, self._withheld)

    def cards(self, waiting: list[Runner], told: list[Fact]) -> list[Panel]:
        cards = [
            self._card(
                runner,
                [
                    caption(
                        _(
                            "The chapter says nothing of downtime. Untick what it does not get "
                            "back."
                        ),
                        wrap=True,
                    ),
                    *(self._box(runner, what) for what in downtime.REFRESHES),
                ],
            )
            for runner in waiting
        ]
        for fact in told:
            if isinstance(fact, Rested) and (runner := self.campaign.find(Runner, fact.who.id)):
                cards.append(self._card(runner, [Label(tell(fact).sentence, "good", wrap=True)]))
        return [*cards, *self.fallen()]

    def _card(self, runner: Runner, items: list[Item]) -> Panel:
        book = book_of(self.campaign)
        left = (
            (_("Edge left"), sheet.edge_left(book, runner)),
            (_("Anarchy points"), runner.anarchy),
        )
        figures = Panel(
            *(
                row((ElidedLabel(title), 1), Label(str(n), face=font(bold=True)))
                for title, n in left
            ),
            role="card",
            gap=3,
            margin=9,
        )
        return closing_card(
            runner.name,
            [
                Label(condition.monitors(book, runner), "accent", font(40, title=True)),
                caption(condition.summary(book, runner), wrap=True),
                figures,
                *items,
            ],
        )

    def _box(self, runner: Runner, what: Refresh) -> CheckField:
        def tick(given: bool) -> None:
            others = tuple(each for each in self._withheld.get(runner.id, ()) if each != what)
            self._withheld = self._withheld | {runner.id: others if given else (*others, what)}
            self.campaign.drafts.keep(_WITHHELD, self._withheld)

        box = CheckField(capitalised(_(names.REFRESH_NAMES[what])))
        box.setAccessibleName(dotted(local(runner.name), box.text()))
        box.setChecked(what not in self._withheld.get(runner.id, ()))
        box.edited.connect(tick)
        return box
