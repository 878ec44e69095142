"""The GM's own Markdown, Word files, folders and zips."""

import struct
import unicodedata
from base64 import b64encode
from zipfile import ZipFile, ZipInfo

import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.markdown.pictures import pictures_named
from cyborg_gui.exchange.files import Pasted
from cyborg_gui.exchange.notes import tree
from cyborg_gui.games import load_game
from cyborg_gui.play.names import names_of
from cyborg_gui.story import dossier, missions, notebook, revealing
from cyborg_gui.story.records import Alias, Mission, NotebookEntry
from tests.support.notes import (
    MISSION,
    adds_nothing,
    bring,
    docx,
    entries,
    last_mission,
    planned,
    png,
    write,
    zipped,
)

VAULT = {
    "02 - PNJ/maud-kerbrat.md": "---\naliases: [La Pilote, No, 007]\nfaction: '[[Port]]'\n---\n"
    "# Maud Kerbrat\n\n![[maud.png|200]]\n\nVit à [[Lieux/Port#Quais|deux pas]], à [[Inconnu]].",
    "02 - PNJ/Garde.md": "Un homme.\n\n```dataview\nLIST ![[rien.png]]\n```",
    "Lieux/Garde.md": "Un poste. ![plan](../img/le%20plan.png) ![](absent.png) ![](https://x.invalid/a.png)",
    "Lieux/Port.md": "---\ntype: faction\n---\nVoir [Maud](../02%20-%20PNJ/maud-kerbrat.md).",
    "Été.md": "---\ntitle: [never closed\n---\nChaud.",
    "img/maud.png": png(),
    "img/le plan.png": png("blue"),
    "img/règles.pdf": b"%PDF",
    ".obsidian/notes.md": "hidden",
    "__MACOSX/Lieux/Port.md": b"\0\5\x16\7",
}


def split(mission):
    return [(part.kind, part.title, part.text, part.secrets) for part in mission.parts]


def mission_file(tmp_path, text=MISSION, name="notes.md"):
    return write(tmp_path, {name: text}) / name


@pytest.mark.parametrize(
    "saved",
    [
        MISSION.encode(),
        MISSION.replace("\n", "\r\n").encode("utf-8-sig"),
        MISSION.encode("cp1252"),
        MISSION.encode("utf-16"),
        MISSION.replace("# L", "#\u00a0L").encode(),
    ],
    ids=["utf-8", "windows", "cp1252", "utf-16", "no-break space"],
)
def test_a_markdown_file_is_split_into_a_mission(campaign, tmp_path, saved):
    plan = bring(campaign, mission_file(tmp_path, saved))
    mission = last_mission(campaign)
    assert (mission.title, mission.briefing) == ("Le phare éteint", "")
    assert mission.secrets == "Le gardien a menti."
    assert split(mission) == [
        (
            "scene",
            "Le quai",
            "La brume colle aux **amarres**.\nPersonne ne parle.",
            "Maud Kerbrat attend. Elle connaît [[La Criée]].\n\n> [!warning] Piège\n"
            "> La passerelle cède.\n\n```\n## pas une scène\n> ni une citation\n```",
        ),
        ("clue", "Le registre", "", "deux pages manquent."),
        ("clue", "Une botte sent le mazout", "", ""),
        ("scene", "La tempête", "", "Tout finit ici."),
    ]
    used = notebook.entries_with(campaign, mission.entries)
    assert [(each.kind, each.name, each.text, each.secrets) for each in used] == [
        ("person", "Maud Kerbrat", "", "Pilote du port.\n\nElle boit.\n- **Dettes** : trois mois"),
        ("person", "Yann Le Goff", "", "Gardien."),
        ("place", "La lanterne", "", "Cent marches.\n\n#### La rampe\n\nSciée."),
    ]
    assert [remark.endswith(": La Criée.") for remark in plan.remarks()] == [True]


@pytest.mark.parametrize(
    ("section", "names"),
    [
        ("## NPCs\n- Ana: a spy\n- Bo — a cook\n  who lies\n- [[Cy]]", ["Ana", "Bo", "Cy"]),
        ("## 2\\. **Les P.N.J.** {#x}\n**Ana:** one\n**Bo:** two", ["Ana", "Bo"]),
        ("## Cast\n| d4 | Name | Role |\n|-|-|-|\n| 1 | Ana | spy |\n| 2 | Bo | |", ["Ana", "Bo"]),
        ("# Personnages\n## Ana\nUne espionne.\n## Bo\n# Fin\nVoilà.", ["Ana", "Bo"]),
        ("## Looking for people\n- Ana: a spy\n\n## Les lieux du crime\n- Bo : là", []),
    ],
)
def test_people_are_listed_in_many_ways(campaign, section, names):
    bring(campaign, Pasted(f"# Title\n\n{section}\n"))
    assert sorted(entries(campaign)) == names


