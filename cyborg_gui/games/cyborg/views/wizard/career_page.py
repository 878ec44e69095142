"""A veteran's past: the health that each debrief brought, and each promotion's dice and choices."""

from itertools import groupby, pairwise

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.engine.asking import Asked, Choice
from cyborg_gui.engine.dice import dice_name
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.views.wizard.page import Page
from cyborg_gui.games.cyborg.wording import careers, questions
from cyborg_gui.ui.kit.die_field import DieBox
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import ElidedLabel, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, Slot, column, row, titled


class CareerPage(Page):
    TITLE = N_("Career")
    ADVICE = N_("Each mission adds 1D6 health. Type over any die, and change any choice.")
    DICE = ("career",)

    def build(self) -> None:
        self._slot = Slot()
        self.fields: dict[str, DieBox | ChoiceField[str]] = {}
        self._learnt: dict[str, ElidedLabel] = {}
        self.setLayout(column(self._slot, STRETCH))

    def rolled_here(self) -> list[Asked]:
        return list(self.draft.career)

    def refresh(self) -> None:
        career = sorted(self.draft.career, key=lambda asked: asked.question.purpose != "health")
        if self._slot.is_stale([asked.key for asked in career]):
            focused = next((key for key, field in self.fields.items() if field.hasFocus()), "")
            self.fields, self._learnt = {}, {}
            cards = [
                Panel(
                    row(
                        heading(careers.rank_name(rank) if rank else _("Hardening")),
                        (self._learnt.setdefault(rank, ElidedLabel(tone="accent")), 1),
                    ),
                    Flow(*map(self._field, group)),
                    role="card",
                    gap=4,
                    margin=10,
                )
                for rank, group in groupby(career, _rank_of)
            ]
            self._slot.fill(column(*cards, gap=6))
            for first, second in pairwise(self.fields.values()):
                QWidget.setTabOrder(first, second)
            if focused in self.fields:
                self.fields[focused].setFocus()
            self.setFocusProxy(self.fields[career[0].key])
        veteran, known = self.draft.veteran, len(self.draft.cyborg.owned)
        skills = sheet.skills_of(self.book, veteran)
        for promotion in (each for each in veteran.promotions if each.rank in self._learnt):
            self._learnt[promotion.rank].setText(
                ", ".join(local(skills[id_].name) for id_ in promotion.skills[known:])
            )
            known = len(promotion.skills)
        for asked in career:
            field, question = self.fields[asked.key], asked.question
            if isinstance(field, ChoiceField) and isinstance(question, Choice):
                field.offer(
                    {
                        option: questions.name_option(self.session.campaign, question, option)
                        for option in question.options
                    }
                )
                field.show_value(asked.answer)
            elif isinstance(field, DieBox) and isinstance(asked.answer, tuple):
                field.show_die(asked.answer[0])

    def _field(self, asked: Asked) -> QWidget:
        question, name = asked.question, questions.name_question(asked.question)
        if isinstance(question, Choice):
            self.fields[asked.key] = choice = ChoiceField()
            choice.edited.connect(self.does(self.draft.answer, asked.key))
            return titled("+1" if question.purpose == "stat" else name, choice)
        self.fields[asked.key] = box = self.die_box(
            question.sides, name, question.purpose, question.slot, side=32
        )
        return (
            box
            if question.purpose == "health"
            else titled(name if question.purpose == "followers" else dice_name(question), box)
        )


def _rank_of(asked: Asked) -> str:
    """A promotion's questions have slots that begin with its rank."""
    return "" if asked.question.purpose == "health" else asked.question.slot.partition(".")[0]
