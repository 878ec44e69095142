"""The Anarchy cases of magic: spells with their counterspells, and summoning."""

from msgspec.structs import replace

from cyborg_gui.games.anarchy.play.actions import Attack
from cyborg_gui.games.anarchy.play.following import spirit_of
from cyborg_gui.games.anarchy.presenters.summoning import SummoningForm
from cyborg_gui.games.anarchy.rules import attack, counterspell, deeds, orders, sheet, spirits
from cyborg_gui.games.anarchy.rules.attack import Attacked, Impact
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, Weapon
from cyborg_gui.games.anarchy.rules.spirits import Summoned
from cyborg_gui.games.anarchy.rules.tests import Task
from tests.support.case_campaign import FIGHT

COUNTER = "other"


def _roll(rolled):
    return rolled and {
        "pool": rolled.dice.value,
        "hits": rolled.hits,
        "complication": rolled.complication,
    }


class MagicCases:
    """A part of ``AnarchyCases``, whose figures and fights it uses."""

    def spell(self, caster, spell, target=None, situation=(), counter=None, prepared=False):
        assert spell.keys() <= {"damage", "kind", "defence"}, "unknown key"
        case = self._case
        cast = Weapon(
            "weapon",
            "",
            "spell",
            spell.get("damage", 0),
            monitor=spell.get("kind", "physical"),
            skill="sorcery",
            defence=spell.get("defence", "physical"),
        )
        chosen = self._stage_attack(caster, target or {}, cast, other=counter, **dict(situation))
        order = replace(self._order(**chosen), weapon=cast.id)
        if prepared:
            case.move(deeds.set_marks, [COUNTER], prepared="Counterspell")
        # The window warns against a refused counterspell, and the GM then does not declare it.
        counter_refused = counter is not None and counterspell.refusal(case.arena, COUNTER)
        if counter is not None and not counter_refused:
            order = order.with_counter("0", COUNTER)
        refused = Attacked(None, "", refused=orders.shots(case.arena, order)[0].refusal)
        case.play(Attack(FIGHT, order), past_the_case=[counterspell.LAST_WORD])
        (fact,) = case.logged(Attacked) or [refused]
        impact = next(iter(fact.impacts), Impact(None, None))
        return {
            "refused": fact.refused or None,
            "attack": _roll(fact.cast),
            "counter_refused": counter_refused or None,
            "counterspell": _roll(fact.counter and fact.counter.cast),
            "counter": self._read(COUNTER),
            "countered": bool(fact.counter and fact.counter.cancels),
            "defence": _roll(impact.defence),
            "hit": impact.hit,
            "net": impact.net,
            "damage": impact.injury.damage.value if impact.injury else 0,
            "absorbed": impact.injury.absorbed if impact.injury else 0,
            "target": self._read("1"),
        }

    def summon(self, summoner, grade, modifier=0):
        case = self._case
        self._start_in_order({"0": summoner})
        form = SummoningForm(case.campaign, "0")
        form.grade = grade
        form.modifier = modifier
        refused = spirits.refusal(case.arena, "0", Task(spirits.SKILL, modifier=modifier))
        if action := form.action():
            case.play(action, past_the_case=["initiative"])
        (fact,) = case.logged(Summoned) or [None]
        spirit = spirit_of(case.campaign, case.figure("0"))
        return {
            "refused": refused or None,
            "roll": _roll(fact and fact.cast),
            "services": spirit.services if spirit else 0,
            "spirit": spirit and self._read_spirit(spirit),
        }

    def _read_spirit(self, spirit):
        book = self._case.book
        return {
            "attributes": {key: sheet.attribute(book, spirit, key) for key in ATTRIBUTES},
            "skills": spirit.skills,
            "boxes": {monitor: sheet.boxes(book, spirit, monitor) for monitor in MONITORS},
            "damage": attack.base_damage(book, spirit, spirit.weapons[0]).value,
        }
