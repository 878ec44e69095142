"""A stretch of the log as a story: scenes in order, what was met and found, notes and fights."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, enumerated, labelled, local, ngettext
from cyborg_gui.core.locales import long_date
from cyborg_gui.core.nouns import in_a_sentence, of
from cyborg_gui.core.progress import tick
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.fight import Moved
from cyborg_gui.engine.people import Mustered
from cyborg_gui.engine.records import Fact
from cyborg_gui.reports.audience import Audience
from cyborg_gui.reports.events import clauses_of, events_of
from cyborg_gui.reports.fight_story import FightTeller
from cyborg_gui.reports.present_names import part_reached
from cyborg_gui.reports.sentences import Clause, closed, doing, each_once, paragraph, quoted
from cyborg_gui.store.log import Entry
from cyborg_gui.story.clocks import ClockMoved
from cyborg_gui.story.dossier import Reached
from cyborg_gui.story.missions import MissionMoved, Note
from cyborg_gui.story.notebook_facts import Met, Revealed
from cyborg_gui.story.records import Mission, MissionPart

_OF_A_FIGHT = ("fight", "chase")
_MISSION_NEWS = {
    "under_way": N_("The mission “{title}” begins."),
    "accomplished": N_("The mission “{title}” ends in success."),
    "failed": N_("The mission “{title}” ends in failure."),
}


class Passage(Struct, frozen=True):
    """The text of ``writing`` is the GM's Markdown. The others are plain words."""

    kind: Literal["evening", "scene", "telling", "writing"]
    text: str
    lead: str = ""
    """Words that open it and stand out, such as a fight's name."""
    secret: bool = False


def story_of(audience: Audience, entries: Sequence[Entry]) -> Iterator[Passage]:
    """``entries`` are as ``Audience.story`` gives them."""
    teller = _Teller(audience, entries)
    for evening, of_the_evening in groupby(entries, lambda entry: entry.evening):
        scenes = (list(teller.tell(scene)) for scene in _scenes(list(of_the_evening)))
        passages = [told for scene in scenes for told in _without_a_bare_title(scene)]
        if passages:
            yield Passage("evening", capitalised(long_date(evening)))
            yield from passages


def _without_a_bare_title(scene: list[Passage]) -> list[Passage]:
    """A scene of which there is nothing to tell is a sentence, and not a heading."""
    if [passage.kind for passage in scene] != ["scene"]:
        return scene
    words = _("Next comes the scene {title}.", title=quoted([scene[0].text]))
    return [Passage("telling", words, secret=scene[0].secret)]


def clue_found(audience: Audience, entry: Entry) -> MissionPart | None:
    """What may be known of the clue whose finding this entry tells, if it tells one."""
    if not (isinstance(entry.fact, Reached) and entry.fact.kind == "clue"):
        return None
    clue = part_reached(audience.campaign.find(Mission, entry.mission), entry.fact)
    return audience.may_know(clue) if clue else None


def secret_of_clue(audience: Audience, entry: Entry) -> str:
    """The GM's text of a clue that has none for the players: nothing else says what it was."""
    clue = clue_found(audience, entry)
    return local(clue.secrets).strip() if clue and not local(clue.text).strip() else ""


def _opens_a_scene(fact: Fact) -> bool:
    return isinstance(fact, Reached) and fact.kind == "scene"


def _scenes(entries: Sequence[Entry]) -> list[list[Entry]]:
    scenes: list[list[Entry]] = [[]]
    for entry in entries:
        tick()
        if _opens_a_scene(entry.fact):
            scenes.append([])
        scenes[-1].append(entry)
    return scenes


def _stands_alone(fact: Fact) -> bool:
    return isinstance(fact, Note | Revealed) or _opens_a_scene(fact)


def _is_met_in_a_fight(fact: Fact, fights: Iterable[Sequence[Entry]]) -> bool:
    """Whoever has joined a fight needs no introduction after it."""
    moves = (each.fact for fight in fights for each in fight if isinstance(each.fact, Moved))
    return isinstance(fact, Met) and any(
        who.name == fact.who.name for move in moves for who in move.people
    )


