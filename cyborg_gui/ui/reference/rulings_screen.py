"""Each switch, its default and the reason for it."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.play.rulings import Switch, ruling, set_ruling
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import options
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, grid
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.reference.tabs import reference_tabs
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class RulingsScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Rulings").upper())
        self.subtitle.setText(_("For this campaign, where the book leaves room"))
        self._choices: list[tuple[Switch, Segments[str]]] = []
        panels = [self._panel(switch) for switch in session.game.rules.switches]
        self.lay_out(grid(panels, 2, 10), reference_tabs(session, ScreenId.RULINGS), dice=False)

    def _panel(self, switch: Switch) -> Panel:
        choice = Segments(options(switch.options), wrap=True)
        choice.edited.connect(partial(set_ruling, self.campaign, switch))
        self._choices.append((switch, choice))
        why = _(
            "Default: {choice}. {reason}",
            choice=_(switch.options[switch.default]),
            reason=_(switch.reason),
        )
        title = Label(capitalised(_(switch.title)), face=font(20, title=True), wrap=True)
        return Panel(title, choice, Label(why, "muted", wrap=True), STRETCH, margin=14)

    def refresh(self) -> None:
        for switch, choice in self._choices:
            choice.show_value(ruling(self.campaign, switch))
