"""A move: an action that needs no dice. It is saved at once, and replayed by a correction."""

from cyborg_gui.engine.asking import Rule
from cyborg_gui.engine.records import Outcome
from cyborg_gui.engine.telling import tell
from cyborg_gui.play.action import Action, Played, Reader, encoded
from cyborg_gui.play.origins import Moves, origin_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Title


class BaseMove(Action, frozen=True):
    """It names figures by their ids: a copy of one would be out of date when it is replayed."""

    def outcome(self, reader: Reader) -> Outcome:
        raise NotImplementedError

    def play(self, reader: Reader) -> Rule[Outcome]:
        yield from ()  # Every action is a generator.
        return self.outcome(reader)

    def title(self, outcome: Outcome) -> str:
        return tell(outcome.facts[0]).title if outcome.facts else ""


def make_move(
    campaign: Campaign, move: BaseMove, title: Title | None = None, merge: str = ""
) -> None:
    """The referee has no part in it, so a roll that waits goes on waiting."""
    outcome = move.outcome(campaign)
    plays: tuple[Played, ...] = (Played(encoded(move), tolerated=tuple(move.objections(campaign))),)
    joined = campaign.history.joined_by(merge)
    if joined and isinstance(earlier := origin_of(campaign.history.origin(joined.id)), Moves):
        plays = (*earlier.plays, *plays)
    with campaign.change(title or (lambda: move.title(outcome)), merge) as change:
        change.apply(outcome)
        change.action = Moves(plays)
