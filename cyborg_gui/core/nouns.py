"""A name inside a sentence: its article, its plural, and what “of” makes of it.

A name that the program neither ships nor generates is someone's own, unless given as a kind.
"""

import re
from functools import cache

from cyborg_gui.core.generated_names import name_words
from cyborg_gui.core.language import LANGUAGES, N_, _, language
from cyborg_gui.core.plurals import english_plural, french_plural, sounds_feminine
from cyborg_gui.core.resources import read_table
from cyborg_gui.core.text import Gender, fold

_ARTICLE = re.compile(r"(?:Le|La|Les|Un|Une|Des|The|An?) (?=\S)|L['’](?=\w)")
_UNITS = "second seconde minute hour heure day jour week semaine round tour turn metre mètre dose"
_MUTE_H = ("Haleine", "Homme", "Horreur", "Hôte", "Humain", "Hôpital")
_ELIDING_NAME = re.compile(
    r"y[^aeiou\W]|h(?:el[eo]|enriette|ercule|ermin|ersende|ilaire|ippolyte|onor|ortense|ubert|ugues)"
)
"""Folded: “d’Yvonne” and “d’Hélène”, but “de Yoko” and “de Hank”."""


@cache
def _plurals(code: str) -> dict[str, str]:
    table = read_table("plurals.toml")[code]
    regular = {kind: _regular_plural(kind, code) for kind in table["kinds"]}
    return {**regular, **table["irregular"]}


def _regular_plural(kind: str, code: str) -> str:
    bare = kind[found.end() :] if (found := _ARTICLE.match(kind)) else kind
    return french_plural(bare) if code == "fr" else english_plural(bare)


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(read_table("articles.toml")[key])


def plural_of(name: str, is_a_kind: bool = False) -> str:
    """Empty for what may be someone's own name, such as “Shade”, unless it ``is_a_kind``."""
    if plural := _plurals(language()).get(name):
        return plural
    words = name_words(language())
    if noun := words.noun_of(name):
        return words.plural_of(noun) + name.removeprefix(noun)
    return words.plural_of(name) or _regular_plural(name, language()) if is_a_kind else ""


def after_one(words: str) -> str:
    """What follows a count of one, in either language: “ guards and…” becomes “ guard and…”.

    Only a known kind or a unit changes.
    """
    pattern, singulars = _singulars()
    found = pattern.match(words)
    if found is None:
        return words
    singular = singulars.get(found[1].lower(), found[1])
    return words[: found.start(1) + 1] + singular[1:] + words[found.end() :]


@cache
def _singulars() -> tuple[re.Pattern[str], dict[str, str]]:
    """What finds a plural, and the singulars by their plurals in lower case."""
    singulars = {f"{unit}s": unit for unit in _UNITS.split()}
    for code in LANGUAGES:
        singulars |= {plural.lower(): kind for kind, plural in _plurals(code).items()}
    plurals = "|".join(map(re.escape, sorted(singulars, key=len, reverse=True)))
    return re.compile(rf"[\s*_]+({plurals})\b", re.IGNORECASE), singulars


def all_of(kind: str) -> str:
    """“The Seers of the docks”, “Les voyantes des docks”."""
    plural = plural_of(kind, is_a_kind=True)
    return f"Les {_as_a_noun(plural)}" if language() == "fr" else f"The {plural}"


def the_one(kind: str, gender: Gender = "") -> str:
    """“the Ice cutter”, “le scieur de glace”."""
    if _ARTICLE.match(kind):
        return in_a_sentence(kind)
    return definite(kind, _is_feminine(kind, gender)) if language() == "fr" else f"the {kind}"


def _is_feminine(kind: str, gender: Gender = "") -> bool:
    """The noun's own gender if it is known, or else the foe's, or else what it sounds like."""
    words = name_words("fr")
    noun = words.noun_of(kind) or kind
    if kind in _plurals("fr") or noun in words.nouns:
        return kind in _listed("feminine") or noun in words.feminine
    if gender:
        return gender == "feminine"
    head = kind.partition(" ")[0]
    return head in _listed("feminine") or head in words.feminine or sounds_feminine(kind)


def with_small_article(words: str) -> str:
    """“The docks” becomes “the docks”."""
    return _lowered(words) if _ARTICLE.match(words) else words


