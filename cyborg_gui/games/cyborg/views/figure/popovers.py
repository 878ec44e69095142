"""Damage, healing and conditions, for one figure or several."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.cyborg.play.actions import Harm
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.fighters import Condition, Fighter
from cyborg_gui.games.cyborg.rules.harm import Hazard
from cyborg_gui.games.cyborg.rules.matrix import FACTORS
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, NumberField, options
from cyborg_gui.ui.kit.labels import Label, shortened
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


def _whom(figures: Sequence[Fighter]) -> Label:
    return Label(shortened(listed(figure.who for figure in figures), 160), wrap=True)


def ask_damage(session: Session, anchor: QWidget, figures: Sequence[Fighter]) -> None:
    points = NumberField(0, limits.MAX_HEALTH[1])
    factor = ChoiceField({"": _("None")} | {letter: letter for letter in FACTORS})
    factor.edited.connect(lambda letter: points.setDisabled(bool(letter)))
    kind, cause = (
        ChoiceField(options(names.DAMAGE_TYPES)),
        LineField(_("A fall, a fire, acid blood…"), draft=True),
    )
    kind.show_value("crushing_local")

    def deal() -> None:
        hazard = Hazard(kind.value(), factor.value(), points.value(), cause.text().strip())
        session.referee.start(Harm(tuple(figure.id for figure in figures), hazard))

    Popover(
        anchor,
        _("Damage with no attacker"),
        _whom(figures),
        row(titled(_("Points, past the armour"), points), titled(_("or a damage factor"), factor)),
        titled(_("Damage type"), kind),
        titled(_("Cause"), cause),
        verb=_("Deal the damage"),
        command=deal,
    )


def ask_healing(session: Session, anchor: QWidget, figures: Sequence[Fighter]) -> None:
    points = NumberField(*limits.MAX_HEALTH)
    Popover(
        anchor,
        _("Healing by hand"),
        _whom(figures),
        titled(_("Health regained"), points),
        verb=_("Heal"),
        command=lambda: by_hand.heal(session.campaign, [f.id for f in figures], points.value()),
    )


def ask_condition(
    anchor: QWidget, give: Callable[[Condition], object], old: Condition | None = None
) -> None:
    name = LineField(_("Blinded, slowed, enraged…"), draft=True)
    modifier, turns = NumberField(*limits.MODIFIER), NumberField(0, 999, zero=_("until lifted"))
    affects = ChoiceField(options(names.AFFECTS))
    if old:
        name.show_value(old.name)
        modifier.show_value(old.modifier)
        affects.show_value(old.affects)
        turns.show_value(old.turns or 0)

    def apply() -> None:
        called = old.name if old and not name.isModified() else name.text().strip()
        called = called or capitalised(_("condition"))
        give(
            Condition(
                called,
                modifier.value(),
                affects.value(),
                turns.value() or None,
                old.poison if old else "",
            )
        )

    Popover(
        anchor,
        _("condition"),
        titled(_("Name"), name),
        row(titled(_("Modifier"), modifier), titled(_("Turns"), turns)),
        titled(_("Applies to"), affects),
        verb=_("Apply"),
        command=apply,
    )
