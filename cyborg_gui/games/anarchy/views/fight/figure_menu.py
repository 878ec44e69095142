"""The menu of figures in a fight, and the forms that it and the attack panel open."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.fight import forms
from cyborg_gui.games.anarchy.presenters.fight.figure_menu import FigureForm, FigureMenuPresenter
from cyborg_gui.games.anarchy.presenters.summoning import SummoningForm
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.views.edge import edge_field
from cyborg_gui.games.anarchy.views.figure.care import ask_care
from cyborg_gui.games.anarchy.views.figure.harm import ask_condition, ask_harm, ask_healing
from cyborg_gui.games.anarchy.views.summoning import SummoningPopover
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.fight.figure_menu import BaseFigureMenu
from cyborg_gui.ui.kit.fields import CheckField, LineField
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import grid, row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters.fight.lineup_menu import UsualForm
from cyborg_gui.ui.presenters.grid import NumberInput
from cyborg_gui.ui.roster.pages import Budget
from cyborg_gui.ui.session import Session


def _number_field(number: NumberInput) -> NumberField:
    field = NumberField(number.lowest, number.highest)
    field.show_value(number.value)
    return field


class FigureMenu(BaseFigureMenu[FigureForm]):
    presenter: FigureMenuPresenter

    def __init__(
        self, session: Session, anchor: QWidget, arena: Battlefield, ids: Sequence[str]
    ) -> None:
        presenter = FigureMenuPresenter(session.campaign, session.referee, FIGHTS, arena, ids)
        super().__init__(session, anchor, presenter)

    def open_form(self, form: FigureForm | UsualForm) -> None:
        match form:
            case "care":
                ask_care(self.session, self.anchor, self.presenter.figures)
            case "cover":
                self._ask_shares()
            case "escape":
                self.ask_escape()
            case "summoning":
                self.ask_summoning()
            case "turn":
                self._ask_turn()
            case "damage":
                self.ask_harm()
            case "healing":
                ask_healing(self.session, self.anchor, self.presenter.figures)
            case "condition":
                ask_condition(self.session, self.anchor, self.presenter.figures)

    def ask_harm(self) -> None:
        ask_harm(self.session, self.anchor, self.presenter.figures)

    def ask_summoning(self) -> None:
        form = SummoningForm(self.session.campaign, self.presenter.first.id)
        SummoningPopover(self.anchor, form, self.session.referee.start)

    def ask_move(self) -> None:
        form = forms.MoveForm(self.presenter)
        metres = _number_field(form.metres)
        warning = Label("", "warning", wrap=True)

        def warn() -> None:
            warning.setText(form.warning(metres.value()) or " ")  # The space keeps its line.

        metres.edited.connect(warn)
        warn()
        Popover(
            self.anchor,
            local(self.presenter.first.name),
            titled(_("Metres"), metres),
            caption(form.advice, wrap=True),
            warning,
            verb=_("Move"),
            command=lambda: form.apply(metres.value()),
        )

    def ask_reaction(self) -> None:
        reaction = LineField(_("Total dodge"), draft=True)
        advice = _("It takes the action, and pays for one interruption until its next narration.")
        Popover(
            self.anchor,
            _("Prepare a reaction"),
            titled(_("Reaction"), reaction),
            caption(advice, wrap=True),
            verb=_("Prepare"),
            command=lambda: forms.prepare_reaction(self.presenter, reaction.text()),
        )

    def ask_escape(self) -> None:
        form = forms.EscapeForm(self.presenter)
        edge = edge_field(names.attribute("edge"))
        edge.setEnabled(form.has_edge)
        modifier = _number_field(form.modifier)
        paid = CheckField(_("An Anarchy point in place of the test"))
        paid.setEnabled(form.may_pay)
        odds = Odds()

        def show_odds() -> None:
            odds.show_line(form.odds(edge.value(), modifier.value()))

        edge.edited.connect(show_odds)
        modifier.edited.connect(show_odds)
        show_odds()
        Popover(
            self.anchor,
            form.title,
            odds,
            row(
                (titled(names.attribute("edge"), edge), 1),
                titled(names.term_name("modifier"), modifier),
            ),
            paid,
            verb=form.title,
            command=lambda: form.apply(paid.isChecked(), edge.value(), modifier.value()),
        )

    def _ask_shares(self) -> None:
        form = forms.CoverForm(self.presenter)
        fields = {id_: _number_field(share) for id_, share in form.shares.items()}
        left = Budget(22)

        def given() -> dict[str, int]:
            return {id_: field.value() for id_, field in fields.items()}

        def show_left() -> None:
            left.show_left(form.left(given()))

        for field in fields.values():
            field.edited.connect(show_left)
        show_left()
        Popover(
            self.anchor,
            names.term_name("covered"),
            grid([titled(form.names[id_], field) for id_, field in fields.items()], 3),
            left,
            verb=_("Share out"),
            command=lambda: form.apply(given()),
        )

    def _ask_turn(self) -> None:
        form = forms.TurnForm(self.presenter)
        initiative = _number_field(form.initiative)
        defences = _number_field(form.defences)
        surprised = CheckField(capitalised(_("surprised")))
        surprised.show_value(form.surprised)
        Popover(
            self.anchor,
            local(self.presenter.first.name),
            row(titled(_("Initiative"), initiative), titled(_("Defences so far"), defences)),
            surprised,
            verb=_("Apply"),
            command=lambda: form.apply(initiative.value(), defences.value(), surprised.isChecked()),
        )
