"""Changes to a figure by the GM's hand. The log says that they were."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules import deeds, harm
from cyborg_gui.games.cyborg.rules.book import Poison, Weapon
from cyborg_gui.games.cyborg.rules.corrections import corrections
from cyborg_gui.games.cyborg.rules.fighters import Fighter
from cyborg_gui.games.cyborg.rules.poison import Dosed, cured, poisoned
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.play.manual_edits import ManualEdits
from cyborg_gui.store.campaign import Campaign

MANUAL_EDITS = ManualEdits(
    FIGHTS, lambda campaign, before, after: corrections(book_of(campaign), before, after)
)


def heal(campaign: Campaign, ids: Sequence[str], amount: int) -> None:
    healed, facts = zip(
        *(harm.restore(FIGHTS.figure(campaign, i), amount) for i in ids), strict=True
    )
    with campaign.change() as change:
        change.apply(replace(FIGHTS.scene_of(campaign, tuple(ids)), records=healed, facts=facts))


def reload(campaign: Campaign, fighter: Fighter, weapon: Weapon) -> None:
    filled, fact = deeds.reloaded(fighter, weapon)
    with campaign.change() as change:
        change.apply(
            replace(FIGHTS.scene_of(campaign, (fighter.id,)), records=(filled,), facts=(fact,))
        )


def poison(campaign: Campaign, figures: Sequence[Fighter], which: Poison, penalty: int) -> None:
    dosed = tuple(new for old in figures if (new := poisoned(old, which, penalty)) != old)
    _dose(campaign, dosed, which, antidote=False)


def give_antidote(campaign: Campaign, fighter: Fighter, which: Poison) -> None:
    _dose(campaign, (cured(fighter, which),), which, antidote=True)


def _dose(campaign: Campaign, figures: tuple[Fighter, ...], which: Poison, antidote: bool) -> None:
    scene = FIGHTS.scene_of(campaign, tuple(figure.id for figure in figures))
    facts = tuple(Dosed(figure.who, which.name, antidote) for figure in figures)
    with campaign.change() as change:
        change.apply(replace(scene, records=figures, facts=facts))
