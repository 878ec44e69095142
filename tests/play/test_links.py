"""Which words of a text become links, where a name is mentioned, and what a rename keeps."""

import pytest
from msgspec.structs import replace

from cyborg_gui.core.language import set_language
from cyborg_gui.core.markdown.links import Target, WikiLink
from cyborg_gui.core.markdown.model import plain_text, runs_in
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.games import load_game
from cyborg_gui.play.mission_warnings import warnings_of
from cyborg_gui.play.names import names_at_hand, names_of
from cyborg_gui.play.scene_contents import contents_of, main_leads
from cyborg_gui.reports.audience import Players
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, notebook
from cyborg_gui.story.missions import add_mission, edit_mission
from cyborg_gui.story.records import Alias, Lead, Mission, NotebookEntry

CYBORG = load_game("cyborg")


class Table:
    def __init__(self, campaign, game=CYBORG):
        self.campaign = campaign
        self.names = names_of(campaign, game)

    def entry(self, name, kind="person", **fields):
        entry = replace(notebook.blank_entry(kind, name), **fields)
        notebook.add_entry(self.campaign, entry)
        return Target("entry", entry.id)

    def mission(self):
        return add_mission(self.campaign, ()).id

    def part(self, mission, kind, title, **fields):
        part = dossier.add_part(self.campaign, self.campaign.get(Mission, mission), kind, title)
        target = Target(kind, part.id, mission)
        self.edit(target, **fields)
        return target

    def edit(self, target, **fields):
        mission = self.campaign.get(Mission, target.mission)
        part = replace(dossier.find_part(mission, target.id), **fields)
        dossier.edit_part(self.campaign, mission, part, "+".join(fields))

    def links(self, text, mission="", skip=None):
        runs = runs_in(self.names.linked(text, mission, skip))
        return [run.text for run in runs if isinstance(run.link, Target)]


@pytest.fixture
def table():
    campaign = Campaign.in_memory("cyborg", "Test")
    yield Table(campaign)
    campaign.close()


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("VEGA, vega et Ve\u0301ga.", ["VEGA", "vega", "Ve\u0301ga"]),
        ("Végas, Navéga", []),
        ("le bras de la docteure amano", ["la docteure amano"]),
        ("Docteure Amano, puis Amano.", ["Docteure Amano", "Amano"]),
        ("à l'office des eaux", ["l'office des eaux"]),
        ("au déversoir, du QG, un déversoir", ["déversoir", "QG"]),
        ("la **docteure** Amano", ["la ", "docteure", " Amano"]),
        ("Pierre jette une pierre sur le mur de pierre de Pierre.", ["Pierre", "Pierre"]),
        ("Eau potable. Il boit de l’eau et prie l’Eau.", ["Eau"]),
        ("Il ouvre la porte, puis ferme la porte.", ["la porte"]),
        ("`Véga` [Véga](https://example.org) https://example.org/Véga\n\n    Véga", []),
        ("| qui |\n|---|\n| Véga |", ["Véga"]),
        ("Lucja Coeur et 山田さん", ["Lucja Coeur", "山田"]),
    ],
)
def test_a_name_links_and_an_ordinary_word_does_not(table, text, links):
    for name in ("Véga", "Amano", "La docteure Amano", "Pierre", "Łucja Cœur", "山田"):
        table.entry(name)
    for name in ("L’Office des eaux", "Le déversoir", "Le QG", "La porte", "Eau"):
        table.entry(name, "place")
    assert table.links(text) == links
    assert plain_text(table.names.linked(text)) == plain_text(parse(text))
    source = table.entry("Source", secrets=text)
    mentioned = {
        named.target
        for named in table.names.everything()
        if source in (mention.source for mention in table.names.mentions(named.target))
    }
    assert mentioned == set(table.names.targets_in(text))


def test_a_page_links_neither_to_itself_nor_to_a_name_inside_its_own(table):
    table.entry("Amano")
    doctor = table.entry("La docteure Amano")
    assert table.links("La docteure Amano, [[la docteure Amano]]", skip=doctor) == []


def test_parts_link_in_their_own_mission_and_from_anywhere_in_brackets(table):
    first, second = table.mission(), table.mission()
    old = table.part(first, "scene", "La salle des pompes")
    assert table.links("Vers la salle des pompes.", second) == []
    assert table.names.targets_in("[[salle des pompes]]", second) == [old]
    new = table.part(second, "scene", "La salle des pompes")
    assert table.names.targets_in("la salle des pompes", first) == [old]
    assert table.names.find("La salle des pompes", second) == new


