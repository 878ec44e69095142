"""Harm, care and afflictions, for any figure."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.games.simulacres.play.actions import Harm, Resist, Treat
from cyborg_gui.games.simulacres.rules import body, care, contests, limits, trials
from cyborg_gui.games.simulacres.rules.beings import Being, Npc, Point
from cyborg_gui.games.simulacres.rules.book import ZONES, Affliction
from cyborg_gui.games.simulacres.rules.care import Care
from cyborg_gui.games.simulacres.rules.damage import Aim, Hazard
from cyborg_gui.games.simulacres.rules.fight import Fight
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.tests.attempt_form import show_stake
from cyborg_gui.games.simulacres.views.tests.energy import EnergyField
from cyborg_gui.games.simulacres.wording import healing, names
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, LineField, NumberField, options
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import Label, shortened
from cyborg_gui.ui.kit.layout import STRETCH, column, row, titled
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.session import Session


def ask_harm(session: Session, anchor: QWidget, beings: Sequence[Being], zone: str = "") -> None:
    book = book_of(session.campaign)
    weapon = ChoiceField(
        {"": _("Plain points, past the armour")}
        | {id_: names.weapon(w) for id_, w in book.weapons.items()}
    )
    zones: dict[Aim, str] = {z: names.ZONE_NAMES[z] for z in ZONES if z != "pool"}
    where = ChoiceField[Aim]({"": _("Rolled"), **options(zones)})
    where.show_value(zone)
    margin, cause = NumberField(*limits.LOSS), LineField(_("A fall, a fire, a horror…"), draft=True)
    points = {what: NumberField(*limits.LOSS) for what in ("pv", "ps", "ep")}

    def arm() -> None:
        margin.setEnabled(bool(weapon.value()))
        for field in points.values():
            field.setDisabled(bool(weapon.value()))

    def deal() -> None:
        plain = {what: field.value() for what, field in points.items()}
        hazard = Hazard(
            cause.text().strip(),
            book.weapons.get(weapon.value()),
            margin.value(),
            where.value(),
            **plain,
        )
        session.referee.start(Harm(tuple(being.id for being in beings), hazard))

    weapon.edited.connect(arm)
    arm()
    Popover(
        anchor,
        _("Damage with no attacker"),
        Label(shortened(listed(being.who for being in beings), 160), wrap=True),
        row(
            *(titled(what.upper(), field) for what, field in points.items()),
            (titled(_("Zone"), where), 1),
        ),
        row((titled(_("Or as a weapon"), weapon), 1), titled("MR", margin)),
        titled(_("Cause"), cause),
        verb=_("Deal the damage"),
        command=deal,
    )


class _CareForm(QWidget):
    def __init__(
        self, session: Session, healers: Sequence[Being], patients: Sequence[Being], zone: str
    ) -> None:
        super().__init__()
        self._session, self._book = session, (book := book_of(session.campaign))
        self._beings = {being.id: being for being in (*healers, *patients)}
        self._healers, self._points = healers or patients, ()
        fight = session.campaign.find(Fight, session.campaign.info.fight)
        self._acted = {place.id for place in fight.places if place.acted} if fight else set()
        self._needs = [
            (patient, need) for patient in patients for need in care.needs(book, patient)
        ]
        self._needs.sort(
            key=lambda pair: not (pair[1].kind == "wound" and pair[0].wound(pair[1].zone).clock)
        )
        self.what = ChoiceField(
            {
                n: dotted(local(patient.name), healing.care_name(patient, need))
                for n, (patient, need) in enumerate(self._needs)
            }
        )
        self.what.show_value(
            next(
                (
                    n
                    for n, (_p, need) in enumerate(self._needs)
                    if need.kind == "wound" and need.zone == zone
                ),
                0,
            )
        )
        self.healer, self.difficulty = ChoiceField(), NumberField(*limits.DIFFICULTY)
        self.kit = ChoiceField({kit: f"{kit} · {_(name)}" for kit, name in names.KIT_NAMES.items()})
        self.talent, self.remedy = (
            ChoiceField(named_options(book.talents, "–")),
            CheckField(_("The remedy is at hand")),
        )
        self.talent.show_value("psychology")
        self.remedy.setChecked(True)
        self._kit, self._talent = titled(_("Kit"), self.kit), titled(_("Talent"), self.talent)
        self.energy, self._odds, self._warning = (
            EnergyField(session),
            Odds(36),
            Label(tone="warning", wrap=True),
        )
        self.energy.edited.connect(self._declare)
        self.healer.edited.connect(lambda: self._declare(()))
        self.what.edited.connect(self._propose)
        for field in (self.difficulty, self.kit, self.talent):
            field.edited.connect(self._show)
        self.setLayout(
            column(
                titled(_("Patient"), self.what),
                row(
                    (titled(_("Treated by"), self.healer), 1),
                    titled(capitalised(_("difficulty")), self.difficulty),
                ),
                self._kit,
                self._talent,
                self.remedy,
                self.energy,
                STRETCH,
                self._odds,
                self._warning,
            )
        )
        self.setMinimumSize(px(430), px(250))
        self._propose()

    def _plan(self) -> tuple[Being, Care]:
        patient, need = self._needs[self.what.value()]
        chosen = {
            "kit": self.kit.value(),
            "remedy": self.remedy.isChecked(),
            "talent": self.talent.value(),
        }
        return patient, replace(
            need, difficulty=self.difficulty.value(), energy=self._points, **chosen
        )

    def _propose(self) -> None:
        """The best healer who can act comes first: a companion, before a stranger."""
        patient, need = self._plan()
        values = {
            b.id: care.stake_of(self._book, b, patient, need).value.value for b in self._healers
        }
        ranked = sorted(
            self._healers,
            key=lambda b: (
                bool(body.states(self._book, b)),
                type(b) is Npc,
                b.who.player != patient.who.player,
                -values[b.id],
            ),
        )
        self.healer.offer({being.id: local(being.name) for being in ranked})
        self.healer.show_value(ranked[0].id)
        self._declare(())

    def _declare(self, points: Any) -> None:
        self._points = points
        self._show()

    def _show(self) -> None:
        book, healer, (patient, need) = self._book, self._beings[self.healer.value()], self._plan()
        self._kit.setVisible(need.kind == "wound" and body.pv(patient, need.zone) < 0)
        self._talent.setVisible(need.kind == "therapy")
        self.remedy.setVisible(need.kind == "diagnosis")
        self.energy.show_for(book, healer, care.attempt_of(book, healer, patient, need)[0])
        show_stake(
            self._odds,
            book,
            care.stake_of(book, healer, patient, need),
            care.care_refusals(book, healer, patient, need),
        )
        warnings = {
            _("A failure loses the zone."): need.kind == "wound" and patient.wound(need.zone).clock,
            _("The last therapy was under a week ago."): need.kind == "therapy"
            and care.too_soon(patient, day_of(self._session.campaign.info.time)),
            _("{name} cannot act.", name=local(healer.name)): body.states(book, healer),
            _("{name} has already acted in this pass.", name=local(healer.name)): healer.id
            in self._acted,
        }
        self._warning.say(" ".join(text for text, applies in warnings.items() if applies))

    def roll(self) -> None:
        patient, need = self._plan()
        self._session.referee.start(Treat(self.healer.value(), patient.id, need))


def ask_care(
    session: Session,
    anchor: QWidget,
    healers: Sequence[Being],
    patients: Sequence[Being],
    zone: str = "",
) -> None:
    if not any(care.needs(book_of(session.campaign), patient) for patient in patients):
        session.noticed.emit(
            _("There is nothing left to treat. A zone takes one attempt for each wound.")
        )
        return
    form = _CareForm(session, healers, patients, zone)
    Popover(anchor, _("Care"), form, verb=_("Roll"), command=form.roll)


def affliction_fields(form: Form[Any]) -> dict[str, QWidget]:
    return {
        _("Virulence"): form.attribute(NumberField(*limits.DIFFICULTY), "virulence"),
        _("PV lost"): form.attribute(NumberField(*limits.LOSS), "pv"),
        _("PS lost"): form.attribute(NumberField(*limits.LOSS), "ps"),
        capitalised(_("ailment")): form.attribute(NumberField(*limits.AILMENT), "ailment"),
    }


def ask_affliction(session: Session, anchor: QWidget, beings: Sequence[Being]) -> None:
    book, odds, energy = book_of(session.campaign), Odds(36), EnergyField(session)
    which = ChoiceField(
        {
            id_: dotted(local(a.name), _(names.AFFLICTIONS[a.kind]))
            for id_, a in book.afflictions.items()
        }
    )

    def show(affliction: Affliction, points: tuple[Point, ...]) -> None:
        form.show(affliction)
        energy.show_for(book, beings[0], attempt := contests.against(affliction, points))
        show_stake(odds, book, trials.stake(book, beings[0], attempt))

    form: Form[Affliction] = Form(lambda affliction, _key: show(affliction, energy.points))
    fields = row(*(titled(title, field) for title, field in affliction_fields(form).items()))
    which.edited.connect(lambda id_: show(book.afflictions[id_], energy.points))
    energy.edited.connect(lambda points: show(form.value, points))
    energy.setDisabled(len(beings) > 1)
    show(book.afflictions[which.value()], ())

    def roll() -> None:
        session.referee.start(
            Resist(
                tuple(b.id for b in beings), Attempt(energy=energy.points), affliction=form.value
            )
        )

    Popover(
        anchor,
        _("Disease, drug or poison"),
        titled(_("Name"), which),
        fields,
        energy,
        odds,
        verb=_("Roll"),
        command=roll,
    )
