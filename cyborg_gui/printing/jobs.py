"""Every document that can be printed, put together from a game's own pages."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, TypeAlias, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.blocks import Block, Heading, Paragraph, Picture, Table, Writing, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.for_players import for_players
from cyborg_gui.core.text import capitalised, dotted, sort_key
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.engine.people import BaseCharacter, Person
from cyborg_gui.exchange.bundle import carried_by_sheets
from cyborg_gui.exchange.json_file import write_json
from cyborg_gui.play.event_words import EventWords
from cyborg_gui.play.game import AnyGame, Rules
from cyborg_gui.play.mission_uses import MissionUses
from cyborg_gui.play.names import names_of
from cyborg_gui.play.people import figure_of
from cyborg_gui.play.print_job import DOCUMENTS, Job, Work
from cyborg_gui.printing.cards import FoeCard, print_cards
from cyborg_gui.printing.document import Document
from cyborg_gui.printing.flow import pour, pour_to_the_end
from cyborg_gui.printing.pages import A, B, C, F, GamePages
from cyborg_gui.printing.preparation import entries_used, preparation
from cyborg_gui.printing.prepared_events import draw_clocks, draw_random_tables, events_table
from cyborg_gui.printing.shown_links import with_links_shown
from cyborg_gui.printing.tables import draw_panels, draw_table, table_height
from cyborg_gui.reports import report
from cyborg_gui.reports.audience import Players, audience_of
from cyborg_gui.reports.players_view import players_view
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier
from cyborg_gui.story.event_references import ids_in_events
from cyborg_gui.story.records import Mission, MissionPart

X = TypeVar("X", bound=Person)

Steps: TypeAlias = Iterator[None]
"""One part of a document being drawn. It yields often, so that it can be watched and stopped."""

_FIGHT_TYPE_SIZES = (8.5, 7.5, 6.5, 5.6)


class PrintRun(Generic[B, X, C, F, A]):
    """The making of one document. ``rules`` are those of ``game``, with their true types."""

    def __init__(
        self,
        pages: GamePages[B, C, F, A],
        rules: Rules[B, X, C, F, A],
        game: AnyGame,
        campaign: Campaign,
        job: Job,
    ) -> None:
        self._pages = pages
        self._rules = rules
        self._game = game
        self._campaign = campaign
        self._job = job
        self._book = rules.material.book_of(campaign)
        self._audience = audience_of(campaign, game, job.for_players)
        footer = dotted(_(pages.footer), game.words.credit and _(game.words.credit))
        self._page = Document(
            job.paper, _(DOCUMENTS.get(job.document) or game.title), footer, campaign.pictures.get
        )
        self._on_sheets: list[BaseCharacter] = []

    def run(self) -> Work:
        documents: Mapping[str, Callable[[], list[Steps]]] = {
            "sheets": self._sheets,
            "pack": self._pack,
            "fight": self._running_fight,
            "foe_cards": self._foe_cards,
            "screen": self._tables,
            "rules_aid": self._rules_aid,
            "blank": lambda: [self._sheet(self._pages.blank_character(self._book))],
            "report": lambda: [self._report(self._mission)],
            "chronicle": self._chronicle,
            "campaign": self._whole_campaign,
        }
        parts = documents[self._job.document]()
        for done, part in enumerate(parts):
            for _step in part:
                yield done / len(parts)
        printed = self._page.finish()
        if not self._on_sheets:
            return printed
        from cyborg_gui.exchange.pdf_file import attach

        yield 1
        data = write_json(self._game, carried_by_sheets(self._campaign, self._on_sheets))
        ids = tuple(character.id for character in self._on_sheets)
        return replace(printed, content=attach(printed.content, data), sheets=ids)

    @property
    def _mission(self) -> Mission:
        return self._campaign.get(Mission, self._job.mission)

    def _text(self, title: str, blocks: Iterable[Block], bookmark: str = "") -> Steps:
        self._page.begin(title, bookmark or title)
        yield from pour(self._page, blocks)

    def _sheets(self) -> list[Steps]:
        return self._sheets_of(self._job.characters)

    def _sheets_of(self, ids: Iterable[str]) -> list[Steps]:
        characters = [self._campaign.get(self._rules.roster.kind, id_) for id_ in ids]
        return [self._sheet(character) for character in self._audience.among(characters)]

    def _sheet(self, character: C) -> Steps:
        self._page.begin(local(character.name), local(character.name))
        portrait = self._campaign.pictures.get(character.portrait)
        self._pages.sheet(self._page, self._book, character, portrait)
        if character.id:
            self._on_sheets.append(character)
        yield

    def _foe_cards(self) -> list[Steps]:
        if cards := self._cards(self._job.mission):
            return [print_cards(self._page, cards, _("Foe cards"))]
        nothing: list[Block] = [Heading(_("Foe cards"), 1), Paragraph(_("No foe here"))]
        return [self._text(_("Foe cards"), nothing)]

    def _cards(self, mission_id: str) -> list[FoeCard]:
        """With no mission, of the whole bestiary. The players get a name, and room for notes."""
        if isinstance(self._audience, Players):
            names = {local(foe.name) for foe in self._audience.foes_seen(mission_id)}
            cards = [FoeCard(name) for name in names]
        else:
            cards = [self._pages.foe_card(self._book, foe) for foe in self._foes(mission_id)]
        return sorted(cards, key=lambda card: sort_key(card.title))

    def _foes(self, mission_id: str) -> Iterable[F]:
        """Each kind, and each person. A kind that has left the bestiary is known from a copy."""
        kind = self._rules.bestiary.kind
        if not mission_id:
            return self._bestiary()
        foes: dict[str, F] = {}
        for fight in self._rules.fights.of_mission(self._campaign, mission_id):
            for copy in self._rules.fights.load(self._campaign, fight.id).foes().values():
                source = copy.id if copy.unique else copy.source
                if isinstance(copy, kind):
                    foes.setdefault(source, self._campaign.find(kind, source) or copy)
        mission = self._campaign.get(Mission, mission_id)
        holders = [mission, *self._rules.fights.of_mission(self._campaign, mission_id)]
        for id_ in ids_in_events(holders, "foe"):
            if to_come := self._campaign.find(kind, id_):
                foes.setdefault(id_, to_come)
        for entry in entries_used(self._campaign, self._game, mission):
            figure = figure_of(self._campaign, self._game, entry)
            if isinstance(figure, kind):
                foes.setdefault(figure.id, figure)
        return foes.values()

    def _bestiary(self) -> list[F]:
        """Those of the campaign's setting, and any other that has been put in one of its fights."""
        fights = self._rules.fights
        arenas = (fights.load(self._campaign, each.id) for each in self._campaign.all(fights.kind))
        met = {copy.source for arena in arenas for copy in arena.foes().values()}
        foes = self._campaign.all(self._rules.bestiary.kind)
        return [foe for foe in foes if self._book.offers(foe) or foe.id in met]

    def _tables(self) -> list[Steps]:
        """The GM's screen. The players' share of it is the rules aid."""
        if self._job.for_players:
            return self._rules_aid()
        tables = [each for each in self._game.wording.tables(self._campaign) if each.on_paper]
        return [self._panels(_("GM screen"), tables, landscape=True)]

    def _rules_aid(self) -> list[Steps]:
        tables = self._pages.rules_aid(self._campaign)
        return [self._panels(_("Rules aid"), tables, landscape=False)]

    def _panels(self, title: str, tables: Sequence[Table], landscape: bool) -> Steps:
        """The wide tables across the page, then the others down its columns."""
        page = self._page
        page.begin(title, title, landscape)
        if landscape:
            page.running_head()
        heading = [] if landscape else [Heading(title, 1)]
        yield from pour(page, [*heading, *(each for each in tables if each.wide)], 8.6)
        page.split(3 if landscape else 2)
        narrow = [each for each in tables if not each.wide]
        yield from draw_panels(page, narrow, 7.2) if landscape else pour(page, narrow, 9)

    def _running_fight(self) -> list[Steps]:
        if not self._job.for_players:
            return [self._fight(self._campaign.info.fight)]
        view = players_view(self._campaign, self._game)
        camps = {_(self._game.words.party): view.party, _("Foes"): view.foes}
        heads = _("Name"), _("Health"), _("State")
        tables = (
            table(title, heads, ((face.name, face.health, face.troubles) for face in faces))
            for title, faces in camps.items()
        )
        return [self._text(view.title, [Heading(view.title, 1), *tables])]

    def _fight(self, fight_id: str) -> Steps:
        """In smaller type if that keeps it on one page."""
        page = self._page
        arena = self._rules.fights.load(self._campaign, fight_id)
        fight = arena.fight
        round_ = _(self._game.words.round, n=fight.round) if fight.round else ""
        status = "" if fight.status == "prepared" else _(FIGHT_STATUSES[fight.status])
        tables = self._pages.fight(arena, dotted(capitalised(status), round_))
        if fight.events:
            words = EventWords(self._campaign, self._game, fight)
            tables = [*tables, events_table(words, fight.events, _("Events"))]
        if fight.status in ("running", "paused"):
            tables += self._pages.to_play_on(self._book)
        page.begin(local(fight.name), local(fight.name))
        yield from pour(page, [Heading(local(fight.name), 1)])

        def fits(size: float) -> bool:
            return sum(table_height(t, size, page.width) for t in tables) < page.bottom - page.y

        size = next(filter(fits, _FIGHT_TYPE_SIZES), 7.5)
        for each in tables:
            draw_table(page, each, size)

    def _report(self, mission: Mission) -> Steps:
        blocks = report.mission_report(self._audience, mission, self._job.every_blow)
        return self._text(local(mission.title), blocks)

    def _chronicle(self) -> list[Steps]:
        name = local(self._campaign.info.name)
        opening = self._text(name, report.chronicle_opening(self._audience, self._job.every_blow))
        return [opening, *map(self._report, self._audience.missions())]

    def _whole_campaign(self) -> list[Steps]:
        if self._job.characters and not self._campaign.all(Mission):
            return self._sheets()
        return [*self._sheets(), *self._chronicle()]

    def _pack(self) -> list[Steps]:
        """The players' edition has the briefing, the sheets, some handouts and the rules aid."""
        mission = self._mission
        briefing = report.briefing(self._audience, mission, to_play=True)
        if not self._job.for_players:
            briefing = self._with_links_shown(briefing)
        parts = [self._text(local(mission.title), briefing, _("Briefing"))]
        if not self._job.for_players:
            parts += self._for_the_gm(mission)
        serving = [c.id for c in self._game.characters(self._campaign) if c.active]
        parts += self._sheets_of([id_ for id_ in serving if id_ in mission.squad] or serving)
        parts += map(self._handout, self._handouts(mission))
        return [*parts, *self._tables()]

    def _with_links_shown(self, blocks: Iterable[Block]) -> Iterator[Block]:
        return with_links_shown(blocks, names_of(self._campaign, self._game), self._job.mission)

    def _for_the_gm(self, mission: Mission) -> list[Steps]:
        fights = self._rules.fights.of_mission(self._campaign, mission.id)
        parts = [self._scenes(mission), *(self._fight(fight.id) for fight in fights)]
        if cards := self._cards(mission.id):
            parts.append(print_cards(self._page, cards, _("Foe cards")))
        return parts

    def _scenes(self, mission: Mission) -> Steps:
        uses = MissionUses(self._campaign, self._game, mission)
        yield from draw_clocks(self._page, uses.clocks())
        if blocks := list(self._with_links_shown(preparation(self._campaign, self._game, mission))):
            self._page.need(120)
            self._page.bookmark(_("Scenes"))
            yield from pour_to_the_end(self._page, blocks)
        yield from draw_random_tables(self._page, uses.tables())

    def _handouts(self, mission: Mission) -> list[MissionPart]:
        handouts = dossier.parts_of(mission, "handout")
        if (ticked := self._job.handouts) is not None:
            # To tick a handout for their pack is to give it to them.
            handouts = [replace(handout, done=handout.id in ticked) for handout in handouts]
        return self._audience.among(handouts)

    def _handout(self, handout: MissionPart) -> Steps:
        """Even in the GM's pack, this page is for handing over."""
        blocks: list[Block] = [Heading(local(handout.title), 1)]
        if picture := self._campaign.pictures.get(handout.picture):
            blocks.append(Picture(picture))
        blocks.append(Writing(for_players(local(handout.text)), "large"))
        return self._text(local(handout.title), blocks)
