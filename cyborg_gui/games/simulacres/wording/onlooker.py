"""Play as the players see it."""

from collections.abc import Mapping

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.onlooker import Onlooker, RollSeen
from cyborg_gui.engine.records import Fact
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.rules.contests import Duelled, Resisted, Tested
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.passes import Exchanged
from cyborg_gui.games.simulacres.rules.trials import Trial
from cyborg_gui.games.simulacres.wording import condition
from cyborg_gui.games.simulacres.wording.rolls import verdict


class SimulacresOnlooker(Onlooker[Book, Being, Battlefield]):
    def health(self, book: Book, character: Being) -> str:
        return condition.life(book, character)

    def troubles(self, book: Book, character: Being) -> list[str]:
        states = [text for text, _tone in condition.badges(book, character)]
        return [condition.reserves(character), *states, *condition.wounds(book, character)]

    def vigour(self, book: Book, figure: Being) -> float:
        return body.vigour(book, figure)

    def to_act(self, arena: Battlefield) -> list[str]:
        return Engagement(arena).ready

    def turn(self, arena: Battlefield, acting: Mapping[str, str]) -> str:
        return ", ".join(acting.values()) if len(acting) < 4 else _("All at once")

    def rolls(self, fact: Fact) -> list[RollSeen]:
        match fact:
            case Tested():
                return [_seen(fact.trial, local(fact.name))]
            case Duelled() | Resisted():
                return [_seen(trial) for trial in fact.trials]
            case Exchanged():
                struck = {blow.by.id: blow.target for blow in fact.blows if blow.by}
                return [
                    replace(_seen(trial), verdict=_("hit"), target=struck[trial.who.id])
                    if trial.who.id in struck and trial.role != "parry"
                    else _seen(trial)
                    for trial in fact.trials
                ]
        return []


def _seen(trial: Trial, subject: str = "") -> RollSeen:
    result = trial.result
    return RollSeen(trial.who, str(result.total), verdict(result), result.success, subject=subject)
