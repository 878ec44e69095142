"""Changes to a figure by the GM's hand. The log says that they were."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeAlias, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES, _, labelled, language, local, speaking
from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import EQUIPMENT, NOTES, NOTHING, PLAYER, PORTRAIT, SimpleField
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import BaseCharacter, Person
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.play.bestiary import update_prepared_fights
from cyborg_gui.play.fights import Fights
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Title
from cyborg_gui.story.renaming import with_old_name

Readings: TypeAlias = dict[str, tuple[str, str]]
"""Labels with their values, in words. A campaign keeps the keys of a printed sheet's."""
SECRET_READING = "secret"
"""The key of the reading whose changes the players are not told."""


A = TypeVar("A", bound=AnyArena)
B = TypeVar("B", bound=BaseBook)
X = TypeVar("X", bound=Person)


class Retouch(Value, frozen=True):
    """One value that the GM changed, in words."""

    what: Text
    before: Text = ""
    after: Text = ""
    secret: bool = False


class Retouched(Fact, frozen=True, tag="correction"):
    TOPIC = "correction"
    who: Who
    changes: tuple[Retouch, ...]


def set_by_hand(who: Who, changes: Iterable[str]) -> Account:
    name = local(who.name)
    told = ", ".join(changes)
    sentence = _("Set by hand for {name}: {changes}.", name=name, changes=told)
    return Account(sentence, "muted", labelled(name, told))


def from_to(what: str, before: str, after: str) -> str:
    """A value that appears or goes is told alone."""
    if before in ("", NOTHING):
        return _("{what} “{value}”", what=what, value=after or NOTHING)
    if after in ("", NOTHING):
        return _("{what} “{value}” removed", what=what, value=before)
    return _("{what} from {before} to {after}", what=what, before=before, after=after)


@tell.register
def _retouched(fact: Retouched) -> Account:
    changes = (from_to(local(c.what), local(c.before), local(c.after)) for c in fact.changes)
    return set_by_hand(fact.who, changes)


def readings_of(book: B, figure: X, *fields: SimpleField[B, X]) -> Readings:
    return {
        field.key: (field.label, field.in_words(book, figure) if field.applies_to(figure) else "")
        for field in fields
    }


def free_text(book: BaseBook, character: BaseCharacter) -> Readings:
    """What a printed sheet shows, and no rule reads."""
    return readings_of(book, character, PLAYER, PORTRAIT, EQUIPMENT, NOTES)


def condition_readings(key: str, label: str, conditions: Iterable[tuple[str, bool]]) -> Readings:
    """Each condition is given in words, with whether it is secret. Those are read apart."""
    by_key: dict[str, list[str]] = {key: []}
    for words, secret in conditions:
        by_key.setdefault(SECRET_READING if secret else key, []).append(words)
    return {each: (label, ", ".join(words)) for each, words in by_key.items()}


def without_secrets(readings: Readings) -> Readings:
    """A sheet is not out of date for what it never shows."""
    return {key: reading for key, reading in readings.items() if key != SECRET_READING}


def side_by_side(before: Readings, after: Readings) -> dict[str, tuple[str, str, str]]:
    """Each label with its value before and after. A value that one side lacks is empty."""
    absent = ("", "")
    return {
        key: (label, before.get(key, absent)[1], after.get(key, absent)[1])
        for key, (label, _value) in (before | after).items()
    }


def retouches(
    read: Callable[[B, X], Readings],
    book_of: Callable[[Campaign], B],
    campaign: Campaign,
    before: X,
    after: X,
) -> Retouched | None:
    """What differs between two readings of a figure, kept in each language."""
    book = book_of(campaign)
    by_language = {}
    for code in LANGUAGES:
        with speaking(code):
            by_language[code] = side_by_side(read(book, before), read(book, after))

    def text(key: str, part: int) -> Text:
        return _once({code: lines[key][part] for code, lines in by_language.items()})

    changes = tuple(
        Retouch(text(key, 0), text(key, 1), text(key, 2), secret=key == SECRET_READING)
        for key in by_language[language()]
        if any(lines[key][1] != lines[key][2] for lines in by_language.values())
    )
    return Retouched(after.who, changes) if changes else None


def _once(texts: dict[str, str]) -> Text:
    """Words that are the same in every language are stored once."""
    return next(iter(texts.values())) if len(set(texts.values())) == 1 else texts


class ManualEdits(Generic[X]):
    """Saves what the GM typed on a sheet, with a line in the log of what changed."""

    def __init__(
        self,
        fights: Fights[A, X],
        compare: Callable[[Campaign, X, X], Fact | None],
        settle: Callable[[Campaign, X], X] = lambda _campaign, figure: figure,
    ) -> None:
        """``settle`` draws what follows from a correction, such as a death."""
        self._scene_of = fights.scene_of
        self._update_prepared_fights = partial(update_prepared_fights, fights=fights)
        self._compare = compare
        self._settle = settle

    def correct(
        self,
        campaign: Campaign,
        *figures: X,
        merge: str = "",
        title: Title | None = None,
        draft_key: str = "",
    ) -> None:
        """Save figures as the GM set them. The bestiary and waiting foes are not in the story."""
        scene = self._scene_of(campaign, [figure.id for figure in figures])
        stored = [campaign.get(type(figure), figure.id) for figure in figures]
        pairs = [
            (old, self._settle(campaign, new)) for old, new in zip(stored, figures, strict=True)
        ]
        found = (
            self._compare(campaign, old, new) for old, new in pairs if new.who.player or scene.scene
        )
        facts = tuple(fact for fact in found if fact)

        def edit() -> str:
            return _("Edit “{name}”", name=local(figures[0].name))

        merge = "" if facts else merge
        records = tuple(with_old_name(campaign, new, merge) for _old, new in pairs)
        with campaign.change(title or (None if facts else edit), merge) as change:
            change.apply(replace(scene, records=records, facts=facts))
            self._update_prepared_fights(campaign, change)
            if draft_key:
                change.drafts[draft_key] = None
