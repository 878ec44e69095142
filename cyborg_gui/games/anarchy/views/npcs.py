"""The screen of the NPCs: made from a grade, and then edited score by score."""

from PySide6.QtWidgets import QPushButton, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.fields import COVER, NAME
from cyborg_gui.games.anarchy.fields.figures import ARMOUR, KIND, METATYPE, WORLD
from cyborg_gui.games.anarchy.play.foe_recipes import NpcRecipes
from cyborg_gui.games.anarchy.play.team import BESTIARY
from cyborg_gui.games.anarchy.presenters.figure import stat_block
from cyborg_gui.games.anarchy.presenters.npcs import QuickNpc
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Npc
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.condition_panel import ConditionPanel
from cyborg_gui.games.anarchy.views.figure.gear import EntriesPanel
from cyborg_gui.games.anarchy.views.figure.magic import ArmsPanel, MagicPanel
from cyborg_gui.games.anarchy.views.figure.scores import (
    Specialisations,
    attribute_fields,
    skill_list,
)
from cyborg_gui.games.anarchy.views.figure.stat_block import DerivedTiles, Services
from cyborg_gui.ui.bestiary.foe_page import FoePage
from cyborg_gui.ui.bestiary.screen import BestiaryFrame
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, LineField
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, grid, row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.roster.sheet_parts import ByHandForm
from cyborg_gui.ui.session import Session


class NpcForm(FoePage[Book, Npc]):
    GAP_BETWEEN_PANELS = 8

    def __init__(self, session: Session, *tools: QPushButton, in_play: bool = False) -> None:
        form = ByHandForm[Book, Npc](session, book_of)
        skills = form.part(skill_list(session.campaign))
        specialisations = form.part(Specialisations(session.campaign))
        lists = MagicPanel(session), ArmsPanel(session), EntriesPanel(session)
        for each in lists:
            each.tighten()
        # In play, the panel of its condition has the monitors themselves.
        monitors = (
            [] if in_play else [form.part(DerivedTiles(session.campaign, stat_block.monitors))]
        )
        super().__init__(
            form,
            tools,
            scores=[
                attribute_fields(form),
                grid([form.titled(field) for field in (KIND, METATYPE, WORLD)], 3, 5),
                row((form.titled(COVER), 1), form.part(Services(session.campaign))),
                form.part(DerivedTiles(session.campaign, stat_block.defences)),
            ],
            lists=[form.part(each) for each in lists],
            panels=[
                *monitors,
                form.part(ConditionPanel(session, in_play)),
                Panel((skills, 1), specialisations, margin=0),
            ],
        )


class NpcScreen(BestiaryFrame[Book, Npc]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, BESTIARY)

    def make_form(self, *tools: QPushButton) -> NpcForm:
        return NpcForm(self.session, *tools)

    def recipes(self) -> NpcRecipes:
        return NpcRecipes(self.campaign)

    def invent(self, anchor: QWidget) -> None:
        quick = QuickNpc(self.campaign, self.session.dice)
        name = LineField(quick.suggested_name, draft=True)
        grade = Segments(quick.grades)
        grade.show_value(quick.FIRST_GRADE)
        metatype = ChoiceField(METATYPE.options(quick.book))
        metatype.show_value(quick.FIRST_METATYPE)
        weapon = ChoiceField(quick.weapons)
        armour = NumberField(*ARMOUR.limits)
        skills = {key: CheckField(text) for key, text in quick.skills.items()}
        skills[quick.FIRST_SKILL].setChecked(True)

        def tick_its_skill(weapon_id: str) -> None:
            if box := skills.get(quick.skill_for(weapon_id)):
                box.setChecked(True)

        def add() -> None:
            ticked = [key for key, box in skills.items() if box.isChecked()]
            npc = quick.made(
                name.text(), grade.value(), metatype.value(), weapon.value(), armour.value(), ticked
            )
            self.add(npc)

        weapon.edited.connect(tick_its_skill)
        Popover(
            anchor,
            _("Quick NPC"),
            row((titled(NAME.label, name), 1), column(STRETCH, grade)),
            row(
                titled(METATYPE.label, metatype),
                (titled(_("Weapon"), weapon), 1),
                titled(ARMOUR.label, armour),
            ),
            grid(list(skills.values()), 3, 2, down=True),
            verb=_("Add"),
            command=add,
        )
