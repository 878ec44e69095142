"""The foe generator's popover, and the search that follows it for a foe made to measure."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.play.bestiary import F
from cyborg_gui.play.foe_generator import FoeRecipes
from cyborg_gui.ui.forecast.watch import Watch
from cyborg_gui.ui.kit.fields import ChoiceField
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.presenters.foe_generator import FoeGenerator, FoeSearch, notice
from cyborg_gui.ui.session import Session


class GeneratorTool(Generic[F]):
    """It reopens on the GM's last answers. ``show`` is given the id of each new foe."""

    def __init__(self, owner: QWidget, session: Session, show: Callable[[str], object]) -> None:
        self._session = session
        self._show = show
        self._watch = Watch(owner)
        self._menace = ""
        self._kind = ""
        self._count = 1

    def ask(self, anchor: QWidget, recipes: FoeRecipes[F]) -> None:
        generator = FoeGenerator(self._session.game, recipes, self._session.dice)
        menaces = generator.menaces()
        menace = ChoiceField(menaces)
        menace.show_value(self._menace if self._menace in menaces else recipes.FIRST_MENACE)
        kinds = generator.kinds()
        kind = ChoiceField(kinds)
        kind.show_value(self._kind if self._kind in kinds else "")
        count = NumberField(*generator.BAND)
        count.setValue(self._count)

        def generate() -> None:
            self._menace = menace.value()
            self._kind = kind.value()
            self._count = count.value()
            self._generate(generator, self._count)

        Popover(
            anchor,
            _(recipes.TITLE),
            titled(_("Menace"), menace),
            row((titled(_(recipes.KIND), kind), 1), titled(_("How many"), count)),
            caption(_("Several make a band, whose fight is prepared for you."), wrap=True),
            verb=_("Generate"),
            command=generate,
        )

    def _generate(self, generator: FoeGenerator[F], count: int) -> None:
        made = generator.generate(self._menace, self._kind, count)

        def keep(foe: F, chance: str = "") -> None:
            where = generator.keep(foe, count)
            self._show(foe.id)
            if told := notice(foe, chance, where):
                self._session.noticed.emit(told)

        if not isinstance(made, FoeSearch):
            keep(made)
            return

        def look() -> bool:
            is_found = made.balance.advance()
            if is_found:
                keep(*made.result())
            return is_found

        self._session.noticed.emit(_("Trying it out…"))
        self._watch.follow(made.balance, look)
