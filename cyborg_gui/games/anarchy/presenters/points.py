"""Who holds how many Anarchy points, and spending or giving one."""

from collections.abc import Sequence

from msgspec import Struct

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.games.anarchy.play.fights import pot_of, set_pot
from cyborg_gui.games.anarchy.play.points import MovePoint
from cyborg_gui.games.anarchy.play.team import ROSTER
from cyborg_gui.games.anarchy.rules import limits
from cyborg_gui.games.anarchy.rules.fighters import MOST_ANARCHY, Runner
from cyborg_gui.play.moves import make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import PlainMenu

GM = ""
"""Stands for the GM among the ids of runners."""
_MOST_ON_THE_RAIL = 6
_ON_A_LINE = 2


class Holder(Struct, frozen=True):
    id: str
    name: str
    player: str
    points: int


def initials(names: Sequence[str]) -> list[str]:
    """Names that begin alike each add the first letter that sets them apart."""
    words = ["".join(filter(str.isalnum, name)).capitalize() or "?" for name in names]
    found = []
    for word in words:
        rivals = [other for other in words if other != word and other[0] == word[0]]
        marks = (
            word[place]
            for place in range(1, len(word))
            if all(other[place : place + 1] != word[place] for other in rivals)
        )
        found.append(word[0] + (next(marks, "") if rivals else ""))
    return found


class PointsPresenter:
    MOST = MOST_ANARCHY
    POT_LIMITS = limits.POINTS

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def holders(self) -> list[Holder]:
        """The runners who are on the current run; with no run, all those in service."""
        team: list[Runner] = ROSTER.party(self._campaign)
        return [Holder(r.id, local(r.name), local(r.player), r.anarchy) for r in team]

    @property
    def pot(self) -> int:
        return pot_of(self._campaign).points

    def face(self) -> str:
        """For the rail: each runner's initial and points, or a large team's sum, then the GM's."""
        holders = self.holders()
        if len(holders) > _MOST_ON_THE_RAIL:
            lines = [_("PCs {n}", n=sum(holder.points for holder in holders))]
        else:
            marks = initials([holder.name for holder in holders])
            held = [f"{mark}{each.points}" for mark, each in zip(marks, holders, strict=True)]
            lines = [
                "  ".join(held[at : at + _ON_A_LINE]) for at in range(0, len(held), _ON_A_LINE)
            ]
        return "\n".join((_("Anarchy"), *lines, f"{_('GM')} {self.pot}"))

    def in_full(self) -> list[str]:
        lines = [labelled(holder.name, str(holder.points)) for holder in self.holders()]
        return [*lines, labelled(_("GM"), str(self.pot))]

    def can_move(self, id_: str, given: bool) -> bool:
        return MovePoint(id_, given).is_possible(self._campaign)

    def move(self, id_: str, given: bool) -> None:
        make_move(self._campaign, MovePoint(id_, given))

    def role_menu(self, id_: str) -> PlainMenu:
        """Its cues, and what a point buys dice for. The GM has none."""
        from cyborg_gui.games.anarchy.presenters.figure.role import role_items

        runner = self._campaign.find(Runner, id_)
        return role_items(self._campaign, runner) if runner else []

    def set_pot(self, points: int) -> None:
        set_pot(self._campaign, points)
