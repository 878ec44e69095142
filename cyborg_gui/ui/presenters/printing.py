"""The Print screen without its widgets: the document that is wanted, and what goes into it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from cyborg_gui.core.blocks import as_markdown
from cyborg_gui.core.language import N_, _, language, local, speaking
from cyborg_gui.core.text import capitalised, first_few
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import (
    DOCUMENTS,
    Job,
    Lack,
    PaperSize,
    Printed,
    Work,
    likeliest_first,
)
from cyborg_gui.play.printed import changes_since_printed, mark_printed
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.grid import Cell, CellValue, Column, GridPresenter, TickInput

_MOST_CHANGES = 4
_LISTED_AT_FIRST = 20
_LACKS: dict[Lack, tuple[str, str, ScreenId]] = {
    "character": (
        N_("No sheet to print yet"),
        N_("Tick a character, or make one: one click is enough."),
        ScreenId.SQUAD,
    ),
    "mission": (N_("No mission yet"), N_("This document is about one mission."), ScreenId.MISSIONS),
    "fight": (
        N_("All is quiet"),
        N_("Start or resume a fight, and it can be printed as it stands."),
        ScreenId.FIGHT,
    ),
}

_Edition: TypeAlias = tuple[Job, str, int]
"""All that a PDF depends on: the job, the language and the campaign's last step."""


class PrintChoice(Struct, frozen=True):
    """Something that may go into a document, with a note under its name."""

    id: str
    name: str
    ticked: bool
    note: str
    tone: str = "muted"
    tip: str = ""


