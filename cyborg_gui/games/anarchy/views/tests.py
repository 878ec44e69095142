"""The Tests screen: a form for the one who leads, one for a rival, and the team."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.tests import (
    USUAL_DIFFICULTY,
    PoolTestsPresenter,
    TaskDraft,
    difficulty_options,
)
from cyborg_gui.games.anarchy.views.edge import DeclarationBar, edge_field
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Abreast, Panel, column, row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.tests.screen import TestsFrame


def difficulty_field() -> ChoiceField[int]:
    field = ChoiceField(difficulty_options(), names.term_name("difficulty"))
    field.show_value(USUAL_DIFFICULTY)
    return field


class TaskForm(Panel):
    def __init__(self, title: str, draft: TaskDraft) -> None:
        self._draft = draft
        self.who = ChoiceField(name=title)
        self.what = ChoiceField()
        self.second = ChoiceField(draft.second_attributes())
        self.modifier = NumberField(*draft.MODIFIER_LIMITS)
        self.edge = edge_field("")
        self.specialised = CheckField(_("A specialisation fits it: +2 dice"))
        self.odds = Odds()
        self.who.edited.connect(draft.set_who)
        self.what.edited.connect(partial(draft.edit, "what"))
        self.second.edited.connect(partial(draft.edit, "second"))
        self.modifier.edited.connect(partial(draft.edit, "modifier"))
        self.edge.edited.connect(partial(draft.edit, "edge"))
        self.specialised.edited.connect(partial(draft.edit, "specialised"))
        pool = row(
            (titled(_("Skill or attribute"), self.what), 2),
            (titled(_("Second attribute"), self.second), 1),
        )
        extras = row(
            titled(names.term_name("modifier"), self.modifier),
            (titled(names.attribute("edge"), self.edge), 1),
        )
        super().__init__(
            row(heading(title), (self.who, 1)),
            pool,
            extras,
            self.specialised,
            self.odds,
            STRETCH,
            gap=3,
            margin=8,
        )

    def refresh(self) -> None:
        draft = self._draft
        self.who.offer(draft.people)
        self.who.show_value(draft.who)
        self.what.offer(draft.subjects)
        self.what.show_value(draft.typed.what)
        self.second.setEnabled(draft.is_attribute)
        self.specialised.setEnabled(draft.is_skill)
        self.edge.setEnabled(draft.has_edge)
        self.edge.show_value(draft.typed.edge)
        self.second.show_value(draft.typed.second)
        self.modifier.show_value(draft.typed.modifier)
        self.specialised.show_value(draft.typed.specialised)
        self.odds.show_line(draft.odds)


class TestsScreen(TestsFrame):
    presenter: PoolTestsPresenter

    def __init__(self, session: Session) -> None:
        presenter = PoolTestsPresenter(session.campaign, session.referee)
        super().__init__(session, presenter)
        how_to_type = _("With real dice, type the successes, a space, then how many 1s.")
        self.dice.under_the_prompt.addWidget(caption(how_to_type, wrap=True))
        self.first = TaskForm(_("Who"), presenter.leader)
        self.rival = TaskForm(_("Against"), presenter.rival)
        self.against = Segments(presenter.oppositions())
        self.against.edited.connect(presenter.set_against)
        self.summons = CheckField(_("Summon a spirit of this grade"))
        self.summons.edited.connect(presenter.set_summons)
        self.declarations = DeclarationBar(presenter.declarations, with_modifier=False)
        self.helpers = GridView(presenter.team, _("Team test"), row_height=22, whole=True)
        team = Panel(
            heading(_("Team test")),
            caption(_("Those who help roll first: each of their hits is a die more."), wrap=True),
            self.helpers,
            STRETCH,
        )
        top = row(
            caption(names.term_name("difficulty")),
            self.against,
            self.summons,
            STRETCH,
            self.declarations.menu_button,
        )
        forms = Abreast((self.first, 3), (self.rival, 3), (team, 2), gap=10)
        self.dice.under_the_prompt.addWidget(self.declarations)
        self.lay_out_forms(column(top, forms))

    def show_forms(self) -> None:
        self.declarations.refresh()
        self.against.show_value(self.presenter.against)
        self.summons.setVisible(self.presenter.may_summon)
        self.summons.show_value(self.presenter.summons)
        self.secret.show_value(self.presenter.secret)
        self.first.refresh()
        self.rival.refresh()
        self.rival.setVisible(self.presenter.has_rival)
        self.helpers.refresh()
