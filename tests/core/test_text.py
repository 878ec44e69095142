import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import file_name, free_path, write_whole
from cyborg_gui.core.language import _, as_typed, local, ngettext
from cyborg_gui.core.text import dotted, fold, matches, sort_key


def test_french_names_sort_as_in_a_dictionary():
    names = ["cobalt", "Cœur", "Corvus", "Écho", "edgar", "Garde 2", "Garde 10", "Łucja", "Zoé"]
    assert sorted(set(names), key=sort_key) == names


@pytest.mark.parametrize("query", ["coeur", "CŒUR", "lucja", "l'eclair", "éclair łucja"])
def test_search_ignores_accents_and_case(query):
    assert matches(query, "Łucja Cœur, l’Éclair")
    assert not matches(query, "Kessler")


@pytest.mark.parametrize(
    "pasted", ["Oﬃce ﬂou", "Of\u00adfice\u00a0flo\u200bu", "\u202eOFFICE FLOU", "𝐎ffice ｆlou"]
)
def test_search_and_sort_see_only_the_letters(pasted):
    assert fold(pasted) == "office flou"
    assert sorted(["Ogre", pasted, "Offal"], key=sort_key) == ["Offal", pasted, "Ogre"]


@pytest.mark.parametrize(
    "control", "\u202a\u202b\u202d\u202e\u2066\u2067\u2068\u200f\x00\x1b\uffff", ids=ascii
)
def test_a_control_in_a_name_is_kept_but_never_reaches_a_sentence(control):
    name = f"A{control}nn"
    assert as_typed({"fr": name}) == name
    assert local(name) == local({"fr": name}) == "Ann"
    assert _("Add {name}", name=name) == "Add Ann"
    assert ngettext("{n} for {name}", "{n} for {name}", 2, name=name) == "2 for Ann"
    assert dotted(name, "dead") == "Ann · dead"


def test_what_shapes_a_text_is_still_shown():
    text = "👩\u200d🚀\ufe0f ar\u00admure\u00a0:\n\tשלום"
    assert local(text) == text


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("AC/DC: qui ?", "AC DC qui.pdf"),
        ("Ann\u202efdp.e\x00\x1b\uffff\tB", "Annfdp.e B.pdf"),
        ("..", "cyborg-gm.pdf"),
        ("NUL", "cyborg-gm NUL.pdf"),
        ("é" * 300, "é" * 60 + ".pdf"),
    ],
)
def test_a_valid_file_name_is_proposed(title, name):
    assert file_name(title, ".pdf") == name


def test_a_free_path_overwrites_nothing(tmp_path):
    (tmp_path / "Osaka.pdf").touch()
    assert free_path(tmp_path, "Osaka", ".pdf").name == "Osaka 2.pdf"


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken.pdf").mkdir()
    with pytest.raises(UserError, match=r"taken\.pdf"):
        write_whole(tmp_path / "taken.pdf", b"content")
    assert [path.name for path in tmp_path.iterdir()] == ["taken.pdf"]