def test_a_file_with_no_title_takes_its_own_name_and_keeps_what_is_left_over(campaign, tmp_path):
    text = "---\nlevel: 3\n---\nWhy.\n\n## Places\nAll are cold.\n\n### Crypt\nDark."
    bring(campaign, mission_file(tmp_path, text, "12 - The Thaw.markdown"))
    mission = last_mission(campaign)
    assert mission.title == "12 - The Thaw"
    assert mission.secrets == "Why.\n\n## Places\n\nAll are cold.\n\n- **level**: 3"


def test_a_lone_file_brings_the_pictures_that_it_holds_and_reads_no_other(campaign, tmp_path):
    write(tmp_path, {"beside.png": png("blue")})
    held = b64encode(png()).decode()
    text = f"# T\n![][image1] ![](beside.png)\n\n[image1]: <data:image/png;base64,{held}>"
    plan = bring(campaign, mission_file(tmp_path, text))
    (id_,) = plan.bundles[0].pictures
    assert last_mission(campaign).secrets == f"![](pictures/{id_}.jpg) ![](beside.png)"
    assert campaign.pictures.get(id_)
    assert "beside.png" in plan.remarks()[0]


@pytest.mark.parametrize("styles", [("heading 1", "heading 2"), ("Title", "heading 1")])
def test_a_word_file_is_a_mission(campaign, tmp_path, styles):
    title, scene = styles
    paragraphs = [(title, "Thaw"), (scene, "Ice"), ("Quote", "It cracks."), ("Normal", "Run.")]
    paragraphs += [(scene, "Clues"), ("List Bullet", "Glove: left hand")]
    bring(campaign, docx(tmp_path / "a.docx", paragraphs))
    assert last_mission(campaign).title == "Thaw"
    assert split(last_mission(campaign)) == [
        ("scene", "Ice", "It cracks.", "Run."),
        ("clue", "Glove", "", "left hand"),
    ]


def test_a_mission_imported_again_after_play_adds_nothing(campaign, tmp_path):
    path = mission_file(tmp_path)
    bring(campaign, path)
    missions.play_mission(campaign, last_mission(campaign))
    dossier.set_done(campaign, last_mission(campaign), last_mission(campaign).parts[1])
    dossier.add_part(campaign, last_mission(campaign), "scene", "Improvised")
    missions.edit_mission(campaign, last_mission(campaign).id, "title", "Renamed")
    maud = entries(campaign)["Maud Kerbrat"]
    revealing.reveal(campaign, maud.id, line=2)
    assert entries(campaign)["Maud Kerbrat"].revealed
    assert adds_nothing(campaign, path)
    assert adds_nothing(campaign, Pasted(MISSION))

    mission_file(tmp_path, MISSION.replace("Tout finit", "Rien ne finit"))
    assert [item.name for item in planned(campaign, path).undecided()] == ["Renamed"]
    bring(campaign, path, decision="replace")
    (mission,) = campaign.all(Mission)
    assert mission.status == "under_way"
    assert mission.parts[1].done
    assert "Rien ne finit ici." in [part.secrets for part in mission.parts]
    assert "Improvised" in [part.title for part in mission.parts]


def test_missions_that_share_only_a_name_stay_two_and_come_before_later_ones(campaign, tmp_path):
    first = mission_file(tmp_path, "## A\nx\n## B\ny", "one/notes.md")
    second = mission_file(tmp_path, "## C\nx\n## D\ny", "two/notes.md")
    bring(campaign, first, second)
    later = missions.add_mission(campaign, ())
    assert [len(each.parts) for each in campaign.all(Mission)[:2]] == [2, 2]
    assert last_mission(campaign).id == later.id
    assert adds_nothing(campaign, second)


def test_a_person_of_the_notebook_is_not_typed_again(campaign, tmp_path):
    known = NotebookEntry("m", "person", "La Pilote", (Alias("maud kerbrat"),), text="Grande.")
    notebook.add_entry(campaign, known)
    bring(campaign, mission_file(tmp_path))
    assert sorted(entries(campaign)) == ["La Pilote", "La lanterne", "Yann Le Goff"]
    assert entries(campaign)["La Pilote"] == known
    assert "m" in last_mission(campaign).entries
    assert "### Maud Kerbrat\n\nPilote du port." in last_mission(campaign).secrets
    assert adds_nothing(campaign, tmp_path / "notes.md")


