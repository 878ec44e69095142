"""What a party does for itself between two fights of a forecast."""

from cyborg_gui.engine.asking import Rule
from cyborg_gui.games.simulacres.rules import care, recovery, trials
from cyborg_gui.games.simulacres.rules.care import Care
from cyborg_gui.games.simulacres.rules.fight import Battlefield

_WORTH_THE_RISK = 0.5
"""The least chance at which anyone treats a zone that a failure would lose."""


def tend(camp: Battlefield, day: int) -> Rule[None]:
    """The best healer on their feet treats each wound, the most urgent first."""
    for id_ in camp.places:
        for need in care.needs(camp.book, camp.figures[id_]):
            if need.kind == "wound" and not camp.is_dead(id_):
                yield from _treat(camp, id_, need, day)


def _treat(camp: Battlefield, id_: str, need: Care, day: int) -> Rule[None]:
    book = camp.book
    patient = camp.figures[id_]
    healers = [camp.figures[other] for other in camp.able(camp.places)]
    stakes = [
        (care.stake_of(book, healer, patient, need), healer)
        for healer in healers
        if not care.care_refusals(book, healer, patient, need)
    ]
    if not stakes:
        return
    stake, healer = max(stakes, key=lambda each: each[0].value.value)
    if patient.wound(need.zone).clock and trials.chance(book, stake) < _WORTH_THE_RISK:
        return
    healer, patient, _fact = yield from care.treat(book, healer, patient, need, day)
    camp.put(healer, patient)


def rest(camp: Battlefield, seconds: int) -> Rule[None]:
    """One at a time, as the rule stops the clock at each death."""
    for being in list(camp.figures.values()):
        left = seconds
        while left and not being.dead:
            [being], gone, *_told = yield from recovery.live_through(camp.book, [being], left)
            left -= gone
        camp.put(being)
