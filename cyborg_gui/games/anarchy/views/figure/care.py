"""The popover in which one figure treats another, or an Anarchy point does."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.anarchy.presenters.figure import care
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.care import Care, Need
from cyborg_gui.games.anarchy.rules.fighters import Fighter
from cyborg_gui.play.mid_roll import mid_roll
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import Label, caption, literal, shortened
from cyborg_gui.ui.kit.layout import STRETCH, Panel, column, row, titled
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm


class _CareForm(QWidget):
    def __init__(self, presenter: care.CarePresenter) -> None:
        super().__init__()
        self._presenter = presenter
        self._form = form = FieldForm[Book, Care](lambda: presenter.book, self._set_care)
        self._patient = ChoiceField(presenter.patients)
        self._need = ChoiceField[Need]({})
        self._healer = ChoiceField[tuple[str, str]]({})
        self._edge = form.titled(care.EDGE)
        self._specialised = form.tick(care.SPECIALISED)
        self._odds = Odds(36)
        self._effect = caption("", wrap=True)
        self._warning = Label(tone="warning", wrap=True)
        self.point = button("", role="outline")
        self._payer = caption("", wrap=True)
        self._patient.edited.connect(presenter.choose_patient)
        self._need.edited.connect(presenter.choose_need)
        self._healer.edited.connect(presenter.choose_healer)
        for field in (self._patient, self._need, self._healer):
            field.edited.connect(self._refresh)
        self.setLayout(
            column(
                row((titled(_("Patient"), self._patient), 1), (titled(_("Care"), self._need), 1)),
                row((titled(_("Treated by"), self._healer), 1), (self._edge, 1)),
                row(
                    form.titled(care.MODIFIER),
                    form.titled(care.DIFFICULTY),
                    (column(STRETCH, self._specialised), 1),
                ),
                self._odds,
                self._effect,
                self._warning,
                STRETCH,
                Panel(row(self.point, (self._payer, 1), gap=10), role="card", margin=8),
            )
        )
        self.setMinimumSize(px(540), px(310))
        self._refresh()

    def _set_care(self, edited: Care, _key: str) -> None:
        self._presenter.care = edited
        self._refresh()

    def _refresh(self) -> None:
        presenter = self._presenter
        shown = presenter.care
        self._form.show(shown)
        self._patient.show_value(shown.patient)
        self._need.offer(presenter.needs)
        self._need.show_value(shown.need)
        self._healer.offer(presenter.healers)
        self._healer.show_value((shown.healer, shown.skill))
        self._edge.setEnabled(presenter.has_edge)
        self._specialised.setText(literal(shortened(presenter.specialisation, 64)))
        self._specialised.setAccessibleName(presenter.specialisation)
        self._specialised.setVisible(bool(presenter.specialisation))
        self._odds.show_line(presenter.odds)
        self._effect.setText(presenter.effect)
        self._warning.say(presenter.warning)
        self.point.setText(literal(presenter.point_offer))
        self._payer.setText(presenter.point_note)


def ask_care(
    session: Session, anchor: QWidget, patients: Sequence[Fighter], acting: str = ""
) -> None:
    presenter = care.CarePresenter(session.campaign, patients, acting, mid_roll(session.referee))
    if not presenter.patients:
        session.noticed.emit(_("There is nothing to treat or to repair."))
        return
    presenter.take_up(session.referee)
    form = _CareForm(presenter)
    popover = Popover(
        anchor, _("Care"), form, verb=_("Roll"), command=lambda: presenter.roll(session.referee)
    )
    form.point.clicked.connect(lambda: popover.finish_with(presenter.spend_point))
