"""The pages where dice decide: stats, health and skills."""

from itertools import pairwise

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Choice
from cyborg_gui.games.cyborg.rules import creation, sheet
from cyborg_gui.games.cyborg.rules.book import COMBAT_SKILLS, STATS
from cyborg_gui.games.cyborg.views.figure.invent_skill import ask_new_skill
from cyborg_gui.games.cyborg.views.wizard.page import Page
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import CENTRE, ElidedLabel, Label, caption
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, grid, row
from cyborg_gui.ui.kit.theme import font, px


def _total(size: int = 32) -> Label:
    label = Label(tone="accent", face=font(size, title=True))
    label.setMinimumWidth(px(size * 1.4))
    label.setAlignment(CENTRE)
    return label


class StatsPage(Page):
    TITLE = N_("Stats")
    ADVICE = N_("Each stat is the best three of four D6. With real dice, type over these.")
    DICE = ("stats",)

    def build(self) -> None:
        self.boxes = {
            stat: [
                self.die_box(
                    6, _("{what}, die {n}", what=names.stat(stat), n=n + 1), "stats", stat, n
                )
                for n in range(4)
            ]
            for stat in STATS
        }
        self._totals = {stat: _total() for stat in STATS}
        cards = [
            Panel(
                Label(names.stat(stat), face=font(15, bold=True)),
                row(*self.boxes[stat], STRETCH, self._totals[stat], gap=6),
                role="card",
                margin=14,
            )
            for stat in STATS
        ]
        self.setLayout(grid(cards, 2, 10))
        self.setFocusProxy(self.boxes[STATS[0]][0])

    def refresh(self) -> None:
        for stat, boxes in self.boxes.items():
            dice = self.dice("stats", stat)
            for index, box in enumerate(boxes):
                box.show_die(dice[index], struck=index == creation.dropped_die(dice))
            self._totals[stat].setText(str(self.draft.cyborg.stats[stat]))


class HealthPage(Page):
    TITLE = N_("Health")
    ADVICE = N_("Ten D4, plus 10. An ordinary human has 10.")
    DICE = ("health",)

    def build(self) -> None:
        count = len(self.dice("health"))
        self.boxes = [
            self.die_box(4, _("{what}, die {n}", what=_("Health"), n=n + 1), "health", "", n)
            for n in range(count)
        ]
        self._total, self._sum = _total(84), Label(tone="muted", face=font(15))
        self._sum.setAlignment(CENTRE)
        card = Panel(
            STRETCH,
            row(STRETCH, *self.boxes, STRETCH, gap=6),
            self._total,
            self._sum,
            STRETCH,
            role="card",
            gap=16,
        )
        self.setLayout(column((card, 1)))
        self.setFocusProxy(self.boxes[0])

    def refresh(self) -> None:
        dice = self.dice("health")
        for box, die in zip(self.boxes, dice, strict=True):
            box.show_die(die)
        self._total.setText(str(self.draft.cyborg.max_health))
        self._sum.setText(f"{sum(dice)} + {creation.BASE_HEALTH}")


class SkillsPage(Page):
    TITLE = N_("Skills")
    ADVICE = N_("Melee, firearms and dodge come free. Three more are drawn with D20 + D6 − 1.")
    DICE = ("skill_d20", "skill_d6", "skill")

    def build(self) -> None:
        self.rows: dict[str, _DrawRow] = {}
        self._column = column(gap=6)
        table = [
            caption(f"{s.number}  {local(s.name)}")
            for s in self.book.skills.values()
            if s.number and s.id not in COMBAT_SKILLS
        ]
        table.append(caption(f"{creation.PLAYERS_CHOICE}  {_('The player’s choice')}"))
        self.setLayout(column(self._column, STRETCH, grid(table, 5, 2, down=True)))

    def refresh(self) -> None:
        """Rows are kept while their draw exists, so that the keyboard stays where it is."""
        slots = [draw.slot for draw in self.draft.draws]
        for slot, line in self.rows.items():
            line.setVisible(slot in slots)
        for draw in self.draft.draws:
            if draw.slot not in self.rows:
                self.rows[draw.slot] = line = _DrawRow(self, draw.slot)
                self._column.insertWidget(sorted(self.rows).index(draw.slot), line)
                line.show()
            self.rows[draw.slot].show_draw(draw)
        chain = [widget for slot in sorted(self.rows) for widget in self.rows[slot].inputs]
        for first, second in pairwise(chain):
            QWidget.setTabOrder(first, second)
        self.setFocusProxy(self.rows[slots[0]].d20)


class _DrawRow(Panel):
    def __init__(self, page: SkillsPage, slot: str) -> None:
        self._page, self._slot = page, slot
        self.d20, self.d6 = (
            page.die_box(20, "D20", "skill_d20", slot),
            page.die_box(6, "D6", "skill_d6", slot),
        )
        self._number, self._name, self._why = (
            _total(26),
            ElidedLabel(face=font(15, bold=True)),
            ElidedLabel(tone="muted"),
        )
        self.choice = ChoiceField(name=_("The player’s choice"))
        self.choice.edited.connect(page.does(lambda skill: page.draft.answer(self._key(), skill)))
        invent = page.does(lambda skill: page.draft.invent_skill(self._key(), skill))
        self.invent = button(_("New skill…"), lambda: ask_new_skill(self.invent, invent))
        self.inputs = self.d20, self.d6, self.choice, self.invent
        sum_ = caption("D20"), self.d20, caption("+ D6"), self.d6, caption("− 1 ="), self._number
        super().__init__(
            row(*sum_, self._name, self.choice, self.invent, STRETCH, self._why),
            role="card",
            margin=8,
        )

    def _key(self) -> str:
        asked = self._page.asked("skill", self._slot)
        return asked.key if asked else ""

    def show_draw(self, draw: creation.Draw) -> None:
        skills = sheet.skills_of(self._page.book, self._page.draft.cyborg)
        self.d20.show_die(draw.d20, struck=not draw.kept)
        self.d6.show_die(draw.d6, struck=not draw.kept)
        self._number.setText(str(draw.number))
        self._name.setText(local(skills[draw.skill].name))
        self._name.set_tone("plain" if draw.kept else "muted")
        asked = self._page.asked("skill", self._slot)
        why = names.formula(skills[draw.skill]) if draw.kept else _("already owned: drawn again")
        self._why.setText(dotted(_("The player’s choice") if asked else "", why))
        self._name.setVisible(not asked)
        self.choice.setVisible(bool(asked))
        self.invent.setVisible(bool(asked))
        if asked and isinstance(asked.question, Choice):
            self.choice.offer({id_: local(skills[id_].name) for id_ in asked.question.options})
            self.choice.show_value(draw.skill)
