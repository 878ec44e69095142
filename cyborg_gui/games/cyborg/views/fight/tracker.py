"""One fight on screen: its sides, the matrix, the attack panel and the log."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.campaign.log import Search
from cyborg_gui.campaign.records import Mission
from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.models.aim import Aim
from cyborg_gui.games.cyborg.models.combatants import CombatantsModel
from cyborg_gui.games.cyborg.play import moves
from cyborg_gui.games.cyborg.play.actions import Attack
from cyborg_gui.games.cyborg.rules import cast, orders
from cyborg_gui.games.cyborg.rules.fight import Battlefield
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.views.fight.action_panel import ActionPanel
from cyborg_gui.games.cyborg.views.fight.figure_menu import FigureMenu
from cyborg_gui.games.cyborg.views.fight.matrix_view import MatrixView, open_calculator
from cyborg_gui.games.cyborg.views.fight.setup_panel import SetupPanel
from cyborg_gui.ui.kit.buttons import action, button_for, entry, pop_menu, submenu
from cyborg_gui.ui.kit.cards import CardList
from cyborg_gui.ui.kit.labels import heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.log_view import LogView
from cyborg_gui.ui.note_entry import NoteEntry
from cyborg_gui.ui.session import Session

_LOG_LINES = 30


class Tracker(QWidget):
    def __init__(self, session: Session, board: QWidget | None = None) -> None:
        """A chase has a board above its sides, and no matrix."""
        super().__init__()
        self._session, self._campaign = session, session.campaign
        self.aim: Aim | None = None
        self.panel = ActionPanel(session)
        self.panel.attack.aimed.connect(self._show_aim)
        self.setup: SetupPanel | None = None
        self._setup_slot = Slot()
        self._models = CombatantsModel(), CombatantsModel()
        self.lists = [
            self._side_list(model, name)
            for model, name in zip(self._models, (_("Cyborgs"), _("Foes")), strict=True)
        ]
        self.matrix = MatrixView()
        self.matrix.picked.connect(self._open_calculator)
        self.log, self.note = (
            LogView(session, brief=True),
            NoteEntry(session, "chase" if board else "fight"),
        )
        self.note.added.connect(self.take_focus)
        add = action(self, _("Add foes…"), self._add_foes, "Ctrl+I")
        whole = action(self, _("Whole matrix"), self._open_calculator, "Ctrl+Shift+M")
        self.commands: list[QAction] = [
            add,
            whole,
            action(self, _("Write a note"), self.note.setFocus, "Ctrl+J"),
        ]
        self._add = button_for(add, _("+ Add"), "quiet")
        self.lists[1].setLayout(column(row(STRETCH, self._add), STRETCH))
        self._matrix_panel = Panel(
            row(heading(_("Damage matrix")), STRETCH, button_for(whole, _("All"), "quiet")),
            self.matrix,
            gap=0,
            margin=8,
        )
        self._matrix_panel.setMaximumHeight(px(250))
        log = Panel(
            row(heading(_("Mission log")), STRETCH, (self.note, 1)), self.log, gap=3, margin=8
        )
        log.setMinimumHeight(px(94))
        log.setMaximumHeight(px(132))
        left = column(self.lists[0], self._matrix_panel, gap=2)
        sides = row((left, 1), (self.lists[1], 1))
        self._matrix_panel.setHidden(board is not None)
        top = row(
            (column(board, (sides, 1), gap=2) if board else sides, 54),
            (self.panel, 50),
            (self._setup_slot, 50),
        )
        self.setLayout(column((top, 7), (log, 2), gap=6))

    def _side_list(self, model: CombatantsModel, name: str) -> CardList:
        cards = CardList(model, name, squeeze=True)
        cards.setSelectionMode(CardList.SelectionMode.NoSelection)
        cards.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        cards.setMinimumWidth(px(200))
        cards.clicked.connect(partial(self._clicked, cards))
        cards.menu_wanted.connect(self._pop_menu)
        return cards

    def show_field(self, field: Battlefield) -> None:
        fight = field.fight
        if self.aim and self.aim.field.fight.id == fight.id:
            self.aim.follow(field)
        else:
            self.aim = Aim(field)
        waiting = self._session.referee.waiting_action()
        if isinstance(waiting, Attack) and waiting.fight == fight.id:
            self.aim.order = waiting.order
        preparing = fight.status == "prepared"
        if preparing and self.setup is None:
            self.setup = SetupPanel(self._session)
            self._setup_slot.fill(self.setup)
        self._setup_slot.setVisible(preparing)
        self.panel.setVisible(not preparing)
        if self.setup and preparing:
            self.setup.show_field(field)
        running = fight.status == "running"
        self.note.scene, self.note.turn = (fight.id, fight.round) if running else ("", 0)
        self.note.mission = fight.mission
        self.log.show_entries(
            self._campaign.log.latest(
                Search(
                    mission=fight.mission if self._campaign.find(Mission, fight.mission) else ""
                ),
                _LOG_LINES,
            )
        )
        self._show_aim()

    def take_focus(self) -> None:
        preparing = self.setup and not self._setup_slot.isHidden()
        (
            self.setup.picker.search if self.setup and preparing else self.panel.attack.dice
        ).setFocus()

    def _show_aim(self) -> None:
        assert self.aim is not None
        field = self.aim.field
        order = self.aim.order if field.fight.status == "running" else orders.Order()
        sides = field.fight.sides
        self._models[0].show_sides(field, sides[:1], order)
        self._models[1].show_sides(field, sides[1:], order)
        if not field.fight.chase:
            self.lists[0].want_room_for(len(self._models[0].rows) - 1)
        preview = self.panel.show_aim(self.aim) if field.fight.status != "prepared" else None
        lit = (preview.weapon.factor, preview.resistance) if preview else (self.matrix.factor, None)
        self.matrix.light(field.book.rulings, *lit)
        for cards in self.lists:
            for id_ in (*order.targets[-1:], *order.attackers[:1]):
                cards.scrollTo(cards.index_of(id_))

    def _clicked(self, cards: CardList, index: QModelIndex) -> None:
        if self.aim and (id_ := cards.id_at(index)):
            if self.aim.field.fight.status != "running":
                self._pop_menu(id_, cards.viewport().mapToGlobal(cards.visualRect(index).center()))
                return
            keys = Qt.KeyboardModifier
            adding = QGuiApplication.keyboardModifiers() & (
                keys.ControlModifier | keys.ShiftModifier
            )
            self.panel.attack.does(Aim.click, id_, bool(adding))()
            self.take_focus()

    def _pop_menu(self, id_: str, at: QPoint) -> None:
        aim = self.aim
        assert aim is not None
        does = self.panel.attack.does
        group = next((ids for ids in (aim.order.attackers, aim.order.targets) if id_ in ids), ())

        def fill(menu: QMenu) -> None:
            if aim.field.fight.status == "running":
                entry(menu, _("Act with this one"), does(Aim.select, [id_]))
                entry(menu, _("Aim at this one"), does(Aim.target, id_))
                entry(
                    menu,
                    _("Put in the blast"),
                    does(Aim.target, id_, True),
                    id_ in aim.order.targets,
                )
                menu.addSeparator()
            FigureMenu(
                self._session, self._add, aim.field, [id_, *(i for i in group if i != id_)]
            ).fill(menu)

        pop_menu(self, fill, at)

    def _add_foes(self) -> None:
        from cyborg_gui.games.cyborg.views.fight.add_foes import ask_foes

        assert self.aim is not None
        field = self.aim.field
        absent = [
            c for c in self._campaign.all(Cyborg) if c.in_service and c.id not in field.places
        ]

        def fill(menu: QMenu) -> None:
            entry(menu, _("Add foes…"), partial(ask_foes, self._session, self._add, field.fight))
            late = submenu(menu, _("Add a cyborg"))
            for cyborg in absent:
                entry(
                    late,
                    local(cyborg.name),
                    partial(moves.make_move, self._campaign, field.fight.id, cast.join, [cyborg]),
                )

        if absent:
            pop_menu(self._add, fill)
        else:
            ask_foes(self._session, self._add, field.fight)

    def _open_calculator(self, factor: str = "", resistance: int | None = None) -> None:
        lit = self.matrix.resistance or 0 if resistance is None else resistance
        open_calculator(self.lists[0], self.matrix.rulings, factor or self.matrix.factor, lit)
