"""A test for anyone: against a difficulty or a rival, alone or as a team."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec.structs import asdict, replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.game import GAME
from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.fights import arena_for
from cyborg_gui.games.anarchy.play.magic import Summon
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.rules import limits, pools, sheet, spirits, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Attribute, Book
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Npc
from cyborg_gui.games.anarchy.rules.pools import DIFFICULTIES
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import aiming, names
from cyborg_gui.play.action import Action
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.choices import figures_at_hand, named_options
from cyborg_gui.ui.presenters.grid import Cell, CellValue, Column, GridPresenter, TickInput
from cyborg_gui.ui.presenters.odds import OddsLine
from cyborg_gui.ui.presenters.roll import Offer
from cyborg_gui.ui.presenters.tests import BaseTestsPresenter, still_offered

USUAL_DIFFICULTY = pools.USUAL_DIFFICULTY
RIVAL = -1
"""In place of a difficulty's dice."""
_HELPERS_IN_ONE_COLUMN = 6


def difficulty_options() -> dict[int, str]:
    """For a drop-down list."""
    return {0: _("Only count the hits")} | {n: _("Against {n} dice", n=n) for n in DIFFICULTIES}


class TaskDraft:
    """One side of a test. What does not apply stays ``typed``, and is left out of the task."""

    MODIFIER_LIMITS = limits.MODIFIER

    def __init__(self, on_edited: Callable[[], None]) -> None:
        self._on_edited = on_edited
        self.who = ""
        self.is_picked = False
        """The GM has chosen ``who``, and it is not merely the first on offer."""
        self.people: Mapping[str, str] = {}
        self.typed = Task("perception")
        self.subjects: Mapping[str, str] = {}
        self.is_attribute = False
        self.is_skill = False
        self.has_edge = False
        self.odds = OddsLine()

    def second_attributes(self) -> dict[Attribute | None, str]:
        options: dict[Attribute | None, str] = {None: "–"}
        return options | {key: f"+ {names.attribute(key)}" for key in ATTRIBUTES}

    def pick(self, id_: str) -> None:
        self.who = id_
        self.is_picked = True

    def set_who(self, id_: str) -> None:
        self.pick(id_)
        self._on_edited()

    def edit(self, key: str, value: str | int | None) -> None:
        self.typed = replace(self.typed, **{key: value})
        self._on_edited()

    def offer(self, people: Mapping[str, str]) -> None:
        self.people = people
        self.who = still_offered(self.who, people)

    def task_of(self, book: Book, fighter: Fighter) -> Task:
        """Its own skills are offered first, then the attributes, then the other skills."""
        known = sheet.skills_of(book, fighter)
        owned = {
            key: f"{names.skill(book, fighter, key)} {fighter.skills[key]}"
            for key in names.owned(book, fighter)
        }
        attributes: dict[str, str] = {key: names.attribute(key) for key in ATTRIBUTES}
        others = {key: text for key, text in named_options(known).items() if key not in owned}
        self.subjects = {"perception": _("Perception")} | owned | attributes | others
        self.typed = typed = replace(self.typed, what=still_offered(self.typed.what, self.subjects))
        self.is_attribute = typed.what in attributes
        self.is_skill = typed.what in known
        self.has_edge = bool(sheet.edge_left(book, fighter))
        return replace(
            typed,
            second=typed.second if self.is_attribute else None,
            specialised=typed.specialised and self.is_skill,
            edge=typed.edge if self.has_edge else "",
        )


