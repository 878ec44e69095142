"""What a few typed words find, and what choosing each does."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import fold, matches
from cyborg_gui.engine.expression import parse
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.tray import Throw
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.app.finder.actions import label, walk
from cyborg_gui.ui.app.workspace import Workspace
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import keys_of
from cyborg_gui.ui.session import Session

_LOG_ENTRIES, _MOST = 8, 60
_DICE = re.compile(r"[-+−\s]*(\d[\d\s+−-]*d|d\s*[\d%])", re.IGNORECASE)


class Finding(Struct, frozen=True):
    title: str
    kind: str
    run: Callable[[], object]
    detail: str = ""
    keys: str = ""
    more: str = ""
    """Words that find it but are not shown."""


class Index:
    def __init__(self, session: Session, workspace: Workspace, menus: QMenuBar) -> None:
        self._session, self._workspace = session, workspace
        here = [(path, each) for path, each in walk(menus) if each.isEnabled()]
        own = set(workspace.current_screen.commands())
        here.sort(key=lambda pair: pair[1] not in own)
        self._actions = [
            Finding(label(each), " › ".join(path), each.trigger, keys=keys_of(each))
            for path, each in here
        ]
        self._things: list[Finding] | None = None

    def find(self, query: str) -> list[Finding]:
        """With nothing typed, the actions at hand. Titles that begin with the words come first."""
        if not (query := query.strip()):
            return self._actions[:_MOST]
        if self._things is None:
            self._things = [*self._records(), *self._elsewhere(), *self._tables()]
        wanted = fold(query)
        found = [
            each
            for each in (*self._actions, *self._things)
            if matches(query, f"{each.title} {each.kind} {each.detail} {each.more}")
        ]
        found.sort(
            key=lambda each: (
                not fold(each.title).startswith(wanted),
                not matches(query, each.title),
            )
        )
        entries = self._session.campaign.log.latest(Search(words=query), _LOG_ENTRIES)
        logged = (
            Finding(tell(e.fact).sentence, _("Mission log"), partial(self._read, e, query))
            for e in reversed(entries)
        )
        return [*found[:_MOST], *logged]

    def roll(self, query: str) -> Finding | None:
        """If it looks like dice. A wrong expression raises the reason."""
        if not _DICE.match(query):
            return None
        parse(query)
        return Finding(
            _("Roll {dice}", dice=query.strip()),
            _("Dice tray"),
            partial(self._throw, query.strip()),
        )

    def _throw(self, expression: str) -> None:
        session = self._session
        session.referee.start(Throw(expression))
        if not session.referee.waiting:
            (entry,) = session.campaign.log.last_action(Search(topics=("dice",)))
            session.noticed.emit(tell(entry.fact).sentence)

    def _records(self) -> Iterator[Finding]:
        campaign, game, go = self._session.campaign, self._session.game, self._session.go
        for each in game.rules.roster.everyone(campaign):
            yield Finding(
                local(each.name), _("Character"), partial(go, ScreenId.SQUAD, each.id), each.player
            )
        if campaign.info.fight:
            arena = game.rules.fights.load(campaign, campaign.info.fight)
            for foe in (foe for foe in arena.figures.values() if not foe.who.player):
                yield Finding(
                    local(foe.name),
                    _("In the fight"),
                    partial(go, ScreenId(arena.fight.screen), foe.id),
                )
        for foe in game.rules.bestiary.everyone(campaign):
            yield Finding(
                local(foe.name),
                _("Bestiary"),
                partial(go, ScreenId.BESTIARY, foe.id),
                local(foe.cover),
            )
        for shelf in game.rules.material.shelves.values():
            kind = shelf.kind
            for thing in game.rules.material.entries(campaign, kind).values():
                yield Finding(
                    local(thing.name),
                    _(shelf.label),
                    partial(go, ScreenId.MATERIAL, thing.id, kind.KIND),
                    game.wording.describe(thing),
                )
        for mission in campaign.all(Mission):
            yield Finding(
                local(mission.title), _("Mission"), partial(go, ScreenId.MISSIONS, mission.id)
            )
        for fight in campaign.all(game.rules.fights.kind):
            if fight.status != "ended":
                yield Finding(
                    local(fight.name),
                    _(game.words.encounters),
                    partial(go, ScreenId(fight.screen), fight.id),
                )

    def _tables(self) -> Iterator[Finding]:
        for table in self._session.game.wording.tables(self._session.campaign):
            cells = " ".join(cell for cells in table.rows for cell in cells)
            yield Finding(
                table.title,
                _("GM screen"),
                partial(self._session.go, ScreenId.REFERENCE, section=table.title),
                more=cells,
            )

    def _elsewhere(self) -> Iterator[Finding]:
        for id_, title, screen in self._workspace.other_screens():
            for each in screen.commands():
                if each.text():
                    yield Finding(
                        label(each), title, partial(self._do_there, id_, each), keys=keys_of(each)
                    )

    def _do_there(self, screen: ScreenId, action: QAction) -> None:
        self._session.go(screen)
        if action.isEnabled():
            action.trigger()
        else:
            self._session.noticed.emit(
                _("“{name}” has nothing to act on just now.", name=label(action))
            )

    def _read(self, entry: Entry, query: str) -> None:
        from cyborg_gui.ui.missions.log_browser import LogBrowser

        self._session.go(ScreenId.MISSIONS, entry.mission)
        for browser in self._workspace.current_screen.findChildren(LogBrowser):
            browser.everywhere.setChecked(True)
            browser.search.setText(query)
