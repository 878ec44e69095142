"""Summoning, and what the GM does by hand with a spirit."""

from itertools import count

from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.objections import Cast, Objection, objections_in
from cyborg_gui.engine.records import Outcome
from cyborg_gui.games.anarchy.play.actions import TakeTest
from cyborg_gui.games.anarchy.play.fights import arena_for, outcome_of
from cyborg_gui.games.anarchy.play.following import spirit_of
from cyborg_gui.games.anarchy.rules import spirits, tests
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Opponent
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.action import Reader
from cyborg_gui.play.moves import BaseMove


class Summon(TakeTest, frozen=True, tag="anarchy.summon"):
    """A test of conjuring, whose ``difficulty`` is the spirit's grade."""

    forced: bool = False
    """The GM overrides a refusal."""

    def play(self, reader: Reader) -> Rule[Outcome]:
        arena = arena_for(reader, self.who)
        summoner = arena.figures[self.who[0]]
        if former := spirit_of(reader, summoner):
            arena.put(former)
        id_ = _free_id(reader, summoner)
        grade = self.difficulty
        attempt = tests.attempt(
            arena, self.who, self.task, grade, None, self.helpers_edge, "summoning"
        )
        yield from spirits.summon(arena, summoner.id, attempt, grade, id_, _name(summoner))
        return outcome_of(arena, self.secret)

    def objections(self, reader: Reader) -> list[Objection]:
        arena = arena_for(reader, self.who)
        id_ = self.who[0]
        found = []
        if arena.fight.id:
            takes_a_turn = not arena.places[id_].interrupting
            found = objections_in(arena, Cast(arena.fight.id, (id_,)), takes_a_turn)
        if not self.forced and (why := spirits.refusal(arena, id_, self.task)):
            found.append(Objection("refused", id_, capitalised(names.objection(why))))
        return found


def _free_id(reader: Reader, summoner: Fighter) -> str:
    """The same each time that the action is played again, and another when it is repeated."""
    ids = (f"{summoner.id}-spirit-{number}" for number in count(1))
    return next(id_ for id_ in ids if not reader.find(Opponent, id_))


def _name(summoner: Fighter) -> Text:
    """An NPC's name may be a secret, which that of its spirit must not give away."""
    if summoner.who.player:
        return in_every_language(lambda: _("{name}’s spirit", name=local(summoner.name)))
    return in_every_language(lambda: _("Summoned spirit"))


class Release(BaseMove, frozen=True, tag="anarchy.service"):
    """Frees a spirit of one service, or of all that are left. In a fight or outside any."""

    who: str
    of_all: bool = False

    def outcome(self, reader: Reader) -> Outcome:
        arena = arena_for(reader, [self.who])
        if self.of_all:
            spirits.depart(arena, self.who, "dismissed")
        else:
            spirits.serve(arena, self.who)
        return outcome_of(arena)

    @property
    def cast(self) -> Cast:
        return Cast(targets=(self.who,))

    def objections(self, reader: Reader) -> list[Objection]:
        spirit = reader.get(Opponent, self.who)
        return [] if spirit.services else [Objection("left", spirit.id, spirit.name)]
