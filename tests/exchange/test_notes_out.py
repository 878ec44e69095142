"""The notebook as a zip and a mission as Markdown: out, edited elsewhere, and back."""

import re
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import PurePosixPath

import pytest
from msgspec.structs import replace

from cyborg_gui.cli import main
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import set_language
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.exchange.exporting import export, export_mission
from cyborg_gui.exchange.importing import import_as_new
from cyborg_gui.exchange.mission_bundle import mission_bundle
from cyborg_gui.exchange.notes import notebook_in, tree
from cyborg_gui.games import GAMES, load_game
from cyborg_gui.store.pictures import HANDOUT, prepared
from cyborg_gui.story.records import Alias, Lead, Mission, MissionPart, NotebookEntry, Revelation
from cyborg_gui.ui.presenters.import_review import ImportReview
from tests.support.notes import (
    MISSION,
    adds_nothing,
    bring,
    entries,
    last_mission,
    planned,
    png,
    unzipped,
    write,
    zipped,
)

GAME = load_game("cyborg")
FACE, FACE_BYTES = prepared(png(), "face", HANDOUT)
AWKWARD = (
    "\n---\nkey: value\n---\n# One\n## People\n- **Nobody**: x\n\nUnder\n===\n> quoted  \r\n"
    "> [!players] no\n<!-- cyborg-gm scene x -->\n<!-- cyborg-gm data\nAAAA-->\n%% \0\u202e\n"
    "![picture|320](x.png)\n[a]: data:image/png;base64,AAAA\n```\nnever closed\n\n"
)
NOTEBOOK = [
    NotebookEntry(
        "a",
        "person",
        {"en": "Doctor Varga", "fr": "Docteure Varga"},
        (Alias("Ines"), Alias("The Mole", secret=True)),
        FACE,
        text={"en": "A chemist.", "fr": "Une chimiste."},
        secrets=f"Hides in Dock 1/2: East?\nOwes [[CON]].\n\n![](pictures/{FACE}.jpg)",
        revealed=(Revelation("She lied.", date(2026, 3, 1)),),
        met=True,
    ),
    NotebookEntry("b", "place", "Dock 1/2: East?", text=AWKWARD, secrets=AWKWARD),
    NotebookEntry("c", "group", "CON", secrets="| a |\n|-|\n| Ines, [[The Mole\\|her]] |"),
    NotebookEntry("d", "person", "Guard", secrets="First."),
    NotebookEntry("e", "place", "guard", secrets="Second."),
    NotebookEntry("f", "note", ""),
]
PARTS = (
    MissionPart("k", "clue", "A **key**", "It is bent.", picture=FACE, done=True),
    MissionPart(
        "a", "scene", "Clues", "Rain.", "Ines waits.", entries=("a",), leads=(Lead("z", "At dawn"),)
    ),
    MissionPart("z", "scene", {"en": "End", "fr": "Fin"}, AWKWARD, AWKWARD, holds=("k",)),
)
OWN = Mission("m", "Thaw", briefing=AWKWARD, secrets=AWKWARD, parts=PARTS, entries=tuple("abcdef"))


@pytest.fixture
def filled(campaign):
    with campaign.change(lambda: "Fill") as change:
        change.put(OWN, *NOTEBOOK)
        change.pictures[FACE] = FACE_BYTES
    return campaign


def vault_of(campaign):
    return unzipped(export(campaign, GAME, ".zip", "notebook").content)


def markdown_of(campaign):
    return export_mission(campaign, GAME, OWN, ".md").content.decode()


def as_new(path):
    campaign, plan = import_as_new(lambda named: load_game(named or "cyborg"), [path], "New")
    plan.apply()
    return closing(campaign)


@pytest.mark.parametrize("name", ["out.zip", "out.md"])
def test_an_export_comes_back_the_same_in_either_language(filled, tmp_path, name):
    path = tmp_path / name
    set_language("fr")
    if name == "out.zip":
        zipped(path, vault_of(filled))
    else:
        write(tmp_path, {name: markdown_of(filled).replace("\n", "\r\n")})
    set_language("en")
    assert adds_nothing(filled, path)
    assert planned(filled, path).remarks() == []
    with as_new(path) as other:
        assert other.all(NotebookEntry) == NOTEBOOK
        assert other.all(Mission) == ([OWN] if name == "out.md" else [])
        assert other.pictures.get(FACE) == FACE_BYTES


