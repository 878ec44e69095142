"""The moves of playing a character, in a fight or outside any."""

from cyborg_gui.core.text import Text
from cyborg_gui.engine.records import Outcome
from cyborg_gui.games.anarchy.play.fights import arena_for, outcome_of
from cyborg_gui.games.anarchy.rules import roleplay
from cyborg_gui.games.anarchy.rules.fighters import Boost
from cyborg_gui.play.action import Reader
from cyborg_gui.play.moves import BaseMove


class RewardCue(BaseMove, frozen=True, tag="anarchy.cue"):
    who: str
    cue: Text

    def outcome(self, reader: Reader) -> Outcome:
        arena = arena_for(reader, [self.who])
        roleplay.reward_cue(arena, self.who, self.cue)
        return outcome_of(arena)


class SetBoost(BaseMove, frozen=True, tag="anarchy.boost"):
    who: str
    boost: Boost | None

    def outcome(self, reader: Reader) -> Outcome:
        arena = arena_for(reader, [self.who])
        roleplay.set_boost(arena, self.who, self.boost)
        return outcome_of(arena)