class TickList(GridPresenter):
    """Two rows for each tick: its box and its name, then its note."""

    def __init__(self) -> None:
        self.ticks: list[PrintChoice] = []
        self.on_edit: Callable[[], object] = lambda: None

    def set_ticked(self, id_: str, ticked: bool) -> None:
        raise NotImplementedError

    def columns(self) -> Sequence[Column]:
        return Column(width=24, align="centre"), Column(width=100, stretch=True, wraps=True)

    def row_count(self) -> int:
        return 2 * len(self.ticks)

    def cells(self, row: int) -> Sequence[Cell]:
        tick = self.ticks[row // 2]
        if row % 2:
            return Cell(), Cell(tick.note, tip=tick.tip, tone=tick.tone, small=True)
        return Cell(input=TickInput(tick.ticked), name=tick.name), Cell(tick.name)

    def edit(self, row: int, column: int, value: CellValue) -> None:
        self.set_ticked(self.ticks[row // 2].id, bool(value))
        self.on_edit()

    def toggle(self, row: int) -> None:
        self.edit(row, 0, not self.ticks[row // 2].ticked)


class SheetTicks(TickList):
    """Which sheets to print, with what has changed on each since it last was."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        super().__init__()
        self._campaign = campaign
        self._game = game
        self._ticked: set[str] | None = None
        self._lists_all = False
        self.chosen: dict[str, str] = {}
        """The name of each character that is ticked."""
        self.stale: set[str] = set()
        """Those in service whose sheet was never printed, or has changed since."""
        self.total = 0

    @property
    def has_more(self) -> bool:
        return len(self.ticks) < self.total

    def tick_only(self, ids: set[str] | None) -> None:
        """``None`` is everyone in service, including those yet to come."""
        self._ticked = ids

    def set_ticked(self, id_: str, ticked: bool) -> None:
        self.tick_only({*self.chosen, id_} if ticked else self.chosen.keys() - {id_})

    def list_all(self) -> None:
        self._lists_all = True

    def refresh(self) -> None:
        everyone = self._game.characters(self._campaign)
        changes = {c.id: changes_since_printed(self._campaign, self._game, c.id) for c in everyone}
        ticked = {c.id for c in everyone if c.active} if self._ticked is None else self._ticked
        self.total = len(everyone)
        self.stale = {c.id for c in everyone if c.active and changes[c.id] != []}
        self.chosen = {c.id: c.name for c in everyone if c.id in ticked}
        if self._ticked and any(c.id in self._ticked for c in everyone[_LISTED_AT_FIRST:]):
            self.list_all()
        listed = everyone if self._lists_all else everyone[:_LISTED_AT_FIRST]
        self.ticks = [_sheet_tick(c.id, c.name, c.id in ticked, changes[c.id]) for c in listed]


def _sheet_tick(id_: str, name: str, ticked: bool, changes: list[str] | None) -> PrintChoice:
    if changes:
        note = capitalised(first_few(changes, _MOST_CHANGES))
        return PrintChoice(id_, name, ticked, note, "warning", "\n".join(changes))
    note = _("never printed") if changes is None else _("up to date")
    return PrintChoice(id_, name, ticked, capitalised(note))


class HandoutTicks(TickList):
    """The handouts of the players' pack: those that were given, unless the GM says otherwise."""

    def __init__(self) -> None:
        super().__init__()
        self._by_the_gm: dict[str, bool] = {}

    def set_ticked(self, id_: str, ticked: bool) -> None:
        self._by_the_gm[id_] = ticked

    def refresh(self, mission: Mission | None) -> None:
        self.ticks = [
            PrintChoice(
                handout.id,
                local(handout.title),
                self._by_the_gm.get(handout.id, handout.done),
                _("Already given") if handout.done else _("Not given yet"),
            )
            for handout in (dossier.parts_of(mission, "handout") if mission else ())
        ]


class PrintPresenter:
    """The GM's choices are its plain attributes. Call ``refresh`` after setting one."""

    def __init__(self, campaign: Campaign, game: AnyGame, paper: PaperSize) -> None:
        self._campaign = campaign
        self._game = game
        self.document = "sheets"
        self.paper = paper
        self.language = language()
        self.mission: str | None = None
        self.every_blow = False
        self.sheets = SheetTicks(campaign, game)
        self.handouts = HandoutTicks()
        # Sheets are made to be handed round. The other documents are the GM's until it says so.
        self._sheets_for_players = True
        self._others_for_players = False
        self._made: _Edition | None = None

    def open(self, document: str, subject: str) -> None:
        """A document, or else the sheets. ``subject`` may be its mission, or its one character."""
        self.document = document or "sheets"
        if subject and self.has_mission:
            self.mission = subject
        self.sheets.tick_only({subject} if subject and not self.has_mission else None)

    def documents(self) -> list[Card]:
        return [Card(id_, _(label)) for id_, label in DOCUMENTS.items()]

    def missions(self) -> dict[str, str]:
        titles = {mission.id: local(mission.title) for mission in likeliest_first(self._campaign)}
        if self.document == "foe_cards":
            titles[""] = _("The whole bestiary")
        return titles

    @property
    def title(self) -> str:
        return _(DOCUMENTS[self.document])

    @property
    def has_sheets(self) -> bool:
        return self.document == "sheets"

    @property
    def has_mission(self) -> bool:
        return self.document in ("pack", "report", "foe_cards")

    @property
    def has_editions(self) -> bool:
        return self.document in ("sheets", "pack", "report", "chronicle")

    @property
    def has_markdown(self) -> bool:
        return self.document in ("report", "chronicle")

    @property
    def for_players(self) -> bool:
        if self.has_sheets:
            return self._sheets_for_players
        return self.has_editions and self._others_for_players

    def set_for_players(self, for_players: bool) -> None:
        if self.has_sheets:
            self._sheets_for_players = for_players
        else:
            self._others_for_players = for_players

    def refresh(self) -> None:
        missions = self.missions()
        if self.mission not in missions:
            self.mission = next(iter(missions), None)
        if self.has_sheets:
            self.sheets.refresh()
        is_players_pack = self.document == "pack" and self.for_players
        self.handouts.refresh(self._mission() if is_players_pack else None)

    def job(self) -> Job:
        return Job(
            self.document,
            self.paper,
            tuple(self.sheets.chosen) if self.has_sheets else (),
            (self.mission or "") if self.has_mission else "",
            self.for_players,
            tuple(tick.id for tick in self.handouts.ticks if tick.ticked),
            self.every_blow and self.has_markdown,
        )

    def lack(self) -> tuple[str, str, ScreenId] | None:
        """What the document needs and does not have: a title, advice, and the screen that helps."""
        lack = self.job().lack(self._campaign)
        if lack is None:
            return None
        title, advice, screen = _LACKS[lack]
        return _(title), _(advice), screen

    def needs_making(self) -> bool:
        """True once for each change to the choices or to the campaign."""
        step = self._campaign.history.to_undo()
        made_before = self._made
        self._made = self.job(), self.language, step.id if step else 0
        return self._made != made_before

    def forget_making(self) -> None:
        """The job was stopped before its end, and is still wanted."""
        self._made = None

    def work(self) -> Work:
        """Nothing is loaded or drawn until it is first asked for a step."""
        return (yield from self._game.render(self._campaign, self.job()))

    def markdown(self) -> Printed:
        from cyborg_gui.reports import report
        from cyborg_gui.reports.audience import audience_of

        audience = audience_of(self._campaign, self._game, self.for_players)
        mission = self._mission()
        if mission:
            blocks = report.mission_report(audience, mission, self.every_blow)
        else:
            blocks = report.chronicle(audience, self.every_blow)
        with speaking(self.language):
            return Printed(as_markdown(blocks).encode())

    def file_name(self) -> str:
        if self.has_sheets and len(self.sheets.chosen) == 1:
            return next(iter(self.sheets.chosen.values()))
        mission = self._mission()
        parts = [local(mission.title if mission else self._campaign.info.name), self.title]
        if self.for_players and not self.has_sheets:
            parts.append(_("players"))
        return " - ".join(parts)

    def mark_printed(self, printed: Printed) -> None:
        mark_printed(self._campaign, self._game, printed.sheets)

    def _mission(self) -> Mission | None:
        return self._campaign.find(Mission, self.job().mission)
