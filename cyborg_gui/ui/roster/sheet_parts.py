"""The parts of a live sheet that every game has."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.referee import Action
from cyborg_gui.store.log import Search
from cyborg_gui.ui.kit.fields import LineField, TextField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, column, row, titled
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry
from cyborg_gui.ui.widgets.portrait import Portrait
from cyborg_gui.ui.widgets.report import Report


class SheetHead(QWidget):
    """Portrait, name and player, with the game's own line and tools."""

    def __init__(self, session: Session, form: Form[Any], *tools: QWidget) -> None:
        super().__init__()
        self.name = name_field(form)
        self.player = form.attribute(LineField(_("Player"), role="name"), "player")
        self.player.setFixedWidth(px(130))
        self.portrait = form.attribute(Portrait(session, 68), "portrait")
        self.standing = ElidedLabel(tone="muted")
        self.departures = Label(tone="warning", wrap=True)
        identity = column(
            row((self.name, 1), *tools, gap=5), row(self.player, self.standing, STRETCH), gap=0
        )
        self.setLayout(column(row(self.portrait, (identity, 1), gap=10), self.departures))
        self.setTabOrder(self.name, self.player)


def name_field(form: Form[Any]) -> LineField:
    name = form.attribute(LineField(_("Name"), role="name", patient=True), "name")
    name.setFont(font(29, title=True))
    return name


def texts_panel(form: Form[Any]) -> Panel:
    titles = {"equipment": _("Equipment"), "notes": _("Notes"), "secrets": _("For the GM alone")}
    fields = (
        titled(title, form.attribute(TextField(lines=1), key)) for key, title in titles.items()
    )
    return Panel(*((field, 1) for field in fields), gap=5)


def by_hand_form(session: Session) -> Form[Any]:
    """Its edits are saved as corrections."""

    def save(figure: Any, key: str) -> None:
        session.game.rules.manual_edits.correct(
            session.campaign, figure, merge=key and f"{figure.id}.{key}"
        )

    return Form[Any](save)


class RollPanel(Panel):
    """Beside the roster: the die of a roll outside a fight, and its result."""

    def __init__(
        self, session: Session, advice: str, *controls: Item, in_full: bool = False
    ) -> None:
        self.session = session
        self.last: Any = None
        """An action whose ``who`` names its characters."""
        self._since = session.campaign.log.next_id()
        self.dice = DiceEntry(session, _("Again"), self._again)
        self.report = Report(session, advice, in_full)
        super().__init__(
            row(heading(_("Test")), STRETCH, self.dice.correct_button),
            *controls,
            self.dice,
            (self.report, 1),
            gap=6,
        )

    def start(self, action: Action) -> None:
        self.last = action
        self.session.referee.start(action)

    def start_afresh(self) -> None:
        """What happened on other screens is not this panel's to show."""
        self._since = self.session.campaign.log.next_id()

    def _again(self) -> Action | None:
        find = partial(self.session.game.rules.fights.find_figure, self.session.campaign)
        return self.last if self.last and all(map(find, self.last.who)) else None

    def refresh(self) -> None:
        self.dice.refresh()
        entries = self.session.campaign.log.last_action(Search(topics=("test", "fight", "care")))
        self.report.show_action(
            entries if entries and entries[0].id >= self._since else [], self.dice
        )
