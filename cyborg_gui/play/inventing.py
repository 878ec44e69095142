"""A person made up in mid-scene: a name, a trade and a trait to show, and a motive to hide."""

from collections import deque
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES, _, local
from cyborg_gui.core.text import Gender, every_form, fold
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.records import Who
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.person_lists import GENDERS, Names, Phrase, lists_for
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.notebook import blank_entry
from cyborg_gui.story.notebook_facts import Met
from cyborg_gui.story.records import NotebookEntry

_REMEMBERED = 60
"""So many of the latest invented people are not imitated."""


class Inventor:
    """It remembers whom it drew, so as to repeat nobody and to overwrite nothing of the GM's."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._passed_over: deque[NotebookEntry] = deque(maxlen=_REMEMBERED)
        self._draws: dict[int, NotebookEntry] = {}
        """Of the last person, each as it was saved, by its step of undo."""
        self._id = ""

    @property
    def untouched(self) -> NotebookEntry | None:
        """The last person, while exactly as invented."""
        entry = self._campaign.find(NotebookEntry, self._id)
        return entry if entry in self._draws.values() else None

    @property
    def can_draw_another(self) -> bool:
        """Only if nothing at all has happened since: any note or text may speak of that person."""
        step = self._campaign.history.to_undo()
        return step is not None and step.id in self._draws and self.untouched is not None

    def invent(self, dice: Dice, save: Callable[[NotebookEntry], object]) -> NotebookEntry:
        entry = self._drawn(dice, blank_entry("person"))
        save(entry)
        self.forget()
        self._id = entry.id
        return self._note_draw()

    def draw_another(self, dice: Dice) -> None:
        """Someone else takes the last person's place. Undo brings that one back."""
        if not self.can_draw_another:
            return
        campaign = self._campaign
        old = campaign.get(NotebookEntry, self._id)
        new = self._drawn(dice, old)
        met = Met(Who(new.id, new.name), new.kind)
        with campaign.change(lambda: _("Draw {name} instead", name=local(new.name))) as change:
            change.put(new)
            for line in campaign.log.latest(Search(person=old.id, recent=True)):
                if isinstance(line.fact, Met):
                    change.rewritten[line.id] = replace(line, fact=met)
        self._passed_over.append(old)
        self._note_draw()

    def forget(self) -> None:
        self._draws.clear()

    def _note_draw(self) -> NotebookEntry:
        step = self._campaign.history.to_undo()
        assert step
        self._draws[step.id] = self._campaign.get(NotebookEntry, self._id)
        return self._draws[step.id]

    def _drawn(self, dice: Dice, entry: NotebookEntry) -> NotebookEntry:
        gender = dice.choice(GENDERS)
        return invented_person(self._campaign, self._game, dice, entry, gender, self._passed_over)


def invented_person(
    campaign: Campaign,
    game: AnyGame,
    dice: Dice,
    entry: NotebookEntry,
    gender: Gender,
    others: Collection[NotebookEntry],
) -> NotebookEntry:
    """The entry as someone new, unlike the campaign's people and these others.

    Its text is a trade, a full stop and a trait. Its secret is a motive.
    """
    lists = lists_for(campaign, game)
    # What the GM types or imports is in one language, and what is invented is in all.
    invented = [each for each in campaign.all(NotebookEntry) if isinstance(each.secrets, dict)]
    latest = [*invented[-_REMEMBERED:], *others]
    texts = (text for each in latest for text in (each.text, each.secrets))
    written = "\n".join(form for text in texts for form in every_form(text))
    trade = _least_used(dice, lists.trades, written).said_of(gender)
    trait = _least_used(dice, lists.traits, written).said_of(gender)
    close = {fold(local(each.name)) for each in others}
    taken = _names_in(campaign, game) | close
    return replace(
        entry,
        name=_free_name(dice, lists.names, gender, taken, close),
        text={code: f"{trade[code]}. {trait[code]}" for code in LANGUAGES},
        secrets=_least_used(dice, lists.motives, written).said_of(gender),
    )


def _least_used(dice: Dice, phrases: Sequence[Phrase], written: str) -> Phrase:
    def uses(phrase: Phrase) -> int:
        return sum(map(written.count, {phrase.said_of(gender)["fr"] for gender in GENDERS}))

    return min(dice.sample(phrases, len(phrases)), key=uses)


def _names_in(campaign: Campaign, game: AnyGame) -> set[str]:
    """Folded: those of entries, their aliases, characters and foes."""
    rules = game.rules
    kinds = (rules.roster.kind, rules.bestiary.kind, rules.fights.arena_kind.OPPONENT)
    names = [figure.name for kind in kinds for figure in campaign.all(kind)]
    for entry in campaign.all(NotebookEntry):
        names += [entry.name, *(alias.name for alias in entry.aliases)]
    return {fold(form) for name in names for form in every_form(name)}


def _free_name(
    dice: Dice, peoples: Sequence[Names], gender: Gender, taken: set[str], close: set[str]
) -> str:
    """Players confuse two Martins: for as long as it can be, each half of it is new too.

    Failing that, it shares none with the ``close`` names, which are among those taken.
    """
    words = {word: 1 for name in taken for word in name.split()}
    words |= {word: 3 for name in close for word in name.split()}
    pairs = [pair for people in peoples for pair in people.all_for(gender)]
    dice.shuffle(pairs)
    pairs.sort(key=lambda pair: sum(words.get(fold(half.split()[-1]), 0) for half in pair))
    for first, last in pairs:
        if fold(name := f"{first} {last}") not in taken:
            return name
    # No campaign has this many namesakes, so the number is free.
    return f"{' '.join(pairs[0])} {len(taken)}"
