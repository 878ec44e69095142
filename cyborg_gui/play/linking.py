"""Which words of a text name something, and which of several namesakes they mean."""

import re
from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct

from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import fold
from cyborg_gui.play.name_index import Bearer, NameIndex, Words, spelling_of
from cyborg_gui.play.ordinary_words import is_in_another_name, reading_of, reading_of_a_table
from cyborg_gui.play.writings import Named

_KINDS = ("character", "entry", "scene", "clue", "handout", "fight", "clock", "table", "mission")
"""Among namesakes, the first wins."""
_PLACE_IN_A_NOTE = re.compile(r"[#^].*")


class Context(Struct):
    """Where one text is being read."""

    mission: str = ""
    own: Collection[str] = ()
    """The ids of the entries and characters that this mission uses."""
    skip: Target | None = None
    """Whose page it is."""
    doubtful: set[Target] = set()
    """Already linked from what may be an ordinary word: once in a text is enough."""


def bare_names(index: NameIndex, text: str, context: Context) -> Iterator[tuple[int, int, Target]]:
    """Where each name begins and ends. The page's own is given too, so that none is found in it."""
    words = Words(text)
    taken = 0
    for place in index.places_in(words):
        if place < taken:
            continue
        for end, bearers in index.starting_at(words, place):
            bearer = _meant(bearers, words, place, end, context)
            if bearer:
                has_article = place > taken and words.before(place) == bearer.article
                first = place - 1 if has_article else place
                yield words.found[first].start(), words.found[end - 1].end(), bearer.named.target
                taken = end
                break
        else:
            if found := _short_name_at(index, words, place, context):
                taken, person = found
                yield words.found[place].start(), words.found[taken - 1].end(), person.target


def _short_name_at(
    index: NameIndex, words: Words, place: int, context: Context
) -> tuple[int, Named] | None:
    """The person whom one or more words of their name mean here, with the place after those."""
    people = index.people_called(words.folded[place])
    if not people or not words.found[place][0][0].isupper():
        return None
    end = place + 1
    while end < len(words.folded) and (others := index.people_called(words.folded[end])):
        fewer, more = sorted((people, others), key=len)
        people = {id_: person for id_, person in fewer.items() if id_ in more}
        end += 1
    person = _only_one(people, context)
    return (end, person) if person and not is_in_another_name(words, place, end) else None


def _only_one(people: Mapping[str, Named], context: Context) -> Named | None:
    """In the mission, or else in the campaign."""
    ids = {id_ for id_ in context.own if id_ in people} or people.keys()
    return people[next(iter(ids))] if len(ids) == 1 else None


def may_name(index: NameIndex, source: str, target: Target, context: Context) -> bool:
    """A quick look at some Markdown, to spare the parser most lines that do not."""
    if "[" in source:
        return True
    found = bare_names(index, source.replace("*", "").replace("~", ""), context)
    return any(named == target for _start, _end, named in found)


def _meant(
    bearers: list[Bearer], words: Words, place: int, end: int, context: Context
) -> Bearer | None:
    in_reach = [bearer for bearer in bearers if _links_bare(bearer, context)]
    in_reach.sort(key=lambda bearer: _rank(bearer, words.before(place), context))
    for bearer in in_reach:
        if bearer.named.kind == "table":
            reading = reading_of_a_table(words, place, end, bearer)
        else:
            reading = reading_of(words, place, bearer) if end == place + 1 else "name"
        if reading == "either" and bearer.named.target not in context.doubtful:
            context.doubtful.add(bearer.named.target)
            return bearer
        if reading == "name":
            return bearer
    return None


def _links_bare(bearer: Bearer, context: Context) -> bool:
    """Ten years of missions have too many titles for those to link everywhere."""
    kind = bearer.named.target.kind
    if kind in ("entry", "character"):
        return not bearer.needs_brackets
    if kind in ("clock", "table") and not bearer.named.mission:
        return True
    return kind != "mission" and bearer.named.mission == context.mission


def _rank(bearer: Bearer, article: str, context: Context) -> tuple[object, ...]:
    """The least is the best. The oldest settles a tie, so that a newcomer takes over no link."""
    target = bearer.named.target
    home = bearer.named.mission
    is_own = home == context.mission if home else target.id in context.own
    return (
        bool(home) and not is_own,
        not is_own,
        bearer.is_alias,
        bool(bearer.article) and bearer.article != article,
        _KINDS.index(target.kind),
        target.id,
    )


def written_name(index: NameIndex, written: str, context: Context) -> Target | None:
    """What ``[[written]]`` names. Obsidian may add a folder, a heading or a block to the name."""
    note = _PLACE_IN_A_NOTE.sub("", written)
    if not note.strip() and context.skip:
        return context.skip
    for name in (written, note, page_name(written)):
        article, words = spelling_of(name)
        bearers = index.bearers_of(words)
        exact = [bearer for bearer in bearers if fold(bearer.name) == fold(name.strip())]
        # A scene's own name would lead nowhere: it means the place of that name, if there is one.
        others = [bearer for bearer in exact or bearers if bearer.named.target != context.skip]
        if bearers:
            best = min(others or exact or bearers, key=lambda each: _rank(each, article, context))
            return best.named.target
    person = _only_one(index.people_called(fold(page_name(written))), context)
    return person.target if person else None


def page_name(written: str) -> str:
    """Without Obsidian's folder, heading, block or suffix."""
    name = _PLACE_IN_A_NOTE.sub("", written).rpartition("/")[2].strip().removesuffix(".md")
    return name or written.lstrip("#^")
