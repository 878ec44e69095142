"""The missions that ship with the program, for a GM whose players come in an hour."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, holder, row
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.missions.ready import (
    LARGEST_PARTY,
    USUAL_PARTY,
    Offer,
    ReadyPresenter,
)
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.drafting import draft_mission
from cyborg_gui.ui.widgets.screen import Screen

_WIDEST = 940


class ReadyScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(ScreenId.READY.label(session.game.words).upper())
        self._presenter = ReadyPresenter(self.campaign, session.game, session.dice)
        self.with_party = CheckField(_("With characters made at random:"))
        self.with_party.setChecked(True)
        self.recruits = NumberField(1, LARGEST_PARTY)
        self.recruits.setValue(USUAL_PARTY)
        self.recruits.setAccessibleName(_("How many"))
        self.with_party.toggled.connect(self.recruits.setEnabled)
        self._party = holder(row(self.with_party, self.recruits, STRETCH))
        self._offers = Slot()
        self._buttons: list[QPushButton] = []
        about = _(
            "Each fills an evening, and its fights fit themselves to your party. Once added, it is "
            "yours to change. They are our own inventions, and come from no book."
        )
        page = holder(
            column(Label(about, "muted", wrap=True), self._party, self._offers, STRETCH, gap=12)
        )
        page.setMaximumWidth(px(_WIDEST))
        back = button(_("Your missions"), lambda: session.go(ScreenId.MISSIONS))
        draft = button(_("Draft a mission"), partial(draft_mission, self, session))
        self.lay_out(row(STRETCH, (page, 100), STRETCH, gap=0), draft, back, dice=False)

    def refresh(self) -> None:
        self._party.setVisible(self._presenter.needs_a_party)
        offers = self._presenter.offers()
        if self._offers.is_stale(offers):
            self._buttons = []
            cards = [self._card(offer) for offer in offers]
            self._offers.fill(column(*cards, gap=10))

    def take_focus(self) -> None:
        (self._buttons[0] if self._buttons else self).setFocus()

    def _card(self, offer: Offer) -> QWidget:
        texts = column(
            heading(offer.rank, "accent"),
            Label(offer.title, face=font(27, title=True), wrap=True),
            Label(offer.pitch, face=font(15), wrap=True),
            caption(offer.contents, wrap=True),
            gap=4,
        )
        return Panel(row((texts, 1), column(*self._ways(offer)), gap=28), margin=16)

    def _ways(self, offer: Offer) -> list[Item]:
        add = partial(self._add, offer.index)
        if offer.copy:
            visit = partial(self.session.go, ScreenId.MISSIONS, offer.copy)
            return [
                STRETCH,
                button(_("Open"), visit),
                button(_("Add again"), add, "quiet"),
                STRETCH,
            ]
        # The first that the campaign lacks is the one to play next.
        made = button(_("Add to the campaign"), add, "outline" if self._buttons else "primary")
        self._buttons.append(made)
        return [STRETCH, made, STRETCH]

    def _add(self, index: int) -> None:
        recruits = self.recruits.value() if self.with_party.isChecked() else 0
        with long_task(self, _("Add to the campaign")) as task:
            mission_id = self._presenter.add(index, recruits)
        if not task.cancelled:
            self.session.go(ScreenId.MISSIONS, mission_id)
