"""What the campaign already has that a new mission could take up."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from cyborg_gui.core.language import local
from cyborg_gui.core.markdown.links import Target, WikiLink
from cyborg_gui.core.markdown.model import runs_in
from cyborg_gui.core.text import Gender, every_form, fold
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.names import names_of
from cyborg_gui.play.people import figure_of, glance_at, last_fight
from cyborg_gui.play.person_lists import likely_gender
from cyborg_gui.scenarios.outlines.records import CLUES, Faction, Outline, Role, Thread
from cyborg_gui.scenarios.ready import ready_missions
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import clocks_of, is_full
from cyborg_gui.story.dossier import find_part, open_clues, parts_of
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry

_SEVERAL = re.compile(r"^(?:les|des) | (?:et|and|&) |^the \w+s$")
"""A name that would need a verb in the plural."""
_SAID_TO_BE_DEAD = re.compile(
    r"†|\b(?:(?:est|is|was|a été|retrouvée?|found) (?:morte?|dead|tuée?|killed|murdered)"
    r"|décédée?|défunte?|assassinée?|deceased|died|the late)\b|(?:^|[.(] ?)(?:morte?|dead|tuée?)\b",
    re.IGNORECASE | re.MULTILINE,
)
_WOMAN = re.compile(r"(?:la|mme|madame|mlle|mademoiselle|dame|lady|mrs|ms|miss|soeur|mere)\b")
_NAME_WORD = re.compile(r"\w{4,}")


def gives_away(thread: Thread, enemy: Role) -> bool:
    """Whether it is a clue that names the enemy, even by a part of their name."""
    if thread.kind != "clue":
        return False
    said = fold(" ".join([*every_form(thread.name), *every_form(thread.text)]))
    names = map(fold, every_form(enemy.name))
    words = (word for name in names for word in (name, *_NAME_WORD.findall(name)))
    return any(re.search(rf"\b{re.escape(word)}\b", said) for word in words)


class LooseEnds:
    """Each list leaves out what another draft that is still to be played has taken."""

    def __init__(self, campaign: Campaign, game: AnyGame, others: Sequence[Outline]) -> None:
        self._campaign = campaign
        self._game = game
        missions = campaign.all(Mission)
        self._over = [each for each in missions if each.status in ("accomplished", "failed")]
        over = {mission.id for mission in self._over}
        self._unclosed = {mission.id for mission in missions} - over
        waiting = [outline for outline in others if outline.id not in over]
        self._taken = {role.entry for outline in waiting for role in outline.roles.values()}
        self._taken.update(thread.id for outline in waiting for thread in outline.threads)
        self._villains = {outline.roles["enemy"].entry for outline in others}
        self._others = others
        self._lairs = {outline.roles["lair"].entry for outline in others}
        self._fights_against: dict[str, list[BaseFight]] = {}
        for fight in campaign.all(game.rules.fights.kind):
            for place in fight.places:
                if place.side != fight.sides[0].id:
                    self._fights_against.setdefault(place.id, []).append(fight)

    def patrons(self) -> list[NotebookEntry]:
        """The living whom the players have met, and who are not meant to fight them."""
        return [
            entry
            for entry in self._living()
            if entry.met and not self._is_hostile(entry) and self._has_no_dead_link(entry)
        ]

    def enemies(self) -> list[NotebookEntry]:
        """Those who came out alive of their fights in closed missions, and are due in no other."""
        return [
            entry
            for entry in self._living()
            if {fight.status for fight in self._fights_against.get(entry.figure, ())} == {"ended"}
            and self._unclosed.isdisjoint(f.mission for f in self._fights_against[entry.figure])
            and self._pulled_through(entry)
            and self._has_no_dead_link(entry)
        ]

    def places(self) -> list[NotebookEntry]:
        places = (e for e in self._free() if e.kind == "place" and e.id not in self._lairs)
        return [entry for entry in places if entry.met and self._has_no_dead_link(entry)]

    def threads(self, band: str, enemy: Role) -> list[Thread]:
        """``band`` is the id of the foe that the party will fight."""
        found = [
            *(clue for clue in self._lost_clues() if not gives_away(clue, enemy)),
            *(Thread("failure", m.id, m.title) for m in self._over if m.status == "failed"),
            *(
                Thread("clock", clock.id, clock.name)
                for clock in clocks_of(self._campaign, "")
                if not (clock.deadline or is_full(self._campaign, clock))
            ),
            *self._runaways(band),
        ]
        return [thread for thread in found if thread.id not in self._taken and thread.name]

    def _lost_clues(self) -> Iterator[Thread]:
        """Not those that the party has learnt since, nor those that another mission offers."""
        missions = self._campaign.all(Mission)
        titles = {
            fold(form)
            for mission in missions
            for clue in parts_of(mission, "clue")
            if clue.done or mission not in self._over
            for form in every_form(clue.title)
        }
        for mission in self._over:
            for clue in open_clues(mission):
                forms = set(map(fold, every_form(clue.title)))
                if titles.isdisjoint(forms) and not self._is_plain_by_now(mission, clue):
                    titles |= forms
                    yield Thread("clue", clue.id, clue.title, clue.text, mission.title)

    def _is_plain_by_now(self, mission: Mission, clue: MissionPart) -> bool:
        """A draft's last scene shows what was afoot. Who and where matter to that draft alone."""
        ids = next((each.ids for each in self._others if each.id == mission.id), None)
        if ids is None or clue.id not in (ids[key] for key in CLUES):
            return False
        finale = find_part(mission, ids["finale"])
        is_shown = mission.status == "accomplished" or bool(finale and finale.done)
        return is_shown or clue.id != ids["what"]

    def faction_of(self, enemy: NotebookEntry) -> Faction | None:
        """The one that they led in an earlier draft."""
        led = (each.faction for each in self._others if each.roles["enemy"].entry == enemy.id)
        return next(led, None)

    def role_of(self, entry: NotebookEntry) -> Role:
        gender = self._gender(entry)
        escaped = self._was_beaten(entry)
        return Role(entry.id, entry.name, True, gender, figure=entry.figure, escaped=escaped)

    def _was_beaten(self, entry: NotebookEntry) -> bool:
        """Whether they surrendered in their last fight, or were left down."""
        figure = figure_of(self._campaign, self._game, entry)
        fight = figure and last_fight(self._campaign, self._game, figure)
        if not fight or entry.figure not in self._fights_against:
            return False
        arena = self._game.rules.fights.load(self._campaign, fight.id)
        return arena.places[entry.figure].exit == "surrendered" or not arena.can_act(entry.figure)

    @cached_property
    def _needed_by_ready_missions(self) -> set[str]:
        """The ids of the entries of those that are still to be added, or played to their end."""
        missions = (r.copy_in(self._campaign) or r.mission for r in ready_missions(self._game))
        return {id_ for each in missions if each not in self._over for id_ in each.entries}

    def _gender(self, entry: NotebookEntry) -> Gender:
        figure = figure_of(self._campaign, self._game, entry)
        if any(_WOMAN.match(fold(form)) for form in every_form(entry.name)):
            return "feminine"
        return likely_gender(self._campaign, self._game, entry) or (figure.gender if figure else "")

    def _runaways(self, band: str) -> Iterator[Thread]:
        kind = self._game.rules.fights.arena_kind.OPPONENT
        for id_, fights in self._fights_against.items():
            fight = fights[-1]
            if any(place.id == id_ and place.exit == "fled" for place in fight.places):
                foe = self._campaign.find(kind, id_)
                if foe and foe.source == band and not foe.unique:
                    yield Thread("runaway", fight.id, fight.name)

    def _free(self) -> list[NotebookEntry]:
        return [each for each in self._campaign.all(NotebookEntry) if each.id not in self._taken]

    def _living(self) -> Iterator[NotebookEntry]:
        """Figures tell whether someone is dead. Without them, the GM's words may."""
        for entry in self._free():
            if entry.kind != "person" or not (entry.met or entry.figure):
                continue
            if self._needed_by_ready_missions.intersection((entry.id, *entry.merged)):
                continue
            if any(_SEVERAL.search(fold(form)) for form in every_form(entry.name)):
                continue
            figure = figure_of(self._campaign, self._game, entry)
            if figure and glance_at(self._campaign, self._game, figure).is_dead:
                continue
            texts = entry.name, entry.text, entry.secrets, *(each.text for each in entry.revealed)
            forms = (form for text in texts for form in every_form(text))
            if not any(map(_SAID_TO_BE_DEAD.search, forms)):
                yield entry

    def _pulled_through(self, enemy: NotebookEntry) -> bool:
        """One who was left lying, and whom nobody tended, is as good as dead."""
        fight = self._fights_against[enemy.figure][-1]
        arena = self._game.rules.fights.load(self._campaign, fight.id)
        id_ = enemy.figure
        return id_ in arena.places and (arena.can_act(id_) or arena.is_stabilised(id_))

    def _is_hostile(self, entry: NotebookEntry) -> bool:
        figure = figure_of(self._campaign, self._game, entry)
        is_disguised = figure is not None and figure.passes_for_human
        return is_disguised or entry.figure in self._fights_against or entry.id in self._villains

    def _has_no_dead_link(self, entry: NotebookEntry) -> bool:
        """Or the new mission would be born with a warning."""
        names = names_of(self._campaign, self._game)
        texts = (text for text in (entry.text, entry.secrets) if "[[" in local(text))
        blocks = [b for text in texts for b in names.linked(text, "", Target("entry", entry.id))]
        return not any(isinstance(run.link, WikiLink) for run in runs_in(blocks))
