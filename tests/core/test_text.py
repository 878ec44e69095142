import pytest

from cyborg_gui.core.errors import UserError
from cyborg_gui.core.files import file_name, free_path, write_whole
from cyborg_gui.core.text import matches, sort_key


def test_french_names_sort_as_in_a_dictionary():
    names = ["cobalt", "Cœur", "Corvus", "Écho", "edgar", "Garde 2", "Garde 10", "Łucja", "Zoé"]
    assert sorted(set(names), key=sort_key) == names


@pytest.mark.parametrize("query", ["coeur", "CŒUR", "lucja", "l'eclair", "éclair łucja"])
def test_search_ignores_accents_and_case(query):
    assert matches(query, "Łucja Cœur, l’Éclair")
    assert not matches(query, "Kessler")


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("AC/DC: qui ?", "AC DC qui.pdf"),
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