def test_a_folder_is_entries_of_the_notebook(campaign, tmp_path):
    plan = bring(campaign, write(tmp_path / "vault", VAULT))
    found = campaign.all(NotebookEntry)
    assert sorted((each.name, each.kind) for each in found) == [
        ("Garde", "person"),
        ("Garde", "place"),
        ("Maud Kerbrat", "person"),
        ("Port", "group"),
        ("Été", "note"),
    ]
    assert not any(each.text or each.met for each in found)
    maud = entries(campaign)["Maud Kerbrat"]
    assert maud.aliases == tuple(Alias(name, secret=True) for name in ("La Pilote", "No", "007"))
    assert maud.file_names == ("maud-kerbrat",)
    assert campaign.pictures.get(maud.picture)
    assert maud.secrets.endswith("[[Inconnu]].\n\n- **faction**: [[Port]]")
    assert "title: [never closed" in entries(campaign)["Été"].secrets
    names = names_of(campaign, load_game("cyborg"))
    assert [each.id for each in names.targets_in(entries(campaign)["Port"].secrets)] == [maud.id]
    post = campaign.get(NotebookEntry, names.find("Lieux/Garde").id)
    assert campaign.pictures.get(*pictures_named(post.secrets))
    assert campaign.get(NotebookEntry, names.find("02 - PNJ/Garde").id).kind == "person"
    assert sorted(remark.split(": ", 1)[1] for remark in plan.remarks()) == [
        "Inconnu.",
        "absent.png (Lieux/Garde.md).",
        "dataview (02 - PNJ/Garde.md).",
        "https://x.invalid/a.png (Lieux/Garde.md).",
        "img/règles.pdf.",
        "Été.md.",
    ]


def test_a_zip_of_the_same_folder_adds_nothing_whoever_made_it(campaign, tmp_path):
    folder = write(tmp_path / "vault", VAULT)
    bring(campaign, folder)
    notebook.meet(campaign, entries(campaign)["Port"])
    from_a_mac = {unicodedata.normalize("NFD", f"vault/{k}"): v for k, v in VAULT.items()}
    assert adds_nothing(campaign, zipped(tmp_path / "mac.zip", from_a_mac))
    from_windows = {k.replace("/", "\\").replace("Été", "_t_"): v for k, v in VAULT.items()}
    path = zipped(tmp_path / "windows.zip", from_windows)
    path.write_bytes(path.read_bytes().replace(b"_t_.md", "Été.md".encode("cp850")))
    assert adds_nothing(campaign, path)
    write(folder, {"Lieux/Port.md": "Brûlé."})
    assert [item.name for item in planned(campaign, folder).undecided()] == ["Port"]


def test_a_notion_export_loses_its_numbers(campaign, tmp_path):
    number = "0123456789abcdef" * 2
    files = {
        f"NPCs {number}/Ana Roy {number}.md": f"# Ana Roy\n\nSee [Bo](Bo%20{number}.md).",
        f"NPCs {number}/Bo {number}.md": "# Bo\n\nA cook.",
    }
    assert bring(campaign, zipped(tmp_path / "Export.zip", files)).remarks() == []
    ana = entries(campaign)["Ana Roy"]
    assert (ana.kind, ana.aliases, ana.secrets) == ("person", (), "See [Bo](Bo.md).")


@pytest.mark.parametrize(
    "properties",
    [
        "a: !!python/object/apply:os.getcwd []",
        "a: " + "[" * 3000,
        "a: " + "x" * 30_000,
        "a: &a [x, x]\n" + "\n".join(f"{b}: &{b} [*{a}, *{a}]" for a, b in ("ab", "bc", "cd")),
    ],
    ids=["object", "deep", "huge", "references"],
)
def test_odd_front_matter_is_kept_as_it_was_typed(campaign, tmp_path, properties):
    bring(campaign, write(tmp_path / "v", {"A.md": f"---\n{properties}\n---\nText."}))
    assert entries(campaign)["A"].secrets == f"Text.\n\n```yaml\n{properties}\n```"