class _Teller:
    def __init__(self, audience: Audience, entries: Sequence[Entry]) -> None:
        self._audience = audience
        self._fights = FightTeller(audience)
        self._meetings = 0
        self._last_of_fight = {e.scene: e.id for e in entries if e.fact.TOPIC in _OF_A_FIGHT}

    def tell(self, entries: Sequence[Entry]) -> Iterator[Passage]:
        """One scene. A fight is told whole where it begins, and what came between follows it."""
        fights: dict[str, list[Entry]] = {
            entry.scene: [] for entry in entries if entry.scene and entry.fact.TOPIC in _OF_A_FIGHT
        }
        opening = entries[0].fact if entries else None
        title = local(opening.title) if isinstance(opening, Reached) else ""
        waiting: list[Entry] = []
        order: list[Entry | list[Entry]] = []
        for entry in entries:
            if entry.scene in fights and entry.fact.TOPIC not in ("note", "mission"):
                if not fights[entry.scene]:
                    order.append(fights[entry.scene])
                fights[entry.scene].append(entry)
            elif not _is_met_in_a_fight(entry.fact, fights.values()):
                order.append(entry)
        for each in order:
            if isinstance(each, Entry) and not (_stands_alone(each.fact) or self._clue_text(each)):
                waiting.append(each)
                if secret := secret_of_clue(self._audience, each):
                    yield from self._small_things(waiting)
                    waiting = []
                    yield Passage("writing", secret, secret=True)
                continue
            yield from self._small_things(waiting)
            waiting = []
            yield self._by_itself(each) if isinstance(each, Entry) else self._fight(each, title)
        yield from self._small_things(waiting)

    def _clue_text(self, entry: Entry) -> str:
        """What a clue says to the players. Empty for any other entry."""
        clue = clue_found(self._audience, entry)
        return local(clue.text).strip() if clue else ""

    def _by_itself(self, entry: Entry) -> Passage:
        fact = entry.fact
        if isinstance(fact, Reached) and fact.kind == "clue":
            find = _find([fact])
            lead = labelled(f"{find.subject} {find.words}", "").strip()
            return Passage("writing", self._clue_text(entry), lead, entry.secret)
        if isinstance(fact, Reached):
            return Passage("scene", local(fact.title), secret=entry.secret)
        if isinstance(fact, Revealed):
            lead = _("More is learnt about {name}:", name=in_a_sentence(local(fact.who.name)))
            return Passage("writing", local(fact.text), lead, entry.secret)
        assert isinstance(fact, Note)
        return Passage("writing", local(fact.text), secret=entry.secret)

    def _fight(self, entries: Sequence[Entry], scene: str) -> Passage:
        """Its name is left out under a scene's title that says the same."""
        last = self._last_of_fight[entries[0].scene]
        told = self._fights.tell(entries, any(entry.id == last for entry in entries))
        name = self._audience.fight_name(entries)
        return Passage("telling", told, "" if name in ("", scene) else closed(name))

    def _small_things(self, entries: Sequence[Entry]) -> Iterator[Passage]:
        """Meetings, finds and mishaps in a row make one paragraph."""
        kept = (entry for entry in entries if self._is_told(entry.fact))
        for secret, run in groupby(kept, lambda entry: entry.secret):
            alike = groupby((entry.fact for entry in run), _likeness)
            clauses = [clause for _key, facts in alike for clause in self._clauses(list(facts))]
            if clauses:
                yield Passage("telling", paragraph(clauses), secret=secret)

    def _is_told(self, fact: Fact) -> bool:
        if isinstance(fact, Mustered):
            return fact.event != "deleted"
        if isinstance(fact, Met | Reached | MissionMoved | ClockMoved):
            return True
        return any(clauses_of(events_of(self._audience.game, [fact])))

    def _clauses(self, alike: Sequence[Fact]) -> Iterator[Clause]:
        if met := [fact for fact in alike if isinstance(fact, Met)]:
            yield self._meeting(met)
        elif reached := [fact for fact in alike if isinstance(fact, Reached)]:
            yield _find(reached)
        elif musters := [fact for fact in alike if isinstance(fact, Mustered)]:
            people = each_once(who for fact in musters for who in fact.people)
            yield Clause("", self._news(replace(musters[0], people=tuple(people))))
        elif moves := [fact for fact in alike if isinstance(fact, ClockMoved)]:
            if by := sum(fact.by for fact in moves):
                yield Clause("", self._news(replace(moves[-1], by=by)))
        elif isinstance(alike[0], MissionMoved):
            yield from (Clause("", self._news(fact)) for fact in alike)
        else:
            yield from clauses_of(events_of(self._audience.game, alike))

    def _meeting(self, met: Sequence[Met]) -> Clause:
        """No two meetings in a row have the same verb."""
        titles = list(dict.fromkeys(local(fact.who.name) for fact in met))
        names = [in_a_sentence(title) for title in titles]
        if met[0].kind == "note":
            return Clause(_("The party"), _("learns of {names}", names=quoted(titles)))
        if met[0].kind == "place":
            return Clause(_("The party"), _("discovers {names}", names=enumerated(names)))
        self._meetings += 1
        if self._meetings % 2:
            return Clause(_("The party"), _("meets {names}", names=enumerated(names)))
        of_whom = enumerated([of(name) for name in names])
        return Clause(_("The party"), _("makes the acquaintance {of}", of=of_whom))

    def _news(self, fact: Fact) -> str:
        if isinstance(fact, MissionMoved) and fact.status in _MISSION_NEWS:
            return _(_MISSION_NEWS[fact.status], title=local(fact.title))
        return self._audience.tell(fact).sentence


def _likeness(fact: Fact) -> object:
    """Facts in a row that have the same are told in one clause."""
    match fact:
        case Met():
            return "person" if fact.kind == "group" else fact.kind
        case Reached():
            return fact.kind, {who.id for who in fact.by}
        case Mustered():
            return fact.event
        case ClockMoved():
            return fact.clock
    return isinstance(fact, MissionMoved)


def _find(reached: Sequence[Reached]) -> Clause:
    titles = list(dict.fromkeys(local(fact.title) for fact in reached))
    if reached[0].kind == "handout":
        words = ngettext(
            "receives a document ({list})",
            "receives documents ({list})",
            len(titles),
            list=quoted(titles),
        )
        return Clause(_("The party"), words)
    finders = reached[0].by
    clues = ngettext("the clue {list}", "the clues {list}", len(titles), list=quoted(titles))
    words = ngettext("finds {clues}", "find {clues}", len(finders) or 1, clues=clues)
    return doing(finders, words) if finders else Clause(_("The party"), words)
