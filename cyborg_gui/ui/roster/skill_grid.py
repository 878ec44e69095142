"""The party's skills side by side. A click tests one character, or all of them."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QModelIndex

from cyborg_gui.core.language import _
from cyborg_gui.core.markdown.links import CheckButton
from cyborg_gui.play.character_draft import C
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import Panel, Slot
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.models.rows import on_enter
from cyborg_gui.ui.presenters.skill_grid import B, SkillGrid
from cyborg_gui.ui.session import Session


class SkillGridPage(Slot, Generic[B, C]):
    """``test`` tests one character on a row. The whole party is tested as from a scene's text.

    ``check`` sets that test from its ability, as the screen's controls have it.
    """

    def __init__(
        self,
        session: Session,
        presenter: SkillGrid[B, C],
        test: Callable[[C, str], object],
        check: Callable[[str], CheckButton],
    ) -> None:
        super().__init__()
        self._presenter = presenter
        self._party = _(session.game.words.party)
        self._session = session
        self._test = test
        self._check = check

    def refresh(self) -> None:
        has_changed = self._presenter.read()
        if not self._presenter.party:
            if self.is_stale("nobody"):
                advice = _("The skills of those in service will stand here side by side.")
                self.fill(empty_state("squad", _("Nobody is in service"), advice))
        elif self.is_stale("grid"):
            self._build()
        elif has_changed:
            self.table.refresh()

    def _build(self) -> None:
        self.table = GridView(self._presenter, _("Skills"), row_height=18, clickable=True)
        self.table.setAlternatingRowColors(True)
        # Here the headings are people, and stand out more than those of other grids.
        header = self.table.horizontalHeader()
        header.setProperty("role", "")
        header.setFont(font(bold=True))
        header.setAccessibleName(self._party)
        self.table.clicked.connect(self._test_at)
        on_enter(self.table, self._test_at)
        advice = caption(_(self._presenter.ADVICE), wrap=True)
        self.fill(Panel(advice, (self.table, 1), gap=2, margin=10))
        self.table.refresh()

    def _test_at(self, index: QModelIndex) -> None:
        character, subject = self._presenter.test_at(index.row(), index.column())
        if character:
            self._test(character, subject)
        else:
            self._session.check_wanted.emit(self._check(self._presenter.ability(subject)))
