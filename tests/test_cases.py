"""Worked examples of the rules: tests/cases/, or the folder given with --cases."""

import json
from pathlib import Path

import pytest

from tests.support.anarchy_cases import AnarchyCases
from tests.support.cyborg_cases import CyborgCases
from tests.support.playing import Script
from tests.support.simulacres_cases import SimulacresCases

GAMES = {"cyborg": CyborgCases, "simulacres": SimulacresCases, "anarchy": AnarchyCases}


def pytest_generate_tests(metafunc):
    if "case" in metafunc.fixturenames:
        folder = Path(metafunc.config.getoption("--cases") or Path(__file__).parent / "cases")
        cases = [c for f in sorted(folder.glob("*.json")) for c in json.loads(f.read_text("utf-8"))]
        assert cases, f"no cases in {folder}"
        metafunc.parametrize("case", cases, ids=[f"{c['rule']}:{c['id']}" for c in cases])


def compare(expected, found, where="expect"):
    if isinstance(expected, dict) and set(expected) == {"about", "within"}:
        assert abs(found - expected["about"]) <= expected["within"], where
    elif isinstance(expected, dict) and not where.endswith(".wounds"):
        for key, value in expected.items():
            assert key in found, f"{where}.{key}"
            compare(value, found[key], f"{where}.{key}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), f"{where}: {found}"
        for index, pair in enumerate(zip(expected, found, strict=True)):
            compare(*pair, f"{where}[{index}]")
    else:
        assert found == expected, where


def play(case):
    game, rule = case["rule"].split(".")
    assert game in GAMES and rule[0] != "_" and hasattr(GAMES[game], rule), "unknown rule"
    script = Script(case.get("answers"), **case.get("dice", {}))
    found = getattr(GAMES[game](case.get("rulings", {}), script), rule)(**case["given"])
    script.assert_used_up()
    compare(case["expect"], found)


def test_case(case):
    play(case)


@pytest.mark.parametrize(
    "fault",
    [
        {"rule": "cyborg.juggling"},
        {"given": {"stat": 13, "penalty": 3, "luck": 1}},
        {"dice": {}},
        {"dice": {"test": [9, 9]}},
        {"rulings": {"stat_test_ties": "fails"}},
        {"expect": {"success": False}},
        {"expect": {"margin": 1}},
    ],
)
def test_the_runner_fails_a_faulty_case(fault):
    sound = {
        "rule": "cyborg.stat_test",
        "given": {"stat": 13, "penalty": 3},
        "dice": {"test": [9]},
        "expect": {"success": True},
    }
    play(sound)
    with pytest.raises((AssertionError, TypeError)):
        play(sound | fault)
