import json
import subprocess
import sys

import pytest

from cyborg_gui.cli import main
from cyborg_gui.core.resources import resource
from tests.support.paper import pages_of


def test_pregen_prints_named_sheets_in_the_language_asked(tmp_path):
    out = tmp_path / "squad.pdf"
    assert (
        main(
            [
                "pregen",
                "-n",
                "3",
                "--name",
                "Véga",
                "--lang",
                "fr",
                "--paper",
                "letter",
                "-o",
                str(out),
            ]
        )
        == 0
    )
    pages = pages_of(out.read_bytes())
    assert len(pages) == 3 and "Véga" in pages[0] and "Tronçonneuse" in pages[2]


@pytest.mark.parametrize("kind", ["json", "pdf"])
def test_a_seed_gives_the_same_file(tmp_path, kind):
    for name, seed in (("a", "7"), ("b", "7"), ("c", "8")):
        main(["pregen", "-n", "2", "--seed", seed, "-o", str(tmp_path / f"{name}.{kind}")])
    a, b, c = ((tmp_path / f"{name}.{kind}").read_bytes() for name in "abc")
    assert a == b != c


def test_json_and_pdf_describe_the_same_cyborgs(tmp_path):
    for kind in ("json", "pdf"):
        main(["pregen", "-n", "2", "--seed", "7", "-o", str(tmp_path / f"out.{kind}")])
    document = json.loads((tmp_path / "out.json").read_text("utf-8"))
    assert (document["format"], document["version"], document["game"]) == ("cyborg-gm", 1, "cyborg")
    for cyborg, page in zip(
        document["characters"], pages_of((tmp_path / "out.pdf").read_bytes()), strict=True
    ):
        assert cyborg["name"] in page and f"HEALTH {cyborg['max_health']}" in page


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "out.txt"], ".pdf or .json"),
        (["-o", "nowhere/out.pdf"], "no such file or folder"),
        (["-n", "0", "-o", "out.pdf"], "from 1 to 1000"),
        (["-n", "1001", "-o", "out.pdf"], "from 1 to 1000"),
        (["-n", "1", "--name", "A", "--name", "B", "-o", "out.pdf"], "2 names"),
        (["--missions", "26", "-o", "out.pdf"], "from 0 to 25"),
        (["--game", "chess", "-o", "out.pdf"], "no game “chess”"),
        (["--lang", "de", "-o", "out.pdf"], "--lang"),
        ([], "-o"),
    ],
)
def test_a_failure_is_one_line_and_leaves_no_file(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert main(["pregen", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert list(tmp_path.iterdir()) == []


def test_the_default_language_is_the_systems(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "fr_FR")
    main(["pregen", "-o", str(tmp_path / "out.txt")])
    assert "doit finir par" in capsys.readouterr().err


def test_pregen_loads_no_qt(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "cyborg_gui", "pregen", "-o", "out.pdf"]
    imports = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, check=True
    ).stderr
    assert "reportlab" in imports and "PySide6" not in imports


def test_pregen_makes_veterans(tmp_path):
    assert (
        main(
            [
                "pregen",
                "--missions",
                "22",
                "--lang",
                "fr",
                "--paper",
                "letter",
                "-o",
                str(tmp_path / "old.pdf"),
            ]
        )
        == 0
    )
    (page,) = pages_of((tmp_path / "old.pdf").read_bytes())
    assert "RANG Vénérable-Shiba" in page and "Dark Jet 45" in page and "RÉSISTANCE 9" in page


def test_import_creates_the_campaign_then_skips_what_is_identical_and_says_so(tmp_path, capsys):
    campaign, sheets = str(tmp_path / "new.cyborg"), str(tmp_path / "squad.pdf")
    main(["pregen", "--name", "Véga", "-o", sheets])
    assert main(["import", campaign, sheets]) == main(["import", campaign, sheets]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Imported (1): Véga",
        "Skipped, already there and identical (1): Véga",
    ]


def test_import_reports_on_a_mission_with_events(tmp_path, capsys):
    mission = resource("cyborg", "missions", "1-reds.json")
    assert main(["import", str(tmp_path / "new.cyborg"), str(mission)]) == 0
    assert capsys.readouterr().out.startswith("Imported")


def test_import_never_overwrites_unasked(campaign, tmp_path, capsys):
    (tmp_path / "foes.csv").write_text("name,health\nBlob,5\nGuard,99\n")
    command, before = (
        ["import", str(campaign.path), str(tmp_path / "foes.csv")],
        campaign.path.read_bytes(),
    )
    assert main(command) == 1 and campaign.path.read_bytes() == before
    assert "different: Guard" in capsys.readouterr().err
    assert main([*command, "--on-conflict", "replace"]) == 0
    assert "Replaced (1): Guard" in capsys.readouterr().out


def test_a_refused_import_creates_no_campaign(tmp_path):
    (tmp_path / "foes.csv").write_text("name,health\nBlob,many\n")
    assert main(["import", str(tmp_path / "new.cyborg"), str(tmp_path / "foes.csv")]) == 1
    assert not (tmp_path / "new.cyborg").exists()


@pytest.mark.parametrize("kind", ["pdf", "json", "csv", "md"])
@pytest.mark.parametrize(
    ("only", "inside"),
    [("characters", "Kessler"), ("foes", "Shearer"), ("missions", "Osaka"), (None, None)],
)
def test_every_part_exports_as_every_kind(demo, tmp_path, kind, only, inside):
    out = tmp_path / f"out.{kind}"
    assert (
        main(["export", str(demo.path), *(["--only", only] if only else []), "-o", str(out)]) == 0
    )
    text = " ".join(pages_of(out.read_bytes())) if kind == "pdf" else out.read_text("utf-8-sig")
    assert (inside or ("Shearer" if kind == "csv" else "Kessler")) in text
    assert ("camera 3" in text) == (kind == "json" and only in (None, "missions"))


def test_a_console_that_lacks_our_letters_is_no_failure(tmp_path, monkeypatch):
    (tmp_path / "foes.csv").write_text("name,health\nŁucja,5", encoding="utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "cyborg_gui", "import", "new.cyborg", "foes.csv"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert b"?ucja" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["pregen"], "il manque : -o"),
        (["pregen", "-o", "a.pdf", "--seed"], "il faut une valeur"),
        (["pregen", "-o", "a.pdf", "--paper", "a5"], "ne convient pas (au choix :"),
        (["pregen", "-o", "a.pdf", "--colour"], "arguments inconnus : --colour"),
    ],
)
def test_a_misspelt_command_is_answered_in_french(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    assert main([*arguments, "--lang", "fr"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in " ".join(line.split())
