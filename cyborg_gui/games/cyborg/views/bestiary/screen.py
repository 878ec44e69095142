"""The bestiary: the list of foes, and one stat block."""

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.games.cyborg.models.catalogue import bestiary_cards
from cyborg_gui.games.cyborg.play import bestiary
from cyborg_gui.games.cyborg.play.alien_generator import invent_alien, recipes
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.views.bestiary.foe_form import FoeForm
from cyborg_gui.ui.kit.buttons import button_for, icon_button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.fields import ChoiceField, search_field, settle_fields
from cyborg_gui.ui.kit.layout import column, holder, row, scrolling, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.screen import Screen
from cyborg_gui.ui.session import Session


class BestiaryScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Bestiary").upper())
        self._selected = ""
        new = self.command(
            _("New foe"), lambda: self._name(bestiary.add_foe(self.campaign)), "Ctrl+N"
        )
        self._duplicate = self.command(
            _("Duplicate"),
            lambda: self._name(bestiary.duplicate_foe(self.campaign, self._foe())),
            "Ctrl+D",
        )
        restore = self.command(
            _("Restore the program’s foes"), lambda: bestiary.stock(self.campaign)
        )
        generate = self.command(_("Generate an alien…"), self._ask_alien, "Ctrl+R")
        self._generate = button_for(generate)
        self.search = search_field(_("Search the bestiary"))
        self.search.textChanged.connect(self.refresh)
        self.command(_("Search the bestiary"), self.search.setFocus, "Ctrl+F")
        self.list = CardList(CardsModel(), _("Bestiary"), height=50)
        self.list.chosen.connect(self._choose)
        delete = icon_button(
            "bin", _("Delete"), lambda: bestiary.delete_foe(self.campaign, self._foe()), role=""
        )
        self.form = FoeForm(session, button_for(self._duplicate), delete)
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

    def open(self, subject: str) -> None:
        self._selected = subject
        self.search.clear()

    def refresh(self) -> None:
        self._selected = self.list.show_cards(
            bestiary_cards(self.campaign), self._selected, self.search.text()
        )
        cards = self.list.cards.rows
        self.subtitle.setText(ngettext("{n} foe", "{n} foes", len(cards)))
        self._form_area.setVisible(bool(cards))
        self._empty.setVisible(not cards)
        self._duplicate.setEnabled(bool(cards))
        if cards:
            self.form.show_foe(self.campaign.get(Foe, self._selected))

    def take_focus(self) -> None:
        self.list.setFocus()

    def _ask_alien(self) -> None:
        settle_fields()
        menace = ChoiceField({id_: local(row["name"]) for id_, row in recipes()["menaces"].items()})
        menace.show_value("threat")
        body = ChoiceField(
            {"": _("Any")} | {id_: local(row["name"]) for id_, row in recipes()["bodies"].items()}
        )

        def generate() -> None:
            alien = invent_alien(
                book_of(self.campaign), self.session.dice, menace.value(), body.value()
            )
            self.open(alien.id)
            bestiary.add_foe(self.campaign, alien)

        fields = titled(_("Menace"), menace), titled(_("Kind of body"), body)
        Popover(self._generate, _("A new alien"), *fields, verb=_("Generate"), command=generate)

    def _foe(self) -> Foe:
        settle_fields()
        return self.campaign.get(Foe, self._selected)

    def _choose(self, id_: str) -> None:
        settle_fields()
        self._selected = id_
        self.refresh()

    def _name(self, foe: Foe) -> None:
        self.open(foe.id)
        self._choose(foe.id)
        self.form.name.setFocus()
        self.form.name.selectAll()
