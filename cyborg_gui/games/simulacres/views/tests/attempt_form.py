"""The form of one test: who takes it, its formula, its difficulties, its energy and its odds."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.presenters.tests.attempt import AttemptDraft
from cyborg_gui.games.simulacres.views.tests.energy import EnergyField
from cyborg_gui.ui.kit.buttons import Segments, toggle
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, column, holder, row
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session


class AttemptForm(Panel):
    def __init__(self, session: Session, title: str, draft: AttemptDraft) -> None:
        super().__init__()
        self.draft = draft
        self.who = ChoiceField(name=title)
        self.who.edited.connect(draft.set_who)
        self._parts = {part: Segments(scores, wrap=True) for part, scores in draft.parts().items()}
        for part, segments in self._parts.items():
            segments.edited.connect(partial(draft.set_part, part))
        self.talent = ChoiceField(name=_("Talent"))
        self.talent.edited.connect(draft.set_talent)
        self.long = CheckField(_("Over an hour"))
        self.long.edited.connect(draft.set_long)
        self.chips = {
            difficulty: toggle(words, partial(draft.toggle_difficulty, difficulty))
            for difficulty, words in draft.difficulties().items()
        }
        self.number = NumberField(*draft.number_input())
        self.number.setFixedWidth(px(48))
        self.number.edited.connect(draft.set_number)
        self.energy = EnergyField(session, with_its_button=False)
        self.energy.edited.connect(draft.declare)
        self.warning = Label(tone="warning", wrap=True)
        self.odds = Odds()
        talent = [] if draft.resisting else [row(caption(_("Talent")), (self.talent, 1), self.long)]
        number = holder(row(caption(self.number.accessibleName()), self.number, gap=4))
        self.setLayout(
            column(
                row(heading(title, "accent"), (self.who, 1), gap=12),
                *self._parts.values(),
                *talent,
                Flow(*self.chips.values(), number, self.energy.add, gap=4),
                self.energy,
                STRETCH,
                self.warning,
                self.odds,
                gap=4,
                margin=8,
            )
        )

    def refresh(self) -> None:
        draft = self.draft
        self.who.offer(draft.people)
        self.who.show_value(draft.who)
        for part, segments in self._parts.items():
            segments.show_value(draft.scores()[part])
        self.talent.offer(draft.talents)
        self.talent.show_value(draft.formula.talent)
        for difficulty, chip in self.chips.items():
            chip.setChecked(difficulty in draft.ticked)
        self.number.show_value(draft.typed_number)
        self.long.show_value(draft.attempt.long)
        self.energy.add.setVisible(bool(draft.uses))
        if draft.uses:
            self.energy.show_for(draft.book, draft.being, draft.attempt, draft.uses)
        self.energy.setVisible(bool(draft.uses) and self.energy.has_chips)
        self.warning.say(draft.warning)
        self.odds.show_line(draft.odds)
