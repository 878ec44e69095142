"""One name twice in an import, and one file imported several times."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.core.language import local, speaking
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.store.campaign import Campaign
from tests.support.demo import GAME
from tests.support.playing import stored

SAMPLES = Path(__file__).parents[1] / "samples" / "spreadsheets"


def bring(campaign, paths, decision, game=GAME):
    plan = plan_import(campaign, game, paths)
    for item in plan.items:
        item.decision = decision
    plan.apply()
    return plan


def healths(campaign, stem):
    return {local(f.name): f.health for f in campaign.all(Foe) if local(f.name).startswith(stem)}


def sheet(path, *rows):
    path.write_text("\n".join(["name,health", *rows]), encoding="utf-8")
    return path


def put(campaign, record):
    with campaign.change(lambda: "Edit") as change:
        change.put(record)


@pytest.mark.parametrize("name", ["dup_diff.csv", "dup_new.csv"])
@pytest.mark.parametrize("target", ["test.cyborg", "new.cyborg"])
def test_two_rows_with_one_name_are_named_as_such(campaign, tmp_path, capsys, name, target):
    before = stored(campaign)
    assert main(["import", str(tmp_path / target), str(SAMPLES / name)]) == 1
    error = capsys.readouterr().err
    assert f"Rows 2 and 3 have the same name in “{name}”" in error
    assert "Already there" not in error
    assert stored(campaign) == before and not (tmp_path / "new.cyborg").exists()


@pytest.mark.parametrize(("name", "foe"), [("dup_diff.csv", "Guard"), ("dup_new.csv", "Zorg")])
def test_keeping_both_keeps_both_however_often(tmp_path, name, foe):
    path = tmp_path / "new.cyborg"
    for _time in range(3):
        assert main(["import", str(path), str(SAMPLES / name), "--on-conflict", "both"]) == 0
    with closing(Campaign.open(path)) as campaign:
        assert healths(campaign, foe) == {foe: 10, f"{foe} (imported)": 14}


def test_both_rows_are_kept_beside_the_campaigns_own(campaign):
    bring(campaign, [SAMPLES / "dup_diff.csv"], "both")
    expected = {"Guard": 10, "Guard (imported)": 10, "Guard (imported 2)": 14}
    assert healths(campaign, "Guard") == expected


@pytest.mark.parametrize(
    ("decision", "health", "skipped"), [("keep", 10, "earlier"), ("replace", 14, "later")]
)
def test_the_summary_says_which_row_was_taken(campaign, decision, health, skipped):
    assert bring(campaign, [SAMPLES / "dup_new.csv"], decision).summary() == [
        "Imported (1): Zorg",
        f"Skipped, the {skipped} one was taken (1): Zorg",
    ]
    assert healths(campaign, "Zorg") == {"Zorg": health}


def test_two_files_that_share_a_name_or_only_overlap(campaign, tmp_path):
    first = sheet(tmp_path / "a.csv", "Zorg,10", "Blob,5")
    second = sheet(tmp_path / "b.csv", "Blob,5", "Zorg,14")
    plan = bring(campaign, [first, second], "both")
    assert plan.remarks() == ["“a.csv” (row 2) and “b.csv” (row 3) have the same name: Zorg."]
    assert plan.summary() == [
        "Imported (3): Zorg, Blob, Zorg (imported)",
        "Skipped, given twice (1): Blob",
    ]


def test_two_records_of_one_json_keep_their_ids_and_are_pointed_out(campaign, tmp_path):
    document = json.loads(export(campaign, GAME, ".json", "foes").content)
    document["foes"] = [
        foe | {"id": foe["id"] + "2", "name": "Zorg"} for foe in document["foes"][:2]
    ]
    (tmp_path / "z.json").write_text(json.dumps(document), encoding="utf-8")
    plan = bring(campaign, [tmp_path / "z.json"], None)
    assert plan.summary() == ["Imported (2): Zorg, Zorg"]
    assert plan.remarks() == ["“z.json” (foes[0]) and “z.json” (foes[1]) have the same name: Zorg."]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("suffix", "only"),
    [
        (".json", None),
        (".json", "foes"),
        (".json", "characters"),
        (".pdf", "characters"),
        (".csv", "foes"),
        (".xlsx", "foes"),
    ],
)
def test_a_file_imported_three_times_makes_one_copy(demo, game, tmp_path, suffix, only):
    game = load_game(game)
    kind = game.rules.roster.kind if only == "characters" else game.rules.bestiary.kind
    path = tmp_path / f"file{suffix}"
    path.write_bytes(export(demo, game, suffix, only).content)
    before = demo.all(kind)
    put(demo, replace(before[0], name="Renamed"))
    for language in ("fr", "en", "en"):
        with speaking(language):
            plan = bring(demo, [path], "both", game)
    assert len(demo.all(kind)) == len(before) + 1
    assert f"Skipped, its copy is already there (1): {local(before[0].name)}" in plan.summary()


def test_a_copy_from_a_pdf_is_known_again_after_its_secrets_change(demo, tmp_path):
    kind = GAME.rules.roster.kind
    (tmp_path / "squad.pdf").write_bytes(export(demo, GAME, ".pdf", "characters").content)
    put(demo, replace(demo.all(kind)[0], health=1, secrets="A traitor"))
    bring(demo, [tmp_path / "squad.pdf"], "both")
    copy = next(each for each in demo.all(kind) if "(imported)" in each.name)
    put(demo, replace(copy, secrets="A clone"))
    before = stored(demo)
    bring(demo, [tmp_path / "squad.pdf"], "both")
    assert stored(demo) == before


def test_each_version_gets_a_name_of_its_own_whatever_the_language(campaign, tmp_path):
    for language, health in [("en", 1), ("fr", 2), ("en", 3), ("en", 2), ("fr", 3), ("fr", 4)]:
        with speaking(language):
            bring(campaign, [sheet(tmp_path / "z.csv", f"Zorg,{health}")], "both")
    assert healths(campaign, "Zorg") == {
        "Zorg": 1,
        "Zorg (importé)": 2,
        "Zorg (imported 2)": 3,
        "Zorg (importé 3)": 4,
    }


def test_a_version_that_was_copied_can_still_replace(campaign, tmp_path):
    bring(campaign, [sheet(tmp_path / "z.csv", "Zorg,1")], None)
    for decision in ("both", "replace"):
        bring(campaign, [sheet(tmp_path / "z.csv", "Zorg,2")], decision)
    assert healths(campaign, "Zorg") == {"Zorg": 2, "Zorg (imported)": 2}
