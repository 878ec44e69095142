"""This game's wizard: a metatype, attributes, skills, amps and gear, each with its budget."""

from collections.abc import Callable
from typing import Any, ClassVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, number
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.anarchy.play import team
from cyborg_gui.games.anarchy.play.team import RunnerDraft
from cyborg_gui.games.anarchy.rules import creation, limits, sheet
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, Attribute, Book
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.figure.condition_panel import ConditionPanel
from cyborg_gui.games.anarchy.views.figure.gear import EntriesPanel, WeaponsPanel
from cyborg_gui.games.anarchy.views.figure.scores import Specialisations
from cyborg_gui.games.anarchy.wording import names, overviews
from cyborg_gui.ui.fight.duel_header import TileChoice
from cyborg_gui.ui.kit.buttons import Command, Segments
from cyborg_gui.ui.kit.fields import NumberField, TextField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, grid, holder, row, titled
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.roster.pages import Budget, FormPage, IdentityPage, Verdict
from cyborg_gui.ui.roster.wizard import SoFar, WizardFrame, WizardPage


class _Page(FormPage):
    BUDGET = ""
    CHANCE: ClassVar[Callable[[Book, Dice, Runner], Runner] | None] = None

    @property
    def book(self) -> Book:
        return book_of(self.session.campaign)

    def build(self) -> None:
        self.budget = Budget(30)
        super().build()

    def at_random(self) -> tuple[str, Command] | None:
        draw = type(self).CHANCE
        return draw and (
            _("Choose for me"),
            lambda: self.draft.become(draw(self.book, self.session.dice, self.draft.character)),
        )

    def refresh(self) -> None:
        super().refresh()
        if self.BUDGET:
            self.budget.show_left(
                creation.points_left(self.book, self.draft.character)[self.BUDGET]
            )

    def points_in(self, form: Form[Any], key: Attribute) -> QLayout:
        """Points to put in an attribute, and what it comes to."""
        pips = form.item(
            Segments(
                {
                    n: f"+{n}"
                    for n in range(creation.most_points(self.book, self.draft.character) + 1)
                },
                "chip",
            ),
            "points",
            key,
        )
        for n, pip in pips.buttons.items():
            pip.setAccessibleName(f"{names.attribute(key)} +{n}")
        total = form.bind(
            _Total(),
            lambda runner: sheet.attribute(self.book, runner, key),
            lambda runner, _value: runner,
        )
        return row((ElidedLabel(names.attribute(key), face=font(14, bold=True)), 1), pips, total)


class _Total(Label):
    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__("", "accent", font(24, title=True))
        self.setFixedWidth(px(34))

    def show_value(self, value: int) -> None:
        self.setText(str(value))


class AttributesPage(_Page):
    TITLE = N_("Metatype and attributes")
    ADVICE = N_(
        "Each attribute starts at 1, plus the metatype’s bonus. The level sets the budgets."
    )
    BUDGET, CHANCE = "attributes", team.random_attributes

    def fields(self, form: Form[Any]) -> QLayout:
        self._choices = {key: TileChoice(widest=480) for key in ("metatype", "level")}
        for key, choice in self._choices.items():
            choice.chosen.connect(self.does(self._take, key))
        points = Panel(
            self.budget, *(self.points_in(form, key) for key in ATTRIBUTES[:-1]), role="card", gap=2
        )
        return column(
            heading(_("Metatype")),
            self._choices["metatype"],
            heading(_("Level")),
            self._choices["level"],
            points,
            STRETCH,
            gap=6,
        )

    def _take(self, key: str, id_: str) -> None:
        self.draft.edit(**{key: id_})

    def refresh(self) -> None:
        super().refresh()
        for key, choice in self._choices.items():
            shelf = getattr(self.book, f"{key}s")
            for tile, each in zip(
                choice.offer(list(shelf), getattr(self.draft.character, key)),
                shelf.values(),
                strict=True,
            ):
                tile.show_figure(local(each.name), told := overviews.describe(each), told)


class SkillsPage(_Page):
    TITLE = N_("Skills")
    ADVICE = N_(
        "A rank costs 1 point. So does a specialisation, which needs rank 2 and adds 2 dice. "
        "Tick it on each weapon that it fits, with the weapon’s pencil."
    )
    BUDGET, CHANCE = "skills", team.random_skills

    def fields(self, form: Form[Any]) -> QLayout:
        lines = []
        for key, skill in self.book.skills.items():
            rank = form.item(NumberField(*limits.RANK, local(skill.name)), "skills", key)
            rank.setFixedWidth(px(40))
            name = ElidedLabel(local(skill.name))
            lines.append(
                holder(row(rank, name, caption(names.short(skill.attribute)), STRETCH, gap=6))
            )
        return column(
            self.budget,
            grid(lines, 3, 8, down=True),
            form.part(Specialisations(self.session.campaign)),
            STRETCH,
        )


class AmpsPage(_Page):
    TITLE = N_("Amps and qualities")
    ADVICE = N_(
        "Amps and Edge share one budget. Add two good qualities and a bad one, which are free."
    )
    BUDGET, CHANCE = "amps", team.random_entries

    def fields(self, form: Form[Any]) -> QLayout:
        return column(
            self.budget,
            Panel(self.points_in(form, "edge"), role="card"),
            form.part(EntriesPanel(self.session)),
            STRETCH,
        )


class GearPage(_Page):
    TITLE = N_("Gear and review")
    ADVICE = N_("Weapons and armour cost no points. All of it can be changed on the sheet.")

    def fields(self, form: Form[Any]) -> QLayout:
        self.verdict, self._allowance = Verdict(), caption(wrap=True)
        gear = titled(_("Gear and contacts"), form.attribute(TextField(lines=5), "equipment"))
        left = column(
            form.part(WeaponsPanel(self.session)), self._allowance, (gear, 1), self.verdict
        )
        return row(
            (left, 3), (column(form.part(ConditionPanel(self.session, in_play=False)), STRETCH), 2)
        )

    def refresh(self) -> None:
        super().refresh()
        level = creation.level_of(self.book, self.draft.character)
        self._allowance.setText(
            _(
                "At this level: weapons {weapons}, gear {gear}, contacts {contacts}.",
                weapons=level.weapons,
                gear=level.gear,
                contacts=level.contacts,
            )
        )
        self.verdict.show_departures(names.departures(self.book, self.draft.character))


class Wizard(WizardFrame[RunnerDraft]):
    def pages(self) -> list[type[WizardPage[Any]]]:
        return [IdentityPage, AttributesPage, SkillsPage, AmpsPage, GearPage]

    def so_far(self) -> SoFar:
        book, runner = book_of(self.session.campaign), self.draft.character
        return {
            _("Points left"): [
                (_(names.BUDGETS[key]), number(n))
                for key, n in creation.points_left(book, runner).items()
            ],
            local(sheet.metatype(book, runner).name): [
                (names.attribute(key), str(sheet.attribute(book, runner, key)))
                for key in ATTRIBUTES
            ],
            _("Boxes"): [
                (capitalised(_(names.MONITOR_NAMES[each])), str(sheet.boxes(book, runner, each)))
                for each in MONITORS
            ],
        }
