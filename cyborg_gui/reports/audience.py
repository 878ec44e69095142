"""What the players may know. Their screen, papers, exports and attachments all ask here.

It is closed by default: a field, or a kind of record or fact, is secret until it is declared
public. A character's fields say so in their game's ``fields``. All else is declared in ``_PUBLIC``
below, or in its game's ``Onlooker.PUBLIC``.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from typing import TypeVar, get_args

from msgspec import NODEFAULT, Struct, structs
from msgspec.structs import asdict, replace

from cyborg_gui.core.language import N_, _, as_typed, local
from cyborg_gui.core.progress import ticking
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import AnyArena, Moved, Seen, Side
from cyborg_gui.engine.game_time import Moment
from cyborg_gui.engine.lineup import Began, Ended, Finish
from cyborg_gui.engine.lineup_in_words import EXITS, endings
from cyborg_gui.engine.onlooker import Public, RollSeen, end_of_fight, unexplained
from cyborg_gui.engine.people import BaseOpponent, Mustered, Person
from cyborg_gui.engine.records import Fact, Outcome, Who, people_in
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.engine.totals import Term, Total
from cyborg_gui.play.clock import TimeMoved
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.manual_edits import Retouch, Retouched
from cyborg_gui.play.rulings import Ruled
from cyborg_gui.play.tray import Thrown
from cyborg_gui.reports.guises import restore_guises
from cyborg_gui.reports.present_names import PresentNames
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry
from cyborg_gui.store.records import Info
from cyborg_gui.story.clocks import Clock, ClockMoved, DeadlinePassed
from cyborg_gui.story.dossier import Reached
from cyborg_gui.story.missions import MissionMoved, Note
from cyborg_gui.story.notebook_facts import Met, Revealed
from cyborg_gui.story.records import Alias, Mission, MissionPart, NotebookEntry, Revelation

V = TypeVar("V", bound=Struct)

_PUBLIC: Mapping[type[Struct], Public] = {
    Info: Public("id game name mission fight rulings time"),
    Mission: Public("id title status briefing squad outcome parts"),
    MissionPart: Public("id kind title text picture done"),
    Who: Public("id name player gender"),
    Side: Public("id name"),
    Total: Public("value terms"),
    Term: Public("key value name", unless="secret"),
    Note: Public("text"),
    MissionMoved: Public("title status"),
    Reached: Public("kind title id by"),
    Clock: Public("id name mission segments filled deadline shown"),
    Moment: Public("seconds after_start of_day"),
    ClockMoved: Public("clock name by filled segments shown"),
    DeadlinePassed: Public("clock name shown"),
    Met: Public("who kind"),
    Revealed: Public("who text"),
    NotebookEntry: Public("id kind name aliases picture text revealed met"),
    Alias: Public("name", unless="secret"),
    Revelation: Public("text evening"),
    Ruled: Public("key value title choice"),
    TimeMoved: Public("seconds now"),
    Thrown: Public("expression dice total"),
    Mustered: Public("event people"),
    Retouched: Public(of_characters="who changes"),
    Retouch: Public("what before after", unless="secret"),
    Moved: Public("move people side"),
    Seen: Public("who visibility true_form"),
    # A fight's name is the GM's label for it, and often says what lies in wait.
    Began: Public(),
    Ended: Public("winner finishes"),
    Finish: Public("who state dying machine stabilised"),
}
_RETAGGED = (Moved, Seen, Mustered, TimeMoved)
"""A game may log these under a tag of its own. Any field that it adds to them is secret."""
_LONG_TEXTS = ("text", "briefing", "outcome", "notes", "equipment", "true_form")
"""The public fields that are Markdown. One may hold an aside, or a link to a secret name."""
_FOE_IN_PLAY = Public("id name gender visibility")
_HEALTH_IN_WORDS = (
    (1.0, N_("unhurt"), "good"),
    (0.6, N_("lightly hurt"), "good"),
    (0.3, N_("hurt"), "warning"),
    (0.0, N_("badly hurt"), "bad"),
)


class Audience:
    """The GM, who is told everything."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self.campaign = campaign
        self.game = game
        self.names = PresentNames(campaign, game, self._may_know_the_name)

    def may_know(self, value: V) -> V | None:
        """A record or a log entry with its secrets blank, or ``None`` if all of it is secret."""
        return value

    def _may_know_the_name(self, record: V) -> V | None:
        return self.may_know(record)

    def among(self, values: Sequence[V]) -> list[V]:
        """What may be known of each, without those that are all secret."""
        return [known for known in map(self.may_know, ticking(values)) if known is not None]

    def story(self, entries: Sequence[Entry]) -> list[Entry]:
        """What may be known of a stretch of the log, under today's names."""
        return self.among(list(map(self.names.entry, ticking(entries))))

    def fight_name(self, entries: Sequence[Entry]) -> str:
        """Of the fight that these entries are of. If it was deleted, the name that they give it."""
        fight = self.campaign.find(self.game.rules.fights.kind, entries[0].scene)
        logged = (asdict(each.fact)["name"] for each in entries if each.fact.names_its_fight)
        return local(fight.name if fight else next(logged, ""))

    def line_up(self, fight_id: str) -> list[Who]:
        """Those who are now in a fight."""
        arena = self.game.rules.fights.load(self.campaign, fight_id)
        return [arena.figures[id_].who for id_ in arena.places]

    def missions(self) -> list[Mission]:
        """Those of the chronicle."""
        return self.campaign.all(Mission)

    def tell(self, fact: Fact) -> Account:
        """Words for a fact that ``may_know`` gave."""
        return tell(fact)


