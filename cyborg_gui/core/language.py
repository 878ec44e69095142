"""The current language, shared by the window, the paper and the command line."""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from cyborg_gui.core.resources import resource
from cyborg_gui.core.text import Gender, Text, without_controls

LANGUAGES = {"fr": "Français", "en": "English"}

_AGREEMENT = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
"""In a translation, ``{masculine|feminine}``: “mort{|e}”, “{il|elle}”."""

_chosen = "en"
_borrowed: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    return _borrowed.get() or _chosen


def set_language(code: str) -> None:
    global _chosen
    _chosen = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for a moment, such as for one PDF."""
    token = _borrowed.set(code)
    try:
        yield
    finally:
        _borrowed.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with resource("translations", f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def agreeing(translated: str, gender: object) -> str:
    """With each ``{masculine|feminine}`` settled."""
    if "|" not in translated:
        return translated
    return _AGREEMENT.sub(r"\2" if gender == "feminine" else r"\1", translated)


def gender_of_all(genders: Iterable[Gender]) -> Gender:
    """A group is feminine if each of its members is."""
    return "feminine" if set(genders) == {"feminine"} else ""


def _(message: str, /, gender: object = "", **fields: object) -> str:
    """The message in the current language, with its ``{fields}`` filled in.

    ``gender`` is that of whoever its adjectives and participles describe. It is typed as
    the fields are, or mypy would refuse a call that unpacks them from a dictionary.
    """
    translated = agreeing(_catalogue(language()).gettext(message), gender)
    return without_controls(translated.format(**fields)) if fields else translated


def ngettext(one: str, many: str, n: int, /, gender: object = "", **fields: object) -> str:
    """The singular or the plural for ``n``, which also fills ``{n}``."""
    translated = agreeing(_catalogue(language()).ngettext(one, many, abs(n)), gender)
    return without_controls(translated.format(n=n, **fields))


def pgettext(context: str, message: str, /, gender: Gender = "") -> str:
    """For a word whose translation depends on its ``context``."""
    return agreeing(_catalogue(language()).pgettext(context, message), gender)


def N_(message: str) -> str:
    """Mark a message for the catalogue; it is translated later, when shown."""
    return message


def local(text: Text) -> str:
    """The text in the current language, to be shown."""
    return without_controls(as_typed(text))


def as_typed(text: Text) -> str:
    """The text in the current language, or else in any that it has, to be edited or exported."""
    if isinstance(text, str):
        return text
    return text.get(language()) or next(iter(text.values()), "")


def in_every_language(word: Callable[[], str]) -> dict[str, str]:
    """For words that are stored, and may be read in another language later."""
    worded = {}
    for code in LANGUAGES:
        with speaking(code):
            worded[code] = word()
    return worded


def labelled(label: str, text: str) -> str:
    """“Label: text”, spaced as the language requires."""
    return _("{label}: {text}", label=label, text=text)


def enumerated(items: Sequence[str]) -> str:
    """“a, b and c”"""
    if len(items) < 2:
        return "".join(items)
    return _("{these} and {that}", these=", ".join(items[:-1]), that=items[-1])


def decimal(value: float) -> str:
    """To one decimal place, with the language's own mark."""
    return f"{value:.1f}".replace(".", pgettext("decimal mark", "."))
