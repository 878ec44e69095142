"""The campaign's catalogue of foes."""

from msgspec.structs import replace

from cyborg_gui.campaign.campaign import Campaign
from cyborg_gui.campaign.records import new_id
from cyborg_gui.core.language import _, in_every_language, local
from cyborg_gui.games.cyborg.rules.book import STATS, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.tables import shipped_foes


def stock(campaign: Campaign) -> None:
    """Add the program's own foes, but for those already there."""
    with campaign.change(lambda: _("Restore the program’s foes")) as change:
        change.put(*(foe for foe in shipped_foes() if not campaign.find(Foe, foe.id)))


def blank_weapon(natural: bool) -> Weapon:
    name = in_every_language(lambda: _("Claws") if natural else _("New weapon"))
    return Weapon(
        "attack", name, "melee", "K", "tearing", chance=50 if natural else None, natural=natural
    )


def add_foe(campaign: Campaign, foe: Foe | None = None) -> Foe:
    foe = foe or Foe(
        id=new_id(),
        name=in_every_language(lambda: _("New foe")),
        stats=dict.fromkeys(STATS, 10),
        health=20,
        max_health=20,
        resistance=3,
        dodge=20,
        weapons=(blank_weapon(natural=True),),
    )
    with campaign.change(lambda: _("Add {name}", name=local(foe.name))) as change:
        change.put(foe)
    return foe


def duplicate_foe(campaign: Campaign, foe: Foe) -> Foe:
    name = in_every_language(lambda: _("{name} (copy)", name=local(foe.name)))
    return add_foe(campaign, replace(foe, id=new_id(), name=name, shipped=False))


def delete_foe(campaign: Campaign, foe: Foe) -> None:
    """Its copies in fights are records of their own, and stay."""
    with campaign.change(lambda: _("Delete “{name}”", name=local(foe.name))) as change:
        change.delete(foe)
