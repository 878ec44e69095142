"""What an import would do to a campaign, and doing it as one change."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.progress import stage, tick, ticking, tracked
from cyborg_gui.core.text import every_form, first_few, fold
from cyborg_gui.engine.fields import NAME, NOTHING
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import BaseCharacter
from cyborg_gui.engine.records import Record, edited
from cyborg_gui.engine.stored import NewIds
from cyborg_gui.exchange.bundle import Bundle, Passage, Place, name_of, sections_of
from cyborg_gui.exchange.copies import CopyNames, EarlierCopies
from cyborg_gui.exchange.dangling import dangling_in_events, dangling_keys
from cyborg_gui.exchange.editions import are_two_editions
from cyborg_gui.exchange.following import following, moves_of, moves_to_copies
from cyborg_gui.exchange.items import Fate, Item
from cyborg_gui.exchange.namesakes import namesakes_among, remark_on
from cyborg_gui.play.bestiary import update_prepared_fights
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.store.records import new_id
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.story.table_dice import faults_in_words


def _key(record: Record) -> tuple[str, str]:
    return record.KIND, record.id


def _names(record: Record) -> list[tuple[str, str]]:
    return [(record.KIND, fold(each)) for each in every_form(name_of(record))]


def _digest(value: object) -> bytes:
    """Stands for the value in a set, as ten years of log are too much to hold twice."""
    return blake2b(msgspec.json.encode(value, order="deterministic"), digest_size=16).digest()


def _figures_in(bundle: Bundle) -> set[str]:
    """The ids of the foes that its people are, or that its fights hold. A campaign lists all."""
    records = () if bundle.info else bundle.records
    people = {each.figure for each in records if isinstance(each, NotebookEntry)}
    fights = (each for each in records if isinstance(each, BaseFight))
    placed = {place.id for fight in fights for place in fight.places if not place.player}
    return (people | placed) - {""}


class Plan:
    """Give each item that differs its decision, then ``apply``."""

    def __init__(self, campaign: Campaign, game: AnyGame, bundles: Sequence[Bundle]) -> None:
        stage(_("Comparing with the campaign"))
        self._campaign = campaign
        self._game = game
        self.as_read = bundles
        if any(bundle.notes for bundle in bundles):
            from cyborg_gui.exchange.notes.dead_links import with_dead_links
            from cyborg_gui.exchange.notes.matching import with_records

            bundles = with_dead_links(campaign, game, with_records(campaign, bundles))
        self.bundles = bundles
        self.items: list[Item] = []
        self._done: list[tuple[Fate, Item, Record | None]] | None = None
        self._copyable_kinds = {each.kind for each in sections_of(game) if each.group != "missions"}
        kinds = {type(record) for bundle in bundles for record in bundle.records}
        kinds.update(game.rules.material.shelves)
        self._yours: dict[tuple[str, str], Record] = {}
        for kind in kinds:
            for record in (*campaign.all(kind), *game.rules.material.built_in(kind).values()):
                self._yours.setdefault(_key(record), record)
        self._copies = EarlierCopies(self._yours.values())
        self._by_name: dict[tuple[str, str], list[Record]] = {}
        self._remember(self._yours.values())
        self._firsts: dict[tuple[str, str], Item] = {}
        self._digests: set[bytes] = set()
        self._known_by_name: set[Item] = set()
        coming = (record for bundle in bundles for record in bundle.records)
        self._missions = {r.id for r in (*coming, *campaign.all(Mission)) if isinstance(r, Mission)}
        for bundle in bundles:
            self._add_records(bundle)
            self._add_info(bundle)
        self._follow_earlier_copies()
        self.namesakes = namesakes_among(self.items, self._known_by_name)
        self._dangling_in_events = dangling_in_events(campaign, game, self.items)
        self.log, self.known_entries = self._new_entries()

    def _remember(self, records: Iterable[Record]) -> None:
        for record in records:
            for name in _names(record):
                self._by_name.setdefault(name, []).append(record)

    def _add_records(self, bundle: Bundle) -> None:
        # Missions and fights point at ids, so a file that has any is matched by id alone.
        by_name = not (bundle.info or any(isinstance(record, Mission) for record in bundle.records))
        if bundle.notes and not bundle.rows:  # Those were matched as they were made.
            by_name = False
        claimed = set(map(_key, bundle.records))
        figures = _figures_in(bundle)

        def id_here(record: Record) -> str:
            """Its own, or that of the record that it is matched with by name."""
            tick()
            is_known = _key(record) in self._yours or _key(record) in self._firsts
            # Texts call a table by its name, so a mission's must not come in beside a namesake.
            is_called = isinstance(record, RandomTable) and not (bundle.info or bundle.notes)
            if is_known or not ((by_name or is_called) and self._copyable(record)):
                return record.id
            namesake = self._namesake(record, claimed)
            return namesake.id if namesake else record.id

        # A record matched by name takes the id that it has here, and what refers to it follows.
        new_ids: NewIds = {
            (type(record), record.id): id_
            for record in bundle.records
            if record.id and (id_ := id_here(record)) != record.id
        }
        moved = ((record, new_ids.get((type(record), record.id))) for record in bundle.records)
        moves = moves_of((record, id_) for record, id_ in moved if id_)
        for index, incoming in enumerate(tracked(bundle.records)):
            fields = self._game.fields().of(type(incoming))
            record = fields.remapped(incoming, new_ids) if new_ids else incoming
            record = replace(following(record, moves), id=id_here(incoming) or new_id())
            if isinstance(record, Clock) and record.mission not in self._missions:
                record = replace(record, mission="")
            item = Item(record, bundle.place_of(index), self._copyable(record))
            item.yours = self._yours.get(_key(record))
            item.first = self._firsts.get(_key(record))
            if item.yours and are_two_editions(self._game, record, item.yours):
                item.record = item.yours
            elif item.existing:
                item.record = self._with_secrets(bundle, record, item.existing)
            else:
                self._remember([record])
            self._add(item)
            is_our_model = bool(figures) and item.copyable and item.identical
            item.is_accessory = record.id in figures or (
                is_our_model and not isinstance(record, NotebookEntry | BaseCharacter | RandomTable)
            )
            if item.copyable and item.differs:
                item.copy = self._earlier_copy(bundle, record)
            if item.copyable and by_name:
                self._known_by_name.add(item)

    def _follow_earlier_copies(self) -> None:
        """What an earlier “keep both” led to its copies is the same as what the file holds."""
        moves = moves_to_copies((item.record, item.copy) for item in self.items if item.copy)
        for item in self.items if moves else ():
            if item.yours and following(item.record, moves) == item.yours:
                item.record = item.yours

    def _add_info(self, bundle: Bundle) -> None:
        if bundle.info:
            # A campaign in which nothing has happened yet has nothing of its own to lose.
            played = self._campaign.log.latest(Search(), 1) or self._campaign.all(Mission)
            item = Item(bundle.info, Place(bundle.source, path="campaign"))
            item.yours = self._campaign.info if played else None
            item.first = self._firsts.get(_key(bundle.info))
            self._add(item)

    def _add(self, item: Item) -> None:
        digest = _digest((item.record.KIND, item.record))
        item.repeated = digest in self._digests
        self._digests.add(digest)
        self._firsts.setdefault(_key(item.record), item)
        self.items.append(item)

    def _namesake(self, record: Record, claimed: set[tuple[str, str]]) -> Record | None:
        """Of those that the file does not hold under their id: an identical one, or the first."""
        namesakes = [
            each
            for name in _names(record)
            for each in self._by_name.get(name, ())
            if _key(each) not in claimed
        ]
        identical = [each for each in namesakes if each == replace(record, id=each.id)]
        return next(iter(identical or namesakes), None)

    def _earlier_copy(self, bundle: Bundle, record: Record) -> Record | None:
        for copy in self._copies.of(record):
            renamed = edited(record, id=copy.id, name=name_of(copy))
            if self._with_secrets(bundle, renamed, copy) == copy:
                return copy
        return None

    def _with_secrets(self, bundle: Bundle, record: Record, stored: Record) -> Record:
        if not bundle.without_secrets:
            return record
        from cyborg_gui.reports.audience import Players

        return Players(self._campaign, self._game).restore_secrets(record, stored)

    def _copyable(self, record: Record) -> bool:
        return type(record) in self._copyable_kinds

    def _new_entries(self) -> tuple[list[Passage], int]:
        """The entries that the log lacks, and how many it has already."""

        def mark_of(entry: Passage | Entry) -> bytes:
            tick()
            return _digest((entry.at, entry.fact, entry.scene))

        wanted = any(bundle.log for bundle in self.bundles)
        there = Counter(map(mark_of, self._campaign.log.every_entry() if wanted else ()))
        new = []
        known = 0
        for bundle in self.bundles:
            seen: Counter[bytes] = Counter()
            for passage in bundle.log:
                seen[mark := mark_of(passage)] += 1
                if seen[mark] > there[mark]:
                    new.append(passage)
                else:
                    known += 1
            there |= seen
        return new, known

    def undecided(self) -> list[Item]:
        return [item for item in self.items if item.undecided]

    def _fates(self) -> Iterator[tuple[Fate, Item, Record | None]]:
        """Of each item that is decided, with what is written for it."""
        names = CopyNames([*self._yours.values(), *(item.record for item in self.items)])
        # Of several that want one place, the last that is told to replace takes it.
        takers = {
            _key(item.record): item
            for item in self.items
            if item.existing is None or (item.differs and item.decision == "replace")
        }
        for item in self.items:
            tick()
            taker = takers.get(_key(item.record))
            if item.undecided:
                continue
            if item.identical:
                yield Fate.IDENTICAL if item.record == item.yours else Fate.REPEATED, item, None
            elif taker is item:
                yield Fate.REPLACED if item.yours else Fate.IMPORTED, item, item.record
            elif item.existing is None or item.decision == "replace":
                yield Fate.LATER_TAKEN, item, None
            elif item.decision == "keep" or not item.copyable:
                yield Fate.EARLIER_TAKEN if item.first and taker else Fate.YOURS_KEPT, item, None
            elif item.copy:
                yield Fate.COPIED_BEFORE, item, None
            else:
                copy = NAME.store(replace(item.record, id=new_id()), names.next_for(item.record))
                if isinstance(copy, NotebookEntry):  # Figures are one person's, and never copied.
                    copy = replace(copy, figure="")
                yield Fate.IMPORTED, item, copy

    def _title(self) -> str:
        if all(bundle.is_pasted for bundle in self.bundles):
            return _("Import of the pasted text")
        return _("Import of {files}", files=", ".join(bundle.source for bundle in self.bundles))

    def apply(self) -> None:
        stage(_("Writing into the campaign"))
        campaign = self._campaign
        fates = list(self._fates())
        copies = ((i, written or i.copy) for _fate, i, written in fates if i.decision == "both")
        moves = moves_to_copies((item.record, copy) for item, copy in copies if copy)
        with campaign.change(self._title) as change:
            change.put(*(following(written, moves) for _fate, _item, written in fates if written))
            update_prepared_fights(campaign, change, self._game.rules.fights)
            for bundle in self.bundles:
                change.pictures |= bundle.pictures
            first = campaign.log.next_id()
            for id_, passage in enumerate(self.log, first):
                tick()
                # Steps below 0 are none of this campaign's own.
                change.rewritten[id_] = _entry(passage, id_, step=-first - passage.step)
        self._done = fates

    def summary(self) -> list[str]:
        """What ``apply`` will do or has done, a line for each fate."""
        done = self._done is not None
        names: dict[Fate, list[str]] = {}
        for fate, item, written in self._done or self._fates():
            if not item.is_listed:
                continue
            is_copy = written is not None and written is not item.record
            name = local(name_of(written)) if written and is_copy else item.name
            names.setdefault(fate, []).append(" ".join(name.split()) or NOTHING)
        lines = [
            labelled(f"{fate.words(done)} ({len(names[fate])})", first_few(names[fate], 12))
            for fate in Fate
            if fate in names
        ]
        counts = {"new": len(self.log), "known": self.known_entries}
        if any(counts.values()) and done:
            lines.append(_("Log entries: {new} imported, {known} already there.", **counts))
        elif any(counts.values()):
            lines.append(_("Log entries: {new} to import, {known} already there.", **counts))
        if lines or self.items:
            return lines
        return [_("There was nothing to import.") if done else _("There is nothing to import.")]

    def remarks(self) -> list[str]:
        """What the GM should know of the files: names given twice, and all that was passed over."""
        passed_over = (remark for bundle in self.bundles for remark in bundle.remarks)
        dangling = dangling_keys(self._game, ticking(self.items), {*self._yours, *self._firsts})
        dangling += self._dangling_in_events
        return [
            *map(remark_on, self.namesakes),
            *passed_over,
            *self._faults_of_tables(),
            *dangling,
            *self._already_played(),
        ]

    def _faults_of_tables(self) -> Iterator[str]:
        for item in ticking(self.items):
            if item.identical or not isinstance(item.record, RandomTable):
                continue
            if faults := faults_in_words(item.record):
                yield " ".join([_("Table “{name}”.", name=item.name), *faults])

    def _already_played(self) -> Iterator[str]:
        """Of missions that come alone. Those of a whole campaign are its past."""
        if any(bundle.info or bundle.log for bundle in self.bundles):
            return
        for item in self.items:
            mission = item.record
            if isinstance(mission, Mission) and mission.has_begun and not item.identical:
                yield _(
                    "“{title}” has already been played. To start it afresh, choose "
                    "“Make ready to play” in the menu of the Missions screen.",
                    title=local(mission.title),
                )


def _entry(passage: Passage, id_: int, step: int) -> Entry:
    return Entry(
        id_,
        id_,
        step,
        passage.at,
        passage.evening,
        passage.fact,
        passage.mission,
        passage.scene,
        passage.turn,
        passage.secret,
    )
