"""What an NPC is. Its kind says whether it is a machine, and proposes its initiative."""

from typing import Literal, TypeAlias, TypeVar

from msgspec.structs import replace

from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import World
from cyborg_gui.games.anarchy.rules.fighters import F, Fighter, Npc

Kind: TypeAlias = Literal["living", "drone", "spirit", "program"]
N = TypeVar("N", bound=Npc)
_WORLDS: dict[Kind, World] = {
    "living": "physical",
    "drone": "physical",
    "spirit": "astral",
    "program": "matrix",
}


def is_bodiless(fighter: Fighter) -> bool:
    """Until the GM says, that is any NPC with no metatype whose initiative is not physical."""
    if not isinstance(fighter, Npc):
        return False
    if fighter.bodiless is None:
        return not fighter.metatype and sheet.world_of(fighter) != "physical"
    return fighter.bodiless


def kind_of(fighter: Fighter) -> Kind:
    if fighter.is_machine:
        return "program" if is_bodiless(fighter) else "drone"
    return "spirit" if is_bodiless(fighter) else "living"


def as_kind(npc: N, kind: Kind) -> N:
    """With the initiative that goes with it, which the GM may then change."""
    if kind == kind_of(npc):
        return npc
    return replace(
        npc,
        machine=kind in ("drone", "program"),
        bodiless=kind in ("spirit", "program"),
        world=_WORLDS[kind],
    )


def in_world(fighter: F, world: World) -> F:
    """With another initiative, and of the same kind as before."""
    if world == sheet.world_of(fighter):
        return fighter
    pinned = {"bodiless": is_bodiless(fighter)} if isinstance(fighter, Npc) else {}
    return replace(fighter, world=world, **pinned)
