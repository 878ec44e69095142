"""All that the players' screen may show. The screen is given this, and never the campaign."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted, number
from cyborg_gui.engine.fight import AnyArena, Seen
from cyborg_gui.engine.lineup_in_words import EXITS
from cyborg_gui.engine.onlooker import RollSeen, TrackSeen
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.records import Who
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.tray import Thrown
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search

_MOST_ROLLS, _LOOK_BACK = 3, 40
_HEALTH_IN_WORDS = (
    (1.0, N_("unhurt"), "good"),
    (0.6, N_("lightly hurt"), "good"),
    (0.3, N_("hurt"), "warning"),
    (0.0, N_("badly hurt"), "bad"),
)


class Face(Struct, frozen=True):
    """Only a player's character has a ``vigour``, ``troubles`` and a ``portrait``."""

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
    entry: int
    name: str
    true_form: str
    alien: bool
    """It had a cover, or has a true form."""


class View(Struct, frozen=True):
    title: str = ""
    turn: str = ""
    party: tuple[Face, ...] = ()
    foes: tuple[Face, ...] = ()
    rolls: tuple[RollLine, ...] = ()
    track: TrackSeen | None = None
    revelation: Revelation | None = None


def players_view(campaign: Campaign, game: AnyGame) -> View:
    return _Looking(campaign, game).view()


class _Looking:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign, self._game, self._eye = campaign, game, game.wording.onlooker()
        self._book = game.rules.material.book_of(campaign)
        running = campaign.find(game.rules.fights.kind, campaign.info.fight)
        self._arena = game.rules.fights.load(campaign, running.id) if running else None
        self._told = self._read_log()

    def view(self) -> View:
        campaign, arena = self._campaign, self._arena
        if arena is None:
            squad = self._game.rules.roster.squad_of(campaign, campaign.info.mission)
            party = tuple(self._character(each) for each in squad)
            return View(local(campaign.info.name), party=party, rolls=self._last_rolls())
        seen = {i: name for i, figure in arena.figures.items() if (name := self._name(figure.who))}
        acting = {id_: seen[id_] for id_ in self._eye.to_act(arena) if id_ in seen}
        camps: tuple[list[Face], list[Face]] = [], []
        for id_, place in arena.places.items():
            if id_ in seen:
                figure = arena.figures[id_]
                face = self._character(figure) if place.player else self._foe(arena, id_, seen[id_])
                camps[place.side != arena.fight.sides[0].id].append(
                    replace(face, acting=id_ in acting)
                )
        return View(
            _(self._game.words.round, n=arena.fight.round),
            self._eye.turn(arena, acting) if acting else "",
            tuple(camps[0]),
            tuple(camps[1]),
            self._last_rolls(),
            self._eye.track(arena),
            self._revelation(),
        )

    def _name(self, who: Who) -> str:
        """As the players know it now. Empty if they do not see it."""
        figure = self._game.rules.fights.find_figure(self._campaign, who.id)
        if who.player:
            return local((figure or who).name)
        if not isinstance(figure, BaseOpponent) or figure.who.hidden:
            return ""
        if self._arena and who.id in self._arena.places and self._arena.unseen(who.id):
            return ""
        if figure.visibility == "disguised":
            return local(figure.cover) or _("Stranger")
        return local(figure.name)

    def _character(self, character: Any) -> Face:
        return Face(
            local(character.name),
            self._eye.health(self._book, character),
            vigour=self._eye.vigour(self._book, character),
            troubles=dotted(*self._eye.troubles(self._book, character)),
            portrait=character.portrait,
        )

    def _foe(self, arena: AnyArena, id_: str, name: str) -> Face:
        if left := arena.places[id_].exit:
            return Face(name, _(EXITS[left]), "muted")
        if not arena.can_act(id_):
            return Face(name, _("down"), "muted")
        vigour = self._eye.vigour(self._book, arena.figures[id_])
        words, tone = next(row[1:] for row in _HEALTH_IN_WORDS if vigour >= row[0])
        return Face(name, _(words), tone)

    def _read_log(self) -> list[Entry]:
        """Of the running fight, or else of the present mission outside any fight."""
        scene = self._arena.fight.id if self._arena else ""
        search = Search(mission=self._campaign.info.mission, recent=True)
        entries = self._campaign.log.latest(search, _LOOK_BACK)
        return [e for e in entries if not e.secret and e.scene in (scene, "")]

    def _last_rolls(self) -> tuple[RollLine, ...]:
        lines: list[RollLine] = []
        step = None
        for entry in reversed(self._told):
            if lines and entry.step != step:
                break
            step, fact = entry.step, entry.fact
            if isinstance(fact, Thrown):
                lines.insert(0, RollLine(fact.expression, number(fact.total), "", True))
            else:
                lines[:0] = filter(None, map(self._line, self._eye.rolls(fact)))
        return tuple(lines[-_MOST_ROLLS:])

    def _line(self, roll: RollSeen) -> RollLine | None:
        names = [self._name(who) for who in (roll.who, roll.target) if who]
        if not (names and all(names)):
            return None
        subject = roll.subject if roll.who and roll.who.player else ""
        return RollLine(dotted(" › ".join(names), subject), roll.dice, roll.verdict, roll.success)

    def _revelation(self) -> Revelation | None:
        """If that is what has just happened."""
        told = self._told
        for entry in (entry for entry in told if entry.step == told[-1].step):
            if isinstance(fact := entry.fact, Seen) and fact.visibility == "revealed":
                figure = self._game.rules.fights.find_figure(self._campaign, fact.who.id)
                if (
                    isinstance(figure, BaseOpponent)
                    and figure.visibility == "revealed"
                    and (name := self._name(fact.who))
                ):
                    form = local(fact.true_form)
                    return Revelation(entry.id, name, form, bool(form or figure.cover))
        return None
