"""First aid and poison, for any figure."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, percent
from cyborg_gui.engine.game_time import day_of
from cyborg_gui.games.cyborg.play import by_hand
from cyborg_gui.games.cyborg.play.actions import FirstAid
from cyborg_gui.games.cyborg.rules import limits
from cyborg_gui.games.cyborg.rules.checks import skill_chance
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import condition
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


def ask_first_aid(
    session: Session, anchor: QWidget, healers: Sequence[Fighter], patients: Sequence[Fighter]
) -> None:
    """The best healer and the first patient who is hurt and untreated are proposed."""
    book, today = book_of(session.campaign), day_of(session.campaign.info.time)
    chances = {
        each.id: skill_chance(book, each, "first_aid").value for each in (*healers, *patients)
    }
    ranked = sorted(healers or patients, key=lambda each: (not each.can_act, -chances[each.id]))
    healer = ChoiceField(
        {each.id: dotted(local(each.name), percent(chances[each.id])) for each in ranked}
    )
    needy = sorted(
        patients,
        key=lambda each: (each.dead, each.health >= each.max_health, each.treated_on == today),
    )
    patient = ChoiceField(
        {each.id: dotted(local(each.name), condition.health(each)) for each in needy}
    )
    modifier, warning = NumberField(*limits.MODIFIER), Label(tone="warning")

    def warn() -> None:
        chosen = next(each for each in patients if each.id == patient.value())
        treated = _("Already treated today.") if chosen.treated_on == today else " "
        warning.setText(_("Nothing heals the dead.") if chosen.dead else treated)

    patient.edited.connect(warn)
    warn()
    Popover(
        anchor,
        _("First aid"),
        titled(_("Patient"), patient),
        row((titled(_("Treated by"), healer), 1), titled(_("Modifier"), modifier)),
        warning,
        verb=_("Roll"),
        command=lambda: session.referee.start(
            FirstAid(healer.value(), patient.value(), modifier.value())
        ),
    )


def ask_poison(session: Session, anchor: QWidget, figures: Sequence[Fighter]) -> None:
    poisons = book_of(session.campaign).poisons
    which = ChoiceField(
        {id_: dotted(local(p.name), p.factor, local(p.symptoms)) for id_, p in poisons.items()}
    )
    penalty = NumberField(*limits.MODIFIER)
    Popover(
        anchor,
        _("Poison"),
        titled(_("Poison"), which),
        titled(_("Modifier that its symptoms bring"), penalty),
        caption(_("It strikes at each full hour of the game clock."), wrap=True),
        verb=_("Apply"),
        command=lambda: by_hand.poison(
            session.campaign, figures, poisons[which.value()], penalty.value()
        ),
    )
