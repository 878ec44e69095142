"""The fights and chases of a mission."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.forecast.difficulty_watch import DifficultyWatch
from cyborg_gui.ui.kit.buttons import button, icon_button, restyle
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.labels import ElidedLabel
from cyborg_gui.ui.kit.layout import column, row
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.contents_editor import offer_encounters
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from cyborg_gui.ui.session import Session


class EncounterList(QWidget):
    _presenter: EncountersPresenter

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        title = _(session.game.words.encounters)
        self.list = CardList(CardsModel(), title, height=50)
        self.list.on_click(lambda id_: self._presenter.look(id_))
        self.add = icon_button(
            "plus", _("Prepare"), lambda: offer_encounters(self.add, self._presenter)
        )
        head = ElidedLabel(title.upper(), "muted", font(15, title=True))
        self.fit = button(_("Fit to the party"), self._fit)
        self.forecast = button(_("Forecast the mission"), lambda: self._presenter.forecast())
        top = row((head, 1), self.add, gap=0)
        self.setLayout(column(top, self.list, self.forecast, self.fit, gap=4))
        self._difficulty = DifficultyWatch(self, session, self._fill)

    def show_of(self, mission: Mission) -> None:
        session = self._session
        self._presenter = EncountersPresenter(
            session.campaign, session.game, session.visit, mission
        )
        self._fill()
        self._difficulty.wake()
        self.forecast.setVisible(self._presenter.can_be_forecast)
        self.fit.setVisible(self._presenter.can_be_fitted)
        restyle(self.fit, "lit" if self._presenter.is_for_another_party else "")

    def _fit(self) -> None:
        with long_task(self, self.fit.text()):
            self._presenter.fit()

    def _fill(self) -> None:
        cards = self._presenter.cards()
        self.list.cards.set_rows(cards)
        self.list.setFixedHeight(self.list.card_height * len(cards))
