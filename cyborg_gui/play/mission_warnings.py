"""What may go wrong in a mission, as it is prepared."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.links import CheckButton, Link, Target, WikiLink
from cyborg_gui.core.markdown.model import TextBlock, plain_text, runs_in, words_of
from cyborg_gui.core.text import Text, every_form, fold
from cyborg_gui.play.checks import ability_name
from cyborg_gui.play.event_states import Situation
from cyborg_gui.play.event_words import EventWords, Holder
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.game_checks import keys_of
from cyborg_gui.play.name_index import spelling_of
from cyborg_gui.play.names import names_of
from cyborg_gui.play.opening import people_fielded
from cyborg_gui.play.people import figure_of, glance_at, state_in_words, true_nature
from cyborg_gui.play.scene_contents import SceneContents, contents_of, entries_in, leads_from
from cyborg_gui.play.writings import named_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.dossier import open_clues
from cyborg_gui.story.notebook import entries_with
from cyborg_gui.story.records import Mission, NotebookEntry

Problem: TypeAlias = Literal[
    "secret_told",
    "lost_clue",
    "no_way_in",
    "dead_link",
    "untrained",
    "lone_clue",
    "lost_subject",
    "dead_person",
    "wounded_person",
]
_Links: TypeAlias = dict[Target, list[Link]]
"""Those of each text of the mission, by where it stands."""
_OR = re.compile(r",? (or|ou) ")


class MissionWarning(Struct, frozen=True):
    problem: Problem
    where: Target
    """The place at fault."""
    subject: str = ""
    """A dead link's name, the skill that nobody has, a secret name, an event or a state."""


def warnings_of(campaign: Campaign, game: AnyGame, mission: Mission) -> list[MissionWarning]:
    """The gravest first. What has been played or found can no longer go wrong."""
    if mission.status in ("accomplished", "failed"):
        return []
    scenes = [part for part in mission.parts if part.kind == "scene"]
    contents = [contents_of(campaign, game, mission, scene) for scene in scenes]
    links = _links_of(campaign, game, mission)
    scarce_clues = list(_scarce_clues(mission, contents))
    entries = entries_with(campaign, entries_in(campaign, game, mission))
    return [
        *_secrets_told(campaign, game, mission, entries),
        *(each for each in scarce_clues if each.problem == "lost_clue"),
        *_scenes_with_no_way_in(mission, contents, links),
        *_events_with_no_subject(campaign, game, mission),
        *_people_unfit(campaign, game, mission),
        *_dead_links(links),
        *_dead_links_in_pages(campaign, game, mission, entries),
        *_untrained_skills(campaign, game, mission),
        *(each for each in scarce_clues if each.problem == "lone_clue"),
    ]


def _links_of(campaign: Campaign, game: AnyGame, mission: Mission) -> _Links:
    names = names_of(campaign, game)
    links: _Links = {}
    for named in named_in(mission):
        blocks = (b for text in named.texts for b in names.linked(text, mission.id, named.target))
        links[named.target] = _links_in(blocks)
    return links


def _links_in(blocks: Iterable[TextBlock]) -> list[Link]:
    return list(dict.fromkeys(run.link for run in runs_in(blocks) if run.link))


def _scarce_clues(mission: Mission, contents: list[SceneContents]) -> Iterator[MissionWarning]:
    """A clue needs a second scene only in a mission that has one."""
    scenes_holding = Counter(clue.id for scene in contents for clue in scene.clues)
    for clue in mission.parts:
        if clue.kind != "clue" or clue.done or not contents:
            continue
        where = Target("clue", clue.id, mission.id)
        if not scenes_holding[clue.id]:
            yield MissionWarning("lost_clue", where)
        elif scenes_holding[clue.id] == 1 and len(contents) > 1:
            yield MissionWarning("lone_clue", where)


def _scenes_with_no_way_in(
    mission: Mission, contents: list[SceneContents], links: _Links
) -> Iterator[MissionWarning]:
    """A clue or a handout that names one leads there too."""
    scenes = [part for part in mission.parts if part.kind == "scene"]
    reached = {
        lead.scene
        for scene, held in zip(scenes, contents, strict=True)
        for lead in leads_from(mission, scene, held)
        if lead.scene != scene.id
    }
    given = [
        link for at, found in links.items() if at.kind in ("clue", "handout") for link in found
    ]
    for scene in scenes[1:]:
        where = Target("scene", scene.id, mission.id)
        if not (scene.done or scene.id in reached or where in given):
            yield MissionWarning("no_way_in", where)


def _events_with_no_subject(
    campaign: Campaign, game: AnyGame, mission: Mission
) -> Iterator[MissionWarning]:
    fights = game.rules.fights
    holders: list[Holder] = [mission]
    holders += (f for f in fights.of_mission(campaign, mission.id) if f.status != "ended")
    for holder in holders:
        if not (events := [event for event in holder.events if not event.fired]):
            continue
        arena = None if holder is mission else fights.load(campaign, holder.id)
        situation = Situation(campaign, fights, mission.id, arena)
        where = Target("mission" if holder is mission else "fight", holder.id)
        words = EventWords(campaign, game, holder)
        for event in filter(situation.lost_in, events):
            yield MissionWarning("lost_subject", where, words.event(event))


