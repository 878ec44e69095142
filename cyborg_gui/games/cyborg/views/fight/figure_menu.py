"""The menu of figures in a fight, and the forms that it opens."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.presenters.fight.figure_menu import FigureForm, FigureMenuPresenter
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.views.figure import popovers
from cyborg_gui.ui.fight.figure_menu import BaseFigureMenu
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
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
        match form:
            case "test":
                self._ask_test()
            case "damage":
                popovers.ask_damage(self.session, self.anchor, self.presenter.figures)
            case "care":
                popovers.ask_first_aid(
                    self.session, self.anchor, self.presenter.healers(), self.presenter.figures
                )
            case "healing":
                popovers.ask_healing(self.session, self.anchor, self.presenter.figures)
            case "condition":
                popovers.ask_condition(
                    self.anchor, self.presenter.figures, self.presenter.give_condition
                )
            case "poison":
                popovers.ask_poison(self.session, self.anchor, self.presenter.figures)

    def _ask_test(self) -> None:
        subject = ChoiceField(self.presenter.test_subjects())
        modifier = NumberField(*self.presenter.MODIFIER_LIMITS)
        Popover(
            self.anchor,
            _("Test"),
            row((titled(_("Stat or skill"), subject), 1), titled(_("Modifier"), modifier)),
            verb=_("Roll"),
            command=lambda: self.presenter.roll_test(subject.value(), modifier.value()),
        )
