"""Files exported in a past format come in through the same upgrades as a campaign."""

import json
from contextlib import closing

import pytest
from msgspec.structs import replace
from pypdf import PdfWriter

from cyborg_gui.core.errors import UserError
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import, read_file
from cyborg_gui.exchange.internal_cell import WholeRecord, read_cell, write_cell
from cyborg_gui.exchange.pdf_file import attach, attachment
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.game import Section
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.upgrades.chain import current_version
from cyborg_gui.store.upgrades.upgrade import Upgrade
from tests.support.frozen import (
    MarkFoes,
    MoveToPages,
    Page,
    RenameKeys,
    release_with,
    with_old_keys,
)

every_game = pytest.mark.parametrize("game", GAMES)


def exported(campaign, path, only=None):
    content = export(campaign, load_game(campaign.info.game), path.suffix, only).content
    return with_content(path, content)


def with_content(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def held(campaign, path):
    bundle = read_file(campaign, load_game(campaign.info.game), path)
    return bundle.records, bundle.log, bundle.info


@every_game
@pytest.mark.parametrize(("name", "only"), [("all.json", None)])
def test_an_old_export_is_upgraded_wherever_it_has_a_body(demo, tmp_path, monkeypatch, name, only):
    path = exported(demo, tmp_path / name, only)
    expected, text = held(demo, path), path.read_text(encoding="utf-8")
    assert with_old_keys(text) != text
    release_with(monkeypatch, RenameKeys)
    assert held(demo, with_content(path, with_old_keys(text))) == expected


def test_so_is_what_a_pdf_carries(demo, tmp_path, monkeypatch):
    sheets = exported(demo, tmp_path / "sheets.pdf", "characters")
    expected = held(demo, sheets)
    old = with_old_keys(attachment(sheets.read_bytes(), "").decode())
    blank = PdfWriter()
    blank.add_blank_page(10, 10)
    blank.write(path := tmp_path / "old.pdf")
    with_content(path, attach(path.read_bytes(), old.encode()))
    with pytest.raises(UserError, match="“name” is missing"):
        held(demo, path)
    release_with(monkeypatch, RenameKeys)
    assert held(demo, path) == expected


def test_a_record_of_old_json_becomes_those_that_its_campaign_has(demo, tmp_path, monkeypatch):
    path, game = exported(demo, tmp_path / "all.json"), load_game("cyborg")
    sections = [*game.exchange.more_sections, Section("pages", Page, "Pages", "missions")]
    exchange = replace(game.exchange, more_sections=sections)
    release_with(monkeypatch, MoveToPages)
    with closing(Campaign.open(demo.path)) as migrated:
        items = plan_import(migrated, replace(game, exchange=exchange), [path]).items
        pages = {item.record.id for item in items if isinstance(item.record, Page)}
        assert pages and pages == {page.id for page in migrated.all(Page)}
    assert all(item.identical for item in items)


class RefuseCells(Upgrade):
    def cell(self, kind, cell):
        raise AssertionError(cell)


@every_game
@pytest.mark.parametrize("suffix", [".json", ".csv", ".xlsx"])
def test_a_new_export_is_not_upgraded_again(campaign, game, tmp_path, monkeypatch, suffix):
    release_with(monkeypatch, MarkFoes, RefuseCells)
    path = exported(campaign, tmp_path / f"foes{suffix}", "foes")
    items = plan_import(campaign, load_game(game), [path]).items
    assert items and all(item.identical for item in items)


def test_json_stays_version_1_and_gives_its_bodies_version_apart(campaign, monkeypatch):
    release_with(monkeypatch, MarkFoes)
    document = json.loads(export(campaign, load_game("cyborg"), ".json").content)
    assert (document["version"], document["body_version"]) == (1, current_version())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"body_version": 99}, "newer Cyborg GM .version 99"),
        ({"body_version": 0}, "body_version.*not allowed"),
        ({"body_version": "one"}, "body_version.*expected a whole number"),
        ({"missions": [{"id": "m", "parts": [{}]}]}, r"missions\[0\].*not allowed"),
        ({"missions": [7]}, r"missions\[0\].*expected keys and values"),
        ({"log": [{}]}, r"log\[0\].*not allowed"),
    ],
)
def test_json_that_cannot_be_upgraded_is_refused(campaign, tmp_path, monkeypatch, change, cause):
    document = {"format": "cyborg-gm", "version": 1, "game": "cyborg"} | change
    release_with(monkeypatch, MoveToPages)
    with pytest.raises(UserError, match=cause):
        held(campaign, with_content(tmp_path / "bad.json", json.dumps(document)))


def test_a_cell_says_its_version_and_an_old_one_is_upgraded(monkeypatch):
    cell = WholeRecord(game="cyborg", record=Page("p", "Zoé", "m"))
    old = with_old_keys(write_cell(cell))
    release_with(monkeypatch, RenameKeys)
    assert read_cell(old, WholeRecord[Page], "cyborg", Page) == cell
    assert json.loads(write_cell(cell))["body_version"] == current_version()


@pytest.mark.parametrize(
    "cell", ["{", "[]", '{"record":7}', '{"body_version":"1"}', '{"body_version":99}', "[" * 9999]
)
def test_a_bad_cell_is_a_value_error(cell, monkeypatch):
    release_with(monkeypatch, RenameKeys)
    with pytest.raises(ValueError):
        read_cell(cell, WholeRecord[Page], "cyborg", Page)
