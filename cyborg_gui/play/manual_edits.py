"""Changes to a figure by the GM's hand. The log says that they were."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeAlias, TypeVar

from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES, _, labelled, local, speaking
from cyborg_gui.core.text import Text
from cyborg_gui.engine.fight import AnyArena
from cyborg_gui.engine.people import BaseCharacter, Person
from cyborg_gui.engine.records import Fact, Value, Who
from cyborg_gui.engine.telling import Account, tell
from cyborg_gui.play.fights import Fights
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Title

Readings: TypeAlias = dict[str, tuple[str, str]]
"""Figures under keys that outlive them, each with its label and its value, in words."""


A = TypeVar("A", bound=AnyArena)
X = TypeVar("X", bound=Person)


class Retouch(Value, frozen=True):
    what: Text
    before: Text = ""
    after: Text = ""


class Retouched(Fact, frozen=True, tag="correction"):
    TOPIC = "correction"
    who: Who
    changes: tuple[Retouch, ...]


def set_by_hand(who: Who, changes: Iterable[str]) -> Account:
    name, told = local(who.name), ", ".join(changes)
    sentence = _("Set by hand for {name}: {changes}.", name=name, changes=told)
    return Account(sentence, "muted", labelled(name, told))


@tell.register
def _retouched(fact: Retouched) -> Account:
    def told(change: Retouch) -> str:
        before, after = local(change.before) or "–", local(change.after) or "–"
        return _(
            "{what} from {before} to {after}", what=local(change.what), before=before, after=after
        )

    return set_by_hand(fact.who, map(told, fact.changes))


def retouches(
    read: Callable[[Campaign, X], Readings], campaign: Campaign, before: X, after: X
) -> Retouched | None:
    """What differs between two readings of a figure, kept in each language."""
    found: dict[str, tuple[dict[str, str], ...]] = {}
    for code in LANGUAGES:
        with speaking(code):
            old, new = read(campaign, before), read(campaign, after)
        for key, (label, _value) in (old | new).items():
            told = label, *(side.get(key, ("", ""))[1] for side in (old, new))
            for texts, text in zip(found.setdefault(key, ({}, {}, {})), told, strict=True):
                texts[code] = text
    changes = tuple(Retouch(*map(_once, each)) for each in found.values() if each[1] != each[2])
    return Retouched(after.who, changes) if changes else None


def _once(texts: dict[str, str]) -> Text:
    return next(iter(texts.values())) if len(set(texts.values())) == 1 else texts


class ManualEdits(Generic[X]):
    def __init__(
        self,
        fights: Fights[A, X],
        compare: Callable[[Campaign, X, X], Fact | None],
        settle: Callable[[Campaign, X], X] = lambda _campaign, figure: figure,
    ) -> None:
        """``settle`` draws what follows from a correction, such as a death."""
        self._scene_of = fights.scene_of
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

        with campaign.change(title or (None if facts else edit), "" if facts else merge) as change:
            change.apply(replace(scene, records=tuple(new for _old, new in pairs), facts=facts))
            if draft_key:
                change.drafts[draft_key] = None


def free_text(character: BaseCharacter) -> Readings:
    """What a printed sheet shows, and no rule reads."""
    return {
        "player": (_("Player"), character.player),
        "portrait": (_("Portrait"), character.portrait),
        "equipment": (_("Equipment"), local(character.equipment)),
        "notes": (_("Notes"), local(character.notes)),
    }
