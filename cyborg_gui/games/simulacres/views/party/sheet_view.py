"""A character's live sheet."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import dotted, sort_key
from cyborg_gui.games.simulacres.play.fights import MANUAL_EDITS
from cyborg_gui.games.simulacres.rules import advancement, sheet
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure.body_panel import BodyPanel
from cyborg_gui.games.simulacres.views.figure.scores import (
    ScoreTiles,
    TradeFields,
    ask_talent,
    hobbies_field,
    score_field,
    score_rows,
    talent_list,
)
from cyborg_gui.games.simulacres.views.figure.weapons import WeaponsPanel
from cyborg_gui.games.simulacres.views.party.spending import fill_offers
from cyborg_gui.games.simulacres.views.tests.tiles import TestTiles
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.kit.buttons import button, toggle, with_menu
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, WithAside, column, holder, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.roster.sheet_parts import SheetHead, by_hand_form, texts_panel
from cyborg_gui.ui.session import Session


class SheetView(WithAside):
    tested = Signal(object, object)

    def __init__(self, session: Session, *tools: QPushButton) -> None:
        self._campaign = campaign = session.campaign
        self._form = form = by_hand_form(session)
        self.correcting = toggle(_("Correct"), self._show_figures, role="")
        self.head = SheetHead(session, form, self.correcting, *tools)
        self._scores, self.common, self.talents = ScoreTiles(), TestTiles(3), TestTiles(3)
        for tiles in (self.common, self.talents):
            tiles.clicked.connect(lambda formula, name: self.tested.emit(formula, name))
        self.every = toggle(_("All"), self._show_figures)
        self.spend = with_menu(
            button("", role="chip"), lambda menu: fill_offers(menu, session, self.spend, form.value)
        )
        self._hobbies = ElidedLabel("", "muted", font(12))
        self._figures = holder(
            column(
                self._scores,
                heading(_("Common tests")),
                self.common,
                row(heading(_("Talents")), (self._hobbies, 1), self.spend, self.every, gap=6),
                self.talents,
                gap=4,
            )
        )
        invent = button(
            _("New talent…"),
            lambda: ask_talent(invent, form.value, partial(MANUAL_EDITS.correct, campaign)),
        )
        gift = titled(_("PA given by hand"), form.attribute(NumberField(-999, 999), "gift"))
        self._editor = holder(
            column(
                score_rows(partial(score_field, form)),
                form.part(TradeFields(campaign)),
                row((hobbies_field(form), 1), gift, column(STRETCH, invent)),
                form.part(
                    talent_list(
                        campaign,
                        _(
                            "These are the figures of its creation. What adventure points bought "
                            "is added to them."
                        ),
                    )
                ),
            )
        )
        self.body, self.weapons = form.part(BodyPanel(session)), form.part(WeaponsPanel(session))
        main = Panel(self.head, self._figures, self._editor, STRETCH, gap=4)
        super().__init__(
            column(main, (self.weapons, 1), gap=10), self.body, texts_panel(form), width=326
        )

    def show_character(self, hero: Hero) -> None:
        book = book_of(self._campaign)
        self._form.show(hero)
        adventures = ngettext("{n} adventure", "{n} adventures", len(hero.career))
        self.head.standing.setText(
            dotted(
                local(hero.profession),
                adventures,
                _("build: {build}", build=_(names.BUILD_NAMES[sheet.build(hero).id])),
            )
        )
        self.head.departures.say(names.departures(book, hero))
        self.spend.setText(
            _("Spend {points}…", points=names.adventure_points(advancement.purse(book, hero)))
        )
        hobbies = ", ".join(map(local, sheet.hobbies(hero)))
        self._hobbies.setText(hobbies and labelled(_("Hobbies"), hobbies))
        self._show_figures()

    def _show_figures(self) -> None:
        book, hero = book_of(self._campaign), self._form.value
        self._figures.setVisible(not self.correcting.isChecked())
        self._editor.setVisible(self.correcting.isChecked())
        self._scores.show_value(hero)
        self.common.show_tests(book, hero, list(book.tests.values()))
        every = sorted(
            sheet.talents_of(book, hero).values(), key=lambda talent: sort_key(local(talent.name))
        )
        self.talents.show_tests(
            book, hero, every if self.every.isChecked() else sheet.trained(book, hero)
        )
