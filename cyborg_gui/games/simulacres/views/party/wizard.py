"""This game's wizard: scores, a profession, talents and gear, each with its budget."""

from collections.abc import Callable
from typing import Any, ClassVar

from PySide6.QtWidgets import QLayout

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import number
from cyborg_gui.engine.dice import Dice
from cyborg_gui.games.simulacres.play import party
from cyborg_gui.games.simulacres.play.party import HeroDraft
from cyborg_gui.games.simulacres.rules import body, creation, sheet
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.rules.book import LEVELS, Book, Profession
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.figure.body_panel import BodyPanel
from cyborg_gui.games.simulacres.views.figure.scores import TradeFields, ask_talent, hobbies_field
from cyborg_gui.games.simulacres.views.figure.weapons import WeaponsPanel
from cyborg_gui.games.simulacres.views.tests.tiles import TestTiles
from cyborg_gui.games.simulacres.wording import names, overviews
from cyborg_gui.ui.kit.buttons import Command, Segments, button
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, grid, holder, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.kit.tiles import OptionTile
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.roster.pages import Budget, FormPage, IdentityPage, Verdict
from cyborg_gui.ui.roster.wizard import SoFar, WizardFrame, WizardPage


class _Page(FormPage):
    CHANCE: ClassVar[Callable[[Book, Dice, Hero], Hero] | None] = None

    @property
    def book(self) -> Book:
        return book_of(self.session.campaign)

    def at_random(self) -> tuple[str, Command] | None:
        draw = type(self).CHANCE
        return draw and (
            _("Choose for me"),
            lambda: self.draft.become(draw(self.book, self.session.dice, self.draft.character)),
        )


class ScoresPage(_Page):
    TITLE = N_("Scores")
    ADVICE = N_(
        "A test adds one component, one means and one domain. Body and Resistance make the build."
    )
    CHANCE = party.random_scores

    def fields(self, form: Form[Any]) -> QLayout:
        self.budgets = {group: Budget(26) for group in creation.GROUPS}
        panels = []
        for group, budget in self.budgets.items():
            lines = []
            for key in group.scores:
                pips = form.item(
                    Segments({n: str(n) for n in range(group.lowest, group.highest + 1)}, "chip"),
                    "stats",
                    key,
                )
                for n, pip in pips.buttons.items():
                    pip.setAccessibleName(f"{names.score(key)} {n}")
                lines.append(
                    row((ElidedLabel(names.score(key), face=font(14, bold=True)), 1), pips)
                )
            panels.append(
                Panel(heading(_(names.BUDGETS[group.id])), budget, *lines, STRETCH, role="card")
            )
        return column(grid(panels, len(panels), 8), STRETCH)

    def refresh(self) -> None:
        super().refresh()
        for group, budget in self.budgets.items():
            budget.show_left(creation.left_in(self.draft.character, group))


class TradePage(_Page):
    TITLE = N_("Profession")
    ADVICE = N_("It gives four talents for free. Take one of these, or write your own.")
    CHANCE = party.random_trade

    def fields(self, form: Form[Any]) -> QLayout:
        tiles = []
        for profession in self.book.professions.values():
            tiles.append(tile := OptionTile())
            tile.show_figure(local(profession.name), told := overviews.describe(profession), told)
            tile.clicked.connect(self.does(self._take, profession))
        return column(
            form.part(TradeFields(self.session.campaign, draft=True)),
            grid(tiles, 2, 5),
            STRETCH,
            gap=14,
        )

    def _take(self, profession: Profession, _checked: bool = False) -> None:
        self.draft.become(creation.with_trade(self.draft.character, profession))


class TalentsPage(_Page):
    TITLE = N_("Talents")
    ADVICE = N_("Spend 15 adventure points (PA). What is left is kept for later.")
    CHANCE = party.random_talents

    def fields(self, form: Form[Any]) -> QLayout:
        self.budget, self._slot = Budget(30), Slot()
        invent = button(
            _("New talent…"),
            lambda: ask_talent(invent, self.draft.character, self.does(self.draft.become)),
        )
        return column(
            row(self.budget, (hobbies_field(form, draft=True), 1), column(STRETCH, invent), gap=14),
            self._slot,
            STRETCH,
            gap=4,
        )

    def refresh(self) -> None:
        super().refresh()
        book, hero = self.book, self.draft.character
        self.budget.show_left(creation.POINTS - creation.spent(book, hero))
        if self._slot.is_stale((hero.trade, hero.own_talents)):
            self._levels = {
                key: self._field(key, name)
                for key, name in named_options(sheet.talents_of(book, hero)).items()
            }
            lines = [
                holder(row((ElidedLabel(field.accessibleName()), 1), field, gap=4))
                for field in self._levels.values()
            ]
            self._slot.fill(grid(lines, 4, 2, down=True))
        for key, field in self._levels.items():
            field.show_value(sheet.level(book, hero, key))

    def _field(self, key: str, name: str) -> ChoiceField[int | None]:
        start = sheet.starting_level(self.book, self.draft.character, key)
        goals = (goal for goal in LEVELS[:3] if creation.talent_cost(start, goal))
        costs = {
            goal: f"{names.level(goal)} ({creation.talent_cost(start, goal)}\u00a0PA)"
            for goal in goals
        }
        field = ChoiceField({start: names.level(start)} | costs, name)
        field.setEnabled(bool(costs))
        field.setFixedWidth(px(96))
        field.edited.connect(self.does(self._buy, key, start))
        return field

    def _buy(self, key: str, start: int | None, goal: int) -> None:
        bought = {
            other: level for other, level in self.draft.character.bought.items() if other != key
        }
        self.draft.edit(bought=bought if goal == start else bought | {key: goal})


class GearPage(_Page):
    TITLE = N_("Gear and review")
    ADVICE = N_("Weapons and armour cost no points. All of it can be changed on the sheet.")

    def fields(self, form: Form[Any]) -> QLayout:
        self.verdict, self._tests = Verdict(), TestTiles(2)
        self._tests.setEnabled(False)
        left = column(
            form.part(WeaponsPanel(self.session)),
            heading(_("Common tests")),
            self._tests,
            STRETCH,
            self.verdict,
        )
        return row((left, 3), (form.part(BodyPanel(self.session, in_play=False)), 2))

    def refresh(self) -> None:
        super().refresh()
        self._tests.show_tests(self.book, self.draft.character, list(self.book.tests.values()))
        self.verdict.show_departures(names.departures(self.book, self.draft.character))


class Wizard(WizardFrame[HeroDraft]):
    def pages(self) -> list[type[WizardPage[Any]]]:
        return [IdentityPage, ScoresPage, TradePage, TalentsPage, GearPage]

    def so_far(self) -> SoFar:
        book, hero = book_of(self.session.campaign), self.draft.character
        left = [
            (_(names.BUDGETS[group.id]), number(creation.left_in(hero, group)))
            for group in creation.GROUPS
        ]
        build = [
            (_("Build"), _(names.BUILD_NAMES[sheet.build(hero).id])),
            ("PV", str(body.life(book, hero)[1])),
        ]
        return {
            _("Points left"): [*left, ("PA", number(creation.POINTS - creation.spent(book, hero)))],
            _("Health"): build,
            local(hero.profession)[:24] or _("Talents"): names.talents(book, hero),
        }
