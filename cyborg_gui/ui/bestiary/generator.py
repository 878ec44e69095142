"""The foe generator's popover, and the search that follows it for a foe made to measure."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.bestiary import F
from cyborg_gui.play.foe_generator import FoeRecipes
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.long_task import long_task
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.presenters.foe_generator import FoeGenerator
from cyborg_gui.ui.session import Session


class GeneratorTool(Generic[F]):
    """It reopens on the GM's last answers. ``show`` is given the id of each new foe."""

    def __init__(self, owner: QWidget, session: Session, show: Callable[[str], object]) -> None:
        self.findings: dict[str, str] = {}
        """By the id of a foe made here, what its page says of its fight."""
        self._owner = owner
        self._session = session
        self._show = show
        self._menace = ""
        self._kind = ""
        self._count = 0

    def ask(self, anchor: QWidget, recipes: FoeRecipes[F]) -> None:
        generator = FoeGenerator(self._session.game, recipes, self._session.dice)
        menaces = generator.menaces()
        menace = ChoiceField(menaces)
        menace.show_value(self._menace if self._menace in menaces else recipes.FIRST_MENACE)
        kinds = generator.kinds()
        kind = ChoiceField(kinds)
        kind.show_value(self._kind if self._kind in kinds else "")
        count = NumberField(*generator.BAND, zero=_("As needed"))
        count.setMinimumWidth(px(88))
        count.setValue(self._count)

        def generate() -> None:
            self._menace = menace.value()
            self._kind = kind.value()
            self._count = count.value()
            self._generate(generator)

        Popover(
            anchor,
            _(recipes.TITLE),
            titled(_("Menace"), menace),
            row((titled(_(recipes.KIND), kind), 1), titled(_("How many"), count)),
            caption(
                _(
                    "For a difficulty, the program picks how many. "
                    "Several make a band, whose fight is prepared for you."
                ),
                wrap=True,
            ),
            verb=_("Generate"),
            command=generate,
        )

    def _generate(self, generator: FoeGenerator[F]) -> None:
        with long_task(self._owner, _(generator.recipes.TITLE)) as task:
            foes, chance = generator.generate(self._menace, self._kind, self._count)
        if task.cancelled:
            return
        where = generator.keep(foes)
        for foe, _count in foes:
            self.findings[foe.id] = f"{chance} {where}".strip()
        self._show(foes[-1][0].id)
