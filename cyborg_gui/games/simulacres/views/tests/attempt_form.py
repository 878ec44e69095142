"""Setting up one test, with its value and its odds."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local, pgettext
from cyborg_gui.core.text import capitalised, number, share, signed
from cyborg_gui.games.simulacres.rules import body, contests, limits, sheet, trials
from cyborg_gui.games.simulacres.rules.beings import Being, Point
from cyborg_gui.games.simulacres.rules.book import (
    COMPONENTS,
    DOMAINS,
    MEANS,
    Book,
    Formula,
    Means,
    Talent,
)
from cyborg_gui.games.simulacres.rules.trials import Attempt, Stake
from cyborg_gui.games.simulacres.views.tests.energy import EnergyField
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.kit.buttons import Segments, toggle
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField, NumberField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, column, holder, row
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.session import Session

EVERYONE = "*"


def show_stake(
    odds: Odds, book: Book, at_stake: Stake, problems: Sequence[str] = (), headline: str = ""
) -> None:
    chance = headline or _("{chance} of success", chance=share(trials.chance(book, at_stake)))
    told = capitalised(names.problems(problems)) or chance
    odds.show_odds(
        "X" if "talent_unusable" in problems else number(at_stake.value.value),
        told,
        names.terms(at_stake.value),
        "bad" if problems else "plain",
    )


def formula_fields(form: Form[Any], key: str, book: Book | None = None) -> dict[str, QWidget]:
    """Drop-down lists for a ``Formula`` in an attribute; with a book, its talent too."""
    parts = {
        _("Component"): ("component", COMPONENTS),
        pgettext("one", "Means"): ("means", MEANS),
        _("Domain"): ("domain", DOMAINS),
    }
    fields: dict[str, QWidget] = {
        title: form.inner(ChoiceField({each: names.score(each) for each in scores}), key, part)
        for title, (part, scores) in parts.items()
    }
    if book:
        fields[_("Talent")] = form.inner(
            ChoiceField(named_options(book.talents, "–")), key, "talent"
        )
    return fields


class AttemptForm(Panel):
    """With a ``means``, it is a resistance, in which only the component is chosen."""

    edited = Signal()

    def __init__(self, session: Session, title: str, means: Means | None = None) -> None:
        super().__init__()
        self._means = means
        self.who = ChoiceField(name=title)
        groups = {"component": COMPONENTS} | ({} if means else {"means": MEANS, "domain": DOMAINS})
        self._parts: dict[str, Segments[Any]] = {
            part: Segments({key: names.score(key) for key in keys}, wrap=True)
            for part, keys in groups.items()
        }
        self.talent, self.long = ChoiceField(name=_("Talent")), CheckField(_("Over an hour"))
        self.chips = {
            n: toggle(f"{capitalised(_(names.DIFFICULTY_NAMES[n]))} {signed(n)}", self.edited.emit)
            for n in trials.DIFFICULTIES
            if n
        }
        against = means == "resistance"
        self.other = NumberField(
            *(limits.LOSS if against else limits.DIFFICULTY),
            _("Attacker’s MR") if against else _("Other difficulty"),
        )
        self.other.setFixedWidth(px(48))
        self.energy, self.odds = EnergyField(session), Odds()
        self._points: tuple[Point, ...] = ()
        self._talents: Mapping[str, Talent] = {}
        self.who.edited.connect(lambda: self.declare(()))
        self.energy.edited.connect(self.declare)
        self._clicked: set[str] = set()
        """The parts that the GM has chosen since the last roll. A talent leaves them alone."""
        for part, segments in self._parts.items():
            segments.edited.connect(lambda _key, part=part: self._clicked.add(part))
        self.talent.edited.connect(self._propose)
        self.warning = Label(tone="warning", wrap=True)
        fields: list[Any] = [*self._parts.values(), self.long, self.other]
        for field in fields:
            field.edited.connect(lambda: self.edited.emit())
        self.setLayout(
            column(
                row(heading(title, "accent"), (self.who, 1), gap=12),
                *self._parts.values(),
                *([] if means else [row(caption(_("Talent")), (self.talent, 1), self.long)]),
                Flow(
                    *self.chips.values(),
                    holder(row(caption(self.other.accessibleName()), self.other, gap=4)),
                    gap=4,
                ),
                self.energy,
                STRETCH,
                self.warning,
                self.odds,
                margin=12,
            )
        )

    @property
    def attempt(self) -> Attempt:
        chosen = {part: field.value() for part, field in self._parts.items()}
        formula = (
            Formula(**chosen, means=self._means)
            if self._means
            else Formula(**chosen, talent=self.talent.value() or "")
        )
        other, chips = (
            self.other.value(),
            sum(n for n, chip in self.chips.items() if chip.isChecked()),
        )
        if self._means == "resistance":
            return replace(
                contests.passive(formula.component, other, self._points), difficulty=chips
            )
        return Attempt(formula, other + chips, self._points, self.long.isChecked())

    def declare(self, points: tuple[Point, ...]) -> None:
        self._points = points
        self.edited.emit()

    def spent(self) -> None:
        """The points were paid."""
        self._points = ()
        self._clicked.clear()

    def _propose(self, key: str) -> None:
        kept = {part: self._parts[part].value() for part in self._clicked}
        self._show_formula(
            replace(self._talents[key].formula, **kept) if key else self.attempt.formula
        )

    def set_formula(self, formula: Formula) -> None:
        self._clicked.clear()
        self._show_formula(formula)

    def warn(self, book: Book, beings: Sequence[Being], *more: str) -> None:
        """Of those who are in no state to act. A passive resistance is no action."""
        unfit = (
            _("{name} cannot act: {state}.", name=local(being.name), state=names.states(states))
            for being in beings
            if self._means != "resistance" and (states := body.states(book, being))
        )
        self.warning.say(" ".join([*unfit, *more]))

    def _show_formula(self, formula: Formula) -> None:
        for part, field in self._parts.items():
            field.show_value(getattr(formula, part))
        self.talent.show_value(formula.talent)
        self.edited.emit()

    def show_for(
        self, book: Book, being: Being, energy: bool = True, duel: bool = False
    ) -> list[str]:
        """Gives the reasons for which the test would be refused."""
        self._talents = sheet.talents_of(book, being)
        levels = {
            key: f"{name}  {names.level(sheet.level(book, being, key))}"
            for key, name in named_options(self._talents).items()
        }
        self.talent.offer({"": _("No talent")} | levels)
        self._points = self._points if energy else ()
        self.energy.setVisible(energy)
        self.energy.show_for(book, being, attempt := self.attempt, trials.uses(book, duel=duel))
        show_stake(
            self.odds,
            book,
            trials.stake(book, being, attempt),
            problems := trials.refusals(book, being, attempt),
        )
        return problems
