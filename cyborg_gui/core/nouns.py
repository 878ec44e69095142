"""A name inside a sentence: its article, its plural, and what “of” makes of it.

Only the kinds of foe that the program ships or generates have a known gender and plural.
"""

import re
from functools import cache

from cyborg_gui.core.generated_names import name_words
from cyborg_gui.core.language import LANGUAGES, N_, _, language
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
    return dict(read_table("plurals.toml")[code])


@cache
def _listed(key: str) -> frozenset[str]:
    return frozenset(read_table("articles.toml")[key])


def plural_of(kind: str, is_numbered: bool = False) -> str:
    """Empty for a name that the GM made up: no rule makes the plural of any name.

    A generator's bare noun counts only if its foes are numbered: “Shade” may be someone's name.
    """
    if plural := _plurals(language()).get(kind):
        return plural
    words = name_words(language())
    if noun := words.noun_of(kind):
        return words.plural_of(noun) + kind.removeprefix(noun)
    return words.plural_of(kind) if is_numbered else ""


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
    """“The Seers of the docks”, “Les voyantes des docks”, of a kind whose plural is known."""
    plural = plural_of(kind)
    return f"Les {_lowered(plural)}" if language() == "fr" else f"The {plural}"


def _is_feminine(kind: str) -> bool:
    words = name_words("fr")
    return kind in _listed("feminine") or (words.noun_of(kind) or kind) in words.feminine


def with_small_article(words: str) -> str:
    """“The docks” becomes “the docks”."""
    return _lowered(words) if _ARTICLE.match(words) else words


def in_a_sentence(name: str) -> str:
    """“le hangar”, “la docteure Morvan”, “the Cistern mother”. A proper name stays as it is."""
    if _ARTICLE.match(name):
        return name if name in _listed("whole_names") else _lowered(name)
    if language() != "fr":
        return f"the {name}" if plural_of(name) else name
    if plural_of(name):
        return definite(name, _is_feminine(name))
    if gender := gender_of_title(name.partition(" ")[0]):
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


def some(kind: str, count: int, is_numbered: bool = False) -> str:
    """“a Guard”, “trois gardes”. Empty if the kind has no known plural."""
    plural = plural_of(kind, is_numbered)
    if not plural:
        return ""
    is_french = language() == "fr"
    if count > 1:
        return f"{in_letters(count)} {_lowered(plural) if is_french else plural}"
    if _ARTICLE.match(kind):
        return _lowered(kind)
    if is_french:
        return f"{'une' if _is_feminine(kind) else 'un'} {_lowered(kind)}"
    return f"{'an' if _opens_with_a_vowel(kind) else 'a'} {kind}"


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
        return f"l’{_lowered(noun)}"
    return f"{'la' if is_feminine else 'le'} {_lowered(noun)}"


def _opens_with_a_vowel(words: str) -> bool:
    return fold(words).startswith(tuple("aeiou"))


def _lowered(words: str) -> str:
    return words[:1].lower() + words[1:]
