"""A test for anyone: against a difficulty or a rival, alone or as a team."""

from PySide6.QtCore import Signal

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.fights import field_for
from cyborg_gui.games.anarchy.rules import limits, pools, sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Book
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc
from cyborg_gui.games.anarchy.rules.pools import DIFFICULTIES
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.edge import EdgeAfter, edge_field
from cyborg_gui.games.anarchy.wording import aiming, names
from cyborg_gui.play.referee import Action
from cyborg_gui.ui.destinations import Destination
from cyborg_gui.ui.kit.buttons import Segments
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, grid, row, titled
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.presenters.choices import figures_at_hand, named_options
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.tests.screen import TestsFrame


def difficulty_field() -> ChoiceField[int]:
    field = ChoiceField(
        {0: _("Only count the hits")} | {n: _("Against {n} dice", n=n) for n in DIFFICULTIES},
        names.term_name("difficulty"),
    )
    field.show_value(DIFFICULTIES[2])
    return field


class TaskForm(Panel):
    edited = Signal()

    def __init__(self, title: str) -> None:
        self.who, self.what = ChoiceField(name=title), ChoiceField()
        self.second = ChoiceField(
            {None: "–"} | {key: f"+ {names.attribute(key)}" for key in ATTRIBUTES}
        )
        self.modifier, self.edge = NumberField(*limits.MODIFIER), edge_field("")
        self.specialised, self.odds = CheckField(_("A specialisation fits it: +2 dice")), Odds()
        pool = row(
            (titled(_("Skill or attribute"), self.what), 2),
            (titled(_("Second attribute"), self.second), 1),
        )
        extras = row(
            titled(names.term_name("modifier"), self.modifier),
            (titled(names.attribute("edge"), self.edge), 1),
        )
        super().__init__(
            row(heading(title), (self.who, 1)), pool, extras, self.specialised, self.odds, STRETCH
        )
        for field in (self.who, self.what, self.second, self.modifier, self.edge, self.specialised):
            field.edited.connect(self.edited)

    def task_of(self, book: Book, fighter: Fighter) -> Task:
        known = sheet.skills_of(book, fighter)
        owned = {
            key: f"{names.skill(book, fighter, key)} {fighter.skills[key]}"
            for key in names.owned(book, fighter)
        }
        others = {key: text for key, text in named_options(known).items() if key not in owned}
        self.what.offer(
            {"perception": _("Perception")}
            | owned
            | {key: names.attribute(key) for key in ATTRIBUTES}
            | others
        )
        what, lucky = self.what.value(), bool(sheet.edge_left(book, fighter))
        self.second.setEnabled(what in ATTRIBUTES)
        self.specialised.setEnabled(what in known)
        self.edge.setEnabled(lucky)
        return Task(
            what,
            self.second.value() if what in ATTRIBUTES else None,
            self.specialised.isChecked() and what in known,
            self.modifier.value(),
            self.edge.value() if lucky else "",
        )


class TestsScreen(TestsFrame):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.first, self.rival = TaskForm(_("Who")), TaskForm(_("Against"))
        self.against = Segments(
            {0: _("Only count the hits")} | {n: f"{n}D" for n in DIFFICULTIES} | {-1: _("A rival")}
        )
        self.against.show_value(DIFFICULTIES[2])
        self._team, self.edge = Slot(), EdgeAfter(session)
        self._helpers: dict[str, CheckField] = {}
        self._action: Action | None = None
        self._logged = self.campaign.log.next_id()
        team = Panel(
            heading(_("Team test")),
            caption(_("Those who help roll first: each of their hits is a die more."), wrap=True),
            self._team,
            STRETCH,
        )
        for field in (self.first, self.rival, self.against, self.secret):
            field.edited.connect(self.refresh)
        top = row(caption(names.term_name("difficulty")), self.against, STRETCH, self.edge)
        self.lay_out_forms(column(top, row((self.first, 3), (self.rival, 3), (team, 2), gap=10)))

    def open(self, destination: Destination) -> None:
        self.refresh()
        self.first.who.show_value(destination.record)

    def prepare(self) -> Action | None:
        return self._action

    def show_forms(self) -> None:
        book, figures, self._action = (
            book_of(self.campaign),
            figures_at_hand(self.campaign, GAME.rules),
            None,
        )
        if self._logged != (logged := self.campaign.log.next_id()):
            self._logged = logged
            for form in (self.first, self.rival):
                form.edge.show_value("")
        self.edge.refresh()
        called = {id_: local(fighter.name) for id_, fighter in figures.items()}
        self.first.who.offer(called)
        if not figures:
            return
        leader = self.first.who.value()
        self.rival.who.offer({id_: name for id_, name in called.items() if id_ != leader})
        other = self.rival.who.value() if self.against.value() < 0 else None
        self.rival.setVisible(other is not None)
        allies = {
            id_: called[id_]
            for id_, each in figures.items()
            if each.who.player == figures[leader].who.player
            and type(each) is not Npc
            and id_ not in (leader, other)
        }
        self._offer_helpers(allies)
        who = (leader, *(id_ for id_, box in self._helpers.items() if box.isChecked()))
        field = field_for(self.campaign, [*who, *filter(None, [other])])
        task, rival = (
            self.first.task_of(book, figures[leader]),
            (other, self.rival.task_of(book, figures[other])) if other else None,
        )
        ours, difficulty = tests.task_pool(field, leader, task), max(0, self.against.value())
        theirs = (
            tests.task_pool(field, *rival)
            if rival
            else pools.plain(difficulty)
            if difficulty
            else None
        )
        headline = dotted(
            aiming.odds(book, ours, theirs, _("{chance} to succeed")),
            _("before any help") * (len(who) > 1),
            names.objection("unable") * (not field.can_act(leader)),
        )
        self.first.odds.show_odds(
            names.dice(ours),
            headline,
            names.pool_terms(ours),
            "plain" if field.can_act(leader) else "warning",
        )
        if rival and theirs:
            self.rival.odds.show_odds(
                names.dice(theirs), aiming.odds(book, theirs, None, ""), names.pool_terms(theirs)
            )
        self._action = TakeTest(who, task, difficulty, rival, self.secret.isChecked())

    def _offer_helpers(self, allies: dict[str, str]) -> None:
        if self._team.is_stale(allies):
            self._helpers = {id_: CheckField(name) for id_, name in allies.items()}
            for box in self._helpers.values():
                box.edited.connect(self.refresh)
            self._team.fill(grid(list(self._helpers.values()), 1 + (len(allies) > 6), 2))
