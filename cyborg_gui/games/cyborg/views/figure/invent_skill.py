"""Naming a skill that the book lacks, with the three stats that give its base."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.rules.book import STATS, Skill
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.store.records import new_id
from cyborg_gui.ui.kit.fields import ChoiceField, LineField
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.popover import Popover


def ask_new_skill(anchor: QWidget, take: Callable[[Skill], object]) -> None:
    name = LineField(_("New skill"), draft=True)
    stats = [ChoiceField({stat: names.stat(stat) for stat in STATS}) for _stat in range(3)]

    def apply() -> None:
        called = name.text().strip() or name.placeholderText()
        take(Skill(new_id(), called, tuple(stat.value() for stat in stats)))

    fields = [titled(_("Stat {n}", n=n), stat) for n, stat in enumerate(stats, 1)]
    Popover(
        anchor, _("New skill"), titled(_("Name"), name), row(*fields), verb=_("Add"), command=apply
    )
