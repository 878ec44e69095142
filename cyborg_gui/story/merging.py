"""Making one entry of the notebook out of two, with nothing lost."""

from collections.abc import Iterable

from msgspec.structs import replace

from cyborg_gui.core.markdown.pictures import picture_markup
from cyborg_gui.core.text import Text, every_form, fold, joined_paragraphs
from cyborg_gui.story.records import Alias, NotebookEntry


def merged(kept: NotebookEntry, absorbed: NotebookEntry) -> NotebookEntry:
    """Under the id of ``kept``, whose name, picture and figures come first.

    If the players know only one of two different names, they must not learn that both are the
    same: the one that they know comes first, and all of the other becomes secret.
    """
    first = kept
    second = absorbed
    if hides_one(kept, absorbed):
        first, unknown = (kept, absorbed) if kept.met else (absorbed, kept)
        second = _all_secret(unknown)
    picture = first.picture or second.picture
    spare_picture = picture_markup(second.picture) if second.picture not in ("", picture) else ""
    figure = kept.figure or absorbed.figure
    former_ids = (*kept.merged, absorbed.id, *absorbed.merged, absorbed.figure)
    return replace(
        kept,
        kind="person" if figure else kept.kind,
        name=first.name,
        aliases=_distinct(first.name, (*first.aliases, *second.aliases, Alias(second.name))),
        picture=picture,
        text=joined_paragraphs(first.text, second.text),
        secrets=joined_paragraphs(first.secrets, second.secrets, spare_picture),
        revealed=tuple(sorted(kept.revealed + absorbed.revealed, key=lambda each: each.evening)),
        met=kept.met or absorbed.met,
        figure=figure,
        file_names=tuple(dict.fromkeys(kept.file_names + absorbed.file_names)),
        merged=tuple(id_ for id_ in former_ids if id_ not in ("", figure)),
    )


def hides_one(one: NotebookEntry, other: NotebookEntry) -> bool:
    return one.met != other.met and _folded(one.name).isdisjoint(_folded(other.name))


def _all_secret(entry: NotebookEntry) -> NotebookEntry:
    names = (entry.name, *(alias.name for alias in entry.aliases))
    picture = picture_markup(entry.picture) if entry.picture else ""
    return replace(
        entry,
        aliases=tuple(Alias(name, secret=True) for name in names),
        picture="",
        text="",
        secrets=joined_paragraphs(entry.text, entry.secrets, picture),
    )


def _distinct(name: Text, aliases: Iterable[Alias]) -> tuple[Alias, ...]:
    """Of two that read the same the first stays, and none that only repeats the name."""
    seen = _folded(name)
    distinct = []
    for alias in aliases:
        if not _folded(alias.name) <= seen:
            seen |= _folded(alias.name)
            distinct.append(alias)
    return tuple(distinct)


def _folded(name: Text) -> set[str]:
    return {fold(form).strip() for form in every_form(name)}
