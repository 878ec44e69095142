"""A spreadsheet or a text file, read as foes and weapons, as random tables, or as both."""

from contextlib import suppress
from pathlib import PurePath

from cyborg_gui.core.errors import UserError
from cyborg_gui.exchange.bundle import Bundle
from cyborg_gui.exchange.notes.findings import Findings
from cyborg_gui.exchange.notes.source import text_of
from cyborg_gui.exchange.notes.table_pieces import pieces_of_tables
from cyborg_gui.exchange.notes.table_scan import TableScan
from cyborg_gui.exchange.pieces import Notes
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.found_table import FoundTable


def read_sheets(campaign: Campaign, game: AnyGame, content: bytes, source: str) -> Bundle:
    try:
        found = game.exchange.spreadsheets().read(campaign, game, content, source)
    except UserError:
        if not (tables := _typed_tables(content, source)):
            raise
        return _with_tables(Bundle(source=source), tables)
    tables = [(table, "") for table in found.tables]
    if tables and not found.records and source.lower().endswith(".txt"):
        tables = _typed_tables(content, source) or tables
    bundle = Bundle(found.records, source=source, remarks=found.remarks, rows=found.rows)
    return _with_tables(bundle, tables) if tables else bundle


def _with_tables(bundle: Bundle, tables: list[tuple[FoundTable, str]]) -> Bundle:
    findings = Findings(bundle.source)
    title = _stem(bundle.source)
    bundle.notes = Notes(pieces_of_tables(tables, title, findings), title, is_of_tables=True)
    bundle.remarks = [*bundle.remarks, *findings.remarks()]
    return bundle


def _stem(source: str) -> str:
    return PurePath(source).stem


def _typed_tables(content: bytes, source: str) -> list[tuple[FoundTable, str]]:
    """Those of a text file whose lines are rows, with no cells."""
    if source.lower().endswith((".txt", ".csv", ".tsv")):
        with suppress(UserError):
            scan = TableScan(text_of(content, source), _stem(source))
            # In a CSV, a line of words between commas is only its heads.
            has_a_run = source.lower().endswith(".txt") and any(
                spot.is_a_headed_run for spot in scan.spots
            )
            if (scan.sure_tables() or has_a_run) and scan.is_mostly_tables():
                return scan.with_their_prose()
    return []
