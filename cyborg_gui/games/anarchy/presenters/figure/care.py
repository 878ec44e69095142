"""Setting up care: who is treated for what, by whom, at which odds; or for an Anarchy point."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.fields import Number, OneOf, Tick
from cyborg_gui.games.anarchy.play.care import Mend, Treat
from cyborg_gui.games.anarchy.play.fights import FIGHTS, arena_for
from cyborg_gui.games.anarchy.rules import care, deeds, limits, pools, sheet
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.care import Care, Need
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.games.anarchy.rules.pools import Edge
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import aiming, condition, names
from cyborg_gui.games.anarchy.wording.care import REFUSALS, amount, need_name
from cyborg_gui.play.mid_roll import NOBODY, MidRoll
from cyborg_gui.play.moves import make_move
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.odds import OddsLine

DIFFICULTY = Number[Book, Care]("difficulty", N_("difficulty"), limits.DIFFICULTY)
MODIFIER = Number[Book, Care]("modifier", N_("modifier"), limits.MODIFIER)
EDGE = OneOf[Book, Care, Edge]("edge", N_("Edge"), names.EDGES)
SPECIALISED = Tick[Book, Care]("specialised", N_("A specialisation fits it: +2 dice"))


def at_hand(campaign: Campaign, patients: Sequence[Fighter]) -> list[Fighter]:
    """Who could treat them: those in the running fight if they are in it, or else the team."""
    arena = arena_for(campaign, [each.id for each in patients])
    if arena.fight.id:
        present = [arena.figures[id_] for id_, place in arena.places.items() if not place.exit]
    else:
        present = FIGHTS.squad_in_play(campaign)
    return list({each.id: each for each in (*present, *patients)}.values())


class CarePresenter:
    """The most urgent need is proposed, with the best healer of the patient's own side.

    The figure that is ``acting`` looks to its own side first, and is proposed as the healer.
    Those who are ``busy`` come last on their side.
    """

    care: Care

    def __init__(
        self,
        campaign: Campaign,
        patients: Sequence[Fighter],
        acting: str = "",
        busy: MidRoll = NOBODY,
    ) -> None:
        self._busy = busy
        self._campaign = campaign
        self._acting = acting
        self.book = book_of(campaign)
        self._everyone = {each.id: each for each in at_hand(campaign, patients)}
        self._arena: Battlefield = arena_for(campaign, [*self._everyone])
        hurt = sorted((each for each in patients if self._needs(each)), key=self._can_wait)
        self.patients = {each.id: self._described(each) for each in hurt}
        if hurt:
            self.care = Care("", "", "physical", "", self.book.care.difficulty)
            self.choose_patient(hurt[0].id)

    def _needs(self, patient: Fighter) -> list[Need]:
        """What would be refused comes last."""
        needs = care.needs(self.book, patient)
        return sorted(needs, key=lambda need: bool(care.why_not_tend(self.book, patient, need)))

    def _are_allies(self, one: str, other: str) -> bool:
        if self._arena.fight.id:
            return self._arena.places[one].side == self._arena.places[other].side
        return self._everyone[other].who.player

    def _can_wait(self, patient: Fighter) -> tuple[object, ...]:
        first = self._needs(patient)[0]
        return (
            patient.dead,
            self._acting in self._everyone and not self._are_allies(self._acting, patient.id),
            first != "stabilise",
            bool(care.why_not_tend(self.book, patient, first)),
            sheet.vigour(self.book, patient),
        )

    def _described(self, patient: Fighter) -> str:
        states = [text for text, _tone in condition.badges(self.book, patient)[:1]]
        return dotted(local(patient.name), condition.monitors(self.book, patient), *states)

    @property
    def patient(self) -> Fighter:
        return self._everyone[self.care.patient]

    @property
    def healer(self) -> Fighter:
        return self._everyone[self.care.healer]

    @property
    def needs(self) -> dict[Need, str]:
        patient = self.patient
        return {need: need_name(need, patient.is_machine) for need in self._needs(patient)}

    def _ways(self) -> list[Care]:
        """Each healer with each skill that serves, the likeliest first."""
        plain = replace(self.care, specialised=False, modifier=0, edge="")
        ways = [
            replace(plain, healer=healer.id, skill=skill)
            for healer in self._everyone.values()
            if self._arena.can_act(healer.id) or healer.id == self.care.patient
            for skill in care.skills_for(self.book, healer, self.patient, plain.need)
        ]
        return sorted(
            ways,
            key=lambda way: (
                not self._arena.can_act(way.healer),
                not self._are_allies(way.patient, way.healer),
                way.healer in self._busy,
                way.healer != self._acting,
                -care.pool_of(self._arena, way).dice.value,
            ),
        )

    @property
    def healers(self) -> dict[tuple[str, str], str]:
        """By their ids, each with a skill."""
        options = {}
        for way in self._ways():
            healer = self._everyone[way.healer]
            skill = sheet.skills_of(self.book, healer)[way.skill]
            dice = names.dice(care.pool_of(self._arena, way))
            options[way.healer, way.skill] = dotted(
                local(healer.name), f"{local(skill.name)} {dice}"
            )
        return options

    def choose_patient(self, id_: str) -> None:
        self.care = replace(self.care, patient=id_)
        self.choose_need(self._needs(self.patient)[0])

    def choose_need(self, need: Need) -> None:
        self.care = replace(self.care, need=need)
        self.choose_healer(next(iter(self.healers)))

    def choose_healer(self, healer_and_skill: tuple[str, str]) -> None:
        """Edge and a specialisation were the other healer's."""
        healer, skill = healer_and_skill
        self.care = replace(self.care, healer=healer, skill=skill, specialised=False, edge="")

    @property
    def has_edge(self) -> bool:
        return bool(sheet.edge_left(self.book, self.healer))

    @property
    def specialisation(self) -> str:
        return aiming.specialisation_offer(self.healer, self.care.skill)

    @property
    def odds(self) -> OddsLine:
        pool = care.pool_of(self._arena, self.care)
        against = pools.plain(self.care.difficulty)
        chance = aiming.odds(self.book, pool, against, _("{chance} to succeed"))
        headline = dotted(_("Against {n} dice", n=self.care.difficulty), chance)
        return OddsLine(names.dice(pool), headline, names.pool_terms(pool))

    @property
    def effect(self) -> str:
        """What a success does."""
        if self.care.need == "stabilise":
            return _("A success ends the dying tests, and heals nothing. It may be tried again.")
        return _(
            "A success gives back {what}, and 1 more for each net hit. One attempt, until the "
            "next loss.",
            what=amount(self.care.need, 1),
        )

    @property
    def warning(self) -> str:
        """The GM may roll all the same."""
        arena = self._arena
        healer = self.healer
        warnings = []
        if refusal := care.why_not_treat(arena, self.care):
            patient = self.patient
            warnings.append(_(REFUSALS[refusal], name=local(patient.name), gender=patient.gender))
        if not arena.can_act(healer.id):
            warnings.append(_("{name} cannot act.", name=local(healer.name)))
        elif arena.fight.id and (objection := deeds.why_not_act(arena, healer.id)):
            warnings.append(labelled(local(healer.name), names.objection(objection)) + ".")
        warnings.append(self._busy.warning(healer.who))
        return " ".join(filter(None, warnings))

    def take_up(self, referee: Referee) -> None:
        """Show the care that waits for its dice, if this form offers it."""
        waiting = referee.waiting_action()
        if isinstance(waiting, Treat) and waiting.care.patient in self.patients:
            proposed, self.care = self.care, waiting.care
            is_offered = (self.care.healer, self.care.skill) in self.healers
            if not (is_offered and self.care.need in self.needs):
                self.care = proposed

    def roll(self, referee: Referee) -> None:
        """The same care, while it waits, is changed and keeps its dice."""
        waiting = referee.waiting_action()
        action = Treat(self.care, self.care.healer in self._busy.actors)
        if isinstance(waiting, Treat) and waiting.care.patient == self.care.patient:
            referee.amend(action)
        else:
            referee.start(action)

    @property
    def _mend(self) -> Mend:
        """The patient pays; with no point left, an ally does. One who is dying regains a box."""
        need = self.care.need
        patient = self.care.patient
        allies = [id_ for id_ in self._everyone if self._are_allies(patient, id_)]
        payers = [patient, *sorted(allies, key=lambda id_: -self._arena.anarchy(id_))]
        payer = next((id_ for id_ in payers if self._arena.anarchy(id_)), patient)
        return Mend(patient, "physical" if need == "stabilise" else need, self._arena.payer(payer))

    @property
    def point_offer(self) -> str:
        return _("{what} for an Anarchy point", what=capitalised(amount(self._mend.loss, 1)))

    @property
    def point_note(self) -> str:
        """Who would pay, or what speaks against it."""
        mend = self._mend
        if refusal := care.why_not_mend(self._arena, mend.patient, mend.payer):
            return _(REFUSALS[refusal])
        payer = self._everyone[mend.payer]
        name = local(payer.name) if payer.who.player else capitalised(_("the GM"))
        return _("No test. {name} pays, and has {n}.", name=name, n=self._arena.anarchy(payer.id))

    def spend_point(self) -> None:
        make_move(self._campaign, self._mend)
