"""Loading a fight with its figures, and saving what a rule did to them."""

from collections.abc import Iterator
from contextlib import contextmanager

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.change import Title
from cyborg_gui.campaign.records import Mission
from cyborg_gui.campaign.referee import Reader
from cyborg_gui.games.cyborg.rules import cast
from cyborg_gui.games.cyborg.rules.fight import Battlefield, Fight
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Fighter, Opponent
from cyborg_gui.games.cyborg.tables import book_of


def find_fighter(campaign: Campaign | Reader, id_: str) -> Fighter | None:
    return campaign.find(Cyborg, id_) or campaign.find(Opponent, id_)


def get_fighter(campaign: Campaign | Reader, id_: str) -> Fighter:
    return find_fighter(campaign, id_) or campaign.get(Cyborg, id_)


def squad_of(campaign: Campaign | Reader, mission_id: str) -> list[Cyborg]:
    """The mission's cyborgs who are in service; if it has none, everyone in service."""
    mission = campaign.find(Mission, mission_id)
    named = [campaign.find(Cyborg, id_) for id_ in (mission.squad if mission else ())]
    squad = [cyborg for cyborg in named if cyborg and cyborg.in_service]
    return squad or [cyborg for cyborg in campaign.all(Cyborg) if cyborg.in_service]


def load_field(campaign: Campaign | Reader, fight_id: str) -> Battlefield:
    """Until a fight starts, its cyborgs follow the mission's squad."""
    fight = campaign.get(Fight, fight_id)
    found = (campaign.find(Cyborg if p.player else Opponent, p.id) for p in fight.places)
    figures: dict[str, Fighter] = {f.id: f for f in found if isinstance(f, Fighter)}
    field = Battlefield(book_of(campaign), fight, figures)
    if fight.status == "prepared":
        for figure in figures.values():
            if isinstance(figure, Cyborg) and not figure.in_service:
                del field.places[figure.id]
        absent = {*field.places, *fight.left_out}
        cast.join(field, [c for c in squad_of(campaign, fight.mission) if c.id not in absent])
    return field


@contextmanager
def on_field(
    campaign: Campaign, fight_id: str, title: Title | None = None, merge: str = ""
) -> Iterator[Battlefield]:
    """Whatever the rules do to the field is saved as one step.

    With no title the step is named after its first fact, and is dropped if there is none.
    """
    field = load_field(campaign, fight_id)
    yield field
    if title or field.facts:
        with campaign.change(title, merge) as change:
            change.apply(field.outcome())
