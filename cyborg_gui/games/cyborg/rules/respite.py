"""What a squad does for itself between two fights of a forecast."""

from cyborg_gui.engine.asking import Rule
from cyborg_gui.games.cyborg.rules import deeds, passing_time
from cyborg_gui.games.cyborg.rules.checks import skill_chance
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.first_aid import first_aid


def tend(camp: Battlefield, day: int) -> Rule[None]:
    """The best healer on their feet treats each of the hurt who has had no first aid today."""
    book = camp.book

    def skill_of(id_: str) -> int:
        return skill_chance(book, camp.figures[id_], "first_aid").value

    for id_ in camp.places:
        patient = camp.figures[id_]
        for weapon in patient.weapons:
            if weapon.spent:
                patient, _fact = deeds.reloaded(patient, weapon)
        is_hurt = patient.health < patient.max_health and not patient.dead
        if is_hurt and patient.treated_on != day and (able := camp.able(camp.places)):
            healer = camp.figures[max(able, key=skill_of)]
            patient, _treated = yield from first_aid(book, healer, patient, day)
        camp.put(patient)


def rest(camp: Battlefield, seconds: int) -> None:
    """Time heals nobody: it only lets poison work, and the dying die."""
    for fighter in list(camp.figures.values()):
        if not fighter.dead:
            camp.put(passing_time.live_through(camp.book, fighter, seconds)[0])
