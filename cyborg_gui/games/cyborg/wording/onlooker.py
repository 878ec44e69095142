"""What the players of Cyborg may know, and how their screen shows it."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language, local, pgettext
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.engine.onlooker import Onlooker, Public, RollSeen, TrackSeen
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.telling import Account, verdict
from cyborg_gui.engine.totals import Term
from cyborg_gui.games.cyborg.rules import pursuit
from cyborg_gui.games.cyborg.rules.attack import Attacked, Blow, Shot
from cyborg_gui.games.cyborg.rules.book import Book, Poison, Skill, Weapon
from cyborg_gui.games.cyborg.rules.chase import ChaseSet, Manoeuvred, TookTheLead
from cyborg_gui.games.cyborg.rules.checks import SkillRoll, StatRoll, Tested
from cyborg_gui.games.cyborg.rules.corrections import Corrected, Difference
from cyborg_gui.games.cyborg.rules.creation import Draw
from cyborg_gui.games.cyborg.rules.debrief import Debriefed, Operation, Shift
from cyborg_gui.games.cyborg.rules.deeds import Did
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield
from cyborg_gui.games.cyborg.rules.fighters import (
    Chapter,
    Condition,
    Cyborg,
    Fighter,
    Location,
    Promotion,
)
from cyborg_gui.games.cyborg.rules.first_aid import Treated
from cyborg_gui.games.cyborg.rules.harm import Harmed, Hazard, Healed
from cyborg_gui.games.cyborg.rules.passing_time import StillUrgent
from cyborg_gui.games.cyborg.rules.poison import Dosed, PoisonStruck, Strike
from cyborg_gui.games.cyborg.rules.promotion import Promoted
from cyborg_gui.games.cyborg.rules.turns import (
    Fate,
    FightBegan,
    FightEnded,
    Initiative,
    PhaseBegan,
    Ticked,
)
from cyborg_gui.games.cyborg.rules.vehicles import Crashed, Jolt, ShotAtVehicle
from cyborg_gui.games.cyborg.rules.wounds import Injury
from cyborg_gui.games.cyborg.wording import condition, names, retelling
from cyborg_gui.games.cyborg.wording.attacks import shot_result
from cyborg_gui.games.cyborg.wording.chases import GAPS

_PUBLIC: dict[type[Struct], Public] = {
    Condition: Public(of_characters="name modifier affects turns", unless="secret"),
    Weapon: Public(
        of_characters="id name reach factor damage_type rate magazine two_handed forearm butt "
        "poison source spent chance natural"
    ),
    Poison: Public(of_characters="id name factor route symptoms"),  # On their own weapons.
    Skill: Public(of_characters="id name stats flat number"),
    Promotion: Public(of_characters="rank stats skills"),
    Chapter: Public(of_characters="mission title accomplished kills wounds grafts rank ending"),
    # Where a foe is hit would give away its anatomy. ``_as_seen`` adds a maimed limb.
    Injury: Public("damage states", "health location_dice location humanoid wound test turns"),
    Location: Public(of_characters="id role name"),
    StatRoll: Public("die success", "stat value penalty"),
    SkillRoll: Public("die success", "skill name chance"),
    Tested: Public("who stat skill"),
    Attacked: Public("attacker targets shots", "weapon weapon_name factor chance rounds"),
    Shot: Public("die hit master_stroke blows"),
    Blow: Public("target dodge_die master_parry injury", "dodge no_dodge"),
    Harmed: Public("who hazard injury"),
    Hazard: Public("damage_type cause"),
    Healed: Public(of_characters="who regained health ended"),
    Treated: Public("healer patient roll healed again"),
    Dosed: Public(of_characters="who antidote"),
    PoisonStruck: Public("who strikes"),
    Strike: Public("injury"),
    StillUrgent: Public(of_characters="who"),
    Ticked: Public(of_characters="who turns_left ended"),
    Corrected: Public(of_characters="who differences humanoid"),
    Difference: Public(of_characters="field before after key name location condition"),
    Did: Public("deed who other", "thing"),
    FightBegan: Public("order surprise"),
    Initiative: Public("side"),
    PhaseBegan: Public("round side"),
    FightEnded: Public("rounds winner fates"),
    Fate: Public("who states exit", "health max_health dealt felled"),
    ChaseSet: Public("event pursuer gap"),
    TookTheLead: Public("who vehicle"),
    pursuit.Chased: Public("efforts before gap"),
    pursuit.Effort: Public("who run drive accident", "slip structure"),
    Manoeuvred: Public("manoeuvre effort impact"),
    ShotAtVehicle: Public("attacker vehicle shots damage", "weapon weapon_name factor chance"),
    Crashed: Public("vehicle jolts wrecked"),
    Jolt: Public("who injury"),
    Debriefed: Public(
        of_characters="who chapter shifts antidote operations hardening promoted missions "
        "healed states_ended lifted"
    ),
    Shift: Public(of_characters="key before after name"),
    Operation: Public(of_characters="location die result"),
    Promoted: Public(of_characters="rank skills stats weapons followers draws"),
    Draw: Public(of_characters="slot d20 d6 number skill kept name"),
}


class CyborgOnlooker(Onlooker[Book, Fighter, Battlefield]):
    PUBLIC = _PUBLIC

    def amend(self, book: Book, known: Struct, whole: Struct) -> Struct | None:
        match known, whole:
            # A poison with no symptoms lends its own name to the condition that it brings.
            case Condition(), Condition() if whole.poison:
                is_a_symptom = any(known.name == each.symptoms for each in book.poisons.values())
                return known if is_a_symptom else replace(known, name=_poisoned())
            case Term(key="condition"), _ if _is_a_poison(book, known.name):
                return replace(known, name=_poisoned())
            # A dose has its own copy of the poison, which need not be in the book.
            case Cyborg(), Cyborg():
                symptoms = [dose.poison.symptoms for dose in whole.doses]
                open_ones = [each for each in whole.conditions if not each.secret]
                felt = (
                    replace(told, name=true.name) if true.name in symptoms else told
                    for told, true in zip(known.conditions, open_ones, strict=True)
                )
                return replace(known, conditions=tuple(felt))
            case Difference(condition=None), Difference(condition=Condition()):
                return None
            case Ticked(turns_left=None, ended=()), _:
                return None
            case Blow(), Blow():
                injury = known.injury
                if injury and whole.injury:
                    injury = _as_seen(injury, whole.injury, known.target, whole.target)
                poison = _poisoned() if whole.poison else known.poison
                return replace(known, injury=injury, poison=poison)
            case Harmed(), Harmed():
                seen = _as_seen(known.injury, whole.injury, known.who, whole.who)
                return replace(known, injury=seen)
            case Jolt(injury=Injury() as told), Jolt(injury=Injury() as true):
                return replace(known, injury=_as_seen(told, true, known.who, whole.who))
            case FightBegan(), FightBegan() if known.order[0].side != whole.order[0].side:
                return replace(known, surprise=False)  # It is a hidden side's.
            case ChaseSet(event="structure"), _:
                return None
        return known

    def retell(self, fact: Fact) -> Account | None:
        return retelling.retell(fact)

    def health(self, book: Book, character: Fighter) -> str:
        return condition.health(character)

    def troubles(self, book: Book, character: Fighter) -> list[str]:
        return [text for text, _tone in condition.badges(book, character)]

    def vigour(self, book: Book, figure: Fighter) -> float:
        return figure.vigour

    def to_act(self, arena: Battlefield) -> list[str]:
        waiting = (
            p.id for p in arena.places.values() if arena.fight.may_act(p.side) and not p.acted
        )
        return [] if arena.fight.chase else arena.able(waiting)

    def turn(self, arena: Battlefield, acting: Mapping[str, str]) -> str:
        return side_name(arena.fight.side(arena.fight.acting_side))

    def rolls(self, fact: Fact) -> list[RollSeen]:
        match fact:
            case Attacked():
                return [_attack(fact.attacker, fact.shots, fact.targets[0])]
            case ShotAtVehicle():
                return [_attack(fact.attacker, fact.shots, None)]
            case Tested():
                return _tests(fact.who, fact.stat, fact.skill)
            case Treated():
                return _tests(fact.healer, fact.roll)
            case pursuit.Chased():
                return [roll for e in fact.efforts for roll in _tests(e.who, e.run, e.drive)]
        return []

    def each_roll(self, fact: Fact) -> list[RollSeen]:
        match fact:
            case Attacked():
                return _each_shot(fact.attacker, fact.shots, fact.targets[0])
            case ShotAtVehicle():
                return _each_shot(fact.attacker, fact.shots, None)
        return self.rolls(fact)

    def track(self, arena: Battlefield) -> TrackSeen | None:
        if not (chase := arena.fight.chase):
            return None
        gaps = pursuit.track(chase.on_foot)
        return TrackSeen(
            tuple(capitalised(_(GAPS[gap])) for gap in gaps),
            gaps.index(chase.gap),
            chase.pursuer == CYBORGS,
            "runner" if chase.on_foot else "chase",
        )


def _as_seen(told: Injury, true: Injury, known_as: Who, who: Who) -> Injury:
    """They see a limb maimed, unless it is one that a disguise hides."""
    if not (true.wound and true.location and true.location.role == "limb"):
        return told
    is_disguised = who.cover or who.stranger or who.hidden or known_as.name != who.name
    if is_disguised and not true.humanoid:
        return told
    limb = replace(true.location, name="")
    return replace(told, location=limb, humanoid=true.humanoid, wound=true.wound)


def _attack(who: Who, shots: Sequence[Shot], target: Who | None) -> RollSeen:
    landed = [s for s in shots if s.hit and (not s.blows or any(b.injury for b in s.blows))]
    if landed:
        words = _("master stroke") if any(s.master_stroke for s in landed) else _("hit")
    else:
        words = _("dodged") if any(shot.hit for shot in shots) else _("miss")
    return RollSeen(who, " ".join(str(shot.die) for shot in shots), words, bool(landed), target)


def _each_shot(who: Who, shots: Sequence[Shot], target: Who | None) -> list[RollSeen]:
    rolls = []
    for shot in shots:
        rolls.append(RollSeen(who, str(shot.die), shot_result(shot), shot.hit, target))
        for blow in shot.blows:
            if blow.dodge_die:
                dodged = blow.injury is None
                die = str(blow.dodge_die)
                rolls.append(RollSeen(blow.target, die, verdict(dodged), dodged, None, _("Dodge")))
            if blow.injury:
                rolls += _tests(blow.target, blow.injury.test)
    return rolls


def _tests(who: Who, *rolls: StatRoll | SkillRoll | None) -> list[RollSeen]:
    return [
        RollSeen(who, str(roll.die), verdict(roll.success), roll.success, subject=_subject(roll))
        for roll in rolls
        if roll
    ]


def _subject(roll: StatRoll | SkillRoll) -> str:
    if isinstance(roll, SkillRoll):
        return local(roll.name)
    return names.stat(roll.stat) if roll.stat else ""


def _is_a_poison(book: Book, name: Text) -> bool:
    return any(name == poison.name for poison in book.poisons.values())


def _poisoned() -> Text:
    return in_every_language(lambda: pgettext("a condition", "poisoned"))