def _people_unfit(campaign: Campaign, game: AnyGame, mission: Mission) -> Iterator[MissionWarning]:
    will_recover = mission.supplied and mission.status == "planned"
    for entry, figure in people_fielded(campaign, game, mission):
        where = Target("entry", entry.id)
        glance = glance_at(campaign, game, figure)
        if glance.is_dead:
            yield MissionWarning("dead_person", where, state_in_words(campaign, game, entry))
        elif glance.vigour < 1 and figure.healed() != figure and not will_recover:
            yield MissionWarning("wounded_person", where, glance.health)


def _dead_links(links: _Links) -> Iterator[MissionWarning]:
    for where, found in links.items():
        for link in found:
            if isinstance(link, WikiLink):
                yield MissionWarning("dead_link", where, link.name)


def _dead_links_in_pages(
    campaign: Campaign, game: AnyGame, mission: Mission, entries: list[NotebookEntry]
) -> Iterator[MissionWarning]:
    names = names_of(campaign, game)
    for page in (named for entry in entries for named in named_in(entry)):
        texts = (text for text in page.texts if "[[" in local(text))  # Most need no parsing.
        blocks = (block for text in texts for block in names.linked(text, mission.id, page.target))
        yield from _dead_links({page.target: _links_in(blocks)})


def _secrets_told(
    campaign: Campaign, game: AnyGame, mission: Mission, entries: list[NotebookEntry]
) -> Iterator[MissionWarning]:
    """In what is still to be read aloud or handed out."""
    names = names_of(campaign, game)
    masked = [_masked_nature(campaign, game, entry) for entry in entries]
    for part in mission.parts:
        if part.kind == "clue" or (part.done and part.id != mission.scene):
            continue
        where = Target(part.kind, part.id, mission.id)
        texts = (part.title, part.text) if part.kind == "handout" else (part.text,)
        blocks = [block for text in texts for block in names.linked(text, mission.id, where)]
        told = [
            words
            for link, runs in groupby(runs_in(blocks), lambda run: run.link)
            if isinstance(link, Target)
            and _is_secret(campaign, mission, link, words := words_of(tuple(runs)))
        ]
        read = fold(plain_text(blocks))
        told += [
            name for name in masked if name and re.search(rf"\b{re.escape(fold(name))}\b", read)
        ]
        for words in {spelling_of(each)[1]: each for each in told}.values():
            yield MissionWarning("secret_told", where, words)


def _masked_nature(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> str:
    figure = figure_of(campaign, game, entry)
    return true_nature(campaign, game, entry) if figure and figure.visibility != "revealed" else ""


def _is_secret(campaign: Campaign, mission: Mission, target: Target, words: str) -> bool:
    """Whether these words are a secret alias, or name an unknown note or a clue still to find."""
    secrets: list[Text] = []
    if target.kind == "entry":
        entry = campaign.get(NotebookEntry, target.id)
        secrets = [alias.name for alias in entry.aliases if alias.secret]
        if entry.kind == "note" and not entry.met:
            secrets.append(entry.name)
    elif target.kind == "clue":
        secrets = [clue.title for clue in open_clues(mission) if clue.id == target.id]
    spellings = (spelling_of(form)[1] for secret in secrets for form in every_form(secret))
    return spelling_of(words)[1] in spellings


def _untrained_skills(
    campaign: Campaign, game: AnyGame, mission: Mission
) -> Iterator[MissionWarning]:
    """Each once, where it is first tested. With no party yet, there is nothing to say."""
    rules = game.rules
    book = rules.material.book_of(campaign)
    party = rules.roster.squad_of(campaign, mission.id)
    over = {part.id for part in mission.parts if part.done and part.id != mission.scene}
    names = names_of(campaign, game)

    def is_known(check: CheckButton) -> bool:
        return any(rules.checks.is_trained(book, each, keys_of(check)) for each in party)

    told = set()
    for named in named_in(mission) if party else ():
        where = named.target
        texts = named.texts if where.id not in over else ()
        blocks = (block for text in texts for block in names.linked(text, mission.id, where))
        for choice in _choices_of_test(blocks):
            if choice[0].ability not in told and not any(map(is_known, choice)):
                told.add(choice[0].ability)
                yield MissionWarning("untrained", where, ability_name(campaign, game, choice[0]))


def _choices_of_test(blocks: Iterable[TextBlock]) -> list[list[CheckButton]]:
    """Tests with only an “or” between them are one choice, of which any will do."""
    choices: list[list[CheckButton]] = []
    before: Link | None = None
    after_or = False
    for link, runs in groupby(runs_in(blocks), lambda run: run.link):
        if isinstance(link, CheckButton) and after_or:
            choices[-1].append(link)
        elif isinstance(link, CheckButton):
            choices.append([link])
        after_or = isinstance(before, CheckButton) and bool(_OR.fullmatch(words_of(tuple(runs))))
        before = link
    return choices
