"""The NPCs: made from a grade, and then edited figure by figure."""

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import N_, _
from cyborg_gui.games.anarchy.fields.figures import METATYPE
from cyborg_gui.games.anarchy.play.team import ROSTER, self_contained
from cyborg_gui.games.anarchy.rules import creation, limits, sheet
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Npc
from cyborg_gui.games.anarchy.rules.pools import DIFFICULTIES
from cyborg_gui.games.anarchy.tables import book_of, equipped
from cyborg_gui.games.anarchy.views.figure.condition_panel import ConditionPanel
from cyborg_gui.games.anarchy.views.figure.gear import EntriesPanel, WeaponsPanel
from cyborg_gui.games.anarchy.views.figure.scores import (
    Specialisations,
    attribute_fields,
    skill_list,
)
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.bestiary.screen import BestiaryFrame
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, LineField, NumberField, TextField
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import STRETCH, Panel, WithAside, column, grid, row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.roster.sheet_parts import ByHandForm, name_field
from cyborg_gui.ui.session import Session


class NpcForm(WithAside):
    def __init__(self, session: Session, *tools: QPushButton, in_play: bool = False) -> None:
        campaign = session.campaign
        self._form = form = ByHandForm[Book, Npc](session, book_of)
        self.name, self._credit = name_field(form), caption(_("Our own invention."))
        metatype = form.titled(METATYPE)
        cover = titled(
            _("Cover: what the players take it for"), form.attribute(LineField(), "cover")
        )
        block = Panel(
            row((self.name, 1), *tools, gap=5),
            self._credit,
            attribute_fields(form),
            row(metatype, (cover, 1)),
        )
        notes = Panel((titled(_("Notes"), form.attribute(TextField(lines=2), "notes")), 1))
        main = column(
            block,
            form.part(WeaponsPanel(session)),
            form.part(EntriesPanel(session)),
            (notes, 1),
            gap=8,
        )
        skills = Panel(
            (form.part(skill_list(campaign)), 1), form.part(Specialisations(campaign)), margin=0
        )
        super().__init__(main, form.part(ConditionPanel(session, in_play)), skills, width=326)

    def show_foe(self, npc: Npc) -> None:
        self._form.show(npc)
        self._credit.setVisible(npc.shipped)


class NpcScreen(BestiaryFrame):
    INVENT = N_("Quick NPC…")

    def make_form(self, *tools: QPushButton) -> QWidget:
        return NpcForm(self.session, *tools)

    def invent(self, anchor: QWidget) -> None:
        book, name = (
            book_of(self.campaign),
            LineField(ROSTER.suggest_name(self.session.dice, ()), draft=True),
        )
        grade, metatype = (
            Segments({n: f"{n}D" for n in DIFFICULTIES}),
            ChoiceField(METATYPE.options(book)),
        )
        weapon, armour = (
            ChoiceField(named_options(book.weapons, _("No weapon"))),
            NumberField(*limits.ARMOUR),
        )
        skills = {key: CheckField(text) for key, text in named_options(book.skills).items()}
        grade.show_value(6)
        metatype.show_value("human")
        skills["close_combat"].setChecked(True)

        def arm(id_: str) -> None:
            if id_ and (box := skills.get(sheet.skill_of(book, book.weapons[id_]))):
                box.setChecked(True)

        weapon.edited.connect(arm)

        def add() -> None:
            ticked = (key for key, box in skills.items() if box.isChecked())
            npc = creation.quick_npc(
                new_id(),
                name.text().strip() or name.placeholderText(),
                grade.value(),
                ticked,
                metatype.value(),
            )
            self.add(
                self_contained(
                    book,
                    equipped(
                        book, replace(npc, armour=armour.value()), filter(None, [weapon.value()])
                    ),
                )
            )

        Popover(
            anchor,
            _("Quick NPC"),
            row((titled(_("Name"), name), 1), column(STRETCH, grade)),
            row(
                titled(_("Metatype"), metatype),
                (titled(_("Weapon"), weapon), 1),
                titled(_("Armour"), armour),
            ),
            grid(list(skills.values()), 3, 2, down=True),
            verb=_("Add"),
            command=add,
        )
