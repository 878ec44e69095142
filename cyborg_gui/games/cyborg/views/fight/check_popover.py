"""Choosing a test for figures in a fight."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.play.actions import Check
from cyborg_gui.games.cyborg.rules import limits, sheet
from cyborg_gui.games.cyborg.rules.book import STATS
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


def ask_test(session: Session, anchor: QWidget, arena: Battlefield, ids: Sequence[str]) -> None:
    skills = sheet.skills_of(arena.book, arena.figures[ids[0]])
    subjects: dict[str, str] = {stat: names.stat(stat) for stat in STATS}
    what = ChoiceField(subjects | {id_: local(skill.name) for id_, skill in skills.items()})
    modifier = NumberField(*limits.MODIFIER)

    def roll() -> None:
        session.referee.start(
            Check(tuple(ids), what.value(), modifier.value(), fight=arena.fight.id)
        )

    fields = row((titled(_("Stat or skill"), what), 1), titled(_("Modifier"), modifier))
    Popover(anchor, _("Test"), fields, verb=_("Roll"), command=roll)
