"""An open campaign's screens, and the rail that leads to them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QStackedWidget, QToolButton, QWidget

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import N_, _
from cyborg_gui.reports.recap import recap_is_due
from cyborg_gui.ui.app.clock_button import ClockButton
from cyborg_gui.ui.kit.buttons import RailButton, action
from cyborg_gui.ui.kit.fields import settle_fields
from cyborg_gui.ui.kit.labels import tip
from cyborg_gui.ui.kit.layout import STRETCH, Panel, row, scrolling
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen, ScreenSpec, lazily

_DRAFT = "screen"
_LULL, _PAUSE = 2000, 350
_SHELL_SCREENS = (
    ScreenSpec("scene", N_("Scene"), lazily("cyborg_gui.ui.missions.scene_screen", "SceneScreen")),
    ScreenSpec(
        "missions", N_("Missions"), lazily("cyborg_gui.ui.missions.screen", "MissionsScreen")
    ),
    ScreenSpec(
        "reference", N_("GM screen"), lazily("cyborg_gui.ui.reference.screen", "ReferenceScreen")
    ),
    ScreenSpec("print", N_("Print"), lazily("cyborg_gui.ui.paper.screen", "PrintScreen")),
)
_RECAP = ScreenSpec(
    "recap", N_("Recap"), lazily("cyborg_gui.ui.missions.recap_screen", "RecapScreen")
)
_IMPORT = ScreenSpec(
    "import", N_("Import"), lazily("cyborg_gui.ui.exchange.import_screen", "ImportScreen")
)
_RULINGS = ScreenSpec(
    "rulings", N_("Rulings"), lazily("cyborg_gui.ui.reference.rulings_screen", "RulingsScreen")
)


class Workspace(QWidget):
    screen_changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        game = session.screens
        railed = (*game.screens, *_SHELL_SCREENS)
        self._specs = {
            spec.id: spec
            for spec in (
                *railed,
                _RECAP,
                _RULINGS,
                _IMPORT,
                game.catch_up,
                game.closing,
                game.material,
            )
        }
        # The rail button that stays lit on each screen that has none of its own.
        self._homes = {
            game.closing.id: "missions",
            game.catch_up.id: "print",
            game.material.id: "reference",
            "rulings": "reference",
        }
        self._before_scene = ""
        self._built: dict[str, Screen] = {}
        self._stack = QStackedWidget()
        self.current = ""
        self.ways = [
            action(self, _(spec.label), partial(self._by_key, spec.id), f"F{number}")
            for number, spec in enumerate(railed, 2)
        ]
        self.rail = {
            spec.id: self._rail_button(spec, way.shortcut())
            for spec, way in zip(railed, self.ways, strict=True)
        }
        self.clock = ClockButton(session)
        self.ways.append(action(self, _("Move the clock on…"), self.clock.click, "Ctrl+Shift+C"))
        rail = scrolling(
            Panel(*self.rail.values(), STRETCH, self.clock, role="rail", gap=3, margin=5)
        )
        rail.setFixedWidth(px(78))
        rail.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(row(rail, (self._stack, 1), gap=0))
        session.wanted.connect(self.show_screen)
        self._ahead = self._steps_ahead()
        self._idle = QTimer(self, singleShot=True)
        self._idle.timeout.connect(self.build_ahead)
        session.changed.connect(self._wait_for_a_lull)
        self._wait_for_a_lull()
        self.show_screen("recap" if recap_is_due(session.campaign) else "")

    def _wait_for_a_lull(self) -> None:
        self._idle.start(_LULL)

    def build_ahead(self) -> bool:
        """One step now and the next after a pause, so that a first visit is quick too."""
        if self._session.signalsBlocked():  # Its campaign is closed by now.
            return False
        if more := next(self._ahead, False):
            self._idle.start(_PAUSE)
        return more

    def _steps_ahead(self) -> Iterator[bool]:
        """Each screen of the rail is built, then filled, then laid out."""
        for id_ in self.rail:
            if id_ in self._built:
                continue
            screen = self._screen(id_)
            screen.ensurePolished()
            yield True
            if not screen.is_up:
                screen.fill_ahead()
            yield True
            if not screen.is_up:
                screen.resize(self._stack.size())
                screen.grab()
            yield True

    def side_ways(self) -> dict[str, str]:
        """The screens that are not on the rail and need no subject, with their labels."""
        game = self._session.screens
        return {spec.id: _(spec.label) for spec in (_RULINGS, game.material, game.catch_up)}

    def _rail_button(self, spec: ScreenSpec, keys: QKeySequence) -> QToolButton:
        made = RailButton(spec.picture or spec.id)
        made.setText(_(spec.label))
        made.setToolTip(tip(keys.toString()))
        made.setCheckable(True)
        made.clicked.connect(lambda: self.show_screen(spec.id))
        return made

    @property
    def current_screen(self) -> Screen:
        return self._built[self.current]

    @property
    def current_label(self) -> str:
        return _(self._specs[self.current].label)

    def _screen(self, id_: str) -> Screen:
        if id_ not in self._built:
            self._built[id_] = self._specs[id_].build(self._session)
            self._stack.addWidget(self._built[id_])
        return self._built[id_]

    def other_screens(self) -> list[tuple[str, str, Screen]]:
        """Those of the rail, built if need be, each with its id and its label."""
        others = (id_ for id_ in self.rail if id_ != self.current)
        return [(id_, _(self._specs[id_].label), self._screen(id_)) for id_ in others]

    def review_import(self, paths: Sequence[Path]) -> None:
        """A file that is refused leaves the GM where they were."""
        screen: Any = self._screen("import")
        screen.review(paths)
        self.show_screen("import")

    def _by_key(self, id_: str) -> None:
        """The scene's key goes there and back again."""
        if id_ == "scene" != self.current:
            self._before_scene = self.current
        elif id_ == "scene":
            id_ = self._before_scene or "fight"
        self.show_screen(id_)

    def show_screen(self, id_: str, subject: str = "") -> None:
        """With no id, the one that the GM was last on."""
        settle_fields()
        campaign = self._session.campaign
        asked = bool(id_)
        id_ = id_ or campaign.drafts.get(_DRAFT, str) or ""
        if id_ not in self._specs:
            id_ = "fight" if campaign.info.fight else "squad"
        screen = self._screen(id_)
        self._session.sent_from = self.current if subject else ""
        self.current = id_
        if subject:
            screen.open(subject)
        for built in self._built.values():
            built.is_up = built is screen
        screen.update_screen()  # Before it shows: each change to a visible widget costs a layout.
        self._stack.setCurrentWidget(screen)
        for each, way in self.rail.items():
            way.setChecked(each == self._homes.get(id_, id_))
        self.screen_changed.emit()
        screen.take_focus()
        if asked and id_ not in ("recap", "import"):
            # Looking around a read-only campaign is no error.
            with suppress(UserError):
                campaign.drafts.keep(_DRAFT, id_)
