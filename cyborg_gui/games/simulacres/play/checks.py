"""The party's tests from a text: a talent, a common test, or component + means + domain."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, pgettext
from cyborg_gui.core.text import Text, dotted, number
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.shortlist import left_out
from cyborg_gui.games.simulacres.play.actions import TakeTest
from cyborg_gui.games.simulacres.rules import body, limits, sheet, trials, weapon_talents
from cyborg_gui.games.simulacres.rules.beings import Hero, Point
from cyborg_gui.games.simulacres.rules.book import COMPONENTS, DOMAINS, MEANS, Book, Formula, Talent
from cyborg_gui.games.simulacres.rules.contests import Tested
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names, rolls
from cyborg_gui.play.action import Reader
from cyborg_gui.play.game_checks import Checks, key_of, keys_of, skills_by_key
from cyborg_gui.play.material import named
from cyborg_gui.play.party_check import Odds, PartyCheck, Verdict

_PARTS: dict[str, str] = {
    **dict.fromkeys(COMPONENTS, "component"),
    **dict.fromkeys(MEANS, "means"),
    **dict.fromkeys(DOMAINS, "domain"),
}
"""The part of a formula that each score is."""
_COMMON = "test "
"""Begins the key of a common test, which may have the same id as a talent."""


class PartyTest(PartyCheck, frozen=True, tag="simulacres.party_test"):
    def test_of(self, reader: Reader, id_: str) -> TakeTest | None:
        book = book_of(reader)
        hero = reader.find(Hero, id_)
        keys = keys_of(self.check)
        formula = _formula(book, hero, keys) if hero else None
        if hero is None or formula is None:
            return None
        attempt = Attempt(formula, self.check.modifier)
        if trials.refusals(book, hero, attempt):
            return None
        if point := _points(book, hero, attempt).get(self.declared.get(id_, "")):
            attempt = replace(attempt, energy=(point,))
        is_common = keys[0].startswith(_COMMON) and len(keys) == 1
        name = book.tests[keys[0].removeprefix(_COMMON)].name if is_common else ""
        return TakeTest((id_,), attempt, name)

    def odds_of(self, reader: Reader, id_: str) -> Odds:
        book = book_of(reader)
        stake = trials.stake(book, reader.get(Hero, id_), self._attempt(reader, id_))
        value = _("value {n}", n=number(stake.value.value))
        return Odds(trials.chance(book, stake), names.explained(stake.value), value)

    def declarations(self, reader: Reader, id_: str) -> Mapping[str, str]:
        bare = replace(self._attempt(reader, id_), energy=())
        points = _points(book_of(reader), reader.get(Hero, id_), bare)
        return {key: names.point(point) for key, point in points.items()}

    def verdict(self, fact: Fact) -> Verdict | None:
        if not isinstance(fact, Tested):
            return None
        result = fact.trial.result
        detail = dotted(
            rolls.margin(result), pgettext("short", "critical") if result.critical else ""
        )
        return Verdict(fact.trial.who, result.success, detail)

    def _attempt(self, reader: Reader, id_: str) -> Attempt:
        test = self.test_of(reader, id_)
        assert test is not None
        return test.attempt


def _points(book: Book, hero: Hero, attempt: Attempt) -> dict[str, Point]:
    """The energy that it could add to the value."""
    points = (point for point in trials.affordable(book, hero, attempt) if point.use == "value")
    return {f"{point.energy} {point.paid}": point for point in points}


def talent_key(book: Book, talent: Talent) -> str:
    is_for_one_weapon = talent.id.startswith(weapon_talents.PREFIX)
    return talent.id if is_for_one_weapon else key_of(book.talents, talent)


def _formula(book: Book, hero: Hero, keys: Sequence[str]) -> Formula | None:
    """The scores that are named replace the usual ones. ``None`` for another hero's own talent."""
    talents = skills_by_key(book.talents, hero.own_talents)
    for key in keys:
        if key.startswith(weapon_talents.PREFIX) and (talent := sheet.find_talent(book, hero, key)):
            talents[key] = talent
    known = {key: talent.formula for key, talent in talents.items()}
    known |= {_COMMON + key: each.formula for key, each in book.tests.items()}
    usual = next((known.get(key) for key in keys if key not in _PARTS), Formula())
    if usual is None:
        return None
    usual = sheet.at_its_best(book, hero, usual)
    return replace(usual, **{_PARTS[key]: key for key in keys if key in _PARTS})


def _names(book: Book, heroes: Sequence[Hero]) -> dict[str, Text]:
    talents = skills_by_key(book.talents, (each for hero in heroes for each in hero.own_talents))
    taken = (each for hero in heroes for each in sheet.trained(book, hero))
    talents |= {each.id: each for each in taken if each.id.startswith(weapon_talents.PREFIX)}
    return {
        **{key: named(names.SCORE_NAMES[key]) for key in _PARTS},
        **{_COMMON + key: test.name for key, test in book.tests.items()},
        **{key: talent.name for key, talent in talents.items()},
    }


def _left_out(book: Book, heroes: Sequence[Hero]) -> set[str]:
    known = {talent.id for hero in heroes for talent in sheet.trained(book, hero)}
    return left_out(book, book.talents) - known


def _is_test(keys: Sequence[str]) -> bool:
    parts = [_PARTS.get(key, "talent") for key in keys]
    return len(set(parts)) == len(parts) and ("talent" in parts or len(parts) == 3)


def _is_trained(book: Book, hero: Hero, keys: Sequence[str]) -> bool:
    """Everyone has a talent that starts at 0."""
    formula = _formula(book, hero, keys)
    if formula is None:
        return False
    is_listed = any(talent.id == formula.talent for talent in sheet.trained(book, hero))
    return is_listed or sheet.level(book, hero, formula.talent) == 0


CHECKS: Checks[Book, Hero] = Checks(
    action=PartyTest,
    names=_names,
    # What other editions of the game call this domain.
    short_names=lambda: {"material": named(N_("Mechanical"))},
    left_out=_left_out,
    is_test=_is_test,
    can_act=body.can_act,
    is_trained=_is_trained,
    modifiers=limits.DIFFICULTY,
    named_modifiers=names.DIFFICULTY_NAMES,
    examples=N_("Climbing -2, Body + Action + Human"),
)
