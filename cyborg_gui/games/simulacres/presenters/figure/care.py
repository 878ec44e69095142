"""Setting up first aid, surgery, a diagnosis or a therapy: who treats what, at which odds."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.fields import Number, OneOf, Reference, Tick
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.engine.shortlist import shortlist
from cyborg_gui.games.simulacres.play.actions import Treat
from cyborg_gui.games.simulacres.presenters.stakes import stake_line
from cyborg_gui.games.simulacres.rules import body, care, limits
from cyborg_gui.games.simulacres.rules.beings import Being, Npc, Point
from cyborg_gui.games.simulacres.rules.book import Book
from cyborg_gui.games.simulacres.rules.care import Care
from cyborg_gui.games.simulacres.rules.fight import Fight
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import healing
from cyborg_gui.play.action import Action
from cyborg_gui.play.mid_roll import NOBODY, MidRoll
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.odds import OddsLine

DIFFICULTY = Number[Book, Care]("difficulty", N_("difficulty"), limits.DIFFICULTY)


def _kits(book: Book) -> dict[str, str]:
    options = {id_: dotted(id_, local(kit.name)) for id_, kit in book.kits.items()}
    return shortlist(book, options, book.kits)


KIT = OneOf[Book, Care, str]("kit", N_("Kit"), _kits)
TALENT = Reference[Book, Care]("talent", N_("Talent"), lambda book: book.talents)
REMEDY = Tick[Book, Care]("remedy", N_("The remedy is at hand"))


def _clock_runs(patient: Being, need: Care) -> bool:
    return need.kind == "wound" and bool(patient.wound(need.zone).clock)


def _treats(action: Treat, patient_id: str, need: Care) -> bool:
    given = action.patient, action.care.kind, action.care.zone, action.care.ailment
    return given == (patient_id, need.kind, need.zone, need.ailment)


class CarePresenter:
    """A wound in ``zone`` is proposed first, else the most urgent need.

    The figure that is ``acting`` is proposed as the healer of its own side only. Those who are
    ``busy`` come last on theirs.
    """

    patient: Being
    healer: Being

    def __init__(
        self,
        campaign: Campaign,
        healers: Sequence[Being],
        patients: Sequence[Being],
        zone: str = "",
        acting: str = "",
        busy: MidRoll = NOBODY,
    ) -> None:
        self._busy = busy
        self._acting = acting
        self._campaign = campaign
        self.book = book_of(campaign)
        self._healers = healers or patients
        self._ranked: list[Being] = []
        self._needs = [(each, need) for each in patients for need in care.needs(self.book, each)]
        self._needs.sort(key=lambda pair: not _clock_runs(*pair))
        self.care = Care(remedy=True)
        self.need = 0
        """Its place among the ``needs``."""
        in_zone = (
            place
            for place, (_patient, need) in enumerate(self._needs)
            if need.kind == "wound" and need.zone == zone
        )
        if self._needs:
            self.choose_need(next(in_zone, 0))

    @property
    def needs(self) -> dict[int, str]:
        return {
            place: dotted(local(patient.name), healing.care_name(patient, need))
            for place, (patient, need) in enumerate(self._needs)
        }

    @property
    def healers(self) -> dict[str, str]:
        options = {being.id: local(being.name) for being in self._ranked}
        return shortlist(self.book, options, {being.id: being for being in self._ranked})

    def choose_need(self, place: int) -> None:
        """The best healer who can act is proposed: a companion, before a stranger."""
        self.need = place
        self.patient, need = self._needs[place]
        self.care = replace(
            self.care, kind=need.kind, zone=need.zone, ailment=need.ailment, energy=()
        )
        self._ranked = sorted(
            self._healers,
            key=lambda being: (
                bool(body.states(self.book, being)),
                type(being) is Npc,
                being.who.player != self.patient.who.player,
                being.id in self._busy,
                being.id != self._acting,
                -care.stake_of(self.book, being, self.patient, self.care).value.value,
            ),
        )
        self.healer = self._ranked[0]

    def take_up(self, waiting: Action | None) -> None:
        """Show the care that waits for its dice, if this form offers it."""
        if not isinstance(waiting, Treat):
            return
        places = (n for n, (who, need) in enumerate(self._needs) if _treats(waiting, who.id, need))
        place = next(places, None)
        if place is not None and any(being.id == waiting.healer for being in self._healers):
            self.choose_need(place)
            self.choose_healer(waiting.healer)
            self.care = waiting.care

    def roll(self, referee: Referee) -> None:
        """The same care, while it waits, is changed and keeps its dice."""
        waiting = referee.waiting_action()
        if isinstance(waiting, Treat) and _treats(waiting, self.patient.id, self.care):
            referee.amend(self.action())
        else:
            referee.start(self.action())

    def choose_healer(self, id_: str) -> None:
        """The energy that was declared was the other healer's."""
        self.healer = next(being for being in self._healers if being.id == id_)
        self.declare(())

    def declare(self, energy: tuple[Point, ...]) -> None:
        self.care = replace(self.care, energy=energy)

    @property
    def needs_kit(self) -> bool:
        """A zone under 0 takes surgery."""
        return care.kind_of(self.patient, self.care) == "surgery"

    @property
    def attempt(self) -> Attempt:
        return care.attempt_of(self.book, self.healer, self.patient, self.care)[0]

    @property
    def odds(self) -> OddsLine:
        plan = self.book, self.healer, self.patient, self.care
        return stake_line(self.book, care.stake_of(*plan), care.care_refusals(*plan))

    @property
    def warning(self) -> str:
        info = self._campaign.info
        fight = self._campaign.find(Fight, info.fight)
        name = local(self.healer.name)
        warnings = []
        stake = care.risk_of(self.patient, self.care).stake
        if stake == "patient_dies":
            warnings.append(_("On a failure, {name} dies.", name=local(self.patient.name)))
        elif stake == "limb":
            warnings.append(_("On a failure, the limb is lost."))
        if self.care.kind == "therapy" and care.too_soon(self.patient, day_of(info.time)):
            warnings.append(_("The last therapy was under a week ago."))
        if body.states(self.book, self.healer):
            warnings.append(_("{name} cannot act.", name=name))
        if fight and any(place.acted and place.id == self.healer.id for place in fight.places):
            warnings.append(_("{name} has already acted in this pass.", name=name))
        warnings.append(self._busy.warning(self.healer.who))
        return " ".join(filter(None, warnings))

    def action(self) -> Treat:
        return Treat(self.healer.id, self.patient.id, self.care, self.healer.id in self._busy)
