"""The end of a run, where the GM sets its karma and each runner may spend it at once."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.run import RunPresenter
from cyborg_gui.games.anarchy.rules.downtime import Refresh
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.views.team.spending import fill_offers
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import Item, holder, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.missions.closing_screen import ClosingScreen
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.spending import spend_button


class RunScreen(ClosingScreen[Runner, dict[str, tuple[Refresh, ...]]]):
    presenter: RunPresenter

    def __init__(self, session: Session) -> None:
        presenter = RunPresenter(session.campaign, session.game)
        title = _("Karma for this run")
        self.karma = NumberField(*presenter.KARMA_LIMITS, title)
        self.karma.setFixedWidth(px(52))
        pay = holder(row(Label(title, face=font(bold=True)), self.karma))
        super().__init__(session, presenter, pay)
        self.karma.edited.connect(self._set_karma)

    def rewards(self, character: Runner) -> list[Item]:
        fill = partial(fill_offers, self.campaign, character, mission=self.presenter.mission)
        return [spend_button(character, fill)]

    def refresh(self) -> None:
        super().refresh()
        self.karma.show_value(self.presenter.karma())

    def _set_karma(self, karma: int) -> None:
        self.presenter.set_karma(karma)
        self.refresh()
