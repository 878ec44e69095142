"""The menu of figures in a fight, and the forms that it opens."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.games.simulacres.play.fights import FIGHTS
from cyborg_gui.games.simulacres.presenters.fight.figure_menu import FigureForm, FigureMenuPresenter
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.views.figure import popovers
from cyborg_gui.ui.fight.figure_menu import BaseFigureMenu
from cyborg_gui.ui.presenters.fight.lineup_menu import UsualForm
from cyborg_gui.ui.session import Session


class FigureMenu(BaseFigureMenu[FigureForm]):
    presenter: FigureMenuPresenter

    def __init__(
        self, session: Session, anchor: QWidget, arena: Battlefield, ids: Sequence[str]
    ) -> None:
        presenter = FigureMenuPresenter(session.campaign, session.referee, FIGHTS, arena, ids)
        super().__init__(session, anchor, presenter)

    def open_form(self, form: FigureForm | UsualForm) -> None:
        figures = self.presenter.figures
        match form:
            case "damage":
                popovers.ask_harm(self.session, self.anchor, figures)
            case "care":
                popovers.ask_care(self.session, self.anchor, self.presenter.healers(), figures)
            case "condition":
                popovers.ask_condition(self.session, self.anchor, figures)
            case "poison":
                popovers.ask_affliction(self.session, self.anchor, figures)
