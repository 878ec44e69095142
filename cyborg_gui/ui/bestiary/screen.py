"""The bestiary: the list of foes, and one stat block."""

from typing import Any

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.kit.buttons import button_for, icon_button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.layout import column, holder, row, scrolling
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen, foe_cards


class BestiaryFrame(Screen):
    """``INVENT`` names the game’s quick way to a new foe; it is not yet translated."""

    INVENT = ""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_(session.game.words.bestiary).upper())
        self._selected, self._bestiary = "", session.game.rules.bestiary
        new = self.command(
            _("New foe"), lambda: self._name(self._bestiary.add_foe(self.campaign)), "Ctrl+N"
        )
        self._duplicate = self.command(
            _("Duplicate"),
            lambda: self._name(self._bestiary.duplicate_foe(self.campaign, self._foe())),
            "Ctrl+D",
        )
        restore = self.command(
            _("Restore the program’s foes"), lambda: self._bestiary.stock(self.campaign)
        )
        generate = self.command(_(self.INVENT), lambda: self.invent(self._generate), "Ctrl+R")
        self._generate: QPushButton = button_for(generate)
        self.search = search_field(_("Search the bestiary"))
        self.search.textChanged.connect(self.refresh)
        self.command(_("Search the bestiary"), self.search.setFocus, "Ctrl+F")
        self.list = CardList(CardsModel(), _("Bestiary"), height=50)
        self.list.chosen.connect(self._choose)
        delete = icon_button(
            "bin",
            _("Delete"),
            lambda: self._bestiary.delete_foe(self.campaign, self._foe()),
            role="",
        )
        self.form: Any = self.make_form(button_for(self._duplicate), delete)
        self._form_area = scrolling(self.form)
        self._empty = empty_state(
            "bestiary",
            _("No foe here"),
            _("Invent one, or bring back those that come with the program."),
            button_for(new, role="primary"),
            button_for(restore),
        )
        side = holder(column(self.search, (self.list, 1)))
        side.setFixedWidth(px(276))
        self.lay_out(
            row(side, (self._form_area, 1), (self._empty, 1), gap=10),
            self._generate,
            button_for(new, role="outline"),
            dice=False,
        )

    def make_form(self, *tools: QPushButton) -> QWidget:
        """A widget with ``show_foe`` and a ``name`` field."""
        raise NotImplementedError

    def invent(self, anchor: QWidget) -> None:
        raise NotImplementedError

    def add(self, foe: BaseFoe) -> None:
        self.open(Destination(ScreenId.BESTIARY, foe.id))
        self._bestiary.add_foe(self.campaign, foe)

    def open(self, destination: Destination) -> None:
        self._selected = destination.record
        self.search.clear()

    def refresh(self) -> None:
        self._selected = self.list.show_cards(
            foe_cards(self.session), self._selected, self.search.text()
        )
        cards = self.list.shown
        self.subtitle.setText(ngettext("{n} foe", "{n} foes", len(cards)))
        self._form_area.setVisible(bool(cards))
        self._empty.setVisible(not cards)
        self._duplicate.setEnabled(bool(cards))
        if cards:
            self.form.show_foe(self.campaign.get(self._bestiary.kind, self._selected))

    def take_focus(self) -> None:
        self.list.setFocus()

    def _foe(self) -> Any:
        return self.campaign.get(self._bestiary.kind, self._selected)

    def _choose(self, id_: str) -> None:
        self._selected = id_
        self.refresh()

    def _name(self, foe: BaseFoe) -> None:
        self.open(Destination(ScreenId.BESTIARY, foe.id))
        self._choose(foe.id)
        self.form.name.setFocus()
        self.form.name.selectAll()
