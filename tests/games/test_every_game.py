"""What each game owes the shell: paper, files, the command line, and keeping to itself."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.core.language import _, local, speaking
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.exchange.exporting import export
from cyborg_gui.exchange.importing import plan_import
from cyborg_gui.forecast.simulation import simulate
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.play.print_job import Job, finished
from cyborg_gui.story.records import Mission
from tests.support.paper import assert_well_laid_out, pages_of

pytestmark = pytest.mark.parametrize("game", GAMES)


def rendered(demo, game, document, **more):
    game = load_game(game)
    job = Job(
        document,
        characters=tuple(c.id for c in game.characters(demo) if c.active),
        mission=demo.info.mission,
        **more,
    )
    return finished(game.render(demo, job)).content


@pytest.mark.parametrize(("language", "paper"), [("fr", "letter"), ("en", "a4")])
def test_a_sheet_is_one_page_and_every_page_has_the_credit(game, demo, language, paper):
    with speaking(language):
        credit = " ".join(
            (load_game(game).words.credit and _(load_game(game).words.credit)).split()
        )
        for document in ("sheets", "blank", "rules_aid", "pack", "fight", "chronicle"):
            pages = pages_of(pdf := rendered(demo, game, document, paper=paper))
            assert all(credit in page for page in pages), document
            if document in ("sheets", "blank", "rules_aid"):
                assert len(pages) == (4 if document == "sheets" else 1), document
            if language == "fr" and game != "cyborg":  # Cyborg's pages have tests of their own.
                assert_well_laid_out(pdf)


def test_the_players_papers_hold_no_secret_and_no_hidden_foe(game, demo, campaign):
    foes = demo.all(load_game(game).rules.fights.arena_kind.OPPONENT)
    unknown = [local(foe.name) for foe in foes if foe.who.hidden]
    secrets = [local(demo.get(Mission, demo.info.mission).secrets), *unknown]
    # The book may use the same word as a foe's name. Its page is the same in every campaign.
    (rules_aid,) = pages_of(rendered(campaign, game, "rules_aid"))
    *pack, last = pages_of(rendered(demo, game, "pack", for_players=True))
    assert last == rules_aid
    theirs = " ".join(pack + pages_of(rendered(demo, game, "report", for_players=True)))
    ours = " ".join(
        pages_of(rendered(demo, game, "pack")) + pages_of(rendered(demo, game, "report"))
    )
    assert unknown and all(" ".join(s.split()) in ours and s not in theirs for s in secrets)


def test_long_names_and_notes_flow_and_are_never_cut(game, demo):
    game_record = load_game(game)
    first = game_record.rules.roster.everyone(demo)[0]
    notes = "\n".join(f"line{n}" for n in range(60))
    game_record.rules.manual_edits.correct(
        demo,
        replace(
            first, name="<b>R&D</b> " + "Łucja " * 30, equipment=notes, weapons=first.weapons * 9
        ),
    )
    pdf = rendered(demo, game, "sheets")
    assert_well_laid_out(pdf)
    assert all(
        words in " ".join(pages_of(pdf)) for words in ("<b>R&D</b> " + "Łucja " * 3, "line59")
    )


@pytest.mark.parametrize("suffix", [".json", ".csv", ".xlsx", ".pdf"])
def test_what_is_exported_comes_back_identical(game, demo, tmp_path, suffix):
    game, groups = (
        load_game(game),
        {".json": [None], ".pdf": ["characters"]}.get(suffix, ["foes", "material"]),
    )
    for group in groups:
        with speaking("fr"):
            (path := tmp_path / f"out{suffix}").write_bytes(
                export(demo, game, suffix, group).content
            )
        items = plan_import(demo, game, [path]).items
        assert len(items) >= 4 and all(item.identical for item in items)


@pytest.mark.parametrize("suffix", [".json", ".csv", ".pdf"])
def test_another_games_file_is_refused_by_name(game, demo, tmp_path, suffix, capsys):
    path = tmp_path / f"theirs{suffix}"
    path.write_bytes(
        export(demo, load_game(game), suffix, "characters" if suffix == ".pdf" else None).content
    )
    for other in GAMES.keys() - {game}:
        assert main(["import", str(tmp_path / "new.cyborg"), str(path), "--game", other]) == 1
        said = capsys.readouterr().err
        assert path.name in said and (f"“{game}”" in said or (game, suffix) == ("cyborg", ".csv"))
        assert not (tmp_path / "new.cyborg").exists()


def test_pregen_gives_the_same_characters_for_a_seed(game, tmp_path):
    for name in ("a.json", "b.json", "c.pdf"):
        assert (
            main(["pregen", "--game", game, "-n", "3", "--seed", "7", "-o", str(tmp_path / name)])
            == 0
        )
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()
    names = [each["name"] for each in json.loads((tmp_path / "a.json").read_bytes())["characters"]]
    assert all(
        name in page
        for name, page in zip(names, pages_of((tmp_path / "c.pdf").read_bytes()), strict=True)
    )


def test_its_campaign_imports_no_other_games_code(game):
    script = (
        "import sys; from PySide6.QtWidgets import QApplication; app = QApplication([])\n"
        "from cyborg_gui.app import open_window\n"
        f"window = open_window(demo=True, game={game!r})\n"
        "[window.workspace.show_screen(screen) for screen in window.workspace.rail]\n"
        "print(*{m.split('.')[2] for m in sys.modules if m.startswith('cyborg_gui.games.')})"
    )
    assert subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True
    ).stdout.split() == [game]


def test_no_code_outside_its_folder_names_it(game):
    package = Path(sys.modules["cyborg_gui"].__file__).parent
    outside = (
        path for path in package.rglob("*.py") if game not in path.relative_to(package).parts
    )
    naming = [
        path.relative_to(package).as_posix()
        for path in outside
        if re.search(rf"[\"']{game}[\"'.]", path.read_text("utf-8"))
    ]
    assert naming == ["games/__init__.py"]


def test_a_fresh_process_knows_all_that_a_file_may_hold(game):
    """Or a restart would drop a waiting roll, or take a sound log for a damaged one."""
    script = f"""
import importlib, pkgutil
from cyborg_gui.games import load_game
load_game({game!r})
from cyborg_gui.play.action import Action
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.telling import tell
def family(base):
    return {{base}}.union(*map(family, base.__subclasses__()))
def known():
    return family(Action) | family(Fact) | {{("told", kind) for kind in tell.registry}}
at_first = known()
LAYERS = "exchange forecast reports play story store engine core".split()
for package in ("cyborg_gui.games.{game}", *(f"cyborg_gui.{{layer}}" for layer in LAYERS)):
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, package + "."):
        importlib.import_module(module.name)
print(*known() - at_first)
"""
    late = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert not late.stdout.strip(), late.stdout.decode()


def test_a_prepared_fight_is_forecast_without_one_who_has_since_retired(game, campaign):
    rules = load_game(game).rules
    leaving, staying = rules.roster.random_squad(campaign, Dice(1), 2)
    rules.roster.enlist(campaign, [leaving, staying])
    fight = rules.fights.prepare(campaign)
    rules.fights.add_foes(campaign, fight, rules.bestiary.everyone(campaign)[0], 3)
    rules.roster.set_retired(campaign, leaving, True)
    arena = rules.fights.load(campaign, fight)
    assert arena.figures.keys() == arena.places.keys()
    tactics = rules.tactics(arena, Fire())
    assert tactics.party == [staying.id]
    assert simulate(tactics, range(3)).fights == 3
