"""The life of a fight in any game: prepared, started, paused, resumed, ended."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Concatenate, Generic, ParamSpec, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.engine import lineup
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fight import FOES, AnyArena, BaseFight
from cyborg_gui.engine.people import BaseCharacter, BaseFoe, BaseOpponent, Person, Visibility
from cyborg_gui.engine.records import Fact, Outcome, Record, edited
from cyborg_gui.play.action import Reader
from cyborg_gui.play.arrivals import newly_met, reserves_for
from cyborg_gui.play.fight_moves import END, JOIN, FightMove, MoveRule, set_fields
from cyborg_gui.play.fight_names import as_fielded, name_after_foes, name_from_scene
from cyborg_gui.play.moves import make_move
from cyborg_gui.play.roster import Roster
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change, Title
from cyborg_gui.store.records import Info, new_id
from cyborg_gui.story.dossier import with_encounter
from cyborg_gui.story.missions import MissionMoved, blank_mission, current_mission, take_up
from cyborg_gui.story.records import Mission, MissionStatus, NotebookEntry
from cyborg_gui.story.renaming import with_old_name

A = TypeVar("A", bound=AnyArena)
X = TypeVar("X", bound=Person)
P = ParamSpec("P")


def is_off_stage(figures: Collection[Person | None]) -> bool:
    """Outside a fight, the players do not see what befalls people of the notebook alone."""
    people = [each for each in figures if isinstance(each, BaseOpponent) and each.unique]
    return bool(people) and len(people) == len(figures)


class Fights(Generic[A, X]):
    """A game's subclass says how one begins and ends, where that is more than a line in the log."""

    def __init__(
        self,
        arena_kind: type[A],
        figure_kind: type[X],
        roster: Roster[BaseCharacter],
        book_of: Callable[[Reader], BaseBook],
        move_kind: type[FightMove],
    ) -> None:
        """``figure_kind`` is the class from which the game's characters and foes both derive."""
        self.arena_kind = arena_kind
        self.kind = arena_kind.FIGHT
        self.roster = roster
        self._figure_kind = figure_kind
        self._book_of = book_of
        self.move_kind = move_kind

    def blank(self, campaign: Campaign, mission: Mission, screen: str, number: int) -> BaseFight:
        """A new fight, for the ``screen`` on which it was asked for."""
        return self.kind(new_id(), in_every_language(lambda: _("Fight {n}", n=number)), mission.id)

    def begin(self, arena: A) -> None:
        arena.set(round=1)
        arena.facts.append(lineup.Began(arena.fight.name))

    def conclude(self, arena: A) -> None:
        lineup.close(arena)

    def of_mission(self, campaign: Reader, mission_id: str) -> list[BaseFight]:
        return [fight for fight in campaign.all(self.kind) if fight.mission == mission_id]

    def find_figure(self, campaign: Reader, id_: str) -> X | None:
        """A character, or a foe in play."""
        found = campaign.find(self.roster.kind, id_) or campaign.find(self.arena_kind.OPPONENT, id_)
        return found if isinstance(found, self._figure_kind) else None

    def figure(self, campaign: Reader, id_: str) -> X:
        """As ``find_figure``, but one who is gone is a ``UserError``."""
        found = self.find_figure(campaign, id_) or campaign.get(self.roster.kind, id_)
        assert isinstance(found, self._figure_kind)
        return found

    def in_the_story(self, campaign: Reader) -> list[X]:
        """The characters, and the foes whom the current mission has already met, each once."""
        fights = self.of_mission(campaign, campaign.get(Info, "info").mission)
        met = (place.id for f in fights if f.status != "prepared" for place in f.places)
        foes = [campaign.find(self.arena_kind.OPPONENT, id_) for id_ in dict.fromkeys(met)]
        everyone = [*campaign.all(self.roster.kind), *foes]
        return [figure for figure in everyone if isinstance(figure, self._figure_kind)]

    def squad_in_play(self, campaign: Reader) -> list[X]:
        """The characters of the current mission who are in service."""
        squad = self.roster.squad_of(campaign, campaign.get(Info, "info").mission)
        return [character for character in squad if isinstance(character, self._figure_kind)]

    def scene_of(self, campaign: Reader, ids: Collection[str]) -> Outcome:
        """An empty outcome, placed in the running fight if one of these figures is in it."""
        fight = campaign.find(self.kind, campaign.get(Info, "info").fight)
        if fight and any(place.id in ids for place in fight.places):
            return Outcome(scene=fight.id, turn=fight.round, mission=fight.mission)
        return Outcome(secret=is_off_stage([self.find_figure(campaign, id_) for id_ in ids]))

    def with_figure(self, campaign: Reader, figure_id: str) -> list[BaseFight]:
        """The fights in which it has a place, whatever their mission and their status."""
        fights = campaign.all(self.kind)
        return [fight for fight in fights if any(place.id == figure_id for place in fight.places)]

    def load(self, campaign: Reader, fight_id: str) -> A:
        """Until a fight starts, its characters follow the mission's squad."""
        fight = campaign.get(self.kind, fight_id)
        found = (
            campaign.find(self.roster.kind if place.player else self.arena_kind.OPPONENT, place.id)
            for place in fight.places
        )
        figures = {figure.id: figure for figure in found if figure}
        arena = self.arena_kind(self._book_of(campaign), fight, figures)
        arena.reserves = reserves_for(campaign, arena, fight.events)
        if fight.status == "prepared":
            for figure in figures.values():
                if figure.who.player and not figure.in_service:
                    del arena.places[figure.id]
                    del arena.figures[figure.id]
            absent = {*arena.places, *fight.left_out}
            squad = self.roster.squad_of(campaign, fight.mission)
            lineup.join(arena, [character for character in squad if character.id not in absent])
        return arena

    @contextmanager
    def in_arena(
        self, campaign: Campaign, fight_id: str, title: Title, merge: str = ""
    ) -> Iterator[A]:
        """What is done to the arena is saved as one edit. In a running fight, use ``move``."""
        arena = self.load(campaign, fight_id)
        yield arena
        name_after_foes(arena)
        with campaign.change(title, merge) as change:
            change.apply(arena.outcome())

    def move(
        self,
        campaign: Campaign,
        fight_id: str,
        rule: Callable[Concatenate[A, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Play a rule that needs no dice. It must have a tag: see ``FightMove``."""
        make_move(campaign, self.move_kind.of(fight_id, rule, args, kwargs))

    def move_each(
        self, campaign: Campaign, fight_id: str, ids: Sequence[str], rule: MoveRule, *args: object
    ) -> None:
        """Play a rule for each of these figures, as one step."""
        make_move(campaign, self.move_kind.of(fight_id, rule, args, {}, each=ids))

    def join(self, campaign: Campaign, fight_id: str, character_id: str) -> None:
        make_move(campaign, self.move_kind(fight_id, JOIN, each=(character_id,)))

    def add_foes(
        self,
        campaign: Campaign,
        fight_id: str,
        foe: BaseFoe,
        count: int,
        side: str = FOES,
        visibility: Visibility | None = None,
    ) -> None:
        def title() -> str:
            return _("Add {n} × {name}", n=count, name=local(foe.name))

        fielded = as_fielded(self.load(campaign, fight_id), foe, count)
        arguments = fielded, [new_id() for _copy in range(count)], side, visibility
        make_move(campaign, self.move_kind.of(fight_id, lineup.add_foes, arguments, {}), title)

    def prepare(
        self, campaign: Campaign, mission_id: str = "", screen: str = "fight", scene: str = ""
    ) -> str:
        """In the mission named, or else the one at hand; maybe in a scene."""
        with campaign.change(lambda: _("Add {name}", name=local(fight.name))) as change:
            fight: BaseFight = self.add_blank(campaign, change, mission_id, screen, scene)[0]
        return fight.id

    def add_blank(
        self, campaign: Campaign, change: Change, mission_id: str, screen: str, scene: str
    ) -> tuple[BaseFight, Mission]:
        """What ``prepare`` adds to a change: the fight, and its mission as it then is."""
        mission = campaign.find(Mission, mission_id) or self._mission_at_hand(campaign)
        fight = self._next_blank(campaign, mission, screen)
        if name := name_from_scene(mission, scene, self.of_mission(campaign, mission.id)):
            fight = replace(fight, name=name)
        else:
            fight = replace(fight, named_after_foes=True)
        if scene:
            mission = with_encounter(mission, scene, fight.id)
        change.put(fight, mission)
        return fight, mission

    def arena_of(self, campaign: Reader, fight: BaseFight) -> A:
        """For a fight that is not saved yet, and has nobody in it."""
        return self.arena_kind(self._book_of(campaign), fight, {})

    def _next_blank(self, campaign: Campaign, mission: Mission, screen: str) -> BaseFight:
        """Fights and chases are counted apart, and no name is given twice."""
        others = self.of_mission(campaign, mission.id)
        taken = [other.name for other in others]
        number = sum(other.screen == screen for other in others) + 1
        while (fight := self.blank(campaign, mission, screen, number)).name in taken:
            number += 1
        return fight

    def play(self, campaign: Campaign, fight_id: str) -> None:
        """Start or resume it. Its mission becomes the current one; any other fight is paused."""
        arena = self.load(campaign, fight_id)
        fresh = arena.fight.status == "prepared"
        name = arena.fight.name

        def title() -> str:
            return (_("Start “{name}”") if fresh else _("Resume “{name}”")).format(name=local(name))

        with campaign.change(title) as change:
            self._pause_current(campaign, change)
            mission = campaign.find(Mission, arena.fight.mission) or self._mission_at_hand(campaign)
            players = [place.id for place in arena.places.values() if place.player]
            squad = tuple(dict.fromkeys([*mission.squad, *players]))
            change.new_entries.clear()
            take_up(campaign, change, replace(mission, squad=squad), fight=fight_id)
            arena.set(status="running", mission=mission.id)
            if fresh:
                for id_ in arena.places:
                    arena.mark(id_, began_down=not arena.can_act(id_))
                self.begin(arena)
            change.apply(arena.outcome())
            change.put(*newly_met(campaign, arena))

    def pause(self, campaign: Campaign) -> None:
        with campaign.change(lambda: _("Pause the fight")) as change:
            self._pause_current(campaign, change)

    def paused_for(self, campaign: Campaign, mission_id: str) -> BaseFight | None:
        """The running fight of any other mission, as it is left when this one is taken up."""
        running = campaign.find(self.kind, campaign.info.fight)
        if running is None or running.mission == mission_id:
            return None
        return replace(running, status="paused")

    def end(self, campaign: Campaign, fight_id: str) -> None:
        make_move(campaign, self.move_kind(fight_id, END))

    def ending(self, campaign: Reader, fight_id: str) -> Outcome:
        self.conclude(arena := self.load(campaign, fight_id))
        outcome = arena.outcome()
        info = campaign.get(Info, "info")
        if info.fight != fight_id:
            return outcome
        return replace(outcome, records=(*outcome.records, replace(info, fight="")))

    def edit(self, campaign: Campaign, fight_id: str, key: str, value: object) -> None:
        """Set one field of the fight. Edits of it in a row are one step to undo."""
        merge = f"{fight_id}.{key}"
        fields = {key: value}
        if key == "name":  # In the move itself, as a correction plays that again.
            renamed = edited(campaign.get(self.kind, fight_id), name=value)
            fields["former_names"] = with_old_name(campaign, renamed, merge).former_names
        make_move(campaign, self.move_kind.of(fight_id, set_fields, (), fields), merge=merge)

    def delete(self, campaign: Campaign, fight_id: str) -> None:
        """What it wrote in the log stays, and so do the figures of the notebook's people."""
        arena = self.load(campaign, fight_id)
        needed = {entry.figure for entry in campaign.all(NotebookEntry)}
        needed.update(id_ for id_, foe in arena.foes().items() if foe.follows_someone)
        for other in campaign.all(self.kind):
            if other.id != fight_id:
                needed.update(place.id for place in other.places)
        with campaign.change(lambda: _("Delete “{name}”", name=local(arena.fight.name))) as change:
            change.delete(
                arena.fight, *(foe for foe in arena.foes().values() if foe.id not in needed)
            )
            if campaign.info.fight == fight_id:
                change.put(replace(campaign.info, fight=""))

    def close_mission(
        self, reader: Reader, mission: Mission, accomplished: bool, went: Iterable[str]
    ) -> tuple[list[Record], list[Fact], list[Fact]]:
        """End it, and its fights that are running or paused.

        Gives the records, what is told before the characters' own part, and what is told after.
        """
        info = reader.get(Info, "info")
        records: list[Record] = []
        facts: list[Fact] = []
        for fight in self.of_mission(reader, mission.id):
            if fight.status in ("running", "paused"):
                self.conclude(arena := self.load(reader, fight.id))
                records += arena.outcome().records
                facts += arena.facts
                info = replace(info, fight="") if info.fight == fight.id else info
        status: MissionStatus = "accomplished" if accomplished else "failed"
        records.append(
            replace(mission, status=status, squad=tuple(dict.fromkeys([*mission.squad, *went])))
        )
        records.append(replace(info, mission="") if info.mission == mission.id else info)
        return (
            records,
            facts,
            [MissionMoved(mission.title, status)] if status != mission.status else [],
        )

    def _mission_at_hand(self, campaign: Campaign) -> Mission:
        """The current one, or else a planned one with nothing written in it, maybe not yet saved.

        It is playing a fight that begins its mission, and never preparing one.
        """
        unwritten = (
            each
            for each in campaign.all(Mission)
            if each.status == "planned" and not (each.parts or each.briefing)
        )
        if mission := current_mission(campaign) or next(unwritten, None):
            return mission
        # It names nobody, so that those who enlist before it is played take part too.
        return blank_mission(campaign, ())

    def _pause_current(self, campaign: Campaign, change: Change) -> None:
        if running := campaign.find(self.kind, campaign.info.fight):
            change.put(replace(running, status="paused"), replace(campaign.info, fight=""))
