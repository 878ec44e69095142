"""Spending and giving Anarchy points, from any screen."""

from msgspec.structs import replace

from cyborg_gui.engine.records import Outcome
from cyborg_gui.games.anarchy.play.fights import FIGHTS, pot_of
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.rules import limits, points
from cyborg_gui.games.anarchy.rules.fighters import Runner
from cyborg_gui.play.action import Reader
from cyborg_gui.play.moves import BaseMove


class MovePoint(BaseMove, frozen=True, tag="anarchy.point"):
    """Spends one unless it is ``given``. With no ``who``, it is the GM's own."""

    who: str = ""
    given: bool = False

    def is_possible(self, reader: Reader) -> bool:
        if not self.who:
            held = pot_of(reader).points
            return held < limits.POINTS[1] if self.given else held > 0
        runner = reader.get(Runner, self.who)
        return points.can_receive(runner) if self.given else runner.anarchy > 0

    def outcome(self, reader: Reader) -> Outcome:
        if not self.is_possible(reader):  # A correction may have taken the point away since.
            return Outcome()
        if not self.who:
            pot, fact = points.move_gms(pot_of(reader), self.given)
            team = [runner.id for runner in reader.all(ROSTER.kind)]
            scene = FIGHTS.scene_of(reader, team)
            return replace(scene, records=(pot,), facts=(fact,), secret=False)
        rule = points.give if self.given else points.spend
        runner, pot, fact = rule(reader.get(Runner, self.who), pot_of(reader))
        return replace(FIGHTS.scene_of(reader, [self.who]), records=(runner, pot), facts=(fact,))
