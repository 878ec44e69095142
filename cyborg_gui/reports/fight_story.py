"""One fight or chase in a few sentences: who meets whom, its turning points, and who wins."""

from collections.abc import Iterator, Sequence

from cyborg_gui.core.language import _, ngettext
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.fight import FOES, BaseFight, Moved, Seen, Side
from cyborg_gui.engine.lineup_in_words import victory
from cyborg_gui.engine.records import Fact, Who, people_in
from cyborg_gui.engine.turning_points import Closed, Fell, Maimed, Opened, Struck
from cyborg_gui.reports.audience import Audience
from cyborg_gui.reports.events import Event, clauses_of, events_of
from cyborg_gui.reports.sentences import Clause, each_once, ids_of, named, paragraph
from cyborg_gui.store.log import Entry


class FightTeller:
    """Tells the fights of one story. It remembers them, so that no two in a row open alike."""

    def __init__(self, audience: Audience) -> None:
        self._audience = audience
        self._openings = 0

    def tell(self, entries: Sequence[Entry], is_the_latest: bool) -> str:
        """``entries`` are of one fight, and ``is_the_latest`` if the story has no more of it."""
        game = self._audience.game
        fight = self._audience.campaign.find(game.rules.fights.kind, entries[0].scene)
        goes_on = is_the_latest and fight is not None and fight.status in ("running", "paused")
        facts = [entry.fact for entry in entries]
        events = with_unlogged_ends(events_of(game, facts))
        # Until its summary is logged, the log lacks those who have done nothing yet.
        idle = self._audience.line_up(entries[0].scene) if goes_on else []
        party, foes = _camps(fight, facts, idle)
        clauses = self._clauses(events, party, foes)
        if goes_on:
            clauses.append(Clause("", _("It is not over yet.")))
        return paragraph(clauses)

    def _clauses(
        self, events: Sequence[Event], party: Sequence[Who], foes: Sequence[Who]
    ) -> list[Clause]:
        clauses: list[Clause] = []
        if not any(isinstance(event, Opened) for event in events):
            clauses.append(Clause("", _("The fight resumes.")))
        since: list[Event] = []
        opening = None
        in_a_chase = False
        for event in events:
            if not isinstance(event, Opened | Closed):
                since.append(event)
                continue
            between = clauses_of(since, foes, opening)
            clauses += between
            since = []
            if isinstance(event, Opened) and in_a_chase:
                opening = None
                clauses.append(Clause("", _("It comes to blows.")))
            elif isinstance(event, Opened):
                ends_with = () if event.pursuer and event.pursuer.id == FOES else foes
                opening = Clause("", self._opening(event, party, foes), ends_with=ids_of(ends_with))
                clauses.append(opening)
            elif in_a_chase:
                if event.sentence or event is events[-1]:
                    clauses.append(Clause("", event.sentence or _("The chase comes to an end.")))
            elif opening and foes and not (between or event.sentence or event.winner):
                words = _("A skirmish with {foes} has no winner.", foes=named(foes, are_new=True))
                clauses[-1] = Clause("", words)
            else:
                clauses.append(Clause("", event.sentence or _outcome(event.winner, events)))
            if isinstance(event, Opened):
                in_a_chase = event.pursuer is not None
            else:
                opening = None
        return clauses + clauses_of(since, foes, opening)

    def _opening(self, opened: Opened, party: Sequence[Who], foes: Sequence[Who]) -> str:
        if not foes:
            return _("A chase begins.") if opened.pursuer else _("A fight begins.")
        them = named(foes, are_new=True)
        if opened.pursuer and opened.pursuer.id == FOES:
            return ngettext(
                "{foes} gives chase.", "{foes} give chase.", len(foes), foes=capitalised(them)
            )
        if opened.pursuer:
            return _("The party goes after {foes}.", foes=them)
        openings = [
            _("A fight breaks out with {foes}.", foes=them),
            _("This time, the fight is with {foes}.", foes=them),
        ]
        if party:
            both = {"party": capitalised(named(party)), "foes": them}
            facing = ngettext("{party} faces {foes}.", "{party} face {foes}.", len(party), **both)
            openings.insert(0, facing)
        self._openings += 1
        return openings[(self._openings - 1) % len(openings)]


def with_unlogged_ends(events: Sequence[Event]) -> list[Event]:
    """The GM may have killed a figure by hand, which only the fight's summary says."""
    whole: list[Event] = []
    for event in events:
        if isinstance(event, Closed):
            whole += _untold_falls(event, whole)
        whole.append(event)
    return whole


def _untold_falls(closed: Closed, earlier: Sequence[Event]) -> Iterator[Fell]:
    falls = {event.who.id: event.fall for event in earlier if isinstance(event, Fell)}
    for finish in closed.finishes:
        if finish.state == "dead" and not finish.machine and falls.get(finish.who.id) != "dead":
            yield Fell(finish.who, "dead")


def _camps(
    fight: BaseFight | None, facts: Sequence[Fact], idle: Sequence[Who]
) -> tuple[list[Who], list[Who]]:
    """The party with its allies, and the foes, as they stood at the start."""
    first_fact: dict[str, Fact] = {}
    for fact in facts:
        for who in people_in(fact):
            first_fact.setdefault(who.id, fact)
    late = {id_ for id_, fact in first_fact.items() if _is_an_entrance(fact)}
    everyone = each_once([*people_in(tuple(facts)), *idle])
    moves = [fact for fact in facts if isinstance(fact, Moved)]
    turned = {who.id for each in moves if each.move == "changed_side" for who in each.people}
    allies = {p.id for p in fight.places if p.side == fight.sides[0].id} - turned if fight else ()
    present = [who for who in everyone if who.id not in late]
    party = [who for who in present if who.player or who.id in allies]
    return party, [who for who in present if who not in party]


def _is_an_entrance(fact: Fact) -> bool:
    return isinstance(fact, Seen) or (isinstance(fact, Moved) and fact.move == "joined")


def _outcome(winner: Side | None, events: Sequence[Event]) -> str:
    if winner is None:
        return _("The fight ends with no winner.")
    if winner.name:
        return victory(winner)
    if winner.id == FOES:
        return _("The foes win the day.")
    already_told = ids_of(event.who for event in events if isinstance(event, Fell | Maimed))
    struck = each_once(event.who for event in events if isinstance(event, Struck))
    hurt = [who for who in struck if who.player and who.id not in already_told]
    if not hurt:
        return _("The party wins the day.")
    return ngettext(
        "The party wins the day, but {names} has taken blows.",
        "The party wins the day, but {names} have taken blows.",
        len(hurt),
        names=named(hurt),
    )
