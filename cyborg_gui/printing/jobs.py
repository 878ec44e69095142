"""Every document that can be printed, put together from a game's own pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct

from cyborg_gui.core.blocks import Block, Heading, Paragraph, Picture, Table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, sort_key
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.exchange.bundle import for_players
from cyborg_gui.exchange.json_file import write_json
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import DOCUMENTS, Job, Printed, Work
from cyborg_gui.printing.cards import FoeCard, print_cards
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.flow import draw_table, pour, table_height
from cyborg_gui.reports import report
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier
from cyborg_gui.story.records import Mission, MissionPart

Steps = Iterator[None]


class GamePages(Struct, frozen=True):
    """What only a game can put on paper."""

    footer: str
    """Not yet translated."""
    sheet: Callable[[Document, Campaign, str | None], None]
    """Of a character, or a blank one."""
    foe_card: Callable[[Any, Any], FoeCard]
    """From the book and a foe."""
    encounter: Callable[[Campaign, str], list[Table]]
    """A fight as it stands, and then what is needed to play on."""
    rules_aid: Callable[[Campaign], list[Table]]


class PrintRun:
    """One job. Each document is a method that yields as it goes."""

    def __init__(self, pages: GamePages, game: AnyGame, campaign: Campaign, job: Job) -> None:
        self._pages, self._game, self._campaign, self._job = pages, game, campaign, job
        footer = dotted(_(pages.footer), game.words.credit and _(game.words.credit))
        self._page = Document(job.paper, _(DOCUMENTS.get(job.document) or game.title), footer)
        self._carried: list[str] = []

    def run(self) -> Work:
        parts: list[Steps] = getattr(self, self._job.document)()
        for done, part in enumerate(parts):
            for _step in part:
                yield done / len(parts)
        printed = self._page.finish()
        if not self._carried:
            return printed
        from cyborg_gui.exchange.pdf_file import attach

        yield 1
        data = write_json(self._game, for_players(self._campaign, self._game, self._carried))
        return Printed(attach(printed.content, data), printed.missing, tuple(self._carried))

    @property
    def _mission(self) -> Mission:
        return self._campaign.get(Mission, self._job.mission)

    def _text(self, title: str, blocks: Iterable[Block], bookmark: str = "") -> Steps:
        self._page.begin(title, bookmark or title)
        yield from pour(self._page, blocks)

    def _sheet(self, id_: str | None) -> Steps:
        self._pages.sheet(self._page, self._campaign, id_)
        self._carried += [id_] if id_ else []
        yield

    def sheets(self) -> list[Steps]:
        return [self._sheet(id_) for id_ in self._job.characters]

    def blank(self) -> list[Steps]:
        return [self._sheet(None)]

    def _cards(self, mission: str) -> list[FoeCard]:
        """One for each kind of foe in a mission, or in the bestiary.

        For one that has left the bestiary, from its first copy.
        """
        campaign, game, kind = self._campaign, self._game, self._game.rules.bestiary.kind
        foes = {} if mission else {foe.id: foe for foe in campaign.all(kind)}
        for fight in game.rules.fights.of_mission(campaign, mission) if mission else ():
            for foe in game.rules.fights.load(campaign, fight.id).figures.values():
                if isinstance(foe, BaseOpponent):
                    foes.setdefault(foe.source, campaign.find(kind, foe.source) or foe)
        book, by_name = (
            game.rules.material.book_of(campaign),
            sorted(foes.values(), key=lambda foe: sort_key(local(foe.name))),
        )
        return [self._pages.foe_card(book, foe) for foe in by_name]

    def foe_cards(self) -> list[Steps]:
        cards = self._cards(self._job.mission)
        nothing: list[Block] = [Heading(_("Foe cards"), 1), Paragraph(_("No foe here"))]
        return [
            print_cards(self._page, cards, _("Foe cards"))
            if cards
            else self._text(_("Foe cards"), nothing)
        ]

    def _panels(self, title: str, tables: Sequence[Table], landscape: bool) -> Steps:
        page = self._page
        page.begin(title, title, landscape)
        yield from pour(
            page, [Heading(title, 1)] * (not landscape) + [t for t in tables if t.wide], 8.6
        )
        page.split(3 if landscape else 2)
        yield from pour(
            page, [table for table in tables if not table.wide], 8.2 if landscape else 9
        )

    def screen(self) -> list[Steps]:
        return [
            self._panels(_("GM screen"), self._game.wording.tables(self._campaign), landscape=True)
        ]

    def rules_aid(self) -> list[Steps]:
        return [
            self._panels(_("Rules aid"), self._pages.rules_aid(self._campaign), landscape=False)
        ]

    def _encounter(self, id_: str, name: str) -> Steps:
        """In smaller print if that keeps it on one page."""
        page, tables = self._page, self._pages.encounter(self._campaign, id_)
        page.begin(name, name)
        yield from pour(page, [Heading(name, 1)])
        room = page.bottom - page.y
        fitting = (
            s
            for s in (8.5, 7.5, 6.5, 5.6)
            if sum(table_height(t, s, page.width) for t in tables) < room
        )
        size = next(fitting, 7.5)
        for table in tables:
            draw_table(page, table, size)

    def fight(self) -> list[Steps]:
        everywhere = (
            e
            for m in reversed(self._campaign.all(Mission))
            for e in self._game.encounters(self._campaign, m.id)
        )
        running = self._campaign.info.fight
        return [
            self._encounter(
                running, next((e.name for e in everywhere if e.id == running), _("Fight"))
            )
        ]

    def _report(self, mission: Mission) -> Steps:
        return self._text(
            local(mission.title),
            report.mission_report(self._campaign, self._game, mission, self._job.for_players),
        )

    def report(self) -> list[Steps]:
        return [self._report(self._mission)]

    def chronicle(self) -> list[Steps]:
        campaign, players = self._campaign, self._job.for_players
        opening = self._text(
            local(campaign.info.name), report.chronicle_opening(campaign, self._game, players)
        )
        return [opening, *map(self._report, report.played_missions(campaign, players))]

    def campaign(self) -> list[Steps]:
        told = self._campaign.all(Mission) or not self._job.characters
        return [*self.sheets(), *(self.chronicle() if told else ())]

    def _handout(self, handout: MissionPart) -> Steps:
        picture = self._campaign.pictures.get(handout.picture)
        blocks: list[Block] = [
            Heading(local(handout.title), 1),
            *([Picture(picture)] if picture else []),
        ]
        return self._text(local(handout.title), [*blocks, Paragraph(local(handout.text), "large")])

    def _preparation(self, mission: Mission, encounters: dict[str, str]) -> Iterator[Block]:
        groups = {
            _("Scenes"): dossier.parts_of(mission, "scene"),
            _("People and places"): dossier.parts_of(mission, "person", "place"),
            _("Clues"): dossier.parts_of(mission, "clue"),
            _("Handouts"): [
                part for part in dossier.parts_of(mission, "handout") if local(part.secrets)
            ],
        }
        for title, parts in groups.items():
            yield from [Heading(title)] * bool(parts)
            for number, part in enumerate(parts, 1):
                mark = {"scene": f"{number}. ", "clue": "✔ " if part.done else "☐ "}.get(
                    part.kind, ""
                )
                yield (
                    Paragraph(mark + local(part.title), "strong item")
                    if part.kind == "clue"
                    else Heading(mark + local(part.title), 3)
                )
                yield from report.text_and_secrets(part.text, part.secrets, for_players=False)
                yield from (
                    Paragraph(encounters[id_], "strong item")
                    for id_ in part.encounters
                    if id_ in encounters
                )

    def pack(self) -> list[Steps]:
        """The players' edition has the briefing, the sheets, the handouts and the rules aid."""
        mission, players, campaign = self._mission, self._job.for_players, self._campaign
        serving = [c for c in self._game.characters(campaign) if c.active]
        squad = [c for c in serving if c.id in mission.squad] or serving
        briefing = report.briefing(campaign, self._game, mission, players)
        parts = [self._text(local(mission.title), briefing, _("Briefing"))]
        shared = [
            *(self._sheet(c.id) for c in squad),
            *map(self._handout, dossier.parts_of(mission, "handout")),
        ]
        if players:
            return [*parts, *shared, *self.rules_aid()]
        encounters = {each.id: each.name for each in self._game.encounters(campaign, mission.id)}
        parts.append(self._scenes(mission, encounters))
        parts += [self._encounter(id_, name) for id_, name in encounters.items()]
        if cards := self._cards(mission.id):
            parts.append(print_cards(self._page, cards, _("Foe cards")))
        return [*parts, *shared, *self.screen()]

    def _scenes(self, mission: Mission, encounters: dict[str, str]) -> Steps:
        if blocks := list(self._preparation(mission, encounters)):
            self._page.need(120)
            self._page.bookmark(_("Scenes"))
            yield from pour(self._page, blocks)
