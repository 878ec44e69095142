"""What the players of Anarchy may know, and how it is put to them."""

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.onlooker import (
    Onlooker,
    Public,
    RollSeen,
    headline_only,
    unexplained,
    without_gaps,
)
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.telling import Account, verdict
from cyborg_gui.games.anarchy.rules import sheet, spirits, turns
from cyborg_gui.games.anarchy.rules.advancement import Bought, Earned
from cyborg_gui.games.anarchy.rules.attack import Attacked, Impact
from cyborg_gui.games.anarchy.rules.book import Book, Perk, Skill, Weapon
from cyborg_gui.games.anarchy.rules.care import Mended, Regained, Treated
from cyborg_gui.games.anarchy.rules.counterspell import Counterspell
from cyborg_gui.games.anarchy.rules.damage import Bled, Harmed, Injury
from cyborg_gui.games.anarchy.rules.deeds import Covered, Did
from cyborg_gui.games.anarchy.rules.downtime import Rested
from cyborg_gui.games.anarchy.rules.escape import Escaped
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import (
    Boost,
    Condition,
    Fighter,
    Purchase,
    Specialisation,
)
from cyborg_gui.games.anarchy.rules.points import PointMoved
from cyborg_gui.games.anarchy.rules.pools import PoolRoll
from cyborg_gui.games.anarchy.rules.rest import Recovered, StillDying
from cyborg_gui.games.anarchy.rules.roleplay import BoostBought, CuePlaced
from cyborg_gui.games.anarchy.rules.spirits import Departed, Served, Summoned
from cyborg_gui.games.anarchy.rules.tests import Tested
from cyborg_gui.games.anarchy.rules.turns import Ambushed, Ranked, TurnBegan
from cyborg_gui.games.anarchy.wording import attacks, condition, magic, names, rolls

_PUBLIC: dict[type[Struct], Public] = {
    Skill: Public(of_characters="id name attribute"),
    Specialisation: Public(of_characters="skill name"),
    Condition: Public(of_characters="name dice", unless="secret"),
    Perk: Public(
        of_characters="id name kind cost note on dice rerolls damage source bonus_on bonus"
    ),
    Purchase: Public(of_characters="kind price key name to perk weapon improved fits"),
    Weapon: Public(
        of_characters="id name type damage by_strength monitor blast skill defence specialised "
        "ammo supply source heals"
    ),
    # The dice fall in the open. How many there were would give away a foe's sheet.
    PoolRoll: Public("who role hits ones gained", "dice rerolled edge"),
    Injury: Public(
        "monitor states",
        "damage armour_dice absorbed armour physical stun penalty bypassed overflow",
    ),
    Impact: Public("target defence hit net injury struggle held"),
    Attacked: Public(
        "who purpose cast impacts spell counter let_through", "weapon refused ammo supply"
    ),
    Counterspell: Public("cast targets cancels", "paid"),
    Summoned: Public("who cast helpers against spirit", "grade services"),
    Served: Public("who"),
    Departed: Public("who why"),
    Harmed: Public("who injury cause"),
    Bled: Public("cast worse dead turn", "physical"),
    Did: Public("who deed metres", "thing paid"),
    PointMoved: Public("who given left pot"),
    Regained: Public("loss amount back_up", "now most"),
    Treated: Public("patient need cast against success regained machine"),
    Mended: Public("patient payer regained"),
    Recovered: Public(of_characters="who regained withheld"),
    StillDying: Public(of_characters="who"),
    Covered: Public("who shares"),
    Escaped: Public("who way free cast against helpers", "paid"),
    Tested: Public("cast helpers against success", "name"),
    Ambushed: Public("stealth perception surprised"),
    Ranked: Public("scores"),
    TurnBegan: Public("number"),
    Earned: Public(of_characters="who karma left stood_out bonus"),
    Bought: Public(of_characters="who purchase left refunded"),
    Boost: Public(of_characters="ground dice"),
    BoostBought: Public(of_characters="who boost paid"),
    CuePlaced: Public(of_characters="who cue points gained"),
    Rested: Public(of_characters="who regained"),
}


