"""What the GM does to figures outside an attack: damage, healing, first aid, poison, conditions.

Each popover edits a small draft through the fields declared here, and then has it carried out.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted, percent
from cyborg_gui.engine.fields import Number, OneOf, ShortText
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.cyborg.play.actions import FirstAid, Harm
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.book import Book, DamageType
from cyborg_gui.games.cyborg.rules.checks import skill_chance
from cyborg_gui.games.cyborg.rules.fighters import Affects, Condition, Fighter
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import condition, names
from cyborg_gui.play.mid_roll import NOBODY, MidRoll
from cyborg_gui.store.campaign import Campaign

MODIFIER = Number[Book, FirstAid | Condition]("modifier", N_("Modifier"), limits.MODIFIER)

NEW_HAZARD = Hazard("crushing_local")
POINTS = Number[Book, Hazard]("points", N_("Points, past the armour"), (0, limits.MAX_HEALTH[1]))
FACTOR = OneOf[Book, Hazard, str](
    "factor",
    lambda: _("or a damage factor"),
    lambda _book: {"": _("None")} | {letter: letter for letter in FACTORS},
)
DAMAGE_TYPE = OneOf[Book, Hazard, DamageType]("damage_type", N_("Damage type"), names.DAMAGE_TYPES)
CAUSE = ShortText[Book, Hazard]("cause", N_("Cause"))


def harm(figures: Sequence[Fighter], hazard: Hazard) -> Harm:
    return Harm(tuple(each.id for each in figures), replace(hazard, cause=hazard.cause.strip()))


class Healing(Struct, frozen=True):
    points: int = 1

    def give(self, campaign: Campaign, figures: Sequence[Fighter]) -> None:
        by_hand.heal(campaign, [each.id for each in figures], self.points)


HEALTH_REGAINED = Number[Book, Healing]("points", N_("Health regained"), limits.MAX_HEALTH)


class Poisoning(Struct, frozen=True):
    poison: str
    penalty: int = 0

    @classmethod
    def proposed(cls, book: Book) -> "Poisoning":
        return cls(next(iter(book.poisons)))

    def give(self, campaign: Campaign, figures: Sequence[Fighter]) -> None:
        by_hand.poison(campaign, figures, book_of(campaign).poisons[self.poison], self.penalty)


def _poisons(book: Book) -> dict[str, str]:
    return {
        id_: dotted(local(poison.name), poison.factor, local(poison.symptoms))
        for id_, poison in book.poisons.items()
    }


POISON = OneOf[Book, Poisoning, str]("poison", N_("Poison"), _poisons)
SYMPTOMS = Number[Book, Poisoning](
    "penalty", N_("Modifier that its symptoms bring"), limits.MODIFIER
)

NEW_CONDITION = Condition("")
TURNS = Number[Book, Condition](
    "turns",
    N_("Turns"),
    (0, 999),
    zero=N_("until lifted"),
    put=lambda _book, draft, turns: replace(draft, turns=turns or None),
)
AFFECTS = OneOf[Book, Condition, Affects]("affects", N_("Applies to"), names.AFFECTS)


class FirstAidPresenter:
    """The first patient who is hurt and untreated is proposed, with a healer."""

    def __init__(
        self,
        campaign: Campaign,
        healers: Sequence[Fighter],
        patients: Sequence[Fighter],
        busy: MidRoll = NOBODY,
    ) -> None:
        self._busy = busy
        book = book_of(campaign)
        self._today = day_of(campaign.info.time)
        self._patients = {each.id: each for each in sorted(patients, key=self._can_wait)}
        healers = healers or patients
        chances = {each.id: skill_chance(book, each, "first_aid").value for each in healers}
        ranked = sorted(healers, key=lambda each: (not each.can_act, -chances[each.id]))
        self._ranked = {each.id: each for each in ranked}
        self.healers = {
            each.id: dotted(local(each.name), percent(chances[each.id])) for each in ranked
        }
        self.patients = {
            id_: dotted(local(each.name), condition.health(each))
            for id_, each in self._patients.items()
        }
        first = next(iter(self.patients))
        self.proposed = FirstAid(self._healer_for(first), first)

    def _healer_for(self, patient_id: str) -> str:
        """The best companion who can act and is not ``busy``; failing that, the patient."""
        patient = self._patients[patient_id]
        return min(
            self._ranked.values(),
            key=lambda each: (
                not each.can_act,
                each.who.player != patient.who.player,
                each.id in self._busy,
                each.id == patient_id,
            ),
        ).id

    def for_its_patient(self, aid: FirstAid) -> FirstAid:
        """The healer who has just become the patient gives way to another."""
        if aid.healer != aid.patient:
            return aid
        return replace(aid, healer=self._healer_for(aid.patient))

    def action(self, aid: FirstAid) -> FirstAid:
        return replace(aid, on_top=aid.healer in self._busy.actors)

    def _can_wait(self, patient: Fighter) -> tuple[bool, bool, bool]:
        return patient.dead, patient.health >= patient.max_health, patient.treated_on == self._today

    def warning(self, aid: FirstAid) -> str:
        patient = self._patients[aid.patient]
        if patient.dead:
            return _("Nothing heals the dead.")
        warnings = [self._busy.warning(self._ranked[aid.healer].who)]
        if patient.treated_on == self._today:
            warnings.append(_("Already treated today.", gender=patient.gender))
        return " ".join(filter(None, warnings))
