"""The files that past releases made, and upgrades to try the chain on them."""

import lzma
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from cyborg_gui.engine.records import Record
from cyborg_gui.store.backups import folder_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.upgrades import chain
from cyborg_gui.store.upgrades.upgrade import StoredRecord, Upgrade

FROZEN = Path(__file__).parents[1] / "formats"
OLD_KEYS = {"name": "old_name", "action": "old_action"}


def long_campaign(game, path):
    """Two missions that can all be undone, three undone notes, a waiting roll and a wizard."""
    path.write_bytes(lzma.decompress((FROZEN / f"1-{game}-history.cyborg.xz").read_bytes()))
    return path


def bring_up_to_date(path):
    """Through the real upgrades, so that a test's own are the only ones left to go through."""
    Campaign.open(path).close()
    shutil.rmtree(folder_of(path), ignore_errors=True)
    return path


def release_with(monkeypatch, *upgrades):
    """Make the program one whose format has gone through these upgrades."""
    monkeypatch.setattr(chain, "UPGRADES", [*chain.UPGRADES, *upgrades])


def with_old_keys(text):
    """As if two fields had once had other names. It edits text, and so owes the chain nothing."""
    for key, old in OLD_KEYS.items():
        text = re.sub(rf'(?<="){key}(?=\\?"+:)', old, text)
    return text


def give_old_keys(path):
    with closing(sqlite3.connect(path)) as file, file:
        file.create_function("aged", 1, lambda text: text and with_old_keys(text))
        for table in ("records", "log", "drafts"):
            file.execute(f"UPDATE {table} SET body = aged(body)")
        file.execute("UPDATE steps SET changes = aged(changes), action = aged(action)")


def with_new_keys(value):
    new_keys = {old: key for key, old in OLD_KEYS.items()}
    if isinstance(value, dict):
        return {new_keys.get(key, key): with_new_keys(each) for key, each in value.items()}
    return [with_new_keys(each) for each in value] if isinstance(value, list) else value


class RenameKeys(Upgrade):
    """Takes back what ``with_old_keys`` does."""

    def record(self, record):
        return [StoredRecord(record.kind, with_new_keys(record.body))]

    def fact(self, fact):
        return with_new_keys(fact)

    def action(self, played):
        return with_new_keys(played)

    def cell(self, kind, cell):
        return cell if "record" in cell else with_new_keys(cell)


class Page(Record, frozen=True):
    KIND = "test_page"
    name: str | dict[str, str]
    mission: str


class MoveToPages(Upgrade):
    """A mission's scenes and clues become records of their own."""

    def record(self, record):
        if record.kind != "mission":
            return [record]
        mission = record.body
        parts = mission.get("parts", [])
        moved = [part for part in parts if part["kind"] in ("scene", "clue")]
        mission["parts"] = [part for part in parts if part not in moved]
        pages = [
            {"id": f"{mission['id']}.{part['id']}", "name": part["title"], "mission": mission["id"]}
            for part in moved
        ]
        return [record, *(StoredRecord(Page.KIND, page) for page in pages)]


class MarkFoes(Upgrade):
    """Each foe's notes gain a mark, which shows how often it was upgraded."""

    def record(self, record):
        if record.kind == "foe":
            record.body["notes"] = f"{record.body.get('notes', '')}!"
        return [record]


class Failing(Upgrade):
    """Fails late: on the actions of the undo history, once the other tables are rewritten."""

    def action(self, played):
        return played["absent"] if "answered" in played else played
