"""The screen for an evening played on paper: everyone's state, typed in one table."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.play.catch_up import CatchUp
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import Command, button, button_for
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.layout import Panel, column
from cyborg_gui.ui.presenters.catch_up import CatchUpPresenter
from cyborg_gui.ui.session import OwnUndo, Session
from cyborg_gui.ui.widgets.screen import Screen


class CatchUpScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Catch up").upper())
        self.subtitle.setText(_("Copy the paper sheets, then apply it all as one step"))
        self._catch_up = CatchUp(self.campaign, session.game)
        self._presenter = CatchUpPresenter(self._catch_up)
        self.table = GridView(self._presenter, _("Catch up"), row_height=33)
        self._presenter.on_edited = self.update_screen
        self.table.number_typed.connect(partial(self._enable_commands, True))
        self.table.itemDelegate().closeEditor.connect(self._follow_changes)
        self._panel = Panel((self.table, 1), margin=8)
        way = button(_("Go there"), partial(session.go, ScreenId.SQUAD), "primary")
        self._empty = empty_state("squad", _("There is no character yet."), "", way)
        self._apply = self.command(
            _("Apply"), partial(self._run, self._catch_up.apply), "Ctrl+Return"
        )
        self._clear = self.command(_("Clear"), partial(self._run, self._catch_up.clear))
        self.lay_out(
            column(self._panel, self._empty),
            button_for(self._clear),
            button_for(self._apply, role="primary"),
            dice=False,
        )

    def refresh(self) -> None:
        self._presenter.reload()
        self.table.refresh()
        has_figures = bool(self._presenter.row_count())
        self._panel.setVisible(has_figures)
        self._empty.setVisible(not has_figures)
        self._follow_changes()

    def take_focus(self) -> None:
        if self._presenter.row_count():
            self.table.setCurrentIndex(self.table.grid.index(0, 1))
            self.table.setFocus()
        else:
            self.setFocus()

    def own_undo(self) -> OwnUndo | None:
        if not self._catch_up.can_take_back:
            return None
        return OwnUndo(
            _("the last change to the table"), partial(self._run, self._catch_up.take_back)
        )

    def _follow_changes(self) -> None:
        self._enable_commands(bool(self._catch_up.changed()))

    def _enable_commands(self, has_changes: bool) -> None:
        self._apply.setEnabled(has_changes)
        self._clear.setEnabled(has_changes)

    def _run(self, command: Command) -> None:
        """The open cell closes, so that the next click or digit replaces its value."""
        self.table.close_editor()
        command()
        self.update_screen()
