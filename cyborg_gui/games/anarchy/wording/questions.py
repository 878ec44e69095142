"""What a rule is asking for, and what is at stake in it."""

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import Text, dotted, share, signed
from cyborg_gui.engine.asking import Choice, Question, Roll
from cyborg_gui.engine.telling import Stakes
from cyborg_gui.games.anarchy.rules import counterspell, pools
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS
from cyborg_gui.games.anarchy.wording import names, rolls
from cyborg_gui.store.campaign import Campaign


def name_question(asked: Question) -> str:
    purpose, again, _rest = asked.purpose.partition(pools.REROLL)
    with_edge = isinstance(asked, Roll) and asked.hit_on == 4 and purpose != "armour"
    if isinstance(asked, Roll) and asked.stake in ("spell", "summoning", "covering"):
        purpose = asked.stake
    return dotted(
        _tested(asked.subject) if purpose == "test" and asked.subject else rolls.role(purpose),
        _("reroll") if again else "",
        _("4s count") if with_edge else "",
    )


def _tested(subject: Text) -> str:
    """The name of a skill; or the keys of a task that has none, joined by plus signs."""
    if subject == "perception":
        return _("Perception")
    keys = local(subject).split("+")
    if all(key in ATTRIBUTES for key in keys):
        return " + ".join(map(names.attribute, keys))
    return local(subject)


def name_option(_campaign: Campaign, _asked: Choice, option: str) -> str:
    if option == counterspell.LAST_WORD:
        return _("Let the spell through")
    return _("Keep them: 1 Anarchy point") if option == "spend" else _("Lose them")


def stakes(roll: Roll) -> Stakes:
    purpose = roll.purpose.removesuffix(pools.REROLL)
    name = local(roll.who.name) if roll.who else ""
    if purpose == "armour":
        return _of_armour(roll, name)
    if purpose == "dying" and purpose != roll.purpose:
        return Stakes(remark=_("A reroll does not undo a complication."))
    if purpose == "dying":
        cost = _("{name} dies", name=name) if roll.stake == "death" else names.damage(1, "physical")
        return Stakes(
            pools.chance_without_trouble(roll.count, roll.hit_on), cost, _("more successes than 1s")
        )
    if roll.chance is None:
        return Stakes(remark=_remark(roll, purpose))
    if roll.stake == "task" and roll.against:
        return Stakes(remark=_against_a_task(roll.against - 1, 1 - roll.chance))
    failures = {
        "attack": _("the attack misses"),
        "spell": _("the spell misses"),
        "summoning": _("no spirit comes"),
        "stabilise": _("the dying tests go on"),
        "care": _("nothing is regained"),
        "counter": _("the spell only loses as many successes"),
        "touch": _("{name} is touched", name=name),
        "grapple": _("{name} is seized", name=name),
        "break_free": _("{name} is held", name=name),
        "disengage": _("{name} stays in the melee", name=name),
        "perception": _("{name} is surprised", name=name),
    }
    failure = failures.get(roll.stake or purpose, "")
    if roll.stake in MONITORS:
        failure = _("{damage} or more", damage=names.damage(roll.cost, roll.stake))
    if roll.against is None:
        return Stakes(roll.chance, failure, _("as many successes as the other side"))
    if roll.against == 0:
        return Stakes(remark=_("It can no longer fail."))
    return Stakes(roll.chance, failure, _needed(roll.against))


def _against_a_task(most: int, chance: float) -> str:
    """The table cares about the test, and not about the dice that oppose it."""
    if not most:
        return _("The test succeeds ({chance}) if these dice all miss.", chance=share(chance))
    return ngettext(
        "The test succeeds ({chance}) if these dice give {n} success at most.",
        "The test succeeds ({chance}) if these dice give {n} successes at most.",
        most,
        chance=share(chance),
    )


def _needed(hits: int) -> str:
    return ngettext("it takes {n} success", "it takes {n} successes", hits)


def _remark(roll: Roll, purpose: str) -> str:
    """On a roll that cannot fail by itself."""
    remarks = {
        "covering": _("Each success is a die for an ally’s defence."),
        "assist": _("Each success is a die for the one who leads."),
        "opposition": _("It will take more successes to get away."),
        "stealth": _("The fewest successes among the ambushers count."),
        "initiative": _(
            "Type the two dice alone, from 2 to 12: the program adds the {n}.", n=signed(roll.cost)
        ),
    }
    return remarks.get(roll.stake or purpose, "")


def _of_armour(roll: Roll, name: str) -> Stakes:
    stopping = _(
        "Each 4 or more stops 1 of the {damage}", damage=names.damage(roll.cost, roll.stake)
    )
    if roll.against is None:
        return Stakes(remark=stopping)
    chance = roll.chance
    if chance is None:
        chance = pools.chance_of((roll.count, roll.hit_on, 0), roll.against)
    if not chance:
        return Stakes(remark=dotted(stopping, _("{name} falls all the same", name=name)))
    needed = ngettext(
        "it takes {n} die of 4 or more", "it takes {n} dice of 4 or more", roll.against
    )
    return Stakes(chance, _("{name} falls", name=name), needed)
