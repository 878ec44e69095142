"""The popovers that hurt, heal, poison or give a condition to one figure or several."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.play.actions import FirstAid
from cyborg_gui.games.cyborg.presenters.figure import care
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Condition, Fighter
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.tables import book_of, printed_book
from cyborg_gui.play.mid_roll import mid_roll
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.figure_forms import DraftForm, condition_popover, damage_popover, whom


def ask_damage(session: Session, anchor: QWidget, figures: Sequence[Fighter]) -> None:
    form = DraftForm[Book, Hazard](book_of(session.campaign))
    points = form.number(care.POINTS)
    factor = form.choice(care.FACTOR)
    factor.edited.connect(lambda letter: points.setDisabled(bool(letter)))
    inputs = (
        row(titled(care.POINTS.label, points), titled(care.FACTOR.label, factor)),
        form.titled(care.DAMAGE_TYPE),
        form.line(care.CAUSE, _("A fall, a fire, acid blood…")),
    )
    form.show(care.NEW_HAZARD)
    damage_popover(
        anchor, figures, *inputs, deal=lambda: session.referee.start(care.harm(figures, form.value))
    )


def ask_healing(session: Session, anchor: QWidget, figures: Sequence[Fighter]) -> None:
    form = DraftForm[Book, care.Healing](book_of(session.campaign))
    points = form.titled(care.HEALTH_REGAINED)
    form.show(care.Healing())
    Popover(
        anchor,
        _("Healing by hand"),
        whom(figures),
        points,
        verb=_("Heal"),
        command=lambda: form.value.give(session.campaign, figures),
    )


def ask_condition(
    anchor: QWidget,
    figures: Sequence[Fighter],
    give: Callable[[Condition], object],
    old: Condition | None = None,
) -> None:
    form = DraftForm[Book, Condition](printed_book())
    inputs = row(form.titled(care.MODIFIER), form.titled(care.TURNS)), form.titled(care.AFFECTS)
    condition_popover(anchor, figures, form, old or care.NEW_CONDITION, *inputs, give=give)


def ask_first_aid(
    session: Session, anchor: QWidget, healers: Sequence[Fighter], patients: Sequence[Fighter]
) -> None:
    presenter = care.FirstAidPresenter(
        session.campaign, healers, patients, mid_roll(session.referee)
    )
    form = DraftForm[Book, FirstAid](book_of(session.campaign))
    patient = form.attribute(ChoiceField(presenter.patients), "patient")
    healer = form.attribute(ChoiceField(presenter.healers), "healer")
    modifier = form.titled(care.MODIFIER)
    warning = Label(tone="warning")
    warning.setWordWrap(True)

    def warn() -> None:
        # A space keeps the line's room, so that the popover does not jump.
        warning.setText(presenter.warning(form.value) or " ")

    def follow_the_patient() -> None:
        form.show(presenter.for_its_patient(form.value))
        warn()

    form.show(presenter.proposed)
    patient.edited.connect(follow_the_patient)
    healer.edited.connect(warn)
    warn()
    Popover(
        anchor,
        _("First aid"),
        titled(_("Patient"), patient),
        row((titled(_("Treated by"), healer), 1), modifier),
        warning,
        verb=_("Roll"),
        command=lambda: session.referee.start(presenter.action(form.value)),
    )


def ask_poison(session: Session, anchor: QWidget, figures: Sequence[Fighter]) -> None:
    book = book_of(session.campaign)
    form = DraftForm[Book, care.Poisoning](book)
    inputs = form.titled(care.POISON), form.titled(care.SYMPTOMS)
    form.show(care.Poisoning.proposed(book))
    Popover(
        anchor,
        _("Poison"),
        *inputs,
        caption(_("It strikes at each full hour of the game clock."), wrap=True),
        verb=_("Apply"),
        command=lambda: form.value.give(session.campaign, figures),
    )