def test_every_link_of_the_vault_names_a_file(filled):
    vault = vault_of(filled)
    pages = {PurePosixPath(k).stem: v.decode() for k, v in vault.items() if k.endswith(".md")}
    assert sorted(pages) == [
        "Dock 1 2 East",
        "Doctor Varga",
        "Guard",
        "cyborg-gm CON",
        "guard 2",
        "–",
    ]
    assert "in [[Dock 1 2 East|Dock 1/2: East" in pages["Doctor Varga"]
    assert "Owes [[cyborg-gm CON|CON]]" in pages["Doctor Varga"]
    assert f"![](../pictures/{FACE}.jpg)" in pages["Doctor Varga"]
    assert "| [[Doctor Varga\\|Ines]], [[Doctor Varga\\|her]] |" in pages["cyborg-gm CON"]
    assert vault[f"pictures/{FACE}.jpg"] == FACE_BYTES


def test_what_is_edited_in_the_vault_comes_back_and_the_rest_is_exact(filled, tmp_path):
    vault = vault_of(filled)
    varga = vault["People/Doctor Varga.md"].decode()
    varga = varga.replace("Owes", "Pays [[guard 2]] and").replace("- Ines\n", "- Ines\n- Doc\n")
    vault["People/Doctor Varga.md"] = varga
    vault["People/Sentry.md"] = vault.pop("People/Guard.md")
    vault["Places/guard 2 copy.md"] = vault["Places/guard 2.md"]
    vault["Places/Pier.md"] = "Wet."
    bring(filled, write(tmp_path / "vault", vault), decision="replace")
    assert filled.get(NotebookEntry, "a") == replace(
        NOTEBOOK[0],
        aliases=(Alias("Ines"), Alias("Doc", secret=True), Alias("The Mole", secret=True)),
        secrets=NOTEBOOK[0].secrets.replace("Owes", "Pays [[guard]] and"),
    )
    assert filled.get(NotebookEntry, "d").name == "Sentry"
    assert filled.get(NotebookEntry, "e") == NOTEBOOK[4]
    assert entries(filled)["Pier"].kind == "place"
    assert len(filled.all(NotebookEntry)) == len(NOTEBOOK) + 2


def test_a_vault_keeps_its_secrets_apart_in_another_game(filled, tmp_path):
    path = zipped(tmp_path / "out.zip", vault_of(filled))
    campaign, plan = import_as_new(load_game("anarchy"), [path], "Other")
    with closing(campaign):
        plan.apply()
        english = replace(NOTEBOOK[0], name="Doctor Varga", text="A chemist.")
        assert campaign.get(NotebookEntry, "a") == english
        assert "no translations" in " ".join(plan.remarks())


def test_what_is_edited_in_a_mission_comes_back(filled, tmp_path):
    text = markdown_of(filled).replace("> Rain.", "> Snow.").replace("]] waits.", "]] runs.")
    text = text.replace("## End\n", "## Chase\n\n> Go!\n\nFast.\n\n## End\n")
    text = re.sub(r"### A \*\*key\*\*.*?bent\.", "", text, flags=re.DOTALL).replace("dawn", "dusk")
    path = write(tmp_path, {"out.md": text}) / "out.md"
    plan = bring(filled, path, decision="replace")
    first, chase, end = last_mission(filled).parts
    secrets = "Ines runs.\n\n- Leads to: [[End|End]] · At dusk"
    assert first == replace(PARTS[1], text="Snow.", secrets=secrets)
    assert (chase.title, chase.text, chase.secrets) == ("Chase", "Go!", "Fast.")
    assert end == replace(PARTS[2], holds=())
    assert [remark.endswith("are not read: Clues.") for remark in plan.remarks()] == [True]
    assert adds_nothing(filled, path)


