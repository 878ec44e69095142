"""Bringing files into a campaign: read them all, plan, then change everything or nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import Text, every_form, first_few, fold
from cyborg_gui.engine.book import CatalogueEntry
from cyborg_gui.engine.fields import NAME
from cyborg_gui.engine.fight import BaseFight
from cyborg_gui.engine.people import Person
from cyborg_gui.engine.records import Record
from cyborg_gui.engine.stored import NewIds
from cyborg_gui.exchange.bundle import Bundle, Passage, passages, sections_of
from cyborg_gui.exchange.files import read_bytes, refusal
from cyborg_gui.exchange.json_file import JsonFile
from cyborg_gui.play.bestiary import update_prepared_fights
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.store.records import Info, new_id
from cyborg_gui.story.records import Mission

Decision: TypeAlias = Literal["keep", "replace", "both"]


def _json_in(content: bytes, path: Path) -> JsonFile | None:
    if content.startswith(b"%PDF") or path.suffix.lower() == ".pdf":
        from cyborg_gui.exchange.pdf_file import attachment

        return JsonFile(attachment(content, path.name), path.name)
    return JsonFile(content, path.name) if path.suffix.lower() == ".json" else None


def game_of(path: Path) -> str | None:
    """The game that a file names, if it is of a kind that names one."""
    document = _json_in(read_bytes(path), path)
    return document.game if document else None


def read_file(campaign: Campaign, game: AnyGame, path: Path) -> Bundle:
    content = read_bytes(path)
    if document := _json_in(content, path):
        return document.bundle(game)
    if path.suffix.lower() not in (".csv", ".tsv", ".txt", ".xlsx"):
        raise refusal(path.name, "", _("expected a .json, .pdf, .csv or .xlsx file"))
    records, remarks = game.exchange.spreadsheets().read(campaign, content, path.name)
    return Bundle(records, source=path.name, remarks=remarks)


def name_of(record: Record) -> Text:
    match record:
        case Mission():
            return record.title
        case Person() | CatalogueEntry() | BaseFight() | Info():
            return record.name
    return ""


def _names(record: Record) -> list[tuple[str, str]]:
    return [(record.KIND, fold(each)) for each in every_form(name_of(record))]


class Item(Struct):
    """A record that comes in, with the one that stands in its place, if any."""

    record: Record
    existing: Record | None = None
    copyable: bool = False
    """Whether both can be kept. Nothing of a mission can, as its parts refer to each other."""
    decision: Decision | None = None

    @property
    def identical(self) -> bool:
        return self.record == self.existing

    @property
    def differs(self) -> bool:
        return self.existing is not None and not self.identical

    @property
    def undecided(self) -> bool:
        return self.differs and self.decision is None

    @property
    def name(self) -> str:
        if isinstance(self.record, Info):
            return _("the campaign’s name, clock and rulings")
        return local(name_of(self.record))

    def taken(self) -> Record | None:
        """What is written for it."""
        if self.existing is None or (self.differs and self.decision == "replace"):
            return self.record
        if self.differs and self.decision == "both" and self.copyable:
            copy = replace(self.record, id=new_id())
            return NAME.store(copy, _("{name} (imported)", name=self.name))
        return None

    def outcome(self) -> str:
        if self.identical:
            return _("Skipped, already there and identical")
        if self.taken() is None:
            return _("Skipped, yours was kept")
        return _("Replaced") if self.existing and self.decision == "replace" else _("Imported")


class Plan:
    """What an import would do. Give each item that differs its decision, then ``apply``."""

    def __init__(self, campaign: Campaign, game: AnyGame, bundles: Sequence[Bundle]) -> None:
        self._campaign = campaign
        self._game = game
        self.bundles = bundles
        self.items: list[Item] = []
        self._copyable_kinds = {each.kind for each in sections_of(game) if each.group != "missions"}
        self._by_id: dict[tuple[str, str], Record] = {}
        self._by_name: dict[tuple[str, str], Record] = {}
        kinds = {type(record) for bundle in bundles for record in bundle.records}
        self._remember(
            record
            for kind in kinds
            for record in (*campaign.all(kind), *game.rules.material.built_in(kind).values())
        )
        for bundle in bundles:
            self._add(bundle)
        self.log, self.known_entries = self._new_entries()

    def _remember(self, records: Iterable[Record]) -> None:
        for record in records:
            self._by_id.setdefault((record.KIND, record.id), record)
            for name in _names(record):
                self._by_name.setdefault(name, record)

    def _add(self, bundle: Bundle) -> None:
        # Missions and fights point at ids, so a file that has any is matched by id alone.
        by_name = not (bundle.info or any(isinstance(record, Mission) for record in bundle.records))
        claimed = {(record.KIND, record.id) for record in bundle.records}

        def counterpart(record: Record) -> Record | None:
            existing = self._by_id.get((record.KIND, record.id))
            if existing or not (by_name and self._copyable(record)):
                return existing
            namesakes = filter(None, map(self._by_name.get, _names(record)))
            return next((each for each in namesakes if (each.KIND, each.id) not in claimed), None)

        # A record matched by name takes the id that it has here, and what refers to it follows.
        new_ids: NewIds = {
            (type(record), record.id): existing.id
            for record in bundle.records
            if record.id and (existing := counterpart(record)) and existing.id != record.id
        }
        for incoming in bundle.records:
            existing = counterpart(incoming)
            fields = self._game.fields().of(type(incoming))
            record = fields.remapped(incoming, new_ids) if new_ids else incoming
            record = replace(record, id=existing.id if existing else record.id or new_id())
            if existing and bundle.without_secrets:
                from cyborg_gui.reports.audience import Players

                record = Players(self._campaign, self._game).restore_secrets(record, existing)
            self.items.append(Item(record, existing, self._copyable(record)))
            if existing is None:
                self._remember([record])
        if bundle.info:
            # A campaign in which nothing has happened yet has nothing of its own to lose.
            played = self._campaign.log.latest(Search(), 1) or self._campaign.all(Mission)
            self.items.append(Item(bundle.info, self._campaign.info if played else None))

    def _copyable(self, record: Record) -> bool:
        return type(record) in self._copyable_kinds

    def _new_entries(self) -> tuple[list[Passage], int]:
        """The entries that the log lacks, and how many it has already."""

        def key(passage: Passage) -> bytes:
            return msgspec.json.encode((passage.at, passage.fact, passage.scene))

        wanted = any(bundle.log for bundle in self.bundles)
        there = Counter(map(key, passages(self._campaign.log.latest(Search())) if wanted else ()))
        new = []
        known = 0
        for bundle in self.bundles:
            seen: Counter[bytes] = Counter()
            for passage in bundle.log:
                seen[mark := key(passage)] += 1
                if seen[mark] > there[mark]:
                    new.append(passage)
                else:
                    known += 1
            there |= seen
        return new, known

    def undecided(self) -> list[Item]:
        return [item for item in self.items if item.undecided]

    def apply(self) -> None:
        campaign = self._campaign
        sources = ", ".join(bundle.source for bundle in self.bundles)
        with campaign.change(lambda: _("Import of {files}", files=sources)) as change:
            change.put(*filter(None, (item.taken() for item in self.items)))
            update_prepared_fights(campaign, change, self._game.rules.fights)
            for bundle in self.bundles:
                change.pictures |= bundle.pictures
            first = campaign.log.next_id()
            for id_, passage in enumerate(self.log, first):
                # Steps below 0 are none of this campaign's own.
                change.rewritten[id_] = _entry(passage, id_, step=-first - passage.step)

    def summary(self) -> list[str]:
        """What ``apply`` does, a line for each outcome."""
        outcomes: dict[str, list[str]] = {}
        for item in self.items:
            if not item.undecided:
                outcomes.setdefault(item.outcome(), []).append(item.name)
        lines = [
            labelled(f"{outcome} ({len(names)})", first_few(names, 12))
            for outcome, names in outcomes.items()
        ]
        if self.log or self.known_entries:
            counts = {"new": len(self.log), "known": self.known_entries}
            lines.append(_("Log entries: {new} imported, {known} already there.", **counts))
        remarks = [remark for bundle in self.bundles for remark in bundle.remarks]
        return (lines or [_("There was nothing to import.")]) + remarks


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


def plan_import(campaign: Campaign, game: AnyGame, paths: Iterable[Path]) -> Plan:
    return Plan(campaign, game, [read_file(campaign, game, path) for path in paths])


def import_as_new(
    game: AnyGame, paths: Sequence[Path], name: str, decision: Decision | None = None
) -> tuple[Campaign, Plan]:
    """A campaign in memory, and the plan that fills it. The files win over what ships."""
    campaign = Campaign.in_memory(game.id, name)
    bundles = [read_file(campaign, game, path) for path in paths]
    if not any(bundle.info for bundle in bundles):
        game.rules.bestiary.stock(campaign)
    campaign.history.forget()
    plan = Plan(campaign, game, bundles)
    brought = {id(item.record) for item in plan.items if item.existing is None}
    for item in plan.items:
        item.decision = decision if id(item.existing) in brought else "replace"
    return campaign, plan
