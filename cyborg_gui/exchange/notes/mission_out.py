"""One mission, with all that it uses, as a single Markdown file."""

from base64 import b64encode
from collections.abc import Iterable, Iterator

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.events import Event
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import Person
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.notes.carried import as_comment, page_key
from cyborg_gui.exchange.notes.for_obsidian import (
    ObsidianTexts,
    fit_for_a_link,
    title_shown,
    unique,
)
from cyborg_gui.exchange.notes.front_matter import front_matter_of
from cyborg_gui.exchange.notes.outline import A_LIST, marked_heading
from cyborg_gui.exchange.notes.page import Page, told_from_our_marks, written
from cyborg_gui.exchange.notes.source import OUR_KEY, joined, one_line
from cyborg_gui.exchange.notes.tables_out import rows_in_markdown
from cyborg_gui.exchange.notes.vocabulary import PLURALS
from cyborg_gui.play.event_words import EventWords, Holder
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.deadlines import moment_of_the_story
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry


def write_mission(campaign: Campaign, game: AnyGame, bundle: Bundle) -> bytes:
    return (joined(_MissionFile(campaign, game, bundle).paragraphs()) + "\n").encode()


class _MissionFile:
    def __init__(self, campaign: Campaign, game: AnyGame, bundle: Bundle) -> None:
        self._campaign = campaign
        self._game = game
        self._bundle = bundle
        (self._mission,) = (record for record in bundle.records if isinstance(record, Mission))
        self._entries = [record for record in bundle.records if isinstance(record, NotebookEntry)]
        self._fights = {each.id: each for each in bundle.records if isinstance(each, BaseFight)}
        self._figures = {each.id: each for each in bundle.records if isinstance(each, Person)}
        self._parts = {p.id: Target(p.kind, p.id, self._mission.id) for p in self._mission.parts}
        names = {self._parts[part.id]: part.title for part in self._mission.parts}
        names |= {Target("entry", entry.id): entry.name for entry in self._entries}
        self._tables = [record for record in bundle.records if isinstance(record, RandomTable)]
        names |= {Target("table", table.id): table.name for table in self._tables}
        # Obsidian links to the first heading of a name, so none is given twice.
        titles = unique(map(title_shown, [self._mission.title, *names.values()]))
        self._titles = dict(zip(names, titles[1:], strict=True))
        addresses = {target: f"#{fit_for_a_link(title)}" for target, title in self._titles.items()}
        self._texts = ObsidianTexts(campaign, game, addresses, lambda id_: id_, self._mission.id)
        self._pages: dict[str, Page] = {}

    def paragraphs(self) -> Iterator[str]:
        mission = self._mission
        yield front_matter_of({OUR_KEY: "mission"})
        yield self._section(1, "mission", mission.id, self._first_page(), _("Briefing"))
        for part in mission.parts:
            if part.kind == "scene":
                yield self._section(2, "scene", part.id, self._part_page(part), _("To read aloud"))
        players = _("What the players may know")
        for kind, plural in PLURALS.items():
            pages = [(p.id, self._part_page(p)) for p in mission.parts if p.kind == kind]
            pages += [(e.id, self._entry_page(e)) for e in self._entries if e.kind == kind]
            if pages:
                yield marked_heading(2, _(plural), kind, A_LIST)
            yield from (self._section(3, kind, id_, page, players) for id_, page in pages)
        if self._tables:
            yield marked_heading(2, _("Random tables"), "table", A_LIST)
        for table in self._tables:
            yield self._section(3, "table", table.id, self._table_page(table), "")
        for id_, picture in self._bundle.pictures.items():
            yield f"[{id_}]: data:image/jpeg;base64,{b64encode(picture).decode()}"
        yield as_comment(self._texts.carried(self._bundle, self._pages))

    def _section(self, level: int, kind: str, id_: str, page: Page, players_title: str) -> str:
        self._pages[page_key(kind, id_)] = page
        return joined([marked_heading(level, page.title, kind, id_), written(page, players_title)])

    def _first_page(self) -> Page:
        mission = self._mission
        in_scenes = {id_ for part in mission.parts for id_ in part.encounters}
        fights = self._fight_lines(id_ for id_ in self._fights if id_ not in in_scenes)
        anywhere = (event for event in mission.events if event.scene not in self._parts)
        return Page(
            title_shown(mission.title),
            players=self._texts.shown(mission.briefing),
            outcome=self._texts.shown(mission.outcome),
            secrets=self._texts.shown(mission.secrets, top_level=3),
            uses=_listed([*self._clock_lines(), *self._event_lines(mission, anywhere), *fights]),
        )

    def _table_page(self, table: RandomTable) -> Page:
        itself = Target("table", table.id)
        notes = self._texts.shown(table.notes, itself, top_level=4)
        rows = self._texts.shown(rows_in_markdown(table))
        return Page(self._titles[itself], secrets=joined([notes, rows]))

    def _clock_lines(self) -> Iterator[str]:
        for clock in (record for record in self._bundle.records if isinstance(record, Clock)):
            state = "●" * clock.filled + "○" * (clock.segments - clock.filled)
            if clock.deadline:
                state = moment_of_the_story(clock.deadline)
            words = dotted(f"**{title_shown(clock.name)}**", state, one_line(local(clock.stakes)))
            yield f"- {labelled(_('Clock'), words)}"

    def _event_lines(self, holder: Holder, events: Iterable[Event]) -> Iterator[str]:
        words = EventWords(self._campaign, self._game, holder)
        for event in events:
            yield f"- [{'x' if event.fired else ' '}] {words.event(event)}"

    def _part_page(self, part: MissionPart) -> Page:
        itself = self._parts[part.id]
        return Page(
            self._titles[itself],
            self._texts.picture(part.picture),
            self._texts.shown(part.text, itself),
            secrets=self._texts.shown(part.secrets, itself, 3 if part.kind == "scene" else 4),
            uses=_listed(self._used_by(part)),
        )

    def _entry_page(self, entry: NotebookEntry) -> Page:
        page = self._texts.page_of(entry, top_level=4)
        page.title = self._titles[Target("entry", entry.id)]
        lines = []
        for label, secret in ((_("Aliases"), False), (_("Secret aliases"), True)):
            if names := [name for name, is_secret in page.aliases if is_secret == secret]:
                lines.append(f"- {labelled(label, ', '.join(names))}")
        page.uses = _listed([*lines, f"- {page.uses}"] if page.uses else lines)
        return page

    def _used_by(self, scene: MissionPart) -> Iterator[str]:
        targets = [Target("entry", id_) for id_ in scene.entries]
        targets += [self._parts[id_] for id_ in scene.holds if id_ in self._parts]
        if links := list(filter(None, map(self._texts.link_to, targets))):
            yield f"- {labelled(_('In this scene'), ', '.join(links))}"
        events = (event for event in self._mission.events if event.scene == scene.id)
        yield from self._event_lines(self._mission, events)
        yield from self._fight_lines(scene.encounters)
        for lead in scene.leads:
            if lead.scene in self._parts:
                way = dotted(
                    self._texts.link_to(self._parts[lead.scene]), self._texts.shown(lead.when)
                )
                yield f"- {labelled(_('Leads to'), one_line(way))}"

    def _fight_lines(self, ids: Iterable[str]) -> Iterator[str]:
        for fight in filter(None, map(self._fights.get, ids)):
            yield f"- {labelled(_('Fight'), title_shown(fight.name))}"
            for figure in filter(None, (self._figures.get(place.id) for place in fight.places)):
                figures = one_line(self._game.wording.describe(figure))
                yield f"    - {dotted(f'**{title_shown(figure.name)}**', figures)}"
            yield from (f"    {line}" for line in self._event_lines(fight, fight.events))


def _listed(lines: Iterable[str]) -> str:
    return "\n".join(map(told_from_our_marks, lines))