def test_of_two_namesakes_the_one_that_the_mission_uses_is_meant(table):
    first, second = table.entry("Mme Endo"), table.entry("Mme Endo")
    mission = table.mission()
    edit_mission(table.campaign, mission, "entries", (second.id,))
    assert table.names.targets_in("Mme Endo") == [first]
    assert table.names.targets_in("Mme Endo", mission) == [second]


@pytest.mark.parametrize(
    "written", ["the doctor", "la docteure|elle", "PNJ/La docteure", "La docteure#Passé", "Mère^a1"]
)
def test_brackets_take_either_language_an_alias_and_obsidians_forms(table, written):
    doctor = table.entry({"en": "The doctor", "fr": "La docteure"}, aliases=(Alias("Mère"),))
    assert table.names.targets_in(f"[[{written}]]") == [doctor]


def test_links_follow_deletion_and_undo(table):
    endo = table.entry("Mme Endo")
    with table.campaign.change(lambda: "Delete") as change:
        change.delete(table.campaign.get(NotebookEntry, endo.id))
    blocks = table.names.linked("Mme Endo et [[Mme Endo|elle]]")
    assert plain_text(blocks) == "Mme Endo et elle"
    assert [run.link for run in runs_in(blocks)] == [None, WikiLink("Mme Endo")]
    (block,) = table.names.linked("[[Mme Endo]]")
    assert [run.link for run in block.runs] == [WikiLink("Mme Endo")]
    table.campaign.undo()
    assert table.links("Mme Endo") == ["Mme Endo"]


def test_completion_offers_names_in_the_language_of_the_window(table):
    table.entry({"en": "Doctor Amano", "fr": "La docteure Amano"})
    table.entry("Amadou")
    set_language("fr")
    assert table.names.starting_with("ama") == ["Amadou", "La docteure Amano"]
    assert table.names.starting_with("doc") == ["La docteure Amano"]


def test_mentions_give_their_source_and_follow_edits(table):
    endo = table.entry("Mme Endo", secrets="Mme Endo ment.")
    office = table.entry("L’Office", "group", text="Il emploie **Mme Endo**.")
    scene = table.part(table.mission(), "scene", "Le quai", secrets="Il pleut. Voici [[Mme Endo]].")
    table.entry("Du code", "note", secrets="```\nMme Endo\n```")
    assert [(m.source, m.name, m.kind, m.excerpt) for m in table.names.mentions(endo)] == [
        (scene, "Le quai", "scene", "Voici Mme Endo."),
        (office, "L’Office", "group", "Il emploie Mme Endo."),
    ]
    table.edit(scene, secrets="Il pleut.")
    assert [mention.source for mention in table.names.mentions(endo)] == [office]


def test_a_scene_holds_what_was_put_there_then_what_it_names(table):
    mission = table.mission()
    named, put = table.entry("Mme Endo"), table.entry("Takeda")
    clue = table.part(mission, "clue", "Les filtres sont vivants")
    onward = table.part(mission, "scene", "La salle des pompes")
    text = "Sur le quai nord, Mme Endo sait que les filtres sont vivants : salle des pompes."
    scene = table.part(mission, "scene", "Le quai nord", secrets=text, entries=(put.id, "gone"))
    stored = table.campaign.get(Mission, mission)
    contents = contents_of(table.campaign, CYBORG, stored, dossier.find_part(stored, scene.id))
    assert [entry.id for entry in contents.entries] == [put.id, named.id]
    assert [part.id for part in contents.clues] == [clue.id]
    assert contents.leads == [Lead(onward.id)]


def test_a_renamed_entry_keeps_one_secret_alias_in_the_same_step(table):
    campaign = table.campaign
    target = table.entry("", met=True)

    def rename(*pauses):
        for name in pauses:
            notebook.edit_entry(campaign, target.id, "name", name)
        return campaign.get(NotebookEntry, target.id)

    assert rename("Mère", "Mère des citernes").aliases == ()
    table.entry("Takeda")
    renamed = rename("La", "La doc", "La docteure")
    assert renamed.aliases == (Alias("Mère des citernes", secret=True),)
    assert Players(campaign, CYBORG).may_know(renamed).aliases == ()
    assert table.names.targets_in("la Mère des citernes") == [target]
    assert rename("Mère des citernes").aliases == ()
    rename("La docteure")
    campaign.undo()
    assert campaign.get(NotebookEntry, target.id) == replace(
        renamed, name="Mère des citernes", aliases=()
    )


