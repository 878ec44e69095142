"""The rules in brief, in our own words."""

from cyborg_gui.core.language import _


def testing() -> list[str]:
    return [
        _(
            "Roll attribute + skill, 2 more with a specialisation. Each 5 or 6 succeeds. "
            "Modifiers together stop at 5 dice either way."
        ),
        _("As many 1s as successes, and at least one, is a complication."),
        _(
            "One Edge a test: first, and 4s succeed too; or after, to reroll. Amps and ammunition "
            "reroll 3 dice at most."
        ),
        _(
            "An Anarchy point interrupts, disengages, keeps special rounds or finds a last "
            "magazine. You hold 5 at most."
        ),
    ]


def fighting() -> list[str]:
    return [
        _(
            "A narration is a walk and one action. Running, or preparing a reaction, takes the "
            "action."
        ),
        _(
            "An attack needs as many successes as the defence; the rest add to the damage. Each "
            "defence after the first of a turn loses 2 dice."
        ),
        _(
            "Armour rolls a die for each point it could stop. Each 4 or more stops one, and wears "
            "it by 1 unless it is natural."
        ),
        _(
            "Every 3 boxes of either monitor cost a die. Full stun is unconscious, and spills "
            "over; full physical is dying."
        ),
    ]


def care_and_magic() -> list[str]:
    return [
        _(
            "Biotech stabilises the dying, or heals 1 box and 1 more for each net success, once "
            "until the next wound. Engineering mends armour alike."
        ),
        _(
            "A spell is an attack with Sorcery; a counterspell interrupts, and takes its successes "
            "off. A spirit owes 1 service, and 1 more for each net success."
        ),
    ]


def on_a_sheet() -> list[tuple[str, list[str], float, bool]]:
    """Shorter still, in columns: each has a title, its lines, its width, and no numbers."""
    tests = [
        _("Each 5 or 6 succeeds. As many 1s as successes, and at least one, is a complication."),
        _("One Edge a test: before, and 4s succeed too; or after, to reroll."),
        _(
            "An Anarchy point interrupts, disengages, finds a magazine, heals a box, or gives up "
            "to 3 dice in character. A good cue earns one."
        ),
    ]
    fights = [
        _("A walk and one action. Each defence after the first of a turn loses 2 dice."),
        _(
            "Armour rolls a die for each point it could stop: each 4 or more stops one, and "
            "wears it."
        ),
        _(
            "Full stun: unconscious. Full physical: dying; each turn, no success or a complication "
            "on the survival test costs a box."
        ),
    ]
    return [
        (_("Tests"), tests, 0.35, False),
        (_("Fights"), fights, 0.35, False),
        (_("Care and magic"), care_and_magic(), 0.3, False),
    ]


def initiative() -> list[str]:
    return [
        _(
            "2D6 + Logic or Agility; in the astral or the matrix, 2D6 + Logic + 10. It is kept "
            "from turn to turn."
        ),
        _(
            "The clumsiest ambusher’s Stealth meets each target’s Perception (Logic + Willpower − "
            "2). Without more successes: −2 to initiative and to every test of turn 1."
        ),
        _(
            "Edge may be spent on either roll. A side throws together: one runner’s dice do not "
            "end another’s chance to reroll."
        ),
        _("After a surprise, everyone rolls initiative again for turn 2."),
        _("Interrupting takes a prepared reaction, or else an Anarchy point."),
    ]


def defences() -> list[str]:
    return [
        _("Physical: Logic + Agility − 2, or Agility + Acrobatics."),
        _(
            "Astral: Charisma + Willpower − 2, or Willpower + Astral combat. Matrix: Logic + "
            "firewall."
        ),
        _(
            "Total dodge takes the action. Until the turn ends, the physical defence drops its −2 "
            "and rerolls every miss."
        ),
    ]


def techniques() -> list[str]:
    return [
        _("Two weapons: two attacks, each with half the pool, rounded up. One is off hand."),
        _(
            "Grapple: a touch, after which the target needs more successes on Strength than the "
            "net ones, or is held."
        ),
        _(
            "Breaking free: Strength + Willpower against the same. Disengaging: a physical "
            "defence against Close combat. Both take the action, and a tie holds."
        ),
        _(
            "Covering fire deals no damage. Each success is a die of defence for someone else, "
            "until the shooter’s next narration."
        ),
        _(
            "The dying roll Strength + Willpower − 2 at each turn’s end, a die fewer every "
            "Strength tests. No success, or a complication, costs a box. Twice the monitor is "
            "death."
        ),
    ]


def ammunition() -> list[str]:
    return [
        _(
            "Explosive: damage +1, and +2 to hear it. Armour-piercing: net successes go past "
            "armour. Tracer: 2 rerolls, damage −1."
        ),
        _("A complication on the shot ends the special rounds, unless an Anarchy point is spent."),
        _("Rounds are not counted. Each weapon has one spare magazine."),
    ]
