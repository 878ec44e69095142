"""The regular plural of any kind of foe, in English and in French, and its likely gender."""

import re

from cyborg_gui.core.text import fold

_FRENCH_LINKS = re.compile(r"(?:de|du|des|à|au|aux|en|sans|sur|pour|avec|par)$|d['’]", re.I)
_ENGLISH_LINKS = re.compile(r"(?:of|in|at|on|by|from|with|without|the)$", re.I)
"""What follows one of these is a complement, which never changes."""
_FRENCH_PREFIXES = re.compile(
    r"anti|arrière|avant|brise|casse|chasse|contre|coupe|crache|croque|cyber|demi|ex|gratte|lance"
    r"|mange|marche|mini|passe|perce|pique|porte|semi|sous|super|suce|tire|tranche|tue|vice|.+o"
)
"""Verbs and particles, which stay as they are at the head of a compound."""
_FRENCH_ADJECTIVE = re.compile(r".+(?:é|ée|al|ale|ant|ante|ique|if|ive|euse|ien|ienne|ir|ire)")
_FRENCH_IN_X = re.compile(r".*(?:au|eu)|bijou|caillou|chou|genou|hibou|joujou|pou")
_FRENCH_IN_S = ("bleu", "carnaval", "chacal", "fatal", "narval", "naval", "pneu", "serval")
_FRENCH_UNCHANGING = re.compile(r".*[sxz]|anti.+|corpo|non|très")
_FEMININE = re.compile(
    r".+(?:euse|trice|iere|ienne|onne|esse|ette|elle|ante|ture|ance|ence|ille|aine|[st]ion|ee)"
)
_MASCULINE = ("bastion", "capitaine", "gorille", "rebelle", "scarabee", "squelette")
_ENGLISH_ENDINGS = (
    (r"(hu|sha|ger|ro|cai|talis)man$", r"\1mans"),
    (r"(m)an$", r"\1en"),
    (r"(child)$", r"\1ren"),
    (r"\b([ml])ouse$", r"\1ice"),
    (r"(el|ol|al|ar|thie|kni|wi)fe?$", r"\1ves"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(ss|us|is|x|z|sh|(?<!te)(?<!me)ch|hero)$", r"\1es"),
    (r"(s|folk|fish|sheep|deer|dead|spawn)$", r"\1"),
)


def english_plural(kind: str) -> str:
    """The last word changes, or the last before a complement: “Men-at-arms”, “Heads of staff”."""
    pieces = _pieces(kind)
    head = _head_length(pieces, _ENGLISH_LINKS)
    if head:
        pieces[head - 1] = _english_word(pieces[head - 1])
    return "".join(pieces)


def french_plural(kind: str) -> str:
    """All that comes before a complement agrees: “Drones élagueurs”, “Scieurs de glace”."""
    pieces = _pieces(kind)
    for place in range(0, _head_length(pieces, _FRENCH_LINKS), 2):
        word = pieces[place]
        is_prefix = pieces[place + 1 : place + 2] == ["-"] and _FRENCH_PREFIXES.fullmatch(
            word.lower()
        )
        is_proper = place and word.istitle() and not _FRENCH_ADJECTIVE.fullmatch(word)
        if not (is_prefix or is_proper):
            pieces[place] = _french_word(word)
    return "".join(pieces)


def sounds_feminine(kind: str) -> bool:
    """By the ending of its first word, or of a participle after it: “Rôdeuse”, “Ombre ailée”."""
    first, second = [*kind.split(), "", ""][:2]
    if second.endswith(("ée", "euse")) and not _FRENCH_LINKS.match(second):
        return True
    return fold(first) not in _MASCULINE and _FEMININE.fullmatch(fold(first)) is not None


def _pieces(kind: str) -> list[str]:
    """Its words, with a space or a hyphen between each and the next."""
    return re.split("([ -])", kind)


def _head_length(pieces: list[str], links: re.Pattern[str]) -> int:
    """How many pieces come before a complement, a bracket, a number or an acronym."""
    for place in range(0, len(pieces), 2):
        word = pieces[place]
        is_a_word = re.fullmatch(r"[^\W\d_]+(?:['’]s)?", word) and not word.isupper()
        is_a_brand = place == 0 and word.isupper() and links is _ENGLISH_LINKS
        if not (is_a_word or is_a_brand) or (place and links.match(word)):
            return max(0, place - 1)
    return len(pieces)


def _english_word(word: str) -> str:
    if word.isupper():
        return word
    for ending, plural in _ENGLISH_ENDINGS:
        if re.search(ending, word, re.I):
            return re.sub(ending, plural, word, flags=re.I)
    return f"{word}s"


def _french_word(word: str) -> str:
    small = word.lower()
    if _FRENCH_UNCHANGING.fullmatch(small):
        return word
    if small in _FRENCH_IN_S:
        return f"{word}s"
    if small.endswith("al"):
        return f"{word[:-1]}ux"
    return f"{word}x" if _FRENCH_IN_X.fullmatch(small) else f"{word}s"
