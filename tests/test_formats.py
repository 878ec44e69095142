"""Files frozen at each version of the format open whole. Never remake those of a release."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import speaking
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import import_as_new, plan_import
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.store.upgrades.chain import current_version
from tests.support.demo import GAME
from tests.support.playing import stored

FROZEN = Path(__file__).parent / "formats"
WHOLE = json.loads((FROZEN / "1.json").read_bytes())


def as_released(campaign, game):
    """Its JSON, less the keys that have been added since the first release."""
    document = json.loads(export(campaign, game, ".json").content)
    del document["body_version"], document["notebook"]
    for mission in document["missions"]:
        for key in ("entries", "former_parts"):
            mission.pop(key, None)
        for part in mission.get("parts", []):
            for key in ("entry", "fingerprint"):
                part.pop(key, None)
    return document


@pytest.fixture
def first(tmp_path):
    with closing(Campaign.open(shutil.copy(FROZEN / "1.cyborg", tmp_path / "1.cyborg"))) as opened:
        yield opened


def test_the_current_versions_are_frozen():
    for suffix in (".cyborg", ".json", ".csv"):
        assert (FROZEN / f"{current_version()}{suffix}").exists()


def test_a_campaign_of_format_1_has_all_that_it_had(first):
    assert as_released(first, GAME) == WHOLE
    vega = next(cyborg for cyborg in first.all(Cyborg) if cyborg.name == "Véga")
    assert (vega.health, vega.max_health, vega.wounds) == (-5, 67, {"right_arm": "broken"})


@pytest.mark.parametrize("language", ["en", "fr"])
def test_its_log_can_be_told(first, language):
    with speaking(language):
        told = [tell(entry.fact).sentence for entry in first.log.latest(Search())]
    assert len(told) == len(WHOLE["log"]) and all(told)


def test_its_history_undoes_and_redoes(first):
    before = stored(first)
    assert len(list(iter(first.undo, None))) > 4 and stored(first) != before
    list(iter(first.redo, None))
    assert stored(first) == before


def test_json_of_version_1_is_imported_whole():
    copy, plan = import_as_new(GAME, [FROZEN / "1.json"], "Copy")
    with closing(copy):
        plan.apply()
        assert as_released(copy, GAME) == WHOLE


def test_an_exported_spreadsheet_gives_the_same_foes(first):
    items = plan_import(first, GAME, [FROZEN / "1.csv"]).items
    assert len(items) == len(WHOLE["foes"]) and all(item.identical for item in items)


@pytest.mark.parametrize("suffix", [".json", ".csv"])
@pytest.mark.parametrize("game", GAMES)
def test_the_foes_that_it_shipped_do_not_clash_with_todays_unless_one_is_edited(
    campaign, game, suffix
):
    played = load_game(game)
    frozen = (FROZEN / ("1" if game == "cyborg" else f"1-{game}")).with_suffix(suffix)
    assert plan_import(campaign, played, [frozen]).undecided() == []
    id_ = "soldier" if game == "simulacres" else "guard"
    foe = campaign.get(played.rules.bestiary.kind, id_)
    played.rules.manual_edits.correct(campaign, replace(foe, notes="Mine."))
    assert [item.record.id for item in plan_import(campaign, played, [frozen]).undecided()] == [id_]


def test_its_drafts_are_still_there(gm, tmp_path):
    gm.start(shutil.copy(FROZEN / "1-drafts.cyborg", tmp_path / "drafts.cyborg"))
    gm.session.go("fight")
    assert gm.session.referee.waiting.question.purpose == "dodge"
    gm.dice(99)
    assert gm.log()[-2] == "Understudy 2 flees." and "(3 against" in gm.log()[-1]
    gm.session.go("squad")
    assert (gm.screen.wizard.draft.step, gm.screen.wizard.draft.cyborg.name) == (2, "Half made")
    gm.session.go("catch_up")
    assert gm.field("Véga, Health").value() == 7


def facts_of(campaign):
    """Without the words kept for the search, which redo writes in today's wording."""
    records, log = stored(campaign)
    return records, [(*row[:-3], row[-1]) for row in log]


@pytest.mark.parametrize("id_", [id_ for id_ in GAMES if id_ != "cyborg"])
def test_the_other_games_files_open_whole(gm, tmp_path, id_):
    game, frozen = load_game(id_), FROZEN / f"1-{id_}"
    whole = json.loads(frozen.with_suffix(".json").read_bytes())
    gm.start(shutil.copy(frozen.with_suffix(".cyborg"), tmp_path / "frozen.cyborg"))
    campaign, before = gm.campaign, facts_of(gm.campaign)
    assert as_released(campaign, game) == whole
    assert len(gm.log()) == len(whole["log"]) > 20
    assert len(list(iter(campaign.undo, None))) > 4 and list(iter(campaign.redo, None))
    assert facts_of(campaign) == before
    items = plan_import(campaign, game, [frozen.with_suffix(".csv")]).items
    assert len(items) == len(whole["foes"]) and all(item.identical for item in items)
    copy, plan = import_as_new(game, [frozen.with_suffix(".json")], "Copy")
    with closing(copy):
        plan.apply()
        assert as_released(copy, game) == whole


def test_the_files_of_format_2_open_whole(tmp_path):
    whole = json.loads((FROZEN / "2.json").read_bytes())
    with closing(Campaign.open(shutil.copy(FROZEN / "2.cyborg", tmp_path / "2.cyborg"))) as second:
        assert json.loads(export(second, GAME, ".json").content) == whole
        items = plan_import(second, GAME, [FROZEN / "2.json", FROZEN / "2.csv"]).items
        assert len(items) > 2 * len(whole["foes"]) and all(item.identical for item in items)
        before = facts_of(second)
        assert len(list(iter(second.undo, None))) > 4 and list(iter(second.redo, None))
        assert facts_of(second) == before
