"""A person of the notebook who has figures, and is one and the same in every fight.

The figures are one opponent, marked ``unique``, to which the entry and each of its fights refer.
"""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import Text, dotted
from cyborg_gui.engine.fight import AnyArena, BaseFight, Exit
from cyborg_gui.engine.people import BaseFoe, BaseOpponent
from cyborg_gui.engine.records import edited
from cyborg_gui.play.arrivals import is_faced_openly, same_name
from cyborg_gui.play.fight_names import name_after_foes
from cyborg_gui.play.game import AnyGame, Glance
from cyborg_gui.play.person_lists import likely_gender
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change
from cyborg_gui.store.log import Search
from cyborg_gui.store.records import new_id
from cyborg_gui.story.notebook import using
from cyborg_gui.story.records import Mission, NotebookEntry


def figure_of(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> BaseOpponent | None:
    if not entry.figure:
        return None
    return campaign.find(game.rules.fights.arena_kind.OPPONENT, entry.figure)


def person_with(campaign: Campaign, figure_id: str) -> NotebookEntry | None:
    return next((entry for entry in campaign.all(NotebookEntry) if entry.figure == figure_id), None)


def glance_at(campaign: Campaign, game: AnyGame, figure: BaseOpponent) -> Glance:
    return game.wording.glance(game.rules.material.book_of(campaign), figure)


def state_in_words(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> str:
    """For the GM, what has befallen them. Empty if nothing has, or if they have no figures."""
    figure = figure_of(campaign, game, entry)
    if figure is None:
        return ""
    glance = glance_at(campaign, game, figure)
    troubles = [words for words, _tone in glance.troubles]
    if glance.is_dead:
        return dotted(*troubles)
    health = glance.health if glance.vigour < 1 else ""
    return dotted(whereabouts(campaign, game, figure), health, *troubles)


def standing_in_words(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> str:
    """For the GM, what they really are and how they are. Empty if they have no figures."""
    figure = figure_of(campaign, game, entry)
    if figure is None:
        return ""
    glance = glance_at(campaign, game, figure)
    nature = true_nature(campaign, game, entry)
    troubles = [words for words, _tone in glance.troubles]
    if glance.is_dead:
        return dotted(nature, *troubles)
    health = glance.health.replace(" ", "\u00a0")
    return dotted(nature, health, guise(figure), whereabouts(campaign, game, figure), *troubles)


def true_nature(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> str:
    """What lies under the person's name. Empty for one who is just what they seem."""
    figure = figure_of(campaign, game, entry)
    if figure is None:
        return ""
    if not same_name(figure.name, entry.name):
        return local(figure.name)
    source = campaign.find(game.rules.bestiary.kind, figure.source)
    return local(source.name) if source and figure.passes_for_human else ""


def guise(figure: BaseOpponent) -> str:
    """How the players see it, if that is worth a word."""
    if figure.visibility == "hidden":
        return _("out of sight")
    if figure.visibility == "revealed":
        return _("mask off") if figure.passes_for_human else ""
    if figure.cover and figure.cover != figure.name:
        return _("passes for “{name}”", name=local(figure.cover))
    return _("under cover")


def whereabouts(campaign: Campaign, game: AnyGame, figure: BaseOpponent) -> str:
    """Whether it is in the running fight, or how it left its last one if it has not recovered."""
    fight = last_fight(campaign, game, figure)
    if fight is None:
        return ""
    entry = person_with(campaign, figure.id)
    if entry and entry.recovered_from == fight.id and fight.status != "running":
        return ""
    exits: dict[Exit, str] = {"fled": _("on the run"), "surrendered": _("has surrendered")}
    if way_out := next(place.exit for place in fight.places if place.id == figure.id):
        return exits.get(way_out, "")
    return _("in the fight") if fight.status == "running" else ""


def last_fight(campaign: Campaign, game: AnyGame, figure: BaseOpponent) -> BaseFight | None:
    """Fights are not always played in the order in which they were prepared: the log knows."""

    def recency(fight: BaseFight) -> tuple[bool, float]:
        lines = campaign.log.latest(Search(mission=fight.mission, scene=fight.id), 1)
        return fight.status == "running", lines[-1].place if lines else 0

    fights = game.rules.fights.with_figure(campaign, figure.id)
    return max((each for each in fights if each.status != "prepared"), key=recency, default=None)


def figures_from(
    campaign: Campaign, game: AnyGame, entry: NotebookEntry, foe: BaseFoe
) -> BaseOpponent:
    """Under the person's name. For an alien, that name is the disguise."""
    personal = {"id": new_id(), "name": entry.name, "source": foe.id, "unique": True}
    personal["gender"] = likely_gender(campaign, game, entry)
    if foe.passes_for_human:
        personal |= {"cover": entry.name, "visibility": "disguised"}
    return game.rules.fights.arena_kind.OPPONENT(**{**asdict(foe), **personal, "shipped": False})


def give_figures(campaign: Campaign, game: AnyGame, entry: NotebookEntry, foe: BaseFoe) -> None:
    figure = figures_from(campaign, game, entry, foe)
    with campaign.change(lambda: _("Give figures to {name}", name=local(entry.name))) as change:
        change.put(figure, replace(entry, figure=figure.id))
        follow_entry(campaign, change, game, entry)


def take_figures_away(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> None:
    def title() -> str:
        return _("Take away the figures of {name}", name=local(entry.name))

    with campaign.change(title) as change:
        change.put(replace(entry, figure=""))
        follow_entry(campaign, change, game, entry)


def heal(campaign: Campaign, game: AnyGame, figure: BaseOpponent) -> None:
    game.rules.manual_edits.correct(
        campaign, figure.healed(), title=lambda: _("Heal {name}", name=local(figure.name))
    )


def keep_in_notebook(
    campaign: Campaign, game: AnyGame, arena: AnyArena, figure_id: str, entry: NotebookEntry
) -> None:
    """That very foe becomes this person, who may be new. A disguise that it wears stays on."""
    figure = edited(arena.foes()[figure_id], unique=True)
    if not same_name(entry.name, figure.cover):
        figure = edited(figure, name=entry.name)
    arena.put(figure)
    name_after_foes(arena)
    met = entry.met or is_faced_openly(arena, figure, entry)
    with campaign.change(
        lambda: _("Keep {name} in the notebook", name=local(entry.name))
    ) as change:
        change.apply(arena.outcome())
        change.put(replace(entry, figure=figure_id, met=met))
        if mission := campaign.find(Mission, arena.fight.mission):
            change.put(using(mission, entry.id))
        follow_entry(campaign, change, game, entry)


def follow_entry(campaign: Campaign, change: Change, game: AnyGame, old: NotebookEntry) -> None:
    """Add to a change what its edit of an entry does to that person's figures.

    They take the new name. If no entry has them any more, they are kept only for their fights.
    """
    figure = figure_of(campaign, game, old)
    if figure is None:
        return
    entries = (each for each in change.records.values() if isinstance(each, NotebookEntry))
    owner = next((entry for entry in entries if entry.figure == figure.id), None)
    fights = game.rules.fights.with_figure(campaign, figure.id)
    if owner is None and not fights:
        change.delete(figure)
    elif owner and owner.name != old.name:
        renamed = _renamed(figure, old, owner.name)
        change.put(renamed)
        _rename_fights(campaign, change, game, fights, renamed)


def _renamed(figure: BaseOpponent, old: NotebookEntry, name: Text) -> BaseOpponent:
    """Only where it bore the old name.

    The players read a cover, so it follows only if the person is itself the disguise, and never
    to a name that is secret.
    """
    secret_names = [alias.name for alias in old.aliases if alias.secret]
    if same_name(figure.name, old.name):
        figure = edited(figure, name=name)
    else:
        secret_names.append(figure.name)
    is_secret = any(same_name(name, secret) for secret in secret_names)
    if figure.passes_for_human and same_name(figure.cover, old.name) and not is_secret:
        figure = edited(figure, cover=name)
    return figure


def _rename_fights(
    campaign: Campaign,
    change: Change,
    game: AnyGame,
    fights: Iterable[BaseFight],
    figure: BaseOpponent,
) -> None:
    for fight in fights:
        arena = game.rules.fights.load(campaign, fight.id)
        arena.put(figure)
        name_after_foes(arena)
        change.put(replace(fight, name=arena.fight.name))