def test_nothing_outside_a_folder_or_a_zip_is_read(campaign, tmp_path):
    write(tmp_path, {"out/Secret.md": "private", "out/face.png": png()})
    text = f"![](../out/face.png) ![]({tmp_path}/out/face.png) ![[link.png]] ![](door/face.png)"
    folder = write(tmp_path / "v", {"A.md": text})
    try:
        (folder / "link.png").symlink_to(tmp_path / "out/face.png")
        (folder / "Link.md").symlink_to(tmp_path / "out/Secret.md")
        (folder / "door").symlink_to(tmp_path / "out")
        (folder / "door").lstat()  # Wine says that it made a link, and makes none.
    except OSError:
        pytest.skip("This account may not make links.")
    path = zipped(
        tmp_path / "v.zip", {"B.md": "b", "../Up.md": "x", "/Top.md": "x", "C:/D.md": "x"}
    )
    with ZipFile(path, "a") as archive:
        link = ZipInfo("Linked.md")
        link.external_attr = 0o120777 << 16
        archive.writestr(link, "../out/Secret.md")
    plan = bring(campaign, folder, path)
    assert {name: each.secrets for name, each in entries(campaign).items()} == {"A": text, "B": "b"}
    assert not plan.bundles[0].pictures
    assert all(name in " ".join(plan.remarks()) for name in ("Link.md", "door", "../Up.md"))


def lying_zip(path):
    content = bytearray(zipped(path, {"A.md": "x" * 100_000}).read_bytes())
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 10)
    path.write_bytes(content)
    return path


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda at: mission_file(at, "é" * 500_001), "over 1 MB"),
        (lambda _at: Pasted("x" * 1_000_001), "over 1 MB"),
        (lambda at: write(at / "v", {"A.md": "x" * 1_000_001}), "v/A.md”: its text is over 1 MB"),
        (lambda at: docx(at / "a.docx", [("Normal", "x" * 1_000_001)]), "over 1 MB"),
        (lambda at: zipped(at / "a.zip", {f"{n}.md": "" for n in range(5001)}), "5,000 files"),
        (lambda at: zipped(at / "a.zip", {"A.md": "", "b.png": bytes(3_000_001)}), "unpacked"),
        (lambda at: zipped(at / "a.docx", {"b.png": bytes(3_000_001)}), "unpacked"),
        (lambda at: lying_zip(at / "a.zip"), "damaged"),
        (lambda at: mission_file(at, "text", "a.zip"), "damaged"),
        (lambda at: zipped(at / "a.docx", {"a.txt": "x"}), "damaged"),
        (lambda at: zipped(at / "a.zip", {"a.txt": "x"}), "no Markdown file"),
        (lambda at: mission_file(at, " \n"), "empty"),
    ],
)
def test_what_is_over_a_limit_or_damaged_is_refused(campaign, tmp_path, monkeypatch, make, cause):
    monkeypatch.setattr(tree, "MOST_BYTES", 3_000_000)
    with pytest.raises(UserError, match=cause):
        planned(campaign, make(tmp_path))


def test_a_comment_in_a_quote_is_not_read_aloud(campaign):
    bring(
        campaign, Pasted("## Inn\n> [!quote] Aloud\n> He smiles.%%He lies.%%\n\n> A bell\nrings.")
    )
    aloud = "He smiles.\n\nA bell\nrings."
    assert split(last_mission(campaign)) == [("scene", "Inn", aloud, "%%He lies.%%")]


def test_a_pasted_picture_is_kept_and_not_reported_missing(campaign):
    html = f'<h1>T</h1><p>Map</p><img src="data:image/png;base64,{b64encode(png()).decode()}">'
    assert bring(campaign, Pasted("T Map", html)).remarks() == []
    assert campaign.pictures.get(*pictures_named(last_mission(campaign).secrets))


def test_only_the_first_quotes_are_read_on_arrival(campaign):
    later = "If they open it:\n\n> A body falls."
    asides = "> [!secret] GM\n> A ghoul.\n\n> **Note MJ :** Run."
    bring(campaign, Pasted(f"## A\n> Rain.\n\n{asides}\n\n> Wind.\n\n{later}\n## B\n{later}"))
    assert split(last_mission(campaign)) == [
        ("scene", "A", "Rain.\n\nWind.", f"{asides}\n\n{later}"),
        ("scene", "B", "", later),
    ]


def test_a_heading_that_only_begins_like_a_list_is_a_scene(campaign, tmp_path):
    title = "Les personnages des joueurs arrivent"
    paragraphs = [("Heading 2", title), ("List Bullet", "a"), ("List Bullet 2", "b")]
    paragraphs += [("Heading 2", "Personnages non-joueurs (acte 1)"), ("List Bullet", "Maud")]
    bring(campaign, docx(tmp_path / "a.docx", paragraphs))
    assert split(last_mission(campaign)) == [("scene", title, "", "- a\n  - b")]
    assert list(entries(campaign)) == ["Maud"]
