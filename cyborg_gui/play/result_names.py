"""The name in what a table gave: its title, or the person that it speaks of."""

import re

from cyborg_gui.core.language import as_typed
from cyborg_gui.core.nouns import gender_of_given_name, gender_of_title
from cyborg_gui.core.text import Text, capitalised, every_form, fold
from cyborg_gui.play.action import Reader
from cyborg_gui.play.named_foes import is_a_count
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.play.shipped_tables import is_shipped
from cyborg_gui.play.word_lists import listed
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_dice import row_at
from cyborg_gui.story.table_results import TableRolled, in_plain_words

_LONGEST_NAME = 60
_AFTER_A_TITLE = r"\s*:(?!\d|//)\s*|\s+[-–—]\s+|\n"
_AFTER_A_NAME = rf"{_AFTER_A_TITLE}|\s*[,;]\s+|\s+(?=\()|(?<=[a-zà-ÿ]{{4}})\.\s+"
"""A full stop after fewer letters may be that of “Prof. Smith”."""
_IN_QUOTES = re.compile(r'[«“"](?P<words>[^«»“”"]+)[»”"]')
_IN_BOLD = re.compile(r"\*\*(?P<name>[^*\n]+?)[\s:.,]*\*\*[\s:.,–—-]*(?P<rest>.*)", re.DOTALL)
_PARTICLES = re.compile(r"\b(?:(?:d[aeiu]|des|l[ae]|v[ao]n|der|ben|the|of) |[dl]['’])|[«»“”\"]")
_CAPITALISED = r"[A-ZÀ-ÝĀ-Ž][\w'’-]+"
_FULL_NAME = re.compile(rf"\b(?=({_CAPITALISED}(?: {_CAPITALISED})+))")
_OF_NAMES = re.compile(r"\b(?:(?:pre|sur)?noms?|(?:sur|nick)?names?|patronymes?)\b")
_OF_PLACES = re.compile(
    r"\b(?:bar|tavern|auberge|inn|lieu|place|ville|town|village|rue|street|ship|navire|vaisseau"
    r"|gang|corpo|corporation)[esx]{0,2}\b"
)


def title_and_rest(result: str) -> tuple[str, str]:
    return _split(result, _AFTER_A_TITLE)


def person_and_rest(reader: Reader, fact: TableRolled) -> tuple[str, str]:
    """In the current language. The name is empty if the result gives none."""
    result = as_typed(fact.text).strip()
    head, rest = _split(result, _AFTER_A_NAME)
    words = in_plain_words(result)
    drawn = _drawn_name(reader, fact, words)
    is_a_name = _is_a_name(head) or bool(_IN_BOLD.fullmatch(result))
    # One word alone, such as “Ambush”, may be a mere title.
    if head == drawn or (is_a_name and (" " in head or not drawn)):
        return head, rest
    return drawn or _name_among(words), result


def _drawn_name(reader: Reader, fact: TableRolled, words: str) -> str:
    """The first that a table of names gave, with the surname if another gave one just after."""
    name = ""
    for draw in fact.draws:
        table = None if draw.trouble else find_table(reader, draw.table)
        place = row_at(table, draw.result) if table and _is_of_names(table) else None
        if table and place is not None:
            drawn = _split(as_typed(table.rows[place].text), _AFTER_A_NAME)[0]
            if found := re.search(re.escape(f"{name} {drawn}".strip()), words, re.IGNORECASE):
                name = capitalised(found[0])
    return name


def _is_of_names(table: RandomTable) -> bool:
    if is_shipped(table.id):
        return table.id.endswith("names")
    return _says(table.name, _OF_NAMES) and not _says(table.name, _OF_PLACES)


def _says(text: Text, pattern: re.Pattern[str]) -> bool:
    return any(pattern.search(fold(form)) for form in every_form(text))


def _is_a_name(head: str) -> bool:
    """“Marcel le Borgne”, but neither “Two Guards” nor a sentence."""
    words = _PARTICLES.sub("", head).split()
    if not words or is_a_count(words[0]) or fold(words[0]) == "des":
        return False
    return not any(word[0].islower() for word in words)


def _name_among(words: str) -> str:
    """Capitalised words that open the sentence, or that begin with a given name or a title."""
    for found in _FULL_NAME.finditer(words):
        first = found[1].partition(" ")[0]
        opens = found.start() == 0 and not (is_a_count(first) or fold(first) in listed("grammar"))
        if opens or gender_of_given_name(first) or gender_of_title(first):
            return found[1]
    return ""


def _split(result: str, mark: str) -> tuple[str, str]:
    """A name, and the Markdown that follows it. A name that had to be cut is followed by all."""
    result = result.strip()
    if quoted := _IN_QUOTES.fullmatch(result):
        return _split(quoted["words"], mark)[0], result
    head = result
    rest = ""
    if bold := _IN_BOLD.fullmatch(result):
        head = bold["name"]
        rest = bold["rest"]
    elif found := re.search(rf"(?:{mark})(?![^\[]*\]\])", result):  # Never inside a [[link]].
        head = result[: found.start()]
        rest = result[found.end() :]
    name = capitalised(in_plain_words(head).rstrip(" ."))
    if len(name) > _LONGEST_NAME:
        return name[:_LONGEST_NAME].rsplit(" ", 1)[0].rstrip(",;") + "…", result
    return name, result if "[" in head else capitalised(rest)
