"""The NPCs: quick ones, with one value and a pool, or with a whole sheet."""

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.simulacres.fields.figures import SCORE
from cyborg_gui.games.simulacres.play import party
from cyborg_gui.games.simulacres.play.party import ROSTER
from cyborg_gui.games.simulacres.rules import limits
from cyborg_gui.games.simulacres.rules.beings import Npc
from cyborg_gui.games.simulacres.rules.book import ENERGIES, Book
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure.body_panel import BodyPanel
from cyborg_gui.games.simulacres.views.figure.scores import score_rows, talent_list
from cyborg_gui.games.simulacres.views.figure.weapons import WeaponsPanel
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.bestiary.screen import BestiaryFrame
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, NumberField, TextField, options
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import Panel, WithAside, column, grid, holder, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.roster.sheet_parts import ByHandForm, name_field
from cyborg_gui.ui.session import Session


class NpcForm(WithAside):
    def __init__(self, session: Session, *tools: QPushButton, in_play: bool = False) -> None:
        self._campaign = campaign = session.campaign
        self._form = form = ByHandForm[Book, Npc](session, book_of)
        self.name, self._credit = name_field(form), caption(_("Our own invention."))
        grades = Segments(options(names.GRADES) | {"": capitalised(_("full sheet"))}, wrap=True)
        form.bind(grades, self._grade, self._with_grade)
        quick = {capitalised(_("value")): ("value", limits.VALUE)} | {
            key.upper(): (key, limits.RESERVE) for key in ("pv", "ps", "ep")
        }
        figures = [
            titled(title, form.inner(_large(NumberField(*limit)), "quick", key))
            for title, (key, limit) in quick.items()
        ]
        figures += [
            titled(names.score(key), form.item(_large(NumberField(*limits.SCORE)), "stats", key))
            for key in ENERGIES
        ]
        self._quick, self._scores = (
            holder(grid(figures, len(figures), 5)),
            holder(score_rows(lambda key: form.titled(SCORE[key]))),
        )
        cover = titled(
            _("Cover: what the players take it for"), form.attribute(LineField(), "cover")
        )
        block = Panel(
            row((self.name, 1), *tools, gap=5),
            self._credit,
            grades,
            self._quick,
            self._scores,
            cover,
        )
        notes = Panel((titled(_("Notes"), form.attribute(TextField(lines=2), "notes")), 1))
        talents = form.part(
            talent_list(campaign, _("A quick NPC has any other talent at 0, unless its base is X."))
        )
        super().__init__(
            column(block, form.part(WeaponsPanel(session)), (notes, 1), gap=10),
            form.part(BodyPanel(session, in_play)),
            talents,
            width=326,
        )

    def _grade(self, npc: Npc) -> str | None:
        grades = book_of(self._campaign).grades
        return (
            next((id_ for id_, quick in grades.items() if quick == npc.quick), None)
            if npc.quick
            else ""
        )

    def _with_grade(self, npc: Npc, grade: str | None) -> Npc:
        return party.with_grade(book_of(self._campaign), npc, grade or "")

    def show_foe(self, npc: Npc) -> None:
        self._form.show(npc)
        self._credit.setVisible(npc.shipped)
        self._quick.setVisible(npc.quick is not None)
        self._scores.setVisible(npc.quick is None)


def _large(field: NumberField) -> NumberField:
    field.setFont(font(20, title=True))
    return field


class NpcScreen(BestiaryFrame):
    INVENT = N_("Quick NPC…")

    def make_form(self, *tools: QPushButton) -> QWidget:
        return NpcForm(self.session, *tools)

    def invent(self, anchor: QWidget) -> None:
        book, name = (
            book_of(self.campaign),
            LineField(ROSTER.suggest_name(self.session.dice, ()), draft=True),
        )
        grade, weapon = (
            Segments(options(names.GRADES)),
            ChoiceField(named_options(book.weapons, _("No weapon"))),
        )
        grade.show_value("average")

        def add() -> None:
            self.add(
                party.quick_npc(
                    book,
                    new_id(),
                    name.text().strip() or name.placeholderText(),
                    grade.value(),
                    weapon.value(),
                )
            )

        Popover(
            anchor,
            _("Quick NPC"),
            titled(_("Name"), name),
            grade,
            titled(_("Weapon"), weapon),
            verb=_("Add"),
            command=add,
        )
