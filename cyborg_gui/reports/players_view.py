"""All that the players' screen may show. The screen is given this, and never the campaign."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.markdown.parse import without_markup
from cyborg_gui.core.text import dotted, number
from cyborg_gui.engine.fight import AnyArena, Seen
from cyborg_gui.engine.onlooker import RollSeen, TrackSeen
from cyborg_gui.engine.people import BaseCharacter, BaseOpponent
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.engine.so_far import NOTHING_YET, SoFar, common_beginning, health_told, previewed
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.tray import Thrown
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.story.clock_standing import Standing, standing_of
from cyborg_gui.story.clocks import clocks_at_hand
from cyborg_gui.story.dossier import Reached

_MOST_ROLLS = 3
_MOST_TESTS = 12
_LOOK_BACK = 40
"""How many entries of the log are searched for the last roll."""


class FigureSeen(Struct, frozen=True):
    """A figure on the screen. Only a character has ``vigour`` and ``portrait``."""

    name: str
    health: str
    tone: str = "plain"
    acting: bool = False
    vigour: float | None = None
    troubles: str = ""
    portrait: str = ""


class RollLine(Struct, frozen=True):
    who: str
    dice: str
    verdict: str
    success: bool
    harm: str = ""
    hurts_the_party: bool = False

    @property
    def outcome(self) -> str:
        return labelled(self.verdict, self.harm) if self.harm else self.verdict

    @property
    def tone(self) -> str:
        if not self.success:
            return "muted"
        return "bad" if self.hurts_the_party else "good"


class Revelation(Struct, frozen=True):
    """A disguise that has just fallen."""

    entry: int
    name: str
    true_form: str
    alien: bool
    """It had a cover, or has a true form."""


class View(Struct, frozen=True):
    """The state of play."""

    title: str = ""
    turn: str = ""
    party: tuple[FigureSeen, ...] = ()
    foes: tuple[FigureSeen, ...] = ()
    rolls: tuple[RollLine, ...] = ()
    track: TrackSeen | None = None
    revelation: Revelation | None = None
    clocks: tuple[Standing, ...] = ()


def players_view(campaign: Campaign, game: AnyGame, so_far: SoFar = NOTHING_YET) -> View:
    """``so_far`` is what the dice of a waiting action have settled."""
    return _ViewBuilder(Players(campaign, game), so_far).view()


def _fitted(lines: Sequence[RollLine], facts: Sequence[Fact]) -> tuple[RollLine, ...]:
    """The last few, unless several were tested at once: each player looks for their own die."""
    is_the_party = len(facts) > 1 and all(fact.TOPIC == "test" for fact in facts)
    return tuple(lines[-(_MOST_TESTS if is_the_party else _MOST_ROLLS) :])


class _ViewBuilder:
    """Lays out what ``Players`` lets through. It hides nothing by itself."""

    def __init__(self, players: Players, so_far: SoFar) -> None:
        self._so_far = so_far
        self._health = [] if so_far.settled.secret else health_told(so_far.accounts())
        self._players = players
        self._campaign = players.campaign
        self._game = players.game
        self._onlooker = players.onlooker
        self._arena = players.arena(self._campaign.info.fight)
        self._entries = self._read_log()
        players.remember(self._entries)

    def view(self) -> View:
        if self._arena:
            return self._fight(self._arena)
        info = self._campaign.info
        squad = self._game.rules.roster.party(self._campaign)
        squad = self._players.among([previewed(each, self._health) for each in squad])
        party = tuple(map(self._character, squad))
        return View(local(info.name), party=party, rolls=self._last_rolls(), clocks=self._clocks())

    def _fight(self, stored: AnyArena) -> View:
        arena = stored.copy()
        arena.put(*(previewed(figure, self._health) for figure in stored.figures.values()))
        figures = self._players.among([arena.figures[id_] for id_ in arena.places])
        seen = {figure.id: local(figure.name) for figure in figures}
        acting = {id_: seen[id_] for id_ in self._onlooker.to_act(arena) if id_ in seen}
        party: list[FigureSeen] = []
        foes: list[FigureSeen] = []
        for figure in figures:
            if isinstance(figure, BaseCharacter):
                face = self._character(figure, self._onlooker.hindrances(arena, figure.id))
            else:
                health, tone = self._players.health_of_foe(arena, figure.id)
                known = self._onlooker.of_an_npc(arena, figure.id)
                face = FigureSeen(seen[figure.id], health, tone, troubles=known)
            camp = party if arena.places[figure.id].side == arena.fight.sides[0].id else foes
            camp.append(replace(face, acting=figure.id in acting))
        return View(
            _(self._game.words.round, n=self._so_far.round_of(arena.fight)),
            self._to_roll() or (self._onlooker.turn(arena, acting) if acting else ""),
            tuple(party),
            tuple(foes),
            self._last_rolls(),
            self._onlooker.track(arena),
            self._revelation(),
            self._clocks(),
        )

    def _clocks(self) -> tuple[Standing, ...]:
        clocks = self._players.among(clocks_at_hand(self._campaign, self._campaign.info.mission))
        return tuple(standing_of(self._campaign, clock) for clock in clocks)

    def _to_roll(self) -> str:
        who = self._so_far.roller
        if who is None or not who.player or self._so_far.settled.secret:
            return ""
        return _("{name} rolls", name=self._name_now(who))

    def _character(self, character: BaseCharacter, hindrances: Sequence[str] = ()) -> FigureSeen:
        book = self._players.book
        return FigureSeen(
            local(character.name),
            self._onlooker.health(book, character),
            vigour=self._onlooker.vigour(book, character),
            troubles=dotted(*self._onlooker.troubles(book, character), *hindrances),
            portrait=character.portrait,
        )

    def _name_now(self, who: Who) -> str:
        """Empty for one that is out of sight, or gone."""
        figure = self._game.rules.fights.find_figure(self._campaign, who.id)
        if figure is None:
            return local(who.name) if who.player else ""
        known = self._players.may_know(figure)
        return local(known.name) if known else ""

    def _read_log(self) -> list[Entry]:
        """Of the running fight, or else since the last fight and the last change of mission."""
        log = self._campaign.log
        mission = self._campaign.info.mission
        if self._arena:
            entries = log.latest(Search(mission=mission, recent=True), _LOOK_BACK)
            return [entry for entry in entries if entry.scene in (self._arena.fight.id, "")]
        newest_first = reversed(log.latest(Search(recent=True), _LOOK_BACK))
        since = takewhile(lambda entry: entry.mission == mission and not entry.scene, newest_first)
        return list(since)[::-1]

    def _last_rolls(self) -> tuple[RollLine, ...]:
        """Those of the action that is waiting, or else of the last one that had any."""
        lines = self._rolls_so_far()
        if lines:
            return _fitted(lines, self._so_far.settled.facts)
        step = None
        facts: list[Fact] = []
        for entry in filter(None, map(self._players.may_know, reversed(self._of_this_moment()))):
            if entry.step != step:
                if lines:
                    break
                facts = []
            step = entry.step
            facts.append(entry.fact)
            if isinstance(entry.fact, Thrown):
                lines.insert(0, RollLine(entry.fact.expression, number(entry.fact.total), "", True))
            else:
                lines[:0] = filter(None, map(self._line, self._onlooker.rolls(entry.fact)))
        return _fitted(lines, facts)

    def _of_this_moment(self) -> list[Entry]:
        """Since the fight or the scene began: older dice would pass for new ones."""
        entries = self._entries
        if self._arena:
            return list(dropwhile(lambda entry: not entry.scene, entries))
        scenes = [
            place
            for place, entry in enumerate(entries)
            if isinstance(entry.fact, Reached) and entry.fact.kind == "scene"
        ]
        return entries[max(scenes, default=0) :]

    def _rolls_so_far(self) -> list[RollLine]:
        so_far = self._so_far

        def rolls_of(fact: Fact) -> list[RollSeen]:
            known = self._players.may_know_now(fact, so_far.settled)
            return self._onlooker.each_roll(known) if known else []

        rolls = [roll for fact in so_far.settled.facts for roll in rolls_of(fact)]
        if so_far.endings:
            low, high = map(rolls_of, so_far.endings)
            rolls += common_beginning(low, high)
        return list(filter(None, map(self._line, rolls)))

    def _line(self, roll: RollSeen) -> RollLine | None:
        names = [self._name_now(who) for who in (roll.who, roll.target) if who]
        if not (names and all(names)):
            return None
        who = dotted(" › ".join(names), roll.subject)
        hurts_the_party = bool(roll.target and roll.target.player)
        return RollLine(who, roll.dice, roll.verdict, roll.success, roll.harm, hurts_the_party)

    def _revelation(self) -> Revelation | None:
        """If that is what has just happened."""
        told = [entry for entry in self._entries if not entry.secret]
        for entry in self._players.among([each for each in told if each.step == told[-1].step]):
            fact = entry.fact
            if not (isinstance(fact, Seen) and fact.visibility == "revealed"):
                continue
            foe = self._game.rules.fights.find_figure(self._campaign, fact.who.id)
            name = self._name_now(fact.who)
            if name and isinstance(foe, BaseOpponent) and foe.visibility == "revealed":
                form = without_markup(fact.true_form)
                return Revelation(entry.id, name, form, bool(form or foe.cover))
        return None
