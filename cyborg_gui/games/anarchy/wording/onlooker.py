"""Play as the players see it."""

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.onlooker import Onlooker, RollSeen
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.telling import verdict
from cyborg_gui.games.anarchy.rules import sheet, turns
from cyborg_gui.games.anarchy.rules.attack import Attacked
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.escape import Escaped
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.rules.pools import PoolRoll
from cyborg_gui.games.anarchy.rules.tests import Tested
from cyborg_gui.games.anarchy.wording import condition, names


class AnarchyOnlooker(Onlooker[Book, Fighter, Battlefield]):
    def health(self, book: Book, character: Fighter) -> str:
        return condition.monitors(book, character)

    def troubles(self, book: Book, character: Fighter) -> list[str]:
        armour = f"{_('armour')} {condition.armour(book, character)}"
        return [*(text for text, _tone in condition.badges(book, character)), armour]

    def vigour(self, book: Book, figure: Fighter) -> float:
        return sheet.vigour(book, figure)

    def to_act(self, arena: Battlefield) -> list[str]:
        return [id_] if (id_ := turns.next_to_act(arena)) else []

    def rolls(self, fact: Fact) -> list[RollSeen]:
        match fact:
            case Attacked(cast=PoolRoll() as cast):
                hit = any(impact.hit for impact in fact.impacts)
                target = fact.impacts[0].target if fact.impacts else None
                words = (_("hit") if hit else _("miss")) if target else ""
                return [RollSeen(fact.who, names.hits(cast.hits), words, hit, target)]
            case Tested():
                return [_seen(fact.cast, fact.success, local(fact.name))]
            case Escaped(cast=PoolRoll() as cast):
                return [_seen(cast, fact.free)]
        return []


def _seen(cast: PoolRoll, success: bool | None, subject: str = "") -> RollSeen:
    return RollSeen(
        cast.who, names.hits(cast.hits), verdict(success), bool(success), subject=subject
    )
