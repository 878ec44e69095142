"""The frame of the bestiary's screen: the list of foes, and one stat block."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.play.bestiary import Bestiary
from cyborg_gui.play.foe_generator import FoeRecipes
from cyborg_gui.ui.bestiary.foe_page import B, F, FoePage
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.buttons import button, button_for, icon_button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import search_field
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import column, holder, row, scrolling
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.bestiary import BestiaryPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen, foe_cards, foes_left_out
from cyborg_gui.ui.widgets.setting import OtherSettings

if TYPE_CHECKING:
    from cyborg_gui.ui.bestiary.generator import GeneratorTool


class BestiaryFrame(Screen, Generic[B, F]):
    """A game's subclass gives its stat block, its generator's recipes, and maybe a quick NPC."""

    HAS_QUICK_NPC = True

    def __init__(self, session: Session, bestiary: Bestiary[F]) -> None:
        super().__init__(session)
        self.title.setText(_(session.game.words.bestiary).upper())
        self.presenter = presenter = BestiaryPresenter(self.campaign, bestiary)
        new = self.command(_("New foe"), partial(self._add_and_name, presenter.add), "Ctrl+N")
        self._duplicate = self.command(
            _("Duplicate"), partial(self._add_and_name, presenter.duplicate), "Ctrl+D"
        )
        restore = self.command(_("Restore the program’s foes"), presenter.restore)
        self._generator: GeneratorTool[F] | None = None
        # Ctrl+R is the quickest way to a foe that a game has.
        keys = "Ctrl+G" if self.HAS_QUICK_NPC else "Ctrl+R Ctrl+G"
        self._generate = button_for(self.command(_("Generate a foe…"), self._ask_generator, keys))
        tools = [self._generate]
        if self.HAS_QUICK_NPC:
            invent = self.command(_("Quick NPC…"), lambda: self.invent(tools[-1]), "Ctrl+R")
            tools.append(button_for(invent))
        self.search = search_field(_("Search the bestiary"))
        self.search.textChanged.connect(self.refresh)
        self.command(_("Search the bestiary"), self.search.setFocus, "Ctrl+F")
        self.list = CardList(CardsModel(), _("Bestiary"), height=50)
        self.list.chosen.connect(self._choose)
        delete = icon_button("bin", _("Delete"), presenter.delete, role="")
        self.form = self.make_form(button_for(self._duplicate), delete)
        self._form_area = scrolling(self.form)
        self._finding = Label(tone="accent", wrap=True)
        self._finding.hide()
        self._page = holder(column(self._finding, (self._form_area, 1), gap=6))
        self._empty = empty_state(
            "bestiary",
            _("No foe here"),
            _("Invent one, or bring back those that come with the program."),
            button_for(new, role="primary"),
            button_for(restore),
        )
        self._others = OtherSettings(self._fold_or_unfold)
        self._offer = button("", presenter.restore, role="quiet", picture="plus")
        self._offer.setToolTip(_("Add the program’s foes that this campaign lacks"))
        self._side = holder(column(self.search, (self.list, 1), self._others, self._offer))
        self.lay_out(
            row(self._side, (self._page, 1), (self._empty, 1), gap=10),
            *tools,
            button_for(new, role="outline"),
            dice=False,
        )

    def make_form(self, *tools: QPushButton) -> FoePage[B, F]:
        raise NotImplementedError

    def invent(self, anchor: QWidget) -> None:
        """Open the quick NPC's popover, which ends by calling ``add``."""
        raise NotImplementedError

    def recipes(self) -> FoeRecipes[F]:
        raise NotImplementedError

    def _ask_generator(self) -> None:
        from cyborg_gui.ui.bestiary.generator import GeneratorTool

        self._generator = self._generator or GeneratorTool(self, self.session, self._reveal)
        self._generator.ask(self._generate, self.recipes())

    def add(self, foe: F) -> None:
        self.presenter.add(foe)
        self._reveal(foe.id)

    def open(self, destination: Destination) -> None:
        self.presenter.selected = destination.record
        self.search.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window the list gives way, so that the form is not cut."""
        super().resizeEvent(event)
        self._side.setFixedWidth(px(276 if self.width() >= px(900) else 220))

    def refresh(self) -> None:
        query = self.search.text()
        cards = foe_cards(
            self.session, self._others.is_open or bool(query), self.presenter.selected
        )
        self.presenter.selected = self.list.show_cards(cards, self.presenter.selected, query)
        self._others.show_count(foes_left_out(self.session))
        shown = len(self.list.shown)
        self.subtitle.setText(ngettext("{n} foe", "{n} foes", shown))
        self._page.setVisible(shown > 0)
        if self._generator:
            self._finding.say(self._generator.findings.get(self.presenter.selected, ""))
        self._empty.setVisible(shown == 0)
        self._duplicate.setEnabled(shown > 0)
        self._offer.setText(self.presenter.offer())
        self._offer.setVisible(shown > 0 and bool(self._offer.text()))
        if shown:
            self.form.show_foe(self.presenter.foe)

    def take_focus(self) -> None:
        self.list.setFocus()

    def _choose(self, id_: str) -> None:
        self.presenter.selected = id_
        self.refresh()

    def _fold_or_unfold(self) -> None:
        if not self._others.is_open:
            self.presenter.selected = ""
        self.refresh()

    def _reveal(self, id_: str) -> None:
        """The search could hide it."""
        self.search.clear()
        self._choose(id_)

    def _add_and_name(self, add: Callable[[], None]) -> None:
        add()
        self._reveal(self.presenter.selected)
        self.form.name.setFocus()
        self.form.name.selectAll()
