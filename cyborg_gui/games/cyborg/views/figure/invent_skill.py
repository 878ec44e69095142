"""Naming a skill that the book lacks, with the three stats that give its base."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.presenters.figure.scores import invented_skill
from cyborg_gui.games.cyborg.rules.book import Skill
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.fields import ChoiceField, LineField, options
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.popover import Popover


def ask_new_skill(anchor: QWidget, take: Callable[[Skill], object]) -> None:
    name = LineField(_("New skill"), draft=True)
    stats = [ChoiceField(options(names.STATS)) for _stat in range(3)]
    Popover(
        anchor,
        _("New skill"),
        titled(_("Name"), name),
        row(*(titled(_("Stat {n}", n=n), stat) for n, stat in enumerate(stats, 1))),
        verb=_("Add"),
        command=lambda: take(invented_skill(name.text(), [stat.value() for stat in stats])),
    )
