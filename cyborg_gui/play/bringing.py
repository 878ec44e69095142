"""Bringing a person of the notebook into a fight, in one step even if they have no figures yet."""

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.people import BaseOpponent, Visibility
from cyborg_gui.play.arrivals import Arrival, arrive
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.moves import make_move
from cyborg_gui.play.people import figure_of, figures_from, glance_at
from cyborg_gui.play.person_lists import likely_foe
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Title
from cyborg_gui.story.records import NotebookEntry


def bring_into(
    campaign: Campaign,
    game: AnyGame,
    entry: NotebookEntry,
    fight_id: str,
    side: str = FOES,
    visibility: Visibility | None = None,
) -> None:
    """One who fled from this very fight comes back to it."""
    arrival = Arrival(entry.id, side, visibility)
    move = game.rules.fights.move_kind.bringing(
        fight_id, arrival, figure_to_bring(campaign, game, entry)
    )
    make_move(campaign, move, _title(entry))


def bring_into_new_fight(
    campaign: Campaign, game: AnyGame, entry: NotebookEntry, scene_id: str, as_ally: bool
) -> str:
    """It is prepared in the current mission. Gives its id."""
    fights = game.rules.fights
    with campaign.change(_title(entry)) as change:
        fight, mission = fights.add_blank(campaign, change, "", "fight", scene_id)
        arena = fights.arena_of(campaign, fight)
        arrival = Arrival(entry.id, fight.sides[0].id if as_ally else FOES)
        change.apply(
            arrive(campaign, arena, mission, arrival, figure_to_bring(campaign, game, entry))
        )
    return fight.id


def warning_about(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> str:
    """What the GM may have forgotten of someone who was brought into a fight."""
    figure = figure_of(campaign, game, entry)
    if figure is None or not glance_at(campaign, game, figure).is_dead:
        return ""
    return _(
        "{name} is no longer alive, and will not act. The card’s State menu can change that.",
        name=local(entry.name),
    )


def figure_to_bring(campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> BaseOpponent:
    """Their own or, if they have none yet, those of the foe that they are most like."""
    if figure := figure_of(campaign, game, entry):
        return figure
    foe = game.rules.bestiary.usual(campaign, likely_foe(campaign, game, entry))
    return figures_from(campaign, game, entry, foe)


def _title(entry: NotebookEntry) -> Title:
    return lambda: _("Bring {name} into a fight", name=local(entry.name))
