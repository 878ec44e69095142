"""Play as the players see it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.lineup_in_words import side_name
from cyborg_gui.engine.onlooker import Onlooker, RollSeen, TrackSeen
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.telling import verdict
from cyborg_gui.games.cyborg.rules import pursuit
from cyborg_gui.games.cyborg.rules.attack import Attacked, Shot
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.checks import SkillRoll, StatRoll, Tested
from cyborg_gui.games.cyborg.rules.fight import CYBORGS, Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.first_aid import Treated
from cyborg_gui.games.cyborg.rules.vehicles import ShotAtVehicle
from cyborg_gui.games.cyborg.wording import condition, names
from cyborg_gui.games.cyborg.wording.chases import GAPS


class CyborgOnlooker(Onlooker[Book, Fighter, Battlefield]):
    def health(self, book: Book, character: Fighter) -> str:
        return condition.health(character)

    def troubles(self, book: Book, character: Fighter) -> list[str]:
        """They feel a poison's symptoms, but know neither its name nor how long it leaves."""
        felt = tuple(
            replace(each, name=_("poisoned"))
            if any(each.name == dose.poison.name for dose in character.doses)
            else each
            for each in character.conditions
        )
        known = replace(character, doses=(), conditions=felt)
        return [text for text, _tone in condition.badges(book, known)]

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


def _attack(who: Who, shots: Sequence[Shot], target: Who | None) -> RollSeen:
    landed = [s for s in shots if s.hit and (not s.blows or any(b.injury for b in s.blows))]
    if landed:
        words = _("master stroke") if any(s.master_stroke for s in landed) else _("hit")
    else:
        words = _("dodged") if any(shot.hit for shot in shots) else _("miss")
    return RollSeen(who, " ".join(str(shot.die) for shot in shots), words, bool(landed), target)


def _tests(who: Who, *rolls: StatRoll | SkillRoll | None) -> list[RollSeen]:
    return [
        RollSeen(
            who,
            str(roll.die),
            verdict(roll.success),
            roll.success,
            subject=names.stat(roll.stat) if isinstance(roll, StatRoll) else local(roll.name),
        )
        for roll in rolls
        if roll
    ]
