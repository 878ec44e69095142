import re
import runpy
import tomllib
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from cyborg_gui.core.language import _, agreeing, ngettext, speaking

ROOT = Path(__file__).parent.parent
TOOL = runpy.run_path(str(ROOT / "packaging" / "translations.py"))
with (ROOT / "resources" / "translations" / "fr.po").open("rb") as po:
    FRENCH = read_po(po)


def fields(text):
    return {name for _text, name, _spec, _conversion in Formatter().parse(text) if name}


def test_no_string_is_left_untranslated_and_none_is_left_over():
    source = {
        (message.id, message.context) for message in TOOL["messages_in_source"]() if message.id
    }
    translated = {(m.id, m.context) for m in FRENCH if m.id and all(TOOL["forms"](m))}
    assert len(source) > 600
    assert source == translated


def test_french_keeps_every_field_and_its_own_spacing():
    for message in filter(lambda message: message.id, FRENCH):
        english = message.id[-1] if message.pluralizable else message.id
        for french in TOOL["forms"](message):
            for gender in ("feminine", "masculine"):
                assert fields(agreeing(french, gender)) == fields(english), english
            assert not re.search(r" [:;?!%»]|« |'|[“”]", french), french


def test_the_compiled_catalogue_is_the_current_one():
    with speaking("fr"):
        for message in FRENCH:
            if message.id and not (message.pluralizable or message.context):
                assert _(message.id) == agreeing(message.string, "")
        assert [ngettext("{n} turn", "{n} turns", n) for n in (0, 1, 2)] == [
            "0 tour",
            "1 tour",
            "2 tours",
        ]


def texts_in(value):
    if isinstance(value, dict) and value.keys() & {"en", "fr"}:
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


@pytest.mark.parametrize(
    "table",
    [*sorted(ROOT.glob("resources/*/*.toml")), *sorted(ROOT.glob("packaging/demos/*.toml"))],
    ids=lambda path: f"{path.parent.name}/{path.name}",
)
def test_the_tables_speak_both_languages(table):
    for text in texts_in(tomllib.loads(table.read_text("utf-8"))):
        assert text.keys() - {"gender"} == {"en", "fr"} and all(text.values()), text
        assert not re.search(r" [:;?!%»]|« |'", text["fr"]), text["fr"]
