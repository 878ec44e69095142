"""Bringing files into a campaign: read them all, plan, then change everything or nothing."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, every_form, first_few, fold
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Bundle, Passage, passages, section_of
from cyborg_gui.exchange.files import read_bytes, refusal
from cyborg_gui.exchange.json_file import JsonFile
from cyborg_gui.exchange.spreadsheet import csv_sheets, xlsx_sheets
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
    tables, bundle = game.exchange.spreadsheets(), Bundle(source=path.name)
    read = (
        xlsx_sheets
        if content.startswith(b"PK\3\4") or path.suffix.lower() == ".xlsx"
        else csv_sheets
    )
    sheets = list(read(content, path.name, tables.recognise))
    if not any(sheet.columns for sheet in sheets):
        raise refusal(
            path.name, "", _("expected a header row with “name” and this game’s other columns")
        )
    for sheet in sheets:
        if not sheet.columns:
            bundle.remarks.append(
                _("“{name}” has no header row, and was passed over.", name=sheet.source)
            )
            continue
        sheet.game = game.id
        bundle.records += tables.read(campaign, sheet)
        if sheet.total_row:
            bundle.remarks.append(
                _(
                    "Row {n} of “{name}” is a total, and was passed over.",
                    n=sheet.total_row,
                    name=sheet.source,
                )
            )
        if sheet.ignored:
            bundle.remarks.append(
                _(
                    "Columns not understood in “{name}”: {list}.",
                    name=sheet.source,
                    list=", ".join(sheet.ignored),
                )
            )
    return bundle


def name_of(record: Record) -> Text:
    return record.title if isinstance(record, Mission) else getattr(record, "name", "")


def _names(record: Record) -> list[tuple[str, str]]:
    return [(record.KIND, fold(each)) for each in every_form(name_of(record))]


class Item(Struct):
    """A record that comes in, with the one that stands in its place, if any."""

    record: Record
    existing: Record | None = None
    copyable: bool = False
    decision: Decision | None = None

    @property
    def identical(self) -> bool:
        return self.record == self.existing

    @property
    def differs(self) -> bool:
        return self.existing is not None and not self.identical

    @property
    def name(self) -> str:
        return (
            _("the campaign’s name, clock and rulings")
            if isinstance(self.record, Info)
            else local(name_of(self.record))
        )

    def taken(self) -> Record | None:
        """What is written for it."""
        if self.existing is None or (self.differs and self.decision == "replace"):
            return self.record
        if self.differs and self.decision == "both" and self.copyable:
            own: dict[str, Any] = {"id": new_id(), "name": _("{name} (imported)", name=self.name)}
            return replace(self.record, **own)
        return None


class Plan:
    """What an import would do. Give each item that differs its decision, then ``apply``."""

    def __init__(self, campaign: Campaign, game: AnyGame, bundles: Sequence[Bundle]) -> None:
        self._campaign, self._game, self.bundles = campaign, game, bundles
        self.items: list[Item] = []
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
        for record in bundle.records:
            copyable = section_of(self._game, record).group != "missions"
            existing = self._by_id.get((record.KIND, record.id))
            if existing is None and by_name and copyable:
                namesakes = (self._by_name.get(name) for name in _names(record))
                existing = next((r for r in namesakes if r and (r.KIND, r.id) not in claimed), None)
            record = replace(record, id=existing.id if existing else record.id or new_id())
            if existing and bundle.without_secrets:
                from cyborg_gui.reports.audience import Players

                record = Players(self._campaign, self._game).restore_secrets(record, existing)
            self.items.append(Item(record, existing, copyable))
            self._remember([] if existing else [record])
        if bundle.info:
            # A campaign in which nothing has happened yet has nothing of its own to lose.
            untouched = not self._campaign.log.latest(Search(), 1) and not self._campaign.all(
                Mission
            )
            self.items.append(Item(bundle.info, None if untouched else self._campaign.info))

    def _new_entries(self) -> tuple[list[Passage], int]:
        def key(passage: Passage) -> bytes:
            return msgspec.json.encode((passage.at, passage.fact, passage.scene))

        wanted = any(bundle.log for bundle in self.bundles)
        there = Counter(map(key, passages(self._campaign.log.latest(Search())) if wanted else ()))
        new, known = [], 0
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
        return [item for item in self.items if item.differs and item.decision is None]

    def apply(self) -> None:
        campaign, sources = self._campaign, ", ".join(bundle.source for bundle in self.bundles)
        with campaign.change(lambda: _("Import of {files}", files=sources)) as change:
            change.put(*filter(None, (item.taken() for item in self.items)))
            for bundle in self.bundles:
                change.pictures |= bundle.pictures
            first = campaign.log.next_id()
            for id_, p in enumerate(self.log, first):
                # Steps below 0 are none of this campaign's own.
                change.rewritten[id_] = Entry(
                    id_,
                    id_,
                    -first - p.step,
                    p.at,
                    p.evening,
                    p.fact,
                    p.mission,
                    p.scene,
                    p.turn,
                    p.secret,
                )

    def summary(self) -> list[str]:
        """What ``apply`` does, a line for each outcome."""
        outcomes: dict[str, list[str]] = {}
        for item in self.items:
            taken = item.taken()
            if item.differs and item.decision is None:
                continue
            if taken is None:
                outcome = (
                    _("Skipped, already there and identical")
                    if item.identical
                    else _("Skipped, yours was kept")
                )
            else:
                outcome = (
                    _("Replaced")
                    if item.existing and taken.id == item.existing.id
                    else _("Imported")
                )
            outcomes.setdefault(outcome, []).append(item.name)
        lines = [
            _(
                "{label}: {text}",
                label=f"{outcome} ({len(names)})",
                text=first_few(names, 12),
            )
            for outcome, names in outcomes.items()
        ]
        if self.log or self.known_entries:
            lines.append(
                _(
                    "Log entries: {new} imported, {known} already there.",
                    new=len(self.log),
                    known=self.known_entries,
                )
            )
        return [
            *(lines or [_("There was nothing to import.")]),
            *(r for bundle in self.bundles for r in bundle.remarks),
        ]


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
