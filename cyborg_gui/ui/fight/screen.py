"""The fight screen: the fight being played or prepared, or else the list of those waiting."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtGui import QAction

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.engine.people import Person
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.fight.tracker import Tracker
from cyborg_gui.ui.kit.buttons import button_for, icon_button, restyle, with_menu
from cyborg_gui.ui.kit.layout import Slot, column, holder
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


class FightFrame(Screen):
    """A game's subclass gives the tracker, the editor of a foe, and the move to the next round."""

    SCREEN = "fight"
    WORDS = {
        "title": N_("Fights"),
        "next": N_("End phase"),
        "end": N_("End the fight"),
        "pause": N_("Pause the fight"),
        "new": N_("New fight"),
    }

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._fights, self._draft = (
            session.game.rules.fights,
            f"{session.game.id}.{self.SCREEN}_shown",
        )
        self._shown = self.campaign.drafts.get(self._draft, str) or ""
        """A fight other than the running one, or a foe in play, that the GM asked to see."""
        self.fight, self._current = "", self.campaign.info.fight
        self._end_phase = self.command(_(self.WORDS["next"]), self.go_on, "Ctrl+E")
        self._play = self.command(_("Start"), lambda: self._play_fight(self.fight), "Ctrl+Return")
        self._end = self.command(_(self.WORDS["end"]), self._end_fight, "Ctrl+Shift+E")
        self._pause = self.command(
            _(self.WORDS["pause"]), lambda: self._fights.pause(self.campaign), "Ctrl+Shift+P"
        )
        self._new = self.command(
            _(self.WORDS["new"]),
            lambda: self._look_at(self._fights.prepare(self.campaign, screen=self.SCREEN)),
            "Ctrl+N",
        )
        self._print = self.command(
            _("Print the fight as it stands"),
            lambda: session.go(ScreenId.PRINT, section="fight"),
            "Ctrl+P",
        )
        self._back = self.command(_("Back"), self._go_back, "Alt+Left")
        self.tracker = self.make_tracker()
        self._waiting, self._editor = Slot(), Slot()
        self._buttons = {
            command: button_for(command, role=role)
            for command, role in (
                (self._back, ""),
                (self._new, "outline"),
                (self._end, "primary"),
                (self._end_phase, "outline"),
                (self._play, "primary"),
            )
        }
        self._more = with_menu(
            icon_button("more", _("Pause or end"), role=""),
            lambda menu: menu.addActions([self._pause, self._end, self._new, self._print]),
        )
        self.lay_out(
            holder(column(self.tracker, self._waiting, self._editor)),
            *self._buttons.values(),
            self._more,
        )

    def make_tracker(self) -> Tracker:
        raise NotImplementedError

    def make_editor(self) -> Any:
        """A widget with ``show_foe``."""
        raise NotImplementedError

    def all_done(self, arena: Any) -> bool:
        """Whether nothing is left but to go on."""
        raise NotImplementedError

    def next_words(self, arena: Any) -> str:
        return _(self.WORDS["next"])

    def started(self) -> None:
        """A fight was just started or resumed from here."""

    def show_board(self, arena: Any) -> None:
        pass

    def go_on(self) -> None:
        raise NotImplementedError

    def is_over(self, arena: Any) -> bool:
        return len(arena.sides_standing()) < 2

    def commands(self) -> Sequence[QAction]:
        return [*super().commands(), *self.tracker.commands, *self.tracker.deeds]

    def open(self, destination: Destination) -> None:
        self._shown = "" if destination.record == self.campaign.info.fight else destination.record
        self.campaign.drafts.keep(self._draft, self._shown or None)

    def refresh(self) -> None:
        campaign = self.campaign
        if campaign.info.fight not in (
            "",
            self._current,
        ):  # A fight started, or its end was undone.
            self._shown = ""
        self._current = campaign.info.fight
        foe = campaign.find(self._fights.arena_kind.OPPONENT, self._shown)
        fight = (
            None
            if foe
            else campaign.find(self._fights.kind, self._shown)
            or campaign.find(self._fights.kind, self._current)
        )
        if fight and fight.screen != self.SCREEN:
            followed = fight.screen if fight.id == self.fight and self.isVisible() else ""
            fight, self._shown = None, ""
            if followed:  # The chase became a fight, or that was undone.
                self.fight = ""
                self.session.go(ScreenId(followed))
                return
        arena = self._fights.load(campaign, fight.id) if fight else None
        self.fight, status = (fight.id, fight.status) if fight else ("", "")
        self.tracker.setVisible(arena is not None)
        self._waiting.setVisible(not (foe or arena))
        self._editor.setVisible(foe is not None)
        self._show_heading(foe, arena)
        for command in self.tracker.commands:
            command.setEnabled(arena is not None)
        if arena:
            self.tracker.show_field(arena)
            self.show_board(arena)
        elif foe:
            self._edit(foe)
        else:
            self._show_lobby()
        if status != "running":
            for command in self.tracker.deeds:
                command.setEnabled(False)
        self._show_buttons(status, arena, foe is not None)

    def _show_heading(self, foe: Person | None, arena: Any | None) -> None:
        if arena is None:
            self.title.setText((_("Correct by hand") if foe else _(self.WORDS["title"])).upper())
            self.subtitle.setText(_("Only this copy changes, not the bestiary.") if foe else "")
            return
        fight, mission = arena.fight, self.campaign.find(Mission, arena.fight.mission)
        running = fight.status == "running"
        self.title.setText(
            (
                _(self.session.game.words.round, n=fight.round) if running else local(fight.name)
            ).upper()
        )
        first = local(fight.name) if running else _(FIGHT_STATUSES[fight.status])
        self.subtitle.setText(dotted(first, local(mission.title) if mission else ""))

    def _show_buttons(self, status: str, arena: Any | None, editing: bool) -> None:
        running = status == "running"
        for command, enabled in (
            (self._end_phase, running),
            (self._pause, running),
            (self._print, running),
            (self._end, status in ("running", "paused")),
            (self._play, status in ("prepared", "paused")),
            (self._back, editing or (arena is not None and not running)),
        ):
            command.setEnabled(enabled)
        over = arena is not None and running and self.is_over(arena)
        offered = {self._end: over, self._new: not (arena or editing)}
        for command, button in self._buttons.items():
            button.setVisible(offered.get(command, command.isEnabled()))
        self._more.setVisible(status in ("running", "paused"))
        self._play.setText(_("Resume") if status == "paused" else _("Start"))
        self._buttons[self._play].setText(self._play.text())
        if running:
            self._buttons[self._end_phase].setText(self.next_words(arena))
        all_done = arena is not None and running and self.all_done(arena)
        restyle(self._buttons[self._end_phase], "primary" if all_done and not over else "outline")

    def _edit(self, foe: Person) -> None:

        if self._editor.is_stale(True):
            self.foe_form = self.make_editor()
            self._editor.fill(self.foe_form)
        self.foe_form.show_foe(foe)

    def take_focus(self) -> None:
        if self.fight:
            self.tracker.take_focus()
        else:
            self._waiting.setFocus()

    def _show_lobby(self) -> None:
        from cyborg_gui.ui.fight.lobby import Lobby

        if self._waiting.is_stale(True):
            self._lobby = Lobby(self.session, self._new, self.SCREEN)
            self._lobby.opened.connect(self._look_at)
            self._lobby.played.connect(self._play_fight)
            self._waiting.fill(self._lobby)
            self._waiting.setFocusProxy(self._lobby)
        self._lobby.refresh()

    def _go_back(self) -> None:
        leaving = self.tracker.isVisible() and self.session.sent_from
        self._look_at("")
        if leaving:
            self.session.go(leaving)

    def _look_at(self, id_: str) -> None:
        if not id_ and self._editor.isVisible():  # Back to the foe's own fight.
            id_ = next(
                (
                    f.id
                    for f in self.campaign.all(self._fights.kind)
                    for p in f.places
                    if p.id == self._shown
                ),
                "",
            )
        self.open(Destination(ScreenId(self.SCREEN), id_))
        self.refresh()
        self.take_focus()

    def _play_fight(self, id_: str) -> None:
        self._fights.play(self.campaign, id_)
        self._look_at("")
        self.started()

    def _end_fight(self) -> None:
        """Its summary stays in view."""
        self._shown = self.fight
        self._fights.end(self.campaign, self.fight)