class AnarchyOnlooker(Onlooker[Book, Fighter, Battlefield]):
    PUBLIC = _PUBLIC

    def amend(self, book: Book, known: Struct, whole: Struct) -> Struct | None:
        match known, whole:
            case Injury(), Injury() if known != whole:
                # They see what a foe takes, but not how much its armour stopped.
                return replace(known, damage=unexplained(whole.taken))
            case Attacked(cast=None, refused=""), _:
                return None
            case Ranked(), _:
                scores = tuple((who, unexplained(score.value)) for who, score in known.scores)
                return replace(known, scores=scores)
        return known

    def retell(self, fact: Fact) -> Account | None:
        match fact:
            case Attacked():
                return without_gaps(fact)
            case Served():
                return headline_only(fact)
            case Bled() | Tested() | Treated() | Summoned() if not _is_players(fact.cast):
                return headline_only(fact)
        return None

    def health(self, book: Book, character: Fighter) -> str:
        return condition.monitors(book, character)

    def troubles(self, book: Book, character: Fighter) -> list[str]:
        armour = f"{_('armour')} {condition.armour(book, character)}"
        return [
            *(text for text, _tone in condition.badges(book, character)),
            armour,
            condition.reserves(book, character),
        ]

    def of_an_npc(self, arena: Battlefield, id_: str) -> str:
        """Players count the services of their own spirits."""
        owed = spirits.owed_by(arena.figures[id_])
        is_theirs = arena.figures[arena.payer(id_)].who.player
        return magic.services(owed) if owed and is_theirs and arena.able([id_]) else ""

    def vigour(self, book: Book, figure: Fighter) -> float:
        return sheet.vigour(book, figure)

    def to_act(self, arena: Battlefield) -> list[str]:
        return [id_] if (id_ := turns.next_to_act(arena)) else []

    def rolls(self, fact: Fact) -> list[RollSeen]:
        match fact:
            case Attacked(cast=PoolRoll() as roll):
                hit = any(impact.hit for impact in fact.impacts)
                target = fact.targets[0] if fact.targets else None
                words = (_("hit") if hit else _("miss")) if target else ""
                if fact.counter and fact.counter.cancels:
                    words = _("countered")
                return [RollSeen(fact.who, names.hits(roll.hits), words, hit, target)]
            case Tested():
                return [_seen(fact.cast, fact.success, local(fact.name))]
            case Treated():
                return [_seen(fact.cast, fact.success, _("Care"))]
            case Summoned():
                return [_seen(fact.cast, fact.spirit is not None, rolls.role("summoning"))]
            case Escaped(cast=PoolRoll() as roll):
                return [_seen(roll, fact.free)]
        return []

    def each_roll(self, fact: Fact) -> list[RollSeen]:
        match fact:
            case Attacked(cast=PoolRoll() as roll):
                aimed_at = fact.targets[0] if fact.targets else None
                seen = [replace(each, target=aimed_at) for each in _thrown(roll)]
                if fact.counter:
                    seen += _thrown(fact.counter.cast)
                    roll = fact.counter.left_of(roll)
                for impact in fact.impacts:
                    seen += _thrown(impact.defence)
                    seen.append(
                        RollSeen(
                            fact.who,
                            names.hits(roll.hits),
                            attacks.landing(impact),
                            impact.hit,
                            impact.target,
                        )
                    )
                    seen += _thrown(impact.struggle)
                return seen
            case Tested() | Summoned():
                return _thrown(*fact.helpers, fact.cast, fact.against)
            case Escaped():
                return _thrown(*fact.helpers, fact.against, fact.cast)
            case Ambushed():
                return _thrown(*fact.stealth, *fact.perception)
            case Treated():
                return _thrown(fact.cast, fact.against)
            case Bled():
                return _thrown(fact.cast)
        return []


def _is_players(roll: PoolRoll) -> bool:
    return roll.who is not None and roll.who.player


def _thrown(*pools: PoolRoll | None) -> list[RollSeen]:
    """Each first throw, then its reroll if that gained anything."""
    seen = []
    for roll in filter(None, pools):
        seen.append(RollSeen(roll.who, names.hits(roll.first_hits), subject=rolls.role(roll.role)))
        if roll.gained:
            seen.append(RollSeen(roll.who, names.hits(roll.hits), subject=_("reroll")))
    return seen


def _seen(roll: PoolRoll, success: bool | None, subject: str = "") -> RollSeen:
    return RollSeen(
        roll.who, names.hits(roll.hits), verdict(success), bool(success), subject=subject
    )