@pytest.mark.parametrize("game", ["cyborg", "simulacres", "anarchy"])
def test_texts_still_link_to_a_renamed_character_part_or_fight(demo, game):
    rules = load_game(game).rules
    table = Table(demo, load_game(game))
    mission = table.mission()
    scene = table.part(mission, "scene", "Le vieux quai")
    fight = rules.fights.prepare(demo, mission, "fight")
    rules.fights.edit(demo, fight, "name", "Rixe au bar")
    character = rules.roster.everyone(demo)[0]

    def rename_character(name):
        renamed = replace(demo.get(type(character), character.id), name=name)
        rules.manual_edits.correct(demo, renamed, merge="name")

    rename_character("Ysoline")
    for half_typed in ("Grand bas", "Grand bassin"):
        table.edit(scene, title=half_typed)
    rules.fights.edit(demo, fight, "name", "La bagarre")
    rename_character("Zéphyrine")
    assert table.names.targets_in("Au vieux quai, rixe au bar avec Ysoline.", mission) == [
        scene,
        Target("fight", fight),
        Target("character", character.id),
    ]
    assert table.names.find("Grand bas", mission) is None
    assert table.names.starting_with("Ysol") == []


def test_tasks_and_callouts_lose_their_marks():
    blocks = parse("- [ ] one\n- [x] two\n\n> [!warning]- Careful\n> Slippery\n\n[x] three")
    assert plain_text(blocks) == "☐ one\n☑ two\nCareful\nSlippery\n[x] three"
    assert blocks[2].quoted and blocks[2].runs[0].bold


def test_a_large_notebooks_names_are_not_gathered_for_what_can_wait(campaign):
    with campaign.change(lambda: "Fill") as change:
        change.put(*(notebook.blank_entry("note", f"Note {n}") for n in range(600)))
    assert names_at_hand(campaign, CYBORG) is None
    gathered = names_of(campaign, CYBORG)
    assert names_at_hand(campaign, CYBORG) is gathered


def test_one_word_of_a_persons_name_links_if_nobody_else_bears_it(campaign):
    table = Table(campaign)
    ines = table.entry("Dr Ines Varga")
    table.entry("Ralavaz the Night Blade")
    table.entry("Professeure Rose Orlov")
    note = table.entry("Rumours", "note", secrets="They say Varga lies.")
    text = "Ask Varga, Ines Varga or Ralavaz. Not Paul Varga, varga, a Blade, Professeure or Rose."
    assert table.links(text) == ["Varga", "Ines Varga", "Ralavaz"]
    assert [mention.source for mention in table.names.mentions(ines)] == [note]
    table.entry("Otto Varga")
    assert table.links("Varga, Ines Varga") == ["Ines Varga"]
    mission = table.mission()
    with campaign.change(lambda: "Use") as change:
        change.put(replace(campaign.get(Mission, mission), entries=(ines.id,)))
    scene = table.part(mission, "scene", "Lab", secrets="Varga waits.")
    assert [mention.source for mention in table.names.mentions(ines)] == [scene]


def test_a_files_name_and_the_word_for_a_kind_link_only_in_brackets(campaign):
    table = Table(campaign)
    table.entry("Towns of the north", "note", file_names=("gazetteer",))
    table.entry("Locations", "note")
    assert table.links("Linked Locations, the Gazetteer") == []
    assert table.links("[[Locations]], [[gazetteer]]") == ["Locations", "gazetteer"]


def test_scenes_in_brackets_take_the_place_of_the_next_in_order(campaign):
    table = Table(campaign)
    id_ = table.mission()
    _quay, inn, clinic, cove = (
        table.part(id_, "scene", title, secrets=text).id
        for title, text in (
            ("Quay", "Then [[Clinic]] or [[Cove|the sea]]."),
            ("Inn", "As at the [[Quay]]. They talk of the Cove."),
            ("Clinic", ""),
            ("Cove", ""),
        )
    )
    mission = campaign.get(Mission, id_)
    assert main_leads(mission, mission.parts[0]) == [Lead(clinic), Lead(cove)]
    assert main_leads(mission, mission.parts[1]) == [Lead(clinic)]
    warnings = warnings_of(campaign, CYBORG, mission)
    assert [(each.problem, each.where.id) for each in warnings] == [("no_way_in", inn)]
