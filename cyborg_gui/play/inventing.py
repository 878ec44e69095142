"""A person made up in mid-scene: a name, a trade and a trait to show, and a motive to hide."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import LANGUAGES, _, local
from cyborg_gui.core.text import every_form, fold
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.records import Who
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import follow_entry
from cyborg_gui.play.person_lists import GENDERS, Gender, Names, Phrase, lists_for
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.improvising import Improviser
from cyborg_gui.story.notebook import add_entry, blank_entry
from cyborg_gui.story.notebook_facts import Met
from cyborg_gui.story.records import Mission, NotebookEntry

_REMEMBERED = 60
"""So many of the latest invented people are not imitated."""


def invent_person(
    campaign: Campaign,
    game: AnyGame,
    dice: Dice,
    mission: Mission | None = None,
    scene_id: str = "",
) -> NotebookEntry:
    """Saved in one step, used by the mission, and met at once if its scene is being played."""
    entry = _drawn(campaign, game, dice, blank_entry("person"))
    if mission and scene_id and mission.id == campaign.info.mission:
        Improviser(campaign, mission.squad, scene_id).add_entry(entry)
    else:
        add_entry(campaign, entry, mission, scene_id)
    return campaign.get(NotebookEntry, entry.id)


def draw_another(
    campaign: Campaign, game: AnyGame, dice: Dice, entry: NotebookEntry
) -> NotebookEntry:
    """Someone else takes the place of an invented person. Undo brings the last one back."""
    old = campaign.get(NotebookEntry, entry.id)
    new = _drawn(campaign, game, dice, old)
    with campaign.change(lambda: _("Draw {name} instead", name=local(new.name))) as change:
        change.put(new)
        follow_entry(campaign, change, game, old)
        for line in campaign.log.latest(Search(person=old.id, recent=True)):
            if isinstance(line.fact, Met):
                change.rewritten[line.id] = replace(line, fact=Met(Who(new.id, new.name), new.kind))
    return new


def _drawn(campaign: Campaign, game: AnyGame, dice: Dice, entry: NotebookEntry) -> NotebookEntry:
    lists = lists_for(campaign, game)
    gender = dice.choice(GENDERS)
    # What the GM types or imports is in one language, and what is invented is in all.
    invented = [each for each in campaign.all(NotebookEntry) if isinstance(each.secrets, dict)]
    latest = invented[-_REMEMBERED:]
    texts = (text for each in latest for text in (each.text, each.secrets))
    written = "\n".join(form for text in texts for form in every_form(text))
    trade = _least_used(dice, lists.trades, written).said_of(gender)
    trait = _least_used(dice, lists.traits, written).said_of(gender)
    return replace(
        entry,
        name=_free_name(dice, lists.names, gender, _names_in(campaign, game)),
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


def _free_name(dice: Dice, peoples: Sequence[Names], gender: Gender, taken: set[str]) -> str:
    """Players confuse two Martins: for as long as it can be, each half of it is new too."""
    words = {word for name in taken for word in name.split()}
    pairs = [pair for people in peoples for pair in people.all_for(gender)]
    dice.shuffle(pairs)
    pairs.sort(key=lambda pair: sum(fold(half.split()[-1]) in words for half in pair))
    for first, last in pairs:
        if fold(name := f"{first} {last}") not in taken:
            return name
    # No campaign has this many namesakes, so the number is free.
    return f"{' '.join(pairs[0])} {len(taken)}"
