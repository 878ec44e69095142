"""The Anarchy cases of care and recovery."""

from msgspec.structs import replace

from cyborg_gui.engine.game_time import HOUR
from cyborg_gui.games.anarchy.play.care import Mend, Treat
from cyborg_gui.games.anarchy.play.fights import arena_for
from cyborg_gui.games.anarchy.rules import care as rules
from cyborg_gui.games.anarchy.rules.care import Care, Treated
from cyborg_gui.play.moves import make_move


class CareCases:
    """A part of ``AnarchyCases``, whose figures it uses."""

    def _patient(self, given, stabilised, wear, treated=()):
        """A case gives the armour that is left, and a sheet has the whole of it."""
        patient = self._enlist("patient", given | {"armour": given.get("armour", 0) + wear})
        self._case.put(replace(patient, stabilised=stabilised, wear=wear, treated=treated))

    def care(
        self,
        care,
        patient,
        healer=(),
        monitor="physical",
        modifier=0,
        stabilised=False,
        treated=False,
        wear=0,
    ):
        self._enlist("healer", dict(healer))
        self._patient(patient, stabilised, wear, (care,) if treated else ())
        arena = arena_for(self._case.campaign, ["healer", "patient"])
        need = {"stabilise": "stabilise", "first_aid": monitor, "repair": "armour"}[care]
        (skill,) = rules.skills_for(arena.book, *arena.figures.values(), need)
        difficulty = arena.book.care.difficulty
        attempt = Care("healer", "patient", need, skill, difficulty, modifier=modifier)
        found = {"refused": rules.why_not_treat(arena, attempt) or None}
        if not found["refused"]:
            self._case.play(Treat(attempt))
            (fact,) = self._case.logged(Treated)
            rolled = fact.cast
            found["roll"] = {
                "pool": rolled.dice.value,
                "hits": rolled.hits,
                "complication": rolled.complication,
            }
            found["success"] = fact.success
            found["restored"] = fact.regained.amount if fact.regained else 0
        found["stabilised"] = self._case.figure("patient").stabilised
        return found | {"patient": self._read("patient")}

    def recover(self, patient, stabilised=False, wear=0, hours=0, points=()):
        self._patient(patient, stabilised, wear)
        if hours:
            self._case.pass_time(hours * HOUR)
        for loss in points:
            make_move(self._case.campaign, Mend("patient", loss, "patient"))
        return {"patient": self._read("patient")}