class Players(Audience):
    """The players, as the campaign stands. Make another after a change."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        super().__init__(campaign, game)
        self.onlooker = game.wording.onlooker()
        self.book = game.rules.material.book_of(campaign)
        character = game.rules.roster.kind
        on_a_sheet = (field.path[0] for field in game.fields().of(character).public)
        self._public: dict[type[Struct], Public] = {
            **_PUBLIC,
            **{kind: _PUBLIC[base] for base in _RETAGGED for kind in base.__subclasses__()},
            **self.onlooker.PUBLIC,
            character: Public(" ".join(["id", *on_a_sheet])),
            game.rules.fights.arena_kind.OPPONENT: _FOE_IN_PLAY,
        }
        self._arenas: dict[str, AnyArena | None] = {}
        self._past = _Past((), self.onlooker.rolls)

    def may_know(self, value: V) -> V | None:
        if not isinstance(value, Entry):
            return self._known(value, None, about_a_character=False)
        fact = None if value.secret else self._known(value.fact, value, about_a_character=False)
        return None if fact is None else replace(value, fact=fact)

    def _may_know_the_name(self, record: V) -> V | None:
        """A foe that is not in front of them may since have taken a name that they never heard."""
        if isinstance(record, BaseOpponent):
            arena = self.arena(self.campaign.info.fight)
            if arena is None or record.id not in arena.places:
                return None
        return self.may_know(record)

    def story(self, entries: Sequence[Entry]) -> list[Entry]:
        self.remember(entries)
        return super().story(entries)

    def fight_name(self, entries: Sequence[Entry]) -> str:
        return ""

    def line_up(self, fight_id: str) -> list[Who]:
        arena = self.game.rules.fights.load(self.campaign, fight_id)
        seen = self.among([arena.figures[id_] for id_ in arena.places if not arena.unseen(id_)])
        return [Who(figure.id, figure.name, figure.who.player) for figure in seen]

    def may_know_now(self, fact: Fact, outcome: Outcome) -> Fact | None:
        """A fact of an action that is still waiting, as they will know it once it is logged."""
        now = self.campaign.clock()
        secret = outcome.is_secret(fact)
        entry = Entry(0, math.inf, 0, now, now.date(), fact, scene=outcome.scene, secret=secret)
        known = self.may_know(entry)
        return known.fact if known else None

    def remember(self, entries: Sequence[Entry]) -> None:
        """Take these as the past, from which to judge what the players had seen of each foe."""
        self._past = _Past(entries, self.onlooker.rolls)

    def missions(self) -> list[Mission]:
        """They know nothing of one that is only planned."""
        return self.among([m for m in self.campaign.all(Mission) if m.status != "planned"])

    def foes_seen(self, mission_id: str) -> list[BaseOpponent]:
        """In the fights that have begun: those of one mission, or else all."""
        fights = self.campaign.all(self.game.rules.fights.kind)
        begun = (f for f in fights if f.status != "prepared" and mission_id in ("", f.mission))
        arenas = filter(None, (self.arena(fight.id) for fight in begun))
        return self.among(
            [foe for a in arenas for foe in a.foes().values() if not a.unseen(foe.id)]
        )

    def tell(self, fact: Fact) -> Account:
        match fact:
            case Began():
                return Account(_("A fight begins."), "accent")
            case Ended():
                return end_of_fight(fact.winner, endings(fact.finishes))
        return self.onlooker.retell(fact) or tell(fact)

    def restore_secrets(self, returned: V, stored: V) -> V:
        """A record that comes back from them, with what they were never told put back."""
        known = self.may_know(stored)
        return returned if known is None else self._restored(returned, known, stored)

    def _restored(self, returned: V, told: V, whole: V) -> V:
        changes = {}
        for name, value in asdict(returned).items():
            told_part = getattr(told, name)
            whole_part = getattr(whole, name)
            if value == told_part:
                changes[name] = whole_part
            elif isinstance(value, Struct) and type(value) is type(told_part):
                changes[name] = self._restored(value, told_part, whole_part)
            elif isinstance(value, tuple):
                kept = (p for p in whole_part if self._is_ticked_secret(p) and p not in value)
                changes[name] = (*value, *kept)
        return replace(returned, **changes)

    def _is_ticked_secret(self, part: Struct) -> bool:
        public = self._public.get(type(part))
        return bool(public and public.unless and getattr(part, public.unless))

    def arena(self, fight_id: str) -> AnyArena | None:
        if fight_id not in self._arenas:
            fights = self.game.rules.fights
            exists = self.campaign.find(fights.kind, fight_id)
            self._arenas[fight_id] = fights.load(self.campaign, fight_id) if exists else None
            if (arena := self._arenas[fight_id]) and arena.fight.status == "ended":
                restore_guises(self.campaign, arena)
        return self._arenas[fight_id]

    def health_of_foe(self, arena: AnyArena, id_: str) -> tuple[str, str]:
        """In words, never in numbers, and with their tone."""
        gender = arena.figures[id_].who.gender
        if way_out := arena.places[id_].exit:
            return _(EXITS[way_out], gender=gender), "muted"
        if not arena.can_act(id_):
            return _("down"), "muted"
        vigour = self.onlooker.vigour(self.book, arena.figures[id_])
        _least, words, tone = next(each for each in _HEALTH_IN_WORDS if vigour >= each[0])
        return _(words, gender=gender), tone

    def _known(self, whole: V, entry: Entry | None, about_a_character: bool) -> V | None:
        """Keep the public fields of a value, and of each value inside them."""
        public = self._public.get(type(whole))
        if public is None:
            return None
        fields = asdict(whole)
        if public.unless and fields[public.unless]:
            return None
        if subject := _subject(fields[public.about] if public.about else whole):
            about_a_character = subject.player
        names = set(public.of_anyone.split())
        if about_a_character:
            names.update(public.of_characters.split())
        elif public.of_characters and not names:
            return None
        blanks = _defaults(type(whole))
        for name, value in fields.items():
            if name not in names:
                fields[name] = blanks[name] if name in blanks else _blank(value)
            elif name in _LONG_TEXTS and isinstance(value, str | dict):
                fields[name] = _public_words(value)
            elif value is not None:
                fields[name] = self._part(value, entry, about_a_character)
                if fields[name] is None:
                    if name not in blanks:
                        return None
                    fields[name] = blanks[name]
        amended = self._amend(replace(whole, **fields), whole, entry)
        return amended if isinstance(amended, type(whole)) else None

    def _part(self, value: object, entry: Entry | None, about_a_character: bool) -> object:
        """The content of a public field, or ``None`` if it is withheld all the same."""
        if isinstance(value, Total) and any(term.secret for term in value.terms):
            value = _without_secret_terms(value)
        if isinstance(value, Struct):
            return self._known(value, entry, about_a_character)
        if isinstance(value, dict):
            items = ((k, v, self._part(v, entry, about_a_character)) for k, v in value.items())
            return {key: known for key, part, known in items if known is not None or part is None}
        if not isinstance(value, tuple):
            return value
        parts = (self._part(part, entry, about_a_character) for part in value)
        kept = tuple(part for part in parts if part is not None)
        # A figure with its score is a pair: neither half means anything alone.
        is_pair = len(set(map(type, value))) > 1
        return None if len(kept) < len(value) and (is_pair or not kept) else kept

    def _amend(self, known: Struct, whole: Struct, entry: Entry | None) -> Struct | None:
        match known, whole:
            case Who(player=False), Who() if entry:
                if self._is_unknown(whole.id, entry.scene):
                    return None
                name = self._name_then(whole, entry)
                return known if name == whole.name else replace(known, name=name, gender="")
            case BaseOpponent(), BaseOpponent():
                if whole.who.hidden or self._is_out_of_sight_now(whole.id):
                    return None
                revealed = whole.visibility == "revealed"
                return known if revealed else replace(known, name=_disguise(whole), gender="")
            case Side(), _ if entry:
                return known if self._knows_side(known, entry.scene) else None
            case Moved(), Moved():
                return replace(known, side=whole.side)  # Whoever is seen to join it shows it.
            case ((MissionPart(done=False) | NotebookEntry(met=False) | Clock(shown=False)), _):
                return None
        return self.onlooker.amend(self.book, known, whole)

    def _foe(self, id_: str) -> BaseOpponent | None:
        return self.campaign.find(self.game.rules.fights.arena_kind.OPPONENT, id_)

    def _is_unseen(self, id_: str, fight_id: str) -> bool:
        """Hidden now, or camouflaged in this fight."""
        arena = self.arena(fight_id)
        if arena and id_ in arena.places:
            return arena.unseen(id_)
        foe = self._foe(id_)
        return foe is not None and foe.who.hidden

    def _is_out_of_sight_now(self, id_: str) -> bool:
        arena = self.arena(self.campaign.info.fight)
        return arena is not None and id_ in arena.places and arena.unseen(id_)

    def _is_unknown(self, id_: str, fight_id: str) -> bool:
        return self._is_unseen(id_, fight_id) and id_ not in self._past.met

    def _knows_side(self, side: Side, fight_id: str) -> bool:
        arena = self.arena(fight_id)
        members = [p for p in arena.places.values() if p.side == side.id] if arena else []
        if not members:
            return not side.name
        return any(p.player or not self._is_unknown(p.id, fight_id) for p in members)

    def _name_then(self, who: Who, entry: Entry) -> Text:
        """The name that a foe went by when this happened."""
        if who.cover:
            return who.cover
        foe = self._foe(who.id)
        if foe and foe.unique:
            # A person's disguise of today says nothing of another fight, nor of the time between.
            arena = self.arena(entry.scene)
            foe = arena.foes().get(who.id) if arena else None
            if foe is None:
                return _disguise(None) if who.stranger or who.hidden else who.name
        if who.stranger or who.hidden or self._past.was_disguised(who.id, foe, entry):
            return _disguise(foe)
        return who.name


class _Past:
    """What the log shows of each foe. An entry alone may not say that its foe was disguised."""

    def __init__(self, entries: Sequence[Entry], rolls: Callable[[Fact], list[RollSeen]]) -> None:
        self._entries = entries
        self._rolls = rolls
        self._sightings: dict[tuple[str, str | None], list[tuple[float, Seen]]] = {}
        """By foe and by fight. Under ``None`` are those of all its fights."""
        for entry in entries:
            if isinstance(entry.fact, Seen):
                for fight in (entry.scene, None):
                    key = entry.fact.who.id, fight
                    self._sightings.setdefault(key, []).append((entry.place, entry.fact))

    @cached_property
    def met(self) -> set[str]:
        """Those who came out of hiding, or took part in an open roll."""
        facts = (entry.fact for entry in ticking(self._entries) if not entry.secret)
        met = (fact for fact in facts if isinstance(fact, Seen) or self._rolls(fact))
        return {who.id for fact in met for who in people_in(fact)}

    def was_disguised(self, id_: str, foe: BaseOpponent | None, entry: Entry) -> bool:
        """A foe that the GM disguised after it joined counts as disguised from the start."""
        sightings = self._sightings.get((id_, entry.scene if foe and foe.unique else None), [])
        if earlier := [seen for place, seen in sightings if place <= entry.place]:
            return earlier[-1].visibility != "revealed"
        if sightings and sightings[0][1].visibility != "hidden":
            return True
        return foe is not None and foe.visibility == "disguised"


def audience_of(campaign: Campaign, game: AnyGame, for_players: bool) -> Audience:
    return Players(campaign, game) if for_players else Audience(campaign, game)


def _without_secret_terms(total: Total) -> Total:
    """They go into the first term, as the dice must still agree with the sum that is shown."""
    first, *others = total.terms
    if first.secret:
        return unexplained(total.value)
    hidden = sum(term.value for term in others if term.secret)
    told = (term for term in others if not term.secret)
    return Total(total.value, (replace(first, value=first.value + hidden), *told))


def _public_words(text: Text) -> Text:
    if isinstance(text, dict):
        return {code: as_typed(_public_words(words)) for code, words in text.items()}
    if not any(sign in text for sign in ("[", ">", "%%")):
        return text
    from cyborg_gui.core.markdown.for_players import for_players

    return for_players(text)


def _disguise(foe: BaseOpponent | None) -> Text:
    return foe.cover if foe and local(foe.cover) else _("Stranger")


def _subject(value: object) -> Who | None:
    return value.who if isinstance(value, Person) else next(people_in(value), None)


@cache
def _defaults(kind: type[Struct]) -> dict[str, object]:
    """The fields that can be left out, each with what then stands for it."""
    found: dict[str, object] = {}
    for field in structs.fields(kind):
        if field.default is not NODEFAULT:
            found[field.name] = field.default
        elif field.default_factory is not NODEFAULT:
            found[field.name] = field.default_factory()
        elif type(None) in get_args(field.type):
            found[field.name] = None
    return found


def _blank(value: object) -> object:
    """What stands for a secret that has no default: a value of the same shape that says nothing."""
    match value:
        case Total():
            return unexplained(0)
        case Struct():
            return replace(value, **{name: _blank(part) for name, part in asdict(value).items()})
        case (int(), int()):
            return 0, 0
        case bool() | int() | str() | tuple() | dict():
            return type(value)()
    return None
