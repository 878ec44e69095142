"""The summary of a fight: the boxes filled, and the Edge, points and magazines spent."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.engine.records import Who
from cyborg_gui.games.anarchy.rules import damage
from cyborg_gui.games.anarchy.rules.attack import Attacked, Impact
from cyborg_gui.games.anarchy.rules.book import MONITORS
from cyborg_gui.games.anarchy.rules.care import Mended, Treated
from cyborg_gui.games.anarchy.rules.counterspell import Counterspell
from cyborg_gui.games.anarchy.rules.damage import Bled, Harmed
from cyborg_gui.games.anarchy.rules.deeds import Did
from cyborg_gui.games.anarchy.rules.escape import Escaped
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.points import PointMoved
from cyborg_gui.games.anarchy.rules.pools import PoolRoll
from cyborg_gui.games.anarchy.rules.roleplay import BoostBought
from cyborg_gui.games.anarchy.rules.spirits import Departed, Served
from cyborg_gui.games.anarchy.wording import condition, magic, names
from cyborg_gui.ui.presenters.cards import Badge
from cyborg_gui.ui.presenters.fight.summary import SummaryPresenter, SummarySection


class AnarchySummary(SummaryPresenter[Battlefield]):
    def perils(self, id_: str) -> Sequence[Badge]:
        book = self.arena.book
        figure = self.arena.figures[id_]
        return condition.urgent(book, figure) if damage.is_bleeding(book, figure) else ()

    def wounds(self, id_: str) -> list[str]:
        injuries = [hit.injury for hit in self.every(Impact) if hit.target.id == id_]
        injuries += [fact.injury for fact in self.every(Harmed) if fact.who.id == id_]
        taken: Counter[str] = Counter()
        overflow = 0
        for injury in filter(None, injuries):
            taken[injury.monitor] += injury.taken - injury.overflow
            overflow += injury.overflow
        for fact in self.every(Bled):
            if fact.worse and fact.cast.who and fact.cast.who.id == id_:
                taken["physical"] += 1
        told = [names.points(taken[monitor], monitor) for monitor in MONITORS if taken[monitor]]
        if overflow:
            told.append(_("{points} from stun overflow", points=names.points(overflow, "physical")))
        if told and (healed := self._healed(id_)):
            told.append(ngettext("{n} box healed", "{n} boxes healed", healed))
        return told

    def _healed(self, id_: str) -> int:
        care = (fact for fact in self.facts if isinstance(fact, Treated | Mended))
        regained = (fact.regained for fact in care if fact.patient.id == id_)
        return sum(each.amount for each in regained if each and each.loss != "armour")

    def own_sections(self) -> Sequence[SummarySection]:
        """What each spirit still owes, or why it has left."""
        last = {fact.who.id: fact for fact in self.facts if isinstance(fact, Served | Departed)}
        lines = tuple(
            self._line([id_], magic.owing(fact.left) if isinstance(fact, Served) else _("gone"))
            for id_, fact in last.items()
            if id_ in self.arena.places
        )
        return [SummarySection(_("Spirits"), "accent", lines)]

    def spent(self, ids: Collection[str]) -> list[str]:
        edge = sum(bool(p.edge) for p in self.every(PoolRoll) if p.who and p.who.id in ids)
        spenders = (who.id for who in self._spenders() if who and who.id in self.arena.figures)
        points = sum(self.arena.payer(id_) in ids for id_ in spenders)
        magazines = self._magazines(ids)
        return [
            ngettext("{n} Edge point", "{n} Edge points", edge) if edge else "",
            ngettext("{n} Anarchy point", "{n} Anarchy points", points) if points else "",
            ngettext("{n} magazine", "{n} magazines", magazines) if magazines else "",
        ]

    def _magazines(self, ids: Collection[str]) -> int:
        """One that runs out and is then changed counts once."""
        count = 0
        emptied: set[tuple[str, str]] = set()
        for fact in self.every(Did):
            if fact.who.id in ids and fact.deed in ("spare", "empty", "last"):
                weapon = fact.who.id, local(fact.thing)
                count += fact.deed != "last" and weapon not in emptied
                emptied = emptied | {weapon} if fact.deed == "empty" else emptied - {weapon}
        return count

    def _spenders(self) -> Iterator[Who | None]:
        """Once for each Anarchy point."""
        yield from (fact.who for fact in self.every(Did) if fact.paid or fact.deed == "anarchy")
        yield from (fact.who for fact in self.every(Escaped) if fact.paid)
        yield from (fact.who for fact in self.every(BoostBought) if fact.paid)
        yield from (fact.who for fact in self.every(Attacked) if fact.supply == "kept")
        yield from (each.cast.who for each in self.every(Counterspell) if each.paid)
        yield from (fact.who for fact in self.every(PointMoved) if not fact.given)
        yield from (fact.payer for fact in self.every(Mended))
