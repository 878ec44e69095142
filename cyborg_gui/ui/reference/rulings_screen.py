"""Each switch, its default and the reason for it."""

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, grid
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.reference import RulingPresenter
from cyborg_gui.ui.reference.tabs import reference_tabs
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class RulingsScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Rulings").upper())
        self.subtitle.setText(_("For this campaign, where the book leaves room"))
        self._choices: dict[RulingPresenter, Segments[str]] = {}
        rulings = (RulingPresenter(self.campaign, each) for each in session.game.rules.switches)
        panels = [self._panel(ruling) for ruling in rulings]
        self.lay_out(grid(panels, 2, 10), reference_tabs(session, ScreenId.RULINGS), dice=False)

    def _panel(self, ruling: RulingPresenter) -> Panel:
        choice = Segments(ruling.options, wrap=True)
        choice.edited.connect(ruling.choose)
        self._choices[ruling] = choice
        title = Label(ruling.title, face=font(20, title=True), wrap=True)
        return Panel(title, choice, Label(ruling.why, "muted", wrap=True), STRETCH, margin=14)

    def refresh(self) -> None:
        for ruling, choice in self._choices.items():
            choice.show_value(ruling.chosen)
