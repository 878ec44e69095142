"""One file, or a pasted text, read as a mission or as random tables."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _
from cyborg_gui.core.progress import waiting_for
from cyborg_gui.engine.records import Record
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.files import refusal
from cyborg_gui.exchange.notes.attachments import Attachments
from cyborg_gui.exchange.notes.carried import taken_from
from cyborg_gui.exchange.notes.findings import NOT_EXACT
from cyborg_gui.exchange.notes.front_matter import FrontMatter
from cyborg_gui.exchange.notes.outline import outline_of
from cyborg_gui.exchange.notes.page import read_page
from cyborg_gui.exchange.notes.piece_records import entry_from, part_from, with_parts
from cyborg_gui.exchange.notes.returning import Returning
from cyborg_gui.exchange.notes.source import OUR_KEY, joined, without_notion_ids
from cyborg_gui.exchange.notes.table_pieces import pieces_of_tables, with_inner_tables
from cyborg_gui.exchange.notes.table_scan import TableScan
from cyborg_gui.exchange.notes.tables_back import exported_tables
from cyborg_gui.exchange.pieces import ENTRY_KINDS, PART_KINDS, Notes, stable_id
from cyborg_gui.play.game import AnyGame
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry


class MissionFile:
    """``title`` serves if the text has none of its own."""

    def __init__(
        self, text: str, title: str, attachments: Attachments, is_pasted: bool = False
    ) -> None:
        self._is_pasted = is_pasted
        self._attachments = attachments
        self._title = without_notion_ids(title)
        self._source = attachments.findings.source
        if not text.strip():
            raise refusal(self._source, "", _("it is empty"))
        self._front = FrontMatter(text, attachments.findings, self._source)
        self._is_ours = self._front.take(OUR_KEY) == ["mission"]
        self._text, self._carried = taken_from(self._front.body)
        self.game = self._carried.game if self._carried else ""

    def bundle(self, game: AnyGame) -> Bundle:
        attachments = self._attachments
        text = attachments.without_definitions(self._text)
        bundle = Bundle(
            source=self._source, is_pasted=self._is_pasted, pictures=attachments.pictures
        )
        if self._is_ours:
            notes = waiting_for(lambda: outline_of(text, self._title, is_ours=True))
            notes.background = joined([notes.background, self._front.rest()])
            bundle.records = self._returned(notes, Returning(game, self._carried, attachments))
        else:
            bundle.notes = self._split(attachments.brought_in(without_notion_ids(text)))
        bundle.remarks = attachments.findings.remarks()
        return bundle

    def _split(self, text: str) -> Notes:
        given = self._front.look_at("title", "titre")
        title = given[0] if given else self._title
        findings = self._attachments.findings
        if ours := exported_tables(text, title):
            return Notes(pieces_of_tables(ours, title, findings), title, is_of_tables=True)
        notes = waiting_for(lambda: outline_of(text, title, is_titled=bool(given)))
        scan = waiting_for(lambda: TableScan(text, title))
        if scan.is_mostly_tables():
            self._front.take("title", "titre")
            tables = scan.with_their_prose()
            tables[0][0].notes = joined([tables[0][0].notes, self._front.rest()])
            pieces = pieces_of_tables(tables, notes.title or title, findings)
            return Notes(pieces, notes.title, is_of_tables=True)
        if given == [notes.title]:
            self._front.take("title", "titre")
        notes.background = joined([notes.background, self._front.rest()])
        return with_inner_tables(notes, findings) if scan.spots else notes

    def _returned(self, notes: Notes, returning: Returning) -> list[Record]:
        """What was added to our own file is read as in any other."""
        if not returning.is_exact:
            self._attachments.findings.add(NOT_EXACT, notes.title or "")
        blank = Mission(notes.mission or stable_id(notes.title), "")
        exact = next((each for each in returning.records if isinstance(each, Mission)), blank)
        exact_parts = {part.id: part for part in exact.parts}
        exact_entries = {e.id: e for e in returning.records if isinstance(e, NotebookEntry)}
        parts: dict[str, MissionPart] = {}
        entries: dict[str, NotebookEntry] = {}
        tables = {each.id: each for each in returning.records if isinstance(each, RandomTable)}
        for number, piece in enumerate(notes.pieces):
            page = read_page(piece.title, piece.body)
            is_new = not piece.id or piece.id in (parts if piece.kind in PART_KINDS else entries)
            if is_new:  # A section that was copied has the id of another.
                piece.body = returning.as_typed_here(piece.body)
                piece.id = stable_id(exact.id, piece.title)
                if piece.id in parts or piece.id in entries:
                    piece.id = stable_id(piece.id, number)
            if piece.kind == "table":
                table = tables.get(piece.id) or RandomTable(piece.id, "")
                tables[piece.id] = returning.table(table, page)
            elif piece.kind in PART_KINDS:
                part = exact_parts.get(piece.id) or MissionPart(piece.id, piece.kind, "")
                parts[piece.id] = part_from(piece) if is_new else returning.part(part, page)
            elif piece.kind in ENTRY_KINDS:
                entry = exact_entries.get(piece.id) or NotebookEntry(piece.id, piece.kind, "")
                entries[piece.id] = entry_from(piece) if is_new else returning.entry(entry, page)
        mission = returning.mission(exact, read_page(notes.title or "", notes.background))
        mission = with_parts(mission, _in_order(list(parts.values()), exact.parts))
        kept = (id_ for id_ in exact.entries if id_ in entries or id_ not in exact_entries)
        added = (id_ for id_ in entries if id_ not in exact_entries)
        shown = Mission | NotebookEntry | RandomTable
        others = [*tables.values(), *(r for r in returning.records if not isinstance(r, shown))]
        records = [replace(mission, entries=(*kept, *added)), *entries.values(), *others]
        returning.bring_pictures_of(records)
        return records


def _in_order(parts: list[MissionPart], exact: Sequence[MissionPart]) -> list[MissionPart]:
    """The file groups them by kind. Unless one was moved or added, they take their places again."""
    grouped = sorted(exact, key=lambda part: PART_KINDS.index(part.kind))
    if [part.id for part in grouped] != [part.id for part in parts]:
        return parts
    by_id = {part.id: part for part in parts}
    return [by_id[part.id] for part in exact]
