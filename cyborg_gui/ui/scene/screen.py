"""The screen on which a GM spends the evening: the current mission, scene by scene."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Never

from PySide6.QtGui import QAction, QHideEvent
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import CheckButton, Target
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.events.commands import EventCommands
from cyborg_gui.ui.kit.buttons import (
    Command,
    CommandGroup,
    button,
    button_for,
    keys_of,
    pop_menu,
    toggle,
)
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import Slot, column, holder, row
from cyborg_gui.ui.kit.menus import fill_menu
from cyborg_gui.ui.missions.adding import ask_name
from cyborg_gui.ui.missions.list_and_page import narrow
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, MenuItem
from cyborg_gui.ui.presenters.missions.encounters import EncountersPresenter
from cyborg_gui.ui.presenters.scene.at_hand import AtHandPresenter
from cyborg_gui.ui.presenters.scene.credit import CreditPresenter
from cyborg_gui.ui.presenters.scene.newcomer import NewcomerPresenter
from cyborg_gui.ui.presenters.scene.story import ScenePresenter
from cyborg_gui.ui.scene.at_hand import AtHandPanel
from cyborg_gui.ui.scene.beginning import Beginning
from cyborg_gui.ui.scene.centre import CentrePanel
from cyborg_gui.ui.scene.newcomer import NewcomerCard
from cyborg_gui.ui.scene.page import ScenePage
from cyborg_gui.ui.scene.side import SceneSide
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.party_check import PartyCheckPanel
from cyborg_gui.ui.widgets.renaming import ask_new_name
from cyborg_gui.ui.widgets.screen import Screen

if TYPE_CHECKING:
    from cyborg_gui.ui.events.coming_up import ComingUpView


class SceneScreen(Screen):
    has_texts = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Scene").upper())
        self.presenter = story = ScenePresenter(self.campaign, session.game)
        self._newcomer = NewcomerPresenter(self.campaign, session.game, session.dice, story)
        self._credit = CreditPresenter(session.rolls_in_place())
        self.check = PartyCheckPanel(session)
        self._make_commands()
        self.side = SceneSide(session, story)
        self.side.scenes.chosen.connect(self._look_at)
        self.side.scenes.clicked.connect(lambda: self._look_at(self.side.scenes.selected))
        self._play = button(_("Play this scene"), lambda: story.play(story.scene_id), "lit")
        self._first_scene = button(_("Begin a scene"), self._ask_scene, "lit")
        self._close_button = button(self._close.text(), self._close.trigger, "lit")
        self.page = ScenePage(
            session, self._edit.trigger, self._close_button, self._play, self._first_scene
        )
        self.page.followed.connect(self._follow)
        self.page.text.aimed.connect(self._aim)
        self.page.secrets.aimed.connect(self._aim)
        self._editor_slot = Slot()
        self._empty = Beginning(session, self._ask_scene, self._prepare)
        self._card = NewcomerCard(session, self._draw_again, self._dismiss)
        self.centre = CentrePanel(session, [self.page, self._editor_slot, self._empty], self._card)
        self.note = self.centre.note
        self.at_hand = AtHandPanel(session)
        self.events: ComingUpView | None = None
        self._due_slot = Slot()
        self._due_slot.hide()
        columns = row(
            (narrow(self.side, 176, 226), 3),
            (column((self.centre, 1), self._due_slot, self.check, gap=6), 9),
            (narrow(self.at_hand, 216, 286), 4),
        )
        body = holder(columns)
        self.lay_out(column(body), *self._make_tools())
        self.fill_after_first_paint(body)

    def _make_commands(self) -> None:
        self._next = self.command(_("Next scene"), self._go_on, "Ctrl+E")
        self._test = self.command(_("Test the party…"), self.check.open_blank, "Ctrl+T")
        self._improvise = self.command(_("Improvise…"), self._offer_to_improvise, "Ctrl+N")
        self.command(_("Invent someone"), self._invent, "Ctrl+R")
        self.command(_("Write a note"), self._write_a_note, "Ctrl+J")
        self._briefing = self.command(_("Briefing"), self._switch_briefing, "Ctrl+B")
        self._edit = self.command(_("Edit"), self._switch_editing, "Ctrl+M")
        self._rename = self.command(_("Rename the mission…"), self._ask_title)
        self._prepare = self.command(_("Prepare the mission"), self._go_to_prepare)
        closing = _("End the mission: {name}", name=_(self.session.game.words.closing))
        self._close = self.command(closing, self._go_to_close)
        self._event_commands = EventCommands(self, self._ask_event)

    def commands(self) -> Sequence[QAction]:
        return [*super().commands(), *self._event_commands.group.commands]

    def menu(self) -> Sequence[QAction | CommandGroup]:
        return [*super().commands(), self._event_commands.group]

    def _make_tools(self) -> Sequence[QWidget]:
        self._improvise_button = button_for(self._improvise)
        self._briefing_button = toggle(self._briefing.text(), self._briefing.trigger, "")
        self._edit_button = toggle(self._edit.text(), self._edit.trigger, "")
        self._briefing_button.setToolTip(tip(keys_of(self._briefing)))
        self._edit_button.setToolTip(tip(keys_of(self._edit)))
        test = button_for(self._test, _("Test…"))
        return test, self._briefing_button, self._improvise_button, self._edit_button

    def open(self, destination: Destination) -> None:
        self.presenter.look_at(destination.record)
        self.presenter.is_editing = False

    def turn_to(self, target: Target) -> bool:
        """A link to another scene of this mission reads it."""
        is_here = target.kind == "scene" and target.mission == self.campaign.info.mission
        if is_here:
            self._look_at(target.id)
        return is_here

    def tell_of_exhibit(self, title: str) -> None:
        """With a mission, the right column says it already."""
        if self.at_hand.isHidden():
            super().tell_of_exhibit(title)

    def refresh(self) -> None:
        story = self.presenter
        mission = story.mission
        self.subtitle.setText(local(mission.title) if mission else "")
        self.side.refresh(story.scene_id)
        self.check.refresh()
        self._show_centre(mission)
        self.centre.show_log(story.last_lines(3 if self.check.isHidden() else 2))
        self._newcomer.follow_story()
        if entry := self._newcomer.entry:
            self._card.show_entry(entry, self._newcomer.can_draw_again)
        self._card.setVisible(entry is not None)
        self.at_hand.setVisible(mission is not None)
        if mission:
            game = self.session.game
            credit = self._credit.credit(story.scene_id)
            self.at_hand.show_all(
                AtHandPresenter(self.campaign, game, mission, story.scene, credit)
            )
        self._show_events(mission)
        self._show_tools(mission)
        self.settle()

    def _show_centre(self, mission: Mission | None) -> None:
        story = self.presenter
        scene = None if story.shows_briefing else story.scene
        is_editing = mission is not None and story.is_editing
        shown: QWidget = self.page
        if mission and is_editing:
            shown = self._editor_slot
            self._build_editor()
            self.editor.show_of(mission, scene)
        elif mission and scene:
            self.page.show_scene(mission, scene, story.ways_on(scene), story.reading_in_words())
        elif mission and story.has_something_to_read:
            self.page.show_briefing(mission)
        else:
            shown = self._empty
            self._empty.offer(story.missions_to_play())
        self._play.setVisible(scene is not None and story.is_reading_ahead)
        self._close_button.setVisible(scene is not None and story.is_at_the_end)
        self._first_scene.setVisible(story.scene is None)
        self.centre.show_page(shown, scene.id if scene else "")
        self.centre.foot.setVisible(not is_editing)

    def _show_events(self, mission: Mission | None) -> None:
        self._event_commands.add.setEnabled(mission is not None)
        if mission is None or not mission.events:
            self._event_commands.answer_with()
            self._due_slot.hide()
            self.at_hand.coming_up.hide()
            return
        if self.events is None:
            from cyborg_gui.ui.events.coming_up import ComingUpView

            self.events = ComingUpView(self.session, self, self._event_commands, is_wide=True)
            self._due_slot.fill(self.events.cards)
        self.events.presenter.read_scene(mission, self.presenter.scene_id)
        self.events.refresh()
        self._due_slot.setVisible(self.events.has_cards)
        self.at_hand.show_events(self.events)

    def _show_tools(self, mission: Mission | None) -> None:
        story = self.presenter
        self._next.setEnabled(bool(story.next_menu()))
        self._briefing.setEnabled(story.scene is not None)
        self._briefing_button.setVisible(story.scene is not None)
        self._briefing_button.setChecked(story.shows_briefing)
        self._close.setEnabled(mission is not None)
        self._rename.setEnabled(mission is not None)
        self._edit.setEnabled(mission is not None)
        self._edit_button.setVisible(mission is not None)
        self._edit_button.setChecked(story.is_editing)

    def _build_editor(self) -> None:
        """Most evenings never need it."""
        if self._editor_slot.is_stale(True):
            from cyborg_gui.ui.scene.editor import SceneEditor

            self.editor = SceneEditor(self.session)
            self._editor_slot.fill(self.editor)

    def take_focus(self) -> None:
        if self._editor_slot.isVisible():
            self.editor.setFocus()
        elif self.presenter.scene:
            self.side.scenes.setFocus()
        else:
            self.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        """Coming back shows the scene in play, unless the GM left in the middle of editing."""
        super().hideEvent(event)
        if not (event.spontaneous() or self.presenter.is_editing):
            self.presenter.look_at("")

    def _then_show(self, command: Command) -> None:
        """For what changes the view, and maybe not the campaign."""
        command()
        self.update_screen()
        self.settle()

    def _look_at(self, id_: str) -> None:
        self._then_show(partial(self.presenter.look_at, id_))

    def _follow(self, id_: str) -> None:
        self._then_show(partial(self.presenter.follow, id_))

    def _draw_again(self) -> None:
        self._then_show(self._newcomer.draw_again)

    def _dismiss(self) -> None:
        self._then_show(self._newcomer.dismiss)

    def _aim(self, check: CheckButton, clues: list[str]) -> None:
        self._then_show(partial(self._credit.aim, self.presenter.scene_id, check, clues))

    def _switch_briefing(self) -> None:
        self.presenter.shows_briefing = not self.presenter.shows_briefing
        self.update_screen()

    def _switch_editing(self) -> None:
        self.presenter.is_editing = not self.presenter.is_editing
        self.update_screen()
        self.take_focus()

    def _write_a_note(self) -> None:
        if self.presenter.is_editing:
            self._switch_editing()
        self.centre.go_to_note()

    def _go_on(self) -> None:
        ways = self.presenter.next_menu()
        if len(ways) == 1:
            ways[0].run()
        else:
            pop_menu(self.title, lambda menu: fill_menu(menu, ways))

    def _ask_title(self) -> None:
        if mission := self.presenter.mission:
            ask_new_name(self.subtitle, mission.title, self.presenter.rename_mission)

    def _go_to_prepare(self) -> None:
        mission = self.campaign.info.mission
        part = self.presenter.scene_id
        self.session.visit(Destination(ScreenId.MISSIONS, mission, "scene", part=part))

    def _go_to_close(self) -> None:
        self.session.go(ScreenId.DEBRIEF, self.campaign.info.mission)

    def _offer_to_improvise(self) -> None:
        pop_menu(self._improvise_button, self._fill_improvisations)

    def _fill_improvisations(self, menu: QMenu) -> None:
        story = self.presenter
        session = self.session
        ask = partial(ask_name, self._improvise_button)
        items: list[MenuItem[Never]] = [
            MenuEntry(_("Someone"), self._invent),
            MenuEntry(_("A place…"), partial(ask, _("New place"), story.add_place)),
            MenuEntry(_("A clue…"), partial(ask, _("New clue"), story.add_clue)),
            MenuEntry(_("A scene…"), self._ask_scene),
            MenuEntry(_("A clock…"), self._ask_clock),
        ]
        if story.mission:
            encounters = EncountersPresenter(
                self.campaign, session.game, session.visit, story.mission, story.scene
            )
            items.append(MenuEntry(_("An event…"), self._ask_event))
            items += [SEPARATOR, *encounters.preparations()]
        fill_menu(menu, items)

    def _invent(self) -> None:
        self.presenter.is_editing = False
        self._then_show(self._newcomer.invent)

    def _ask_scene(self) -> None:
        anchor = self._improvise_button
        ask_name(anchor, _("New scene"), self.presenter.add_scene)

    def _ask_event(self) -> None:
        from cyborg_gui.ui.event_editor.editor import open_event_editor

        if mission := self.presenter.mission:
            scene = self.presenter.scene_id
            open_event_editor(self.session, self._improvise_button, mission, scene=scene)

    def _ask_clock(self) -> None:
        from cyborg_gui.ui.clocks.editor import edit_clock

        edit_clock(self.session, self._improvise_button, None, self.campaign.info.mission)
