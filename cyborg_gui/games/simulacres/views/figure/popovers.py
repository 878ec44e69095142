"""The popovers that hurt, treat or poison one figure or several."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.fields.entries import AFFLICTION_EFFECTS
from cyborg_gui.games.simulacres.play.fights import MANUAL_EDITS
from cyborg_gui.games.simulacres.play.mid_exchange import mid_exchange
from cyborg_gui.games.simulacres.presenters.figure import care, harm
from cyborg_gui.games.simulacres.rules.beings import Being, Point
from cyborg_gui.games.simulacres.rules.book import Affliction, Book
from cyborg_gui.games.simulacres.rules.care import Care
from cyborg_gui.games.simulacres.rules.damage import Hazard
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.tests.energy import EnergyField
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import Label
from cyborg_gui.ui.kit.layout import STRETCH, column, row, titled
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.conditions import SECRET, NewCondition
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.figure_forms import DraftForm, ask_new_condition, damage_popover


def ask_harm(session: Session, anchor: QWidget, beings: Sequence[Being], zone: str = "") -> None:
    book = book_of(session.campaign)
    form = DraftForm[Book, Hazard](book)
    points = [form.titled(field) for field in harm.POINTS]
    weapon = form.choice(harm.WEAPON)
    margin = form.titled(harm.MARGIN)

    def enable_what_counts() -> None:
        armed = form.value.weapon is not None
        margin.setEnabled(armed)
        for each in points:
            each.setDisabled(armed)

    inputs = (
        row(*points, (form.titled(harm.ZONE), 1)),
        row((titled(harm.WEAPON.label, weapon), 1), margin),
        form.line(harm.CAUSE, _("A fall, a fire, a horror…")),
    )
    form.show(harm.waiting_harm(session.referee, beings) or harm.proposed(book, zone))
    weapon.edited.connect(enable_what_counts)
    enable_what_counts()
    damage_popover(
        anchor, beings, *inputs, deal=lambda: harm.deal(session.referee, beings, form.value)
    )


class _CareForm(QWidget):
    def __init__(self, session: Session, presenter: care.CarePresenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._form = form = FieldForm[Book, Care](lambda: presenter.book, self._set_care)
        self._need = ChoiceField(presenter.needs)
        self._healer = ChoiceField()
        self._kit = form.titled(care.KIT)
        self._talent = form.titled(care.TALENT)
        self._remedy = form.tick(care.REMEDY)
        self._energy = EnergyField(session)
        self._odds = Odds(36)
        self._warning = Label(tone="warning", wrap=True)
        self._need.edited.connect(presenter.choose_need)
        self._healer.edited.connect(presenter.choose_healer)
        self._energy.edited.connect(presenter.declare)
        for field in (self._need, self._healer, self._energy):
            field.edited.connect(self._refresh)
        self.setLayout(
            column(
                titled(_("Patient"), self._need),
                row((titled(_("Treated by"), self._healer), 1), form.titled(care.DIFFICULTY)),
                self._kit,
                self._talent,
                self._remedy,
                self._energy,
                STRETCH,
                self._odds,
                self._warning,
            )
        )
        self.setMinimumSize(px(430), px(250))
        self._refresh()

    def _set_care(self, edited: Care, _key: str) -> None:
        self._presenter.care = edited
        self._refresh()

    def _refresh(self) -> None:
        presenter = self._presenter
        self._form.show(presenter.care)
        self._need.show_value(presenter.need)
        self._healer.offer(presenter.healers)
        self._healer.show_value(presenter.healer.id)
        self._kit.setVisible(presenter.needs_kit)
        self._talent.setVisible(presenter.care.kind == "therapy")
        self._remedy.setVisible(presenter.care.kind == "diagnosis")
        self._energy.show_for(presenter.book, presenter.healer, presenter.attempt)
        self._odds.show_line(presenter.odds)
        self._warning.say(presenter.warning)


def ask_care(
    session: Session,
    anchor: QWidget,
    healers: Sequence[Being],
    patients: Sequence[Being],
    zone: str = "",
    acting: str = "",
) -> None:
    busy = mid_exchange(session.campaign, session.referee)
    presenter = care.CarePresenter(session.campaign, healers, patients, zone, acting, busy)
    if not presenter.needs:
        session.noticed.emit(
            _("There is nothing left to treat. A zone takes one attempt for each wound.")
        )
        return
    presenter.take_up(session.referee.waiting_action())
    Popover(
        anchor,
        _("Care"),
        _CareForm(session, presenter),
        verb=_("Roll"),
        command=lambda: presenter.roll(session.referee),
    )


def ask_condition(session: Session, anchor: QWidget, beings: Sequence[Being]) -> None:
    def give(new: NewCondition) -> None:
        MANUAL_EDITS.correct(session.campaign, *(harm.with_condition(b, new) for b in beings))

    ask_new_condition(anchor, beings, book_of(session.campaign), harm.PENALTY, give)


def ask_affliction(session: Session, anchor: QWidget, beings: Sequence[Being]) -> None:
    book = book_of(session.campaign)
    presenter = harm.AfflictionPresenter(book, beings)
    presenter.take_up(session.referee.waiting_action())

    def refresh() -> None:
        form.show(presenter.affliction)
        energy.show_for(book, beings[0], presenter.attempt)
        odds.show_line(presenter.odds)

    def adjust(affliction: Affliction, _key: str) -> None:
        presenter.affliction = affliction
        refresh()

    def declare(points: tuple[Point, ...]) -> None:
        presenter.energy = points
        refresh()

    def keep_secret(ticked: bool) -> None:
        presenter.secret = ticked

    which = ChoiceField(presenter.options)
    which.show_value(presenter.affliction.id)
    which.edited.connect(presenter.choose)
    which.edited.connect(refresh)
    form = FieldForm[Book, Affliction](lambda: book, adjust)
    effects = row(*map(form.titled, AFFLICTION_EFFECTS))
    energy = EnergyField(session)
    energy.edited.connect(declare)
    energy.setDisabled(len(beings) > 1)
    secret = CheckField(SECRET.label)
    secret.show_value(presenter.secret)
    secret.edited.connect(keep_secret)
    odds = Odds(36)
    refresh()
    Popover(
        anchor,
        _("Disease, drug or poison"),
        titled(_("Name"), which),
        effects,
        energy,
        secret,
        odds,
        verb=_("Roll"),
        command=lambda: presenter.roll(session.referee),
    )
