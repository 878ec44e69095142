"""Changes to a figure by the GM's hand. The log says that they were."""

from collections.abc import Sequence

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.change import Title
from cyborg_gui.core.language import _, local
from cyborg_gui.games.cyborg.play.actions import scene_of
from cyborg_gui.games.cyborg.play.battlefield import get_fighter
from cyborg_gui.games.cyborg.rules import deeds, harm
from cyborg_gui.games.cyborg.rules.book import Poison, Weapon
from cyborg_gui.games.cyborg.rules.corrections import corrections
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Fighter, Opponent
from cyborg_gui.games.cyborg.rules.poison import Dosed, cured, poisoned
from cyborg_gui.games.cyborg.tables import book_of


def correct(
    campaign: Campaign,
    *figures: Fighter,
    merge: str = "",
    title: Title | None = None,
    draft_key: str = "",
) -> None:
    """Save figures as the GM set them. The bestiary and waiting foes are not part of the story."""
    book, scene = book_of(campaign), scene_of(campaign, tuple(figure.id for figure in figures))
    found = (
        corrections(book, campaign.get(type(figure), figure.id), figure)
        for figure in figures
        if isinstance(figure, Cyborg) or (isinstance(figure, Opponent) and scene.scene)
    )
    facts = tuple(fact for fact in found if fact)

    def edited() -> str:
        return _("Edit “{name}”", name=local(figures[0].name))

    with campaign.change(title or (None if facts else edited), "" if facts else merge) as change:
        change.apply(replace(scene, records=figures, facts=facts))
        if draft_key:
            change.drafts[draft_key] = None


def heal(campaign: Campaign, ids: Sequence[str], amount: int) -> None:
    healed, facts = zip(*(harm.restore(get_fighter(campaign, i), amount) for i in ids), strict=True)
    with campaign.change() as change:
        change.apply(replace(scene_of(campaign, tuple(ids)), records=healed, facts=facts))


def reload(campaign: Campaign, fighter: Fighter, weapon: Weapon) -> None:
    filled, fact = deeds.reloaded(fighter, weapon)
    with campaign.change() as change:
        change.apply(replace(scene_of(campaign, (fighter.id,)), records=(filled,), facts=(fact,)))


def poison(campaign: Campaign, figures: Sequence[Fighter], which: Poison, penalty: int) -> None:
    dosed = tuple(new for old in figures if (new := poisoned(old, which, penalty)) != old)
    _dose(campaign, dosed, which, antidote=False)


def give_antidote(campaign: Campaign, fighter: Fighter, which: Poison) -> None:
    _dose(campaign, (cured(fighter, which),), which, antidote=True)


def _dose(campaign: Campaign, figures: tuple[Fighter, ...], which: Poison, antidote: bool) -> None:
    scene = scene_of(campaign, tuple(figure.id for figure in figures))
    facts = tuple(Dosed(figure.who, which.name, antidote) for figure in figures)
    with campaign.change() as change:
        change.apply(replace(scene, records=figures, facts=facts))
