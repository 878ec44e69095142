"""What a team does for itself between two fights of a forecast."""

from cyborg_gui.engine.asking import Rule
from cyborg_gui.games.anarchy.rules import care, damage
from cyborg_gui.games.anarchy.rules.care import Care, Need
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.rest import live_through

_MOST_ATTEMPTS = 20
"""To stabilise someone. The rules set no limit, and the patient makes no test meanwhile."""


def tend(camp: Battlefield) -> Rule[None]:
    """The dying are stabilised; then each has first aid on its worse monitor, and a repair."""
    book = camp.book
    for id_ in camp.places:
        for _attempt in range(_MOST_ATTEMPTS):
            if not damage.is_bleeding(book, camp.figures[id_]):
                break
            yield from _treat(camp, id_, "stabilise")
        if not camp.is_dead(id_):
            for need in care.needs(book, camp.figures[id_]):
                yield from _treat(camp, id_, need)


def _treat(camp: Battlefield, id_: str, need: Need) -> Rule[None]:
    """By whoever has most dice for it, if the rules allow an attempt."""
    book = camp.book
    patient = camp.figures[id_]
    if care.why_not_tend(book, patient, need):
        return
    attempts = [
        Care(healer, id_, need, skill, book.care.difficulty)
        for healer in camp.able(camp.places)
        for skill in care.skills_for(book, camp.figures[healer], patient, need)
    ]
    best = max(attempts, key=lambda each: care.pool_of(camp, each).dice.value, default=None)
    if best and not care.why_not_treat(camp, best):
        yield from care.treat(camp, best)


def rest(camp: Battlefield, seconds: int) -> None:
    for fighter in list(camp.figures.values()):
        camp.put(live_through(camp.book, fighter, seconds, resting=True)[0])