def in_a_sentence(name: str) -> str:
    """“le hangar”, “la docteure Morvan”, “the Cistern mother”. A proper name stays as it is."""
    if _ARTICLE.match(name):
        return name if name in _listed("whole_names") else _lowered(name)
    if plural_of(name):
        return the_one(name)
    if language() == "fr" and (gender := gender_of_title(name.partition(" ")[0])):
        return definite(name, gender == "feminine")
    return name


def gender_of_given_name(word: str) -> Gender:
    """Of a compound such as “Marie-Ange”, the first half decides."""
    return _given_names().get(fold(word).partition("-")[0], "")


@cache
def _given_names() -> dict[str, Gender]:
    table = read_table("given_names.toml")
    genders: tuple[Gender, ...] = ("feminine", "masculine")
    return {fold(name): gender for gender in genders for name in table[gender].split()}


def gender_of_title(word: str) -> Gender:
    """“Comtesse” is feminine. A word that is not a known title has none."""
    if word in _listed("feminine_titles"):
        return "feminine"
    return "masculine" if word in _listed("masculine_titles") else ""


def some(kind: str, count: int, gender: Gender = "") -> str:
    """“a Guard”, “trois gardes”."""
    plural = plural_of(kind, is_a_kind=True)
    is_french = language() == "fr"
    if count > 1:
        return f"{in_letters(count)} {_as_a_noun(plural) if is_french else plural}"
    if _ARTICLE.match(kind):
        return _lowered(kind)
    if is_french:
        return f"{'une' if _is_feminine(kind, gender) else 'un'} {_as_a_noun(kind)}"
    return f"{'an' if _opens_with_a_vowel(kind) else 'a'} {kind}"


def counted(kind: str, count: int) -> str:
    """As in a title: “Guard”, “3 Guards”, but “2 × Unit 7”."""
    if count == 1:
        return kind
    return f"{count} × {kind}" if kind[-1:].isdigit() else f"{count} {plural_of(kind, True)}"


def another(one: str, rank: int) -> str:
    """“Un garde” again, but not the same: “Un autre” at rank 2. Any other words are kept."""
    article = one.partition(" ")[0]
    if rank < 2 or article not in ("A", "An", "Un", "Une"):
        return one
    words = {2: N_("Another"), 3: N_("A third")}.get(rank, N_("Yet another"))
    return _(words, gender="feminine" if article == "Une" else "")


def in_letters(count: int) -> str:
    numbers = _("two three four five six seven eight nine ten").split()
    return numbers[count - 2] if 2 <= count <= 10 else str(count)


def of(names: str) -> str:
    """“of Véga”, “d’Orion”, “du garde”. The names are as ``in_a_sentence`` gives them."""
    if language() != "fr":
        return f"of {names}"
    article, _space, rest = names.partition(" ")
    if contracted := {"le": "du", "les": "des", "des": "de"}.get(article):
        return f"{contracted} {rest}"
    return f"d’{names}" if _elides(names) else f"de {names}"


def french_to(names: str) -> str:
    """“à Véga”, “au garde”, “aux Docks”."""
    article, _space, rest = names.partition(" ")
    if contracted := {"le": "au", "les": "aux"}.get(article):
        return f"{contracted} {rest}"
    return f"à {names}"


def french_that(names: str) -> str:
    """“que Véga”, “qu’Aline”."""
    return f"qu’{names}" if _elides(names) else f"que {names}"


def _elides(names: str) -> bool:
    return _opens_with_a_vowel(names) or bool(_ELIDING_NAME.match(fold(names)))


def definite(noun: str, is_feminine: bool) -> str:
    if _opens_with_a_vowel(noun) or noun.startswith(_MUTE_H):
        return f"l’{_as_a_noun(noun)}"
    return f"{'la' if is_feminine else 'le'} {_as_a_noun(noun)}"


def _opens_with_a_vowel(words: str) -> bool:
    return fold(words).startswith(tuple("aeiou"))


def _as_a_noun(name: str) -> str:
    """In French it loses its capital, unless it is an acronym or a model: “IA”, “T-800”."""
    return _lowered(name) if name[1:2].islower() else name


def _lowered(words: str) -> str:
    return words[:1].lower() + words[1:]
