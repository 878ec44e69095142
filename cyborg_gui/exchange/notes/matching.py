"""Finding which missions and entries of the campaign the pieces of an import are."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from msgspec.structs import replace

from cyborg_gui.core.progress import ticking
from cyborg_gui.core.text import fold
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.notes.findings import KNOWN, Findings
from cyborg_gui.exchange.notes.piece_records import (
    among_those_of,
    entry_from,
    entry_over,
    folded_names,
    holds,
    lines_of,
    part_over,
    secrets_over,
    with_parts,
)
from cyborg_gui.exchange.notes.source import joined
from cyborg_gui.exchange.notes.table_pieces import TableMatcher, calls_to
from cyborg_gui.exchange.pieces import (
    ENTRY_KINDS,
    PART_KINDS,
    TABLE_KINDS,
    Notes,
    Piece,
    stable_id,
    was_imported,
)
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Mission, NotebookEntry


def with_records(campaign: Campaign, bundles: Sequence[Bundle]) -> list[Bundle]:
    """Folders are made first, so that a mission finds the people that came with it."""
    matcher = _Matcher(campaign)
    made = list(bundles)
    waiting = [(place, each.notes) for place, each in enumerate(bundles) if each.notes]
    for place, notes in sorted(waiting, key=lambda each: each[1].title is not None):
        bundle = bundles[place]
        findings = Findings(bundle.source)
        records = (
            matcher.notebook(notes, bundle.records)
            if notes.title is None
            else matcher.mission(notes, findings)
        )
        paths = _paths_of(notes) if notes.title is None else []
        made[place] = replace(
            bundle,
            records=[*bundle.records, *records],
            paths=[*bundle.paths, *paths],
            remarks=[*bundle.remarks, *findings.remarks()],
        )
    return made


def _paths_of(notes: Notes) -> list[str]:
    """Of each record of a folder: its entries come first, then its tables."""
    entries = [piece.path for piece in notes.pieces if piece.kind in ENTRY_KINDS]
    return entries + [piece.path for piece in notes.pieces for _table in piece.tables]


class _Matcher:
    def __init__(self, campaign: Campaign) -> None:
        self._missions = campaign.all(Mission)
        self._tables = TableMatcher(campaign)
        self._entries = {entry.id: entry for entry in campaign.all(NotebookEntry)}
        self._by_name: dict[str, list[NotebookEntry]] = {}
        for entry in self._entries.values():
            self._remember(entry)
        self._taken: dict[str, Piece] = {}
        """The file of this import that is each entry, as two files must stay two."""
        self._missions_taken: dict[str, tuple[str, object]] = {}

    def _remember(self, entry: NotebookEntry) -> None:
        for name in folded_names(entry):
            self._by_name.setdefault(name, []).append(entry)

    def notebook(self, notes: Notes, beside: Iterable[Record]) -> list[Record]:
        """``beside`` are those of our own export, in the same folder."""
        ids = {piece.id for piece in notes.pieces} | {record.id for record in beside}
        tables = self._tables_of(notes)
        entries = []
        for piece in ticking([each for each in notes.pieces if each.kind in ENTRY_KINDS]):
            id_ = piece.id
            while id_ in self._taken and self._taken[id_].body != piece.body:
                id_ = stable_id(id_)
            namesakes = [
                each
                for each in self._namesakes(piece)
                if each.id not in ids and (each.id not in self._taken or each.secrets == piece.body)
            ]
            stored = self._entries.get(id_) or next(iter(namesakes), None)
            entry = entry_over(stored, piece) if stored else replace(entry_from(piece), id=id_)
            piece.entry = entry.id
            self._taken[entry.id] = piece
            ids.add(entry.id)
            entries.append(entry)
        for entry in entries:
            self._remember(entry)
        return [*entries, *tables]

    def _tables_of(self, notes: Notes) -> list[Record]:
        """Those of a mission or of an entry are its own, whatever other table has their name."""
        tables: list[Record] = []
        for piece in ticking(notes.pieces):
            if not piece.is_chosen and not piece.is_inner and piece.id in self._entries:
                piece.kind = self._entries[piece.id].kind
            owner = "" if notes.is_of_tables else notes.title or ""
            if notes.title is None and not notes.is_of_tables:
                owner = piece.holder.title if piece.holder else piece.group
            tables += self._tables.records(piece, owner)
        return tables

    def _namesakes(self, piece: Piece) -> list[NotebookEntry]:
        """Of its kind, or with its text. Those that hold its text come first."""
        named = self._by_name.get(fold(piece.title), [])
        holding = [each for each in named if piece.body and holds(each, piece.body)]
        return [*holding, *(each for each in named if each.kind == piece.kind)]

    def mission(self, notes: Notes, findings: Findings) -> list[Record]:
        stored = self._identify(notes)
        stored_parts = {part.id: part for part in stored.parts}
        in_background = set(lines_of([stored.secrets])) - set(notes.background.split("\n"))
        background = [notes.background]
        parts = []
        entries = []
        for piece in (each for each in notes.pieces if each.kind in TABLE_KINDS):
            if piece.id in stored_parts and not (piece.is_chosen or piece.is_inner):
                piece.kind = stored_parts[piece.id].kind
        tables = self._tables_of(notes)
        for piece in ticking([p for p in notes.pieces if p.kind not in (*TABLE_KINDS, "text")]):
            if not piece.is_chosen:
                # The GM may have changed it, in the preview of an earlier import or since.
                if earlier := stored_parts.get(piece.id) or self._entries.get(piece.id):
                    piece.kind = earlier.kind
                elif piece.kind in PART_KINDS and _heading(piece) in in_background:
                    piece.kind = "background"
            piece.entry = ""
            if piece.kind in PART_KINDS:
                calling = replace(piece, body=_with_calls(piece.body, notes, piece))
                parts.append(part_over(stored_parts.get(piece.id), calling))
            elif piece.kind == "background":
                background.append(_as_section(piece))
            elif piece.id not in self._entries and (known := self._namesakes(piece)):
                piece.entry = known[0].id
                if not holds(known[0], piece.body):
                    background.append(_as_section(piece))
                    findings.add(KNOWN, piece.title)
            else:
                own = self._entries.get(piece.id)
                entries.append(entry_over(own, piece) if own else entry_from(piece))
                piece.entry = piece.id
                self._remember(entries[-1])
        if not notes.makes_a_mission:
            return [*entries, *tables]
        people = (piece.entry for piece in notes.pieces if piece.kind in ENTRY_KINDS)
        used = [*stored.entries, *people]
        secrets = _with_calls(joined(background), notes, None)
        mission = replace(
            with_parts(stored, among_those_of(stored, parts)),
            secrets=secrets_over(stored.secrets, secrets, [stored.briefing]),
            entries=tuple(dict.fromkeys(used)),
        )
        return [mission, *entries, *tables]

    def _identify(self, notes: Notes) -> Mission:
        """Gives each piece its id. A mission with the same title and nothing else is another."""
        said = notes.background, [(piece.title, piece.body) for piece in notes.pieces]
        for number in count():
            key = stable_id(notes.title, number)
            seen: Counter[str] = Counter()
            for piece in sorted(notes.pieces, key=lambda piece: piece.is_inner):
                seen[fold(piece.title)] += 1
                piece.id = stable_id(key, piece.title, seen[fold(piece.title)])
            stored = next((each for each in self._missions if each.id.endswith(key)), None)
            if stored and not self._is_a_version(notes, stored):
                continue
            # Ids sort in the order of creation, by which the latest mission is known.
            id_ = notes.mission if notes.mission.endswith(key) else f"{new_id()}-{key}"
            id_, earlier = self._missions_taken.setdefault(key, (id_, said))
            if earlier == said:
                break
        notes.mission = stored.id if stored else id_
        return stored or Mission(id_, notes.title or "")

    def _is_a_version(self, notes: Notes, stored: Mission) -> bool:
        held = {*filter(was_imported, (part.id for part in stored.parts)), *stored.entries}
        if min(len(held), len(notes.pieces)) <= 1:
            return True
        is_shared = any(piece.id in held for piece in notes.pieces)
        return is_shared or bool(notes.background and notes.background == stored.secrets)


def _with_calls(text: str, notes: Notes, holder: Piece | None) -> str:
    calls = calls_to(notes.pieces, holder)
    return joined([text, calls]) if calls else text


def _heading(piece: Piece) -> str:
    return f"### {piece.title}"


def _as_section(piece: Piece) -> str:
    return joined([_heading(piece), piece.body])
