"""All that an event of one fight or mission may name, each with its words."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import sort_key
from cyborg_gui.engine import event_rules
from cyborg_gui.engine.events import FoesArrive, Group, PersonArrives, Then
from cyborg_gui.engine.fight import FOES, PARTY, AnyArena
from cyborg_gui.engine.people import Visibility
from cyborg_gui.engine.shortlist import folded_in, shortlist
from cyborg_gui.play.arrivals import entry_now
from cyborg_gui.play.event_words import EventWords, Holder
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.random_tables import all_tables
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.clocks import Clock, clocks_at_hand
from cyborg_gui.story.dossier import parts_of
from cyborg_gui.story.records import Mission, NotebookEntry, PartKind


class Choices:
    """In each list, the likeliest comes first. A mission has no ``arena``."""

    def __init__(self, campaign: Campaign, game: AnyGame, holder: Holder) -> None:
        self.campaign = campaign
        self.game = game
        self.words = EventWords(campaign, game, holder)
        self.arena: AnyArena | None = None
        if isinstance(holder, Mission):
            self.mission: Mission | None = holder
        else:
            self.mission = campaign.find(Mission, holder.mission)
            self.arena = game.rules.fights.load(campaign, holder.id)
        self._thens = [then for event in holder.events if not event.fired for then in event.then]

    @property
    def mission_id(self) -> str:
        return self.mission.id if self.mission else ""

    def has_fights(self) -> bool:
        return bool(self.game.rules.fights.of_mission(self.campaign, self.mission_id))

    def parts(self, kind: PartKind) -> dict[str, str]:
        parts = parts_of(self.mission, kind) if self.mission else []
        return {part.id: local(part.title) for part in parts}

    def next_part(self, kind: PartKind) -> str:
        """The first that is still to come."""
        parts = parts_of(self.mission, kind) if self.mission else []
        return min(parts, key=lambda part: part.done).id

    def clocks(self) -> list[Clock]:
        return clocks_at_hand(self.campaign, self.mission_id)

    @cached_property
    def tables(self) -> dict[str, str]:
        names = {each.id: local(each.name) for each in all_tables(self.campaign, self.game)}
        return dict(sorted(names.items(), key=lambda table: sort_key(table[1])))

    @cached_property
    def modifiers(self) -> dict[str, str]:
        return {id_: local(name) for id_, name in self.words.modifiers().items()}

    @cached_property
    def people(self) -> dict[str, str]:
        """The mission's, then others who have figures, less those who are in the fight."""
        used = self.mission.entries if self.mission else ()
        present = self.arena.places if self.arena else {}
        entries = [
            entry
            for entry in self.campaign.all(NotebookEntry)
            if entry.figure or (entry.kind == "person" and entry.id in used)
            if entry.figure not in present or present[entry.figure].exit
        ]
        entries.sort(key=lambda entry: (entry.id not in used, sort_key(local(entry.name))))
        return {entry.id: local(entry.name) for entry in entries}

    def name_of(self, entry_id: str) -> str:
        """Empty once it is deleted."""
        entry = entry_now(self.campaign, entry_id)
        return local(entry.name) if entry else ""

    @cached_property
    def bestiary(self) -> dict[str, str]:
        """The fight's own foes first, or else those of the mission's fights."""
        rules = self.game.rules
        foes = {foe.id: foe for foe in rules.bestiary.everyone(self.campaign)}
        own = [id_ for id_, _count in self.kinds().most_common() if id_ in foes]
        own = own or [id_ for id_, _count in self._mission_kinds.most_common() if id_ in foes]
        others = sorted(foes, key=lambda id_: sort_key(local(foes[id_].name)))
        names = {id_: local(foes[id_].name) for id_ in (*own, *others)}
        return shortlist(rules.material.book_of(self.campaign), names, foes, own)

    def likeliest_foe(self) -> str:
        """One that is already met here, or else one that is armed."""
        met = self.kinds() or self._mission_kinds
        everyone = self.game.rules.bestiary.everyone(self.campaign)
        armed = {foe.id for foe in everyone if foe.is_armed} - folded_in(self.bestiary)
        return min(self.bestiary, key=lambda id_: (-met[id_], id_ not in armed))

    @cached_property
    def _mission_kinds(self) -> Counter[str]:
        fights = self.game.rules.fights
        counts: Counter[str] = Counter()
        for fight in fights.of_mission(self.campaign, self.mission_id):
            arena = fights.load(self.campaign, fight.id)
            counts.update(filter(None, map(arena.copied_from, event_rules.members(arena, Group()))))
        return counts

    def kinds(self, more: Iterable[Then] = ()) -> Counter[str]:
        """How many copies of each foe face the party, or will. ``more`` are not saved yet."""
        counts: Counter[str] = Counter()
        if arena := self.arena:
            facing = event_rules.members(arena, Group())
            counts.update(filter(None, map(arena.copied_from, facing)))
        for then in (*self._thens, *more):
            if isinstance(then, FoesArrive) and then.side != PARTY:
                counts[then.foe] += then.count
        return counts

    def groups(self, with_the_party: bool, more: Iterable[Then] = ()) -> dict[Group, str]:
        """Crowds, then figures one by one."""
        kinds = self.kinds(more)
        groups = [Group(), *(Group(foe=id_) for id_, _count in kinds.most_common())]
        if arena := self.arena:
            groups += (Group(side=side.id) for side in arena.fight.sides[2:])
            alone = (id_ for id_ in arena.foes() if kinds[arena.copied_from(id_)] != 1)
            groups += (Group(figure=id_) for id_ in sorted(alone, key=arena.copied_from))
            for then in (*self._thens, *more):
                if isinstance(then, PersonArrives):
                    entry = self.campaign.find(NotebookEntry, then.entry)
                    groups += [Group(figure=entry.figure)] if entry and entry.figure else []
        if with_the_party:
            places = self.arena.places.values() if self.arena else ()
            groups += [
                Group(side=PARTY),
                *(Group(figure=each.id) for each in places if each.player),
            ]
        return {group: self.words.group(group) for group in groups}

    def crowd(self) -> tuple[Group, int]:
        """The most numerous foes, and how many they are."""
        for foe, count in self.kinds().most_common(1):
            if count > 1:
                return Group(foe=foe), count
        return Group(), len(event_rules.members(self.arena, Group())) if self.arena else 0

    def leader(self) -> tuple[Group, int]:
        """The person or the sturdiest foe that faces the party, with its health."""
        arena = self.arena
        facing = event_rules.members(arena, Group()) if arena else []
        if not (arena and facing):
            return Group(), 2
        id_ = max(facing, key=lambda id_: (not arena.copied_from(id_), arena.health_points(id_)))
        foe = arena.copied_from(id_)
        return Group(foe=foe) if foe else Group(figure=id_), arena.health_points(id_)

    def has_something_to_reveal(self, more: Iterable[Then]) -> bool:
        """A mission cannot know which fight will be running."""
        if self.arena is None:
            return True
        to_come = (*self._thens, *more)
        return any(foe.visibility != "revealed" for foe in self.arena.foes().values()) or any(
            isinstance(then, event_rules.ARRIVALS) for then in to_come
        )

    def sides(self) -> dict[str, str]:
        others = self.arena.fight.sides[2:] if self.arena else ()
        named = {side.id: _("with “{side}”", side=local(side.name)) for side in others}
        named.pop(FOES, None)
        return {"": _("against the party"), PARTY: _("to help the party"), **named}

    def visibilities(self) -> dict[Visibility | None, str]:
        return {
            None: _("as usual"),
            "revealed": _("in the open"),
            "disguised": _("in disguise"),
            "hidden": _("in hiding"),
        }
