"""The rules in brief, in our own words."""

from cyborg_gui.core.language import _
from cyborg_gui.games.simulacres.rules.book import Book


def testing(book: Book) -> list[str]:
    criticals = _(
        "A 2 always succeeds and adds 1D6 to the MR. With a talent of +1, +2 or +3, a success is "
        "critical up to 3, 4 or 5, and adds 2, 3 or 4 dice. A 12 always fails."
    )
    return [
        _(
            "Add a component, a means, a domain, a talent and the difficulty. Roll 2D6 strictly "
            "under that; the gap is the margin, MR or ME."
        ),
        *([criticals] if book.rulings.criticals == "on" else []),
        _(
            "Each point of energy costs 1 PS for one roll, or 1 EP while the action lasts. "
            "Declare it before the dice."
        ),
        _("In a duel both test, and the higher MR wins. A failure never does."),
    ]


def fighting() -> list[str]:
    return [
        _(
            "Melee is a duel of Body + Action + Material; a shot is a test of Body + Perception + "
            "Material. Read MR + 2D6 − armour in the weapon’s columns."
        ),
        _(
            "Each zone 2 PV or more under its maximum ticks a malaise box. At 0 PV it must be "
            "treated in time; at 0 PS you faint."
        ),
    ]


def readiness() -> str:
    return _(
        "A surprised foe is attacked at +2, for one pass. Reloading takes whole passes out of "
        "melee."
    )


def tactics(book: Book) -> list[str]:
    parry = _(
        "A parry lands no blow. After a critical parry that stopped every foe, riposte with a "
        "plain test."
    )
    return [
        _(
            "All the tests of a pass are rolled before any blow lands. There are 10 passes in a "
            "minute."
        ),
        _(
            "Against two foes, −1; against more, −2. Each foe has +1. The lone fighter strikes "
            "the first, and duels the first three."
        ),
        _(
            "Facing a single foe lifts the penalty and that foe’s bonus, but the others hit on a "
            "plain success."
        ),
        _(
            "A shield takes 1 or 2 from shots and from the first one or two foes, if its bearer "
            "parries or has the talent at 0."
        ),
        parry if book.rulings.criticals == "on" else _("A parry lands no blow."),
        readiness(),
        _("A pulled blow is at −1, and deals as little as its author likes."),
        _("A blast strikes every zone, two columns to the left, then the breath once."),
    ]


def resisting() -> list[str]:
    return [
        _("Passive: component + Resistance + Human, less the attacker’s MR."),
        _(
            "Then, if aware: component + Desire + Human, less the first ME. Another component may "
            "cost 1 or 2 more."
        ),
        _("A disease, drug or poison allows only the passive test, on Body, less its virulence."),
        _("In a friendly contest nobody rolls or pays: each adds one energy to its value."),
    ]


def wounds() -> list[str]:
    return [
        _(
            "Head or torso at 0: unconscious. A limb at exactly 0: check Body + Resistance + "
            "Human, or lose the next pass. Under 0, every PS goes."
        ),
        _(
            "A zone at 0 lasts as many passes (head), minutes (torso) or hours (limb) as the "
            "Resistance. A check of Body + Desire + Human renews that; a failure loses it."
        ),
        _(
            "First aid, from 0 PV up: Body + Perception + Human gives back 1 PV. One attempt for "
            "each wound."
        ),
        _(
            "Under 0 it takes surgery, or medicine at −2, less the PV under 0. It heals MR + 2D6 "
            "in the kit’s column, up to 1 PV."
        ),
        _(
            "Therapy, once a week: the healer and then the patient test at minus the EP lost. It "
            "brings 1 EP after a day of rest."
        ),
        _(
            "Rest gives 1 PS an hour and 1 EP a week. Each day a dressed zone at rest regains 1 "
            "PV; any other makes a check."
        ),
    ]


def creating() -> list[str]:
    return [
        _(
            "Components: 18 points, 3 to 6 each. Means: 10 points, 0 to 4. Domains and energies: "
            "8 points, 0 to 2."
        ),
        _(
            "A profession gives one talent at +1 and three at 0. Then 15 PA raise talents up to "
            "0, or buy hobbies at 2 each."
        ),
        _("An adventure pays 3 PA, or 1 if it failed, and 1 more for heroism."),
        _(
            "One more point costs 20 PA in a component, 10 in a means, 30 in PS or EP, and 5, 10 "
            "then 20 in a domain or an energy."
        ),
    ]


def surprise() -> list[str]:
    return [
        _(
            "The GM says who is surprised, and may allow Instincts + Perception + Human to "
            "sense it."
        ),
        _("Melee against a surprised foe is at +2."),
        _("Our ruling: so is a shot. Surprise lasts one pass, and its victim fights as usual."),
    ]


def weapon_talents() -> list[str]:
    return [
        _("A talent may name one weapon or one family. It starts from the base of its kind."),
        _(
            "Our ruling: it serves no other weapon, and a weapon uses the highest talent "
            "that covers it."
        ),
    ]
