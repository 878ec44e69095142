"""Taking a mission up: the clock moves on to where its story opens, and its people are ready."""

from collections.abc import Iterator

from msgspec.structs import replace

from cyborg_gui.core.language import _, local
from cyborg_gui.engine.events import PersonArrives
from cyborg_gui.engine.game_time import DAY
from cyborg_gui.engine.kept_answers import replay
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.records import edited
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import figure_of, glance_at, last_fight, whereabouts
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change, NewEntry
from cyborg_gui.story.missions import opening_time, take_up
from cyborg_gui.story.notebook_facts import Recovered
from cyborg_gui.story.records import Mission, NotebookEntry


def open_mission(campaign: Campaign, game: AnyGame, mission: Mission) -> None:
    """The wait is a step of its own to undo. One that was already under way is only resumed."""
    is_new = mission.status == "planned"
    with campaign.transaction():
        if is_new:
            _wait_for(campaign, game, mission)
        with campaign.change(lambda: _("Play “{title}”", title=local(mission.title))) as change:
            if paused := game.rules.fights.paused_for(campaign, mission.id):
                change.put(paused)
            take_up(campaign, change, mission, fight="" if paused else campaign.info.fight)
            if is_new and mission.supplied:
                _recover(campaign, change, game, mission)


def people_fielded(
    campaign: Campaign, game: AnyGame, mission: Mission
) -> Iterator[tuple[NotebookEntry, BaseOpponent]]:
    """Those whom its prepared fights or its events have yet to bring, unless they fight now."""
    fights = game.rules.fights
    prepared = [f for f in fights.of_mission(campaign, mission.id) if f.status == "prepared"]
    placed = {place.id for fight in prepared for place in fight.places}
    events = [*mission.events, *(event for fight in prepared for event in fight.events)]
    thens = (then for event in events if not event.fired for then in event.then)
    called = {then.entry for then in thens if isinstance(then, PersonArrives)}
    running = campaign.find(fights.kind, campaign.info.fight)
    busy = {place.id for place in running.places} if running else set()
    for entry in campaign.all(NotebookEntry):
        is_fielded = entry.figure in placed or called & {entry.id, *entry.merged}
        if is_fielded and entry.figure not in busy and (figure := figure_of(campaign, game, entry)):
            yield entry, figure


def _wait_for(campaign: Campaign, game: AnyGame, mission: Mission) -> None:
    """The clock is left to the GM if waiting would cost a life, or call for dice."""
    wait = opening_time(campaign, mission) - campaign.info.time
    if any(other.has_begun for other in campaign.all(Mission) if other.id != mission.id):
        wait += mission.days_later * DAY
    if not wait or game.urgencies(campaign):
        return
    action = game.rules.pass_time(campaign, wait, ())
    if action and (outcome := replay(action.play(campaign), {}).result):
        with campaign.change() as change:
            change.apply(outcome)


def _recover(campaign: Campaign, change: Change, game: AnyGame, mission: Mission) -> None:
    for entry, figure in people_fielded(campaign, game, mission):
        if glance_at(campaign, game, figure).is_dead:
            continue
        if whereabouts(campaign, game, figure) and (fight := last_fight(campaign, game, figure)):
            change.put(replace(entry, recovered_from=fight.id))
        healed = figure.healed()
        is_unmasked = figure.passes_for_human and figure.cover and figure.visibility == "revealed"
        ready = edited(healed, visibility="disguised") if is_unmasked else healed
        if ready != figure:
            change.put(ready)
            fact = Recovered(entry.name, healed != figure, bool(is_unmasked))
            change.new_entries.append(NewEntry(fact, secret=True))