def test_an_alias_and_a_line_added_to_what_is_in_play_come_back(filled, tmp_path):
    text = markdown_of(filled).replace("- Aliases: Ines", "- Aliases: Ines, Doc\n> - She limps.")
    path = write(tmp_path, {"out.md": text}) / "out.md"
    assert bring(filled, path, decision="replace").remarks() == []
    assert filled.get(NotebookEntry, "a") == replace(
        NOTEBOOK[0],
        aliases=(Alias("Ines"), Alias("Doc", secret=True), Alias("The Mole", secret=True)),
        secrets=f"{NOTEBOOK[0].secrets}\n\n- She limps.",
    )
    assert adds_nothing(filled, path)


def test_a_comment_is_still_one_in_obsidian(campaign):
    with campaign.change(lambda: "Fill") as change:
        change.put(NotebookEntry("a", "note", "A", text="Hi %%liar%% <!-- x -->", secrets="%%open"))
    page = vault_of(campaign)["Notes/A.md"].decode()
    assert page.endswith("> Hi %%liar%% <!-- x -->\n\n%%open\n%%\n")


def test_our_own_export_comes_back_beyond_the_limit_on_files(filled, tmp_path, monkeypatch):
    monkeypatch.setattr(tree, "MOST_FILES", 2)
    monkeypatch.setattr(notebook_in, "MOST_FILES", 2)
    vault = vault_of(filled)
    assert adds_nothing(filled, zipped(tmp_path / "out.zip", vault))
    assert adds_nothing(filled, write(tmp_path / "out", vault))
    with pytest.raises(UserError, match="5,000 files"):
        planned(filled, zipped(tmp_path / "more.zip", vault | {f"{n}.md": "" for n in range(3)}))


@pytest.mark.parametrize("game", ["cyborg"])
def test_the_preview_lists_each_person_once_with_live_links(demo, campaign, tmp_path):
    mission = demo.get(Mission, demo.info.mission)
    path = write(tmp_path, {"m.md": export_mission(demo, GAME, mission, ".md").content}) / "m.md"
    plan = planned(campaign, path)
    review = ImportReview(campaign, GAME, plan.as_read)
    people = [item.name for item in plan.items if isinstance(item.record, NotebookEntry)]
    cards = review.cards()
    assert f"{len(people)} entries of the notebook" in cards[0].left
    assert {card.badges[0][0] for card in cards} == {"new"}
    assert [[card.title for card in cards].count(name) for name in people] == [1] * len(people)
    assert isinstance(review.linked(f"[[{people[0]}]]")[0].runs[0].link, Target)


def test_one_exported_entry_alone_is_still_an_entry(filled, tmp_path):
    write(tmp_path, {"Guard.md": vault_of(filled)["People/Guard.md"]})
    assert adds_nothing(filled, tmp_path / "Guard.md")


@pytest.mark.parametrize("game", GAMES)
def test_a_mission_of_each_demo_travels_with_its_fights(demo, game, tmp_path):
    rules = load_game(game)
    fight = demo.all(rules.rules.fights.kind)[-1]
    mission = demo.get(Mission, fight.mission)
    path = tmp_path / "out.md"
    path.write_bytes(export_mission(demo, rules, mission, ".md").content)
    assert adds_nothing(demo, path)
    with as_new(path) as other:
        sent = mission_bundle(demo, rules, mission).records
        assert fight in sent
        assert [other.get(type(each), each.id) for each in sent] == sent


def test_the_command_line_does_it_all_without_qt(tmp_path, capsys):
    write(tmp_path, {"notes.md": MISSION, "PNJ/Ana.md": "Spy."})
    script = """
import sys
from cyborg_gui.cli import main
assert main(["import", "a.cyborg", "notes.md", "PNJ"]) == 0
assert main(["export", "a.cyborg", "--only", "notebook", "-o", "out.zip"]) == 0
assert main(["export", "a.cyborg", "--mission", "le PHARE eteint", "-o", "out.md"]) == 0
assert "PySide6" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True)
    names = ("a.cyborg", "out.zip", "out.md", "notes.md", "PNJ")
    assert main(["import", *(str(tmp_path / name) for name in names)]) == 0
    assert capsys.readouterr().out.startswith("Skipped, already there and identical (13)")
