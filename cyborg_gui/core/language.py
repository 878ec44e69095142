"""The current language, shared by the window, the paper and the command line."""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from cyborg_gui.core.resources import resource
from cyborg_gui.core.text import Text

LANGUAGES = {"fr": "Français", "en": "English"}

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


def _(message: str, /, **fields: object) -> str:
    translated = _catalogue(language()).gettext(message)
    return translated.format(**fields) if fields else translated


def ngettext(one: str, many: str, n: int, /, **fields: object) -> str:
    return _catalogue(language()).ngettext(one, many, abs(n)).format(n=n, **fields)


def pgettext(context: str, message: str, /) -> str:
    return _catalogue(language()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for the catalogue; it is translated later, when shown."""
    return message


def local(text: Text) -> str:
    if isinstance(text, str):
        return text
    return text.get(language()) or next(iter(text.values()), "")


def in_every_language(word: Callable[[], str]) -> dict[str, str]:
    worded = {}
    for code in LANGUAGES:
        with speaking(code):
            worded[code] = word()
    return worded


def labelled(label: str, text: str) -> str:
    return _("{label}: {text}", label=label, text=text)


def decimal(figure: float) -> str:
    return f"{figure:.1f}".replace(".", pgettext("decimal mark", "."))
