"""All that the players' screen may show. The screen is given this, and never the campaign."""

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted, number
from cyborg_gui.engine.fight import AnyArena, Seen
from cyborg_gui.engine.onlooker import RollSeen, TrackSeen
from cyborg_gui.engine.people import BaseCharacter, BaseOpponent
from cyborg_gui.engine.records import Who
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.tray import Thrown
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search

_MOST_ROLLS = 3
_LOOK_BACK = 40
"""How many entries of the log are searched for the last roll."""


class FigureSeen(Struct, frozen=True):
    """A figure on the screen. Only a character has ``vigour``, ``troubles`` and ``portrait``."""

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


def players_view(campaign: Campaign, game: AnyGame) -> View:
    return _ViewBuilder(Players(campaign, game)).view()


class _ViewBuilder:
    """Lays out what ``Players`` lets through. It hides nothing by itself."""

    def __init__(self, players: Players) -> None:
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
        squad = self._players.among(self._game.rules.roster.squad_of(self._campaign, info.mission))
        party = tuple(map(self._character, squad))
        return View(local(info.name), party=party, rolls=self._last_rolls())

    def _fight(self, arena: AnyArena) -> View:
        figures = self._players.among([arena.figures[id_] for id_ in arena.places])
        seen = {figure.id: local(figure.name) for figure in figures}
        acting = {id_: seen[id_] for id_ in self._onlooker.to_act(arena) if id_ in seen}
        party: list[FigureSeen] = []
        foes: list[FigureSeen] = []
        for figure in figures:
            if isinstance(figure, BaseCharacter):
                face = self._character(figure)
            else:
                face = FigureSeen(seen[figure.id], *self._players.health_of_foe(arena, figure.id))
            camp = party if arena.places[figure.id].side == arena.fight.sides[0].id else foes
            camp.append(replace(face, acting=figure.id in acting))
        return View(
            _(self._game.words.round, n=arena.fight.round),
            self._onlooker.turn(arena, acting) if acting else "",
            tuple(party),
            tuple(foes),
            self._last_rolls(),
            self._onlooker.track(arena),
            self._revelation(),
        )

    def _character(self, character: BaseCharacter) -> FigureSeen:
        book = self._players.book
        return FigureSeen(
            local(character.name),
            self._onlooker.health(book, character),
            vigour=self._onlooker.vigour(book, character),
            troubles=dotted(*self._onlooker.troubles(book, character)),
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
        """Of the running fight, or else of the present mission outside any fight."""
        scene = self._arena.fight.id if self._arena else ""
        search = Search(mission=self._campaign.info.mission, recent=True)
        entries = self._campaign.log.latest(search, _LOOK_BACK)
        return [entry for entry in entries if entry.scene in (scene, "")]

    def _last_rolls(self) -> tuple[RollLine, ...]:
        """Those of the last action that had any."""
        lines: list[RollLine] = []
        step = None
        for entry in filter(None, map(self._players.may_know, reversed(self._entries))):
            if lines and entry.step != step:
                break
            step = entry.step
            if isinstance(entry.fact, Thrown):
                lines.insert(0, RollLine(entry.fact.expression, number(entry.fact.total), "", True))
            else:
                lines[:0] = filter(None, map(self._line, self._onlooker.rolls(entry.fact)))
        return tuple(lines[-_MOST_ROLLS:])

    def _line(self, roll: RollSeen) -> RollLine | None:
        names = [self._name_now(who) for who in (roll.who, roll.target) if who]
        if not (names and all(names)):
            return None
        who = dotted(" › ".join(names), roll.subject)
        return RollLine(who, roll.dice, roll.verdict, roll.success)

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
                form = local(fact.true_form)
                return Revelation(entry.id, name, form, bool(form or foe.cover))
        return None
