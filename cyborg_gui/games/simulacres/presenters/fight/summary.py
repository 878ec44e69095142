"""The summary of a fight: the points lost, and the energy paid."""

from collections import Counter
from collections.abc import Collection, Sequence

from cyborg_gui.core.language import _, enumerated, ngettext
from cyborg_gui.games.simulacres.rules import body
from cyborg_gui.games.simulacres.rules.damage import Blow
from cyborg_gui.games.simulacres.rules.fight import Battlefield
from cyborg_gui.games.simulacres.rules.trials import Trial
from cyborg_gui.games.simulacres.wording import condition, names
from cyborg_gui.ui.presenters.cards import Badge
from cyborg_gui.ui.presenters.fight.summary import SummaryPresenter


class SimulacresSummary(SummaryPresenter[Battlefield]):
    def length(self) -> str:
        return ngettext("{n} pass", "{n} passes", self.arena.fight.round)

    def perils(self, id_: str) -> Sequence[Badge]:
        book = self.arena.book
        figure = self.arena.figures[id_]
        return condition.urgent(book, figure) if body.clocks(book, figure) else ()

    def wounds(self, id_: str) -> list[str]:
        blows = [blow for blow in self.every(Blow) if blow.target.id == id_]
        by_zone: Counter[str] = Counter()
        for blow in blows:
            by_zone[blow.zone] += blow.pv
        lost = [names.where(names.losses(pv, 0), zone) for zone, pv in by_zone.items() if pv]
        if ps := sum(blow.ps for blow in blows):
            lost.append(names.losses(0, ps))
        if ep := sum(blow.ep for blow in blows):
            lost.append(names.losses(0, 0, ep))
        return [_("loses {points}", points=enumerated(lost))] if lost else []

    def spent(self, ids: Collection[str]) -> list[str]:
        trials = (trial for trial in self.every(Trial) if trial.who.id in ids)
        paid = [point.paid for trial in trials for point in trial.points[trial.held :]]
        cost = names.losses(0, paid.count("ps"), paid.count("ep"))
        return [_("{cost} of energy", cost=cost)] if paid else []
