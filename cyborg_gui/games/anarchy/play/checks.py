"""The team's tests from a text: a skill, perception or two attributes, against the GM's dice."""

from collections.abc import Mapping, Sequence

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import Text, capitalised, dotted
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.fights import arena_for
from cyborg_gui.games.anarchy.rules import limits, pools, sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Book
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.games.anarchy.rules.pools import DIFFICULTIES, USUAL_DIFFICULTY, Edge
from cyborg_gui.games.anarchy.rules.tests import Task, Tested
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.action import Reader
from cyborg_gui.play.game_checks import Checks, keys_of, skills_by_key
from cyborg_gui.play.material import named
from cyborg_gui.play.party_check import Odds, PartyCheck, Verdict

_UNSKILLED = ("perception", *ATTRIBUTES)
_DIFFICULTY_NAMES = (N_("very easy"), N_("easy"), N_("average"), N_("hard"), N_("very hard"))
_DECLARATIONS: dict[str, tuple[bool, Edge]] = {
    "before": (False, "before"),
    "after": (False, "after"),
    "specialised": (True, ""),
    "specialised before": (True, "before"),
    "specialised after": (True, "after"),
}
"""Whether a specialisation fits, and how Edge is spent."""


class TeamTest(PartyCheck, frozen=True, tag="anarchy.party_test"):
    def test_of(self, reader: Reader, id_: str) -> TakeTest | None:
        runner = reader.find(Runner, id_)
        if runner is None:
            return None
        what, *others = keys_of(self.check)
        if what not in _UNSKILLED:
            skill = skills_by_key(book_of(reader).skills, runner.own_skills).get(what)
            if skill is None:
                return None
            what = skill.id
        second = next((key for key in ATTRIBUTES if key in others), None)
        specialised, edge = _DECLARATIONS.get(self.declared.get(id_, ""), (False, ""))
        task = Task(what, second, specialised, self.check.modifier, edge)
        return TakeTest((id_,), task, self.check.against or USUAL_DIFFICULTY)

    def odds_of(self, reader: Reader, id_: str) -> Odds:
        test = self.test_of(reader, id_)
        assert test is not None
        arena = arena_for(reader, test.who)
        pool = tests.task_pool(arena, id_, test.task)
        chance = pools.chance(arena.book, pool, pools.plain(test.difficulty))
        return Odds(chance, names.pool_terms(pool), names.dice(pool))

    def declarations(self, reader: Reader, id_: str) -> Mapping[str, str]:
        test = self.test_of(reader, id_)
        assert test is not None
        runner = reader.get(Runner, id_)
        fitting = [each for each in runner.specialisations if each.skill == test.task.what]
        speciality = ", ".join(local(each.name) or _("specialisation") for each in fitting)
        has_edge = bool(test.task.edge or sheet.edge_left(book_of(reader), runner))
        return {
            key: dotted(
                capitalised(f"{speciality} +{pools.SPECIALISED}") if specialised else "",
                _(names.EDGES[edge]) if edge else "",
            )
            for key, (specialised, edge) in _DECLARATIONS.items()
            if (fitting or not specialised) and (has_edge or not edge)
        }

    def caption(self, roll: Roll) -> str:
        if roll.who is None:
            return _("GM")
        return _("reroll") if roll.purpose.endswith(pools.REROLL) else _("hits, 1s")

    def verdict(self, fact: Fact) -> Verdict | None:
        if not (isinstance(fact, Tested) and fact.cast.who):
            return None
        hits = ""
        if fact.against:
            hits = _("{die} against {value}", die=fact.cast.hits, value=fact.against.hits)
        detail = dotted(hits, _("complication") if fact.cast.complication else "")
        return Verdict(fact.cast.who, bool(fact.success), detail)


def _names(book: Book, runners: Sequence[Runner]) -> dict[str, Text]:
    skills = skills_by_key(book.skills, (each for runner in runners for each in runner.own_skills))
    return {
        "perception": named(names.SPECIAL_POOLS["perception"]),
        **{key: skill.name for key, skill in skills.items()},
        **{key: named(name) for key, name in names.ATTRIBUTE_NAMES.items()},
    }


def _is_test(keys: Sequence[str]) -> bool:
    return len(keys) == 1 or (len(keys) == 2 and all(key in ATTRIBUTES for key in keys))


def _is_trained(book: Book, runner: Runner, keys: Sequence[str]) -> bool:
    skill = skills_by_key(book.skills, runner.own_skills).get(keys[0])
    return bool(runner.skills.get(skill.id)) if skill else keys[0] in _UNSKILLED


CHECKS: Checks[Book, Runner] = Checks(
    action=TeamTest,
    names=_names,
    short_names=lambda: {key: named(name) for key, name in names.SHORT_NAMES.items()},
    is_test=_is_test,
    can_act=lambda book, runner: not sheet.states(book, runner),
    is_trained=_is_trained,
    modifiers=limits.MODIFIER,
    opposing_dice=DIFFICULTIES,
    named_opposition=dict(zip(DIFFICULTIES, _DIFFICULTY_NAMES, strict=True)),
    usual_opposition=USUAL_DIFFICULTY,
    examples=N_("Hacking -2, STR + WIL against 10"),
)
