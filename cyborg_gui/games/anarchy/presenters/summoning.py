"""The form that summons a spirit, and what can be done with one that has come."""

from functools import partial

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.play.fights import arena_for
from cyborg_gui.games.anarchy.play.following import spirit_of
from cyborg_gui.games.anarchy.play.magic import Release, Summon
from cyborg_gui.games.anarchy.rules import attack, deeds, limits, pools, sheet, spirits, tests
from cyborg_gui.games.anarchy.rules.fighters import Opponent
from cyborg_gui.games.anarchy.rules.pools import DIFFICULTIES, Edge
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.wording import aiming, magic, names
from cyborg_gui.play.moves import make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import MenuEntry
from cyborg_gui.ui.presenters.odds import OddsLine


class SummoningForm:
    """What the GM has set, with its odds and its warnings."""

    MODIFIER_LIMITS = limits.MODIFIER

    def __init__(self, campaign: Campaign, id_: str) -> None:
        self._arena = arena = arena_for(campaign, [id_])
        self._id = id_
        summoner = arena.figures[id_]
        self._former = spirit_of(campaign, summoner)
        self.grades = {grade: str(grade) for grade in DIFFICULTIES}
        self.has_edge = bool(sheet.edge_left(arena.book, summoner))
        self.specialisation = aiming.specialisation_offer(summoner, spirits.SKILL)
        self.modifier = 0
        self.edge: Edge = ""
        self.specialised = False
        self.forced = False
        dice = tests.task_pool(arena, id_, self._task).dice.value
        self.grade = max((n for n in DIFFICULTIES if n < dice), default=DIFFICULTIES[0])

    @property
    def _task(self) -> Task:
        return Task(spirits.SKILL, None, self.specialised, self.modifier, self.edge)

    def odds(self) -> OddsLine:
        arena = self._arena
        pool = tests.task_pool(arena, self._id, self._task)
        words = _("{chance} that it comes")
        chance = aiming.odds(arena.book, pool, pools.plain(self.grade), words)
        return OddsLine(names.dice(pool), chance, names.pool_terms(pool))

    def promise(self) -> str:
        """What a spirit of this grade is worth."""
        book = self._arena.book
        spirit = spirits.of_grade(book, "", "", self.grade)
        blow = spirit.weapons[0]
        return _(
            "It strikes with {dice} for {damage}, and has {boxes} boxes. It owes one service, "
            "and one more for each net success. A fight is one service.",
            dice=names.dice_count(self.grade),
            damage=names.damage(attack.base_damage(book, spirit, blow).value, blow.monitor),
            boxes=sheet.boxes(book, spirit, "physical"),
        )

    def refusal(self) -> str:
        return names.objection(spirits.refusal(self._arena, self._id, self._task))

    def warning(self) -> str:
        arena = self._arena
        turn = names.objection(deeds.why_not_act(arena, self._id)) if arena.fight.id else ""
        former = ""
        if self._former:
            former = _(
                "{name} will leave, still owing {services}",
                name=local(self._former.name),
                services=magic.services(self._former.services),
            )
        return capitalised(dotted(self.refusal(), turn, former))

    def action(self) -> Summon | None:
        """Nothing, while a refusal stands."""
        if self.refusal() and not self.forced:
            return None
        return Summon((self._id,), self._task, self.grade, forced=self.forced)


def spend_service(campaign: Campaign, spirit: Opponent) -> None:
    make_move(campaign, Release(spirit.id))


def dismiss(campaign: Campaign, spirit: Opponent) -> None:
    make_move(campaign, Release(spirit.id, of_all=True))


def spirit_entries(campaign: Campaign, spirit: Opponent) -> list[MenuEntry]:
    spend = _("Spend a service ({n} left)", n=spirit.services)
    return [
        MenuEntry(spend, partial(spend_service, campaign, spirit)),
        MenuEntry(_("Dismiss the spirit"), partial(dismiss, campaign, spirit)),
    ]