class HelpersGrid(GridPresenter):
    """The leader's allies, each with a box to tick."""

    def __init__(self, on_edited: Callable[[], None]) -> None:
        self._on_edited = on_edited
        self._allies: list[tuple[str, str]] = []
        self._ticked: set[str] = set()

    @property
    def helpers(self) -> list[str]:
        return [id_ for id_, _name in self._allies if id_ in self._ticked]

    @property
    def _across(self) -> int:
        return 2 if len(self._allies) > _HELPERS_IN_ONE_COLUMN else 1

    def offer(self, allies: list[tuple[str, str]]) -> None:
        """Another team starts with nobody ticked."""
        if self._allies and allies != self._allies:
            self._ticked.clear()
        self._allies = allies

    def tick_only(self, helpers: Iterable[str]) -> None:
        """In the team that is offered next."""
        self._allies = []
        self._ticked = set(helpers)

    def columns(self) -> Sequence[Column]:
        return [Column(stretch=True)] * self._across

    def row_count(self) -> int:
        return -(-len(self._allies) // self._across)

    def cells(self, row: int) -> Sequence[Cell]:
        allies = self._allies[row * self._across : (row + 1) * self._across]
        return [Cell(name, TickInput(id_ in self._ticked)) for id_, name in allies]

    def edit(self, row: int, column: int, value: CellValue) -> None:
        id_, _name = self._allies[row * self._across + column]
        if value:
            self._ticked.add(id_)
        else:
            self._ticked.discard(id_)
        self._on_edited()


class PoolTestsPresenter(BaseTestsPresenter):
    def __init__(self, campaign: Campaign, referee: Referee) -> None:
        super().__init__(campaign)
        self.declarations = Declarations(campaign, referee)
        self._waiting: TakeTest | None = None
        self._outlook = ""
        self.leader = TaskDraft(self.edited)
        self.rival = TaskDraft(self.edited)
        self.team = HelpersGrid(self.edited)
        self.against: int = USUAL_DIFFICULTY
        self.may_summon = False
        """The test is one of conjuring, against dice that could be a spirit's grade."""
        self.summons = False
        self._wants_spirit: bool | None = None
        """Until the GM says, a conjurer does and the untrained do not."""

    @property
    def has_rival(self) -> bool:
        return self.against == RIVAL and bool(self.rival.who)

    def oppositions(self) -> dict[int, str]:
        dice = {n: f"{n}D" for n in DIFFICULTIES}
        return {0: _("Only count the hits")} | dice | {RIVAL: _("A rival")}

    def set_against(self, against: int) -> None:
        self.against = against
        self.edited()

    def set_summons(self, summons: bool) -> None:
        self._wants_spirit = summons
        self.edited()

    def verb(self) -> str:
        return _("Summon") if self.summons else super().verb()

    def set_tester(self, id_: str) -> None:
        if id_:
            self.leader.pick(id_)

    def follow(self, waiting: Action | None) -> None:
        self._waiting = waiting if isinstance(waiting, TakeTest) else None
        if not isinstance(waiting, TakeTest) or waiting == self.action:
            return
        self.leader.pick(waiting.who[0])
        self.leader.typed = waiting.task
        self.team.tick_only(waiting.who[1:])
        self.against = RIVAL if waiting.rival else waiting.difficulty
        self.secret = waiting.secret
        if waiting.task.what == spirits.SKILL:
            self._wants_spirit = isinstance(waiting, Summon)
        if waiting.rival:
            self.rival.who, self.rival.typed = waiting.rival

    def carry_to(self, referee: Referee) -> None:
        waiting = referee.waiting_action()
        test = self.action
        if isinstance(waiting, TakeTest) and isinstance(test, TakeTest):
            self.declarations.note_change(waiting, test)
            if type(test) is not type(waiting):  # A test of conjuring and a summoning share dice.
                referee.amend(test)
        super().carry_to(referee)

    def offer(self) -> Offer:
        return replace(super().offer(), outlook=self._outlook) if self.action else super().offer()

    def forget_spending(self) -> None:
        if self._waiting:
            return
        for draft in (self.leader, self.rival):
            draft.typed = replace(draft.typed, edge="")

    def plan(self) -> TakeTest | None:
        figures = figures_at_hand(self.campaign, GAME.rules)
        people = {id_: local(fighter.name) for id_, fighter in figures.items()}
        if not self.leader.is_picked:
            self.leader.who = ""  # The first runner, as soon as there is one.
        self.leader.offer(people)
        leader = self.leader.who
        self.rival.offer({id_: name for id_, name in people.items() if id_ != leader})
        if not leader:
            return None
        book = book_of(self.campaign)
        rival = None
        if self.has_rival:
            rival = self.rival.who, self.rival.task_of(book, figures[self.rival.who])
        self.team.offer([(id_, people[id_]) for id_ in self._allies(figures)])
        who = (leader, *self.team.helpers)
        task = self.leader.task_of(book, figures[leader])
        test = TakeTest(who, task, max(0, self.against), rival, self.secret)
        test = self._as_summoning(test, figures[leader])
        if self._waiting:  # No form holds a helper's Edge, which is declared on the waiting roll.
            test = replace(test, helpers_edge=self._waiting.helpers_edge)
        self._word_odds(book, test)
        return test

    def _as_summoning(self, test: TakeTest, leader: Fighter) -> TakeTest:
        """A tick given to the untrained overrides their refusal. The bestiary is in no scene."""
        is_conjuring = test.task.what == spirits.SKILL and bool(test.difficulty)
        self.may_summon = is_conjuring and type(leader) is not Npc
        wanted = spirits.is_trained(leader) if self._wants_spirit is None else self._wants_spirit
        self.summons = self.may_summon and wanted
        if not self.summons:
            return test
        is_refused = bool(spirits.refusal(arena_for(self.campaign, test.who), leader.id, test.task))
        return Summon(**asdict(test), forced=is_refused)

    def _allies(self, figures: Mapping[str, Fighter]) -> list[str]:
        """An entry of the bestiary is in no scene, so it helps nobody."""
        is_player = figures[self.leader.who].who.player
        busy = {self.leader.who, self.rival.who if self.has_rival else ""}
        return [
            id_
            for id_, each in figures.items()
            if each.who.player == is_player and type(each) is not Npc and id_ not in busy
        ]

    def _word_odds(self, book: Book, test: TakeTest) -> None:
        leader = test.who[0]
        arena = arena_for(self.campaign, [*test.who, test.rival[0]] if test.rival else test.who)
        ours = tests.task_pool(arena, leader, test.task)
        theirs = tests.opposing_pool(arena, test.difficulty, test.rival)
        if test.rival and theirs:
            average = aiming.odds(book, theirs, None, "")
            self.rival.odds = OddsLine(names.dice(theirs), average, names.pool_terms(theirs))
        able = arena.can_act(leader)
        headline = dotted(
            aiming.odds(book, ours, theirs, _("{chance} to succeed")),
            _("before any help") if len(test.who) > 1 else "",
            "" if able else names.objection("unable"),
            names.objection(spirits.refusal(arena, leader, test.task)) if self.summons else "",
        )
        self._outlook = "" if len(test.who) > 1 else headline
        tone = "plain" if able else "warning"
        self.leader.odds = OddsLine(names.dice(ours), headline, names.pool_terms(ours), tone)
