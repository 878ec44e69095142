"""Losses of health and the wound table, told."""

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import capitalised, number
from cyborg_gui.engine.records import HealthLeft, Who
from cyborg_gui.engine.telling import Step
from cyborg_gui.games.cyborg.rules.wounds import Injury
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.games.cyborg.wording.checks import roll_step, stat_arithmetic


def points(damage: int) -> str:
    return ngettext("{n} damage", "{n} damage", damage) if damage else _("no damage")


def loss(injury: Injury) -> str:
    """“9 damage, 8 left”"""
    if not injury.damage:
        return points(0)
    return _("{damage}, {health} left", damage=points(injury.damage), health=number(injury.health))


def grave(injury: Injury) -> bool:
    """Whether it reached the wound table."""
    return bool(injury.location or injury.states)


def _place(injury: Injury) -> str:
    assert injury.location is not None
    if injury.wound:
        return names.wound(injury.location, injury.wound, injury.humanoid)
    return names.location(injury.location, injury.humanoid)


def turns_to_live(who: Who, turns: int) -> str:
    return ngettext("dying, {n} turn to live", "dying, {n} turns to live", turns, gender=who.gender)


def _states(who: Who, injury: Injury) -> str:
    if injury.turns:
        return turns_to_live(who, injury.turns)
    return names.states(injury.states, who.gender)


def consequences(who: Who, injury: Injury) -> str:
    """The wound table in a sentence or two; nothing if it was not reached."""
    sentences = []
    if injury.location:
        test = injury.test and f"{_('constitution')} {stat_arithmetic(injury.test)}"
        sentences.append(capitalised(_place(injury)) + (f" ({test})." if test else "."))
    if injury.states:
        sentences.append(labelled(local(who.name), _states(who, injury)) + ".")
    return " ".join(sentences)


def injury_steps(who: Who, injury: Injury) -> list[Step]:
    """The loss of health, then each die of the wound table."""
    if not injury.damage:
        return []
    drops = _("{name} drops to {health}", name=local(who.name), health=number(injury.health))
    steps = [
        Step(
            _("Health"),
            drops,
            "plain" if injury.health > 0 else "bad",
            f"{number(injury.health + injury.damage)} − {injury.damage}",
            health=(HealthLeft(who.id, injury.health),),
        )
    ]
    # A wound to the trunk is only known once its owner has survived the test.
    on_trunk = injury.location is not None and injury.location.role == "trunk"
    if injury.location:
        place = names.location(injury.location, injury.humanoid) if on_trunk else _place(injury)
        faces = ", ".join(map(str, injury.location_dice))
        dice = ("location",) * len(injury.location_dice)
        steps.append(Step(_("Location"), place, "bad", faces and f"D6 = {faces}", dice))
    if injury.test:
        steps.append(roll_step(injury.test, "constitution"))
    if on_trunk and injury.wound:
        steps.append(Step(_("Wound"), _place(injury), "bad"))
    if injury.states:
        steps.append(
            Step(_("State"), _states(who, injury), "bad", dice=("turns",) if injury.turns else ())
        )
    return steps


def matrix_reading(factor: str, resistance: int, cell: int) -> str:
    return _("factor {f} against resistance {r} = {n}", f=factor, r=resistance, n=cell)
