"""The squad's tests from a text: a skill on D100, or a stat on D20."""

from collections.abc import Sequence

from cyborg_gui.core.language import N_, _
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.core.text import Text, dotted
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.dice import what_to_type
from cyborg_gui.engine.odds import chance_under
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.rules import limits, sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.checks import Tested, skill_chance
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.play.action import Reader
from cyborg_gui.play.game_checks import Checks, skills_by_key
from cyborg_gui.play.material import named
from cyborg_gui.play.party_check import Odds, PartyCheck, Verdict


class SquadCheck(PartyCheck, frozen=True, tag="cyborg.party_test"):
    def test_of(self, reader: Reader, id_: str) -> Check | None:
        cyborg = reader.find(Cyborg, id_)
        if cyborg is None:
            return None
        check = self.check
        if check.ability in STATS:
            # The book adds a stat's modifier to the die: “Strength +3” is the harder test.
            return Check((id_,), check.ability, -check.modifier)
        skill = skills_by_key(book_of(reader).skills, cyborg.invented).get(check.ability)
        return Check((id_,), skill.id, check.modifier) if skill else None

    def odds_of(self, reader: Reader, id_: str) -> Odds:
        test = self.test_of(reader, id_)
        assert test is not None
        roll = next(test.play(reader))
        assert isinstance(roll, Roll)
        cyborg = reader.get(Cyborg, id_)
        if test.what in STATS:
            total = sheet.stat(cyborg, test.what)
        else:
            total = skill_chance(book_of(reader), cyborg, test.what, test.modifier)
        return Odds(chance_under(roll) or 0, dotted(what_to_type(roll), names.explained(total)))

    def verdict(self, fact: Fact) -> Verdict | None:
        return Verdict(fact.who, fact.success) if isinstance(fact, Tested) else None


def _names(book: Book, cyborgs: Sequence[Cyborg]) -> dict[str, Text]:
    invented = (skill for cyborg in cyborgs for skill in cyborg.invented)
    skills = {key: skill.name for key, skill in skills_by_key(book.skills, invented).items()}
    return skills | {key: named(name) for key, name in names.STATS.items()}


def _is_trained(book: Book, cyborg: Cyborg, keys: Sequence[str]) -> bool:
    skill = skills_by_key(book.skills, cyborg.invented).get(keys[0])
    return skill.id in cyborg.owned if skill else keys[0] in STATS


def _remark(check: CheckButton) -> str:
    if check.ability not in STATS or not check.modifier:
        return ""
    return _("on the die: harder") if check.modifier > 0 else _("on the die: easier")


CHECKS: Checks[Book, Cyborg] = Checks(
    action=SquadCheck,
    names=_names,
    is_test=lambda keys: len(keys) == 1,
    can_act=lambda _book, cyborg: cyborg.can_act,
    is_trained=_is_trained,
    modifiers=limits.MODIFIER,
    remark=_remark,
    examples=N_("Spot -20, Strength +3, 2d6"),
)
