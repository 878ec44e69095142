"""The cyborgs' directives and the rules in brief, in our own words."""

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.rules.book import Book


def directives() -> list[str]:
    return [
        _("Serve the Supreme Government, though it cost you your life."),
        _("Leave no alien alive on Earth."),
        _("Keep the planet as well as you keep your guns."),
        _("Let no feeling steer you."),
        _("Never question an order. Dissent is punished."),
        _("Remember that civilisation shelters behind you."),
    ]


def rules(book: Book) -> list[str]:
    tie = book.rulings.stat_test_tie == "succeeds"
    return [
        _("Stat test: D20 + penalty, at or under the stat.")
        if tie
        else _("Stat test: D20 + penalty, under the stat."),
        _(
            "Attack: one D100 for each round fired; 3 to 5 rounds are a burst, at +5. "
            "The target may dodge each hit."
        ),
        _(
            "A hit that ends in 0 deals double. In melee, a dodge that ends in 0 leaves the "
            "attacker unable to dodge until its next phase."
        ),
        _(
            "Right arm disabled: melee, firearms and dodge are halved. "
            "Leg: speed −5 (−4 if broken), dexterity −2."
        ),
    ]


def creation() -> list[str]:
    return [
        _("Each stat is the best three of 4D6. Health is 10D4 + 10, and resistance is 7."),
        _("Melee, firearms and dodge come free. Three more are drawn with D20 + D6 − 1."),
        _("Share 80 points among the six owned skills. Dodge stops at 40 %."),
        _("Each cyborg is issued a chainsaw, a sawn-off shotgun and a grenade launcher."),
    ]


def chases() -> list[str]:
    return [
        _("On foot, both test speed. A lone success, or the lower of two, wins a step."),
        _(
            "In vehicles, both roll to drive, and the lower D100 wins a step. A failure is a slip "
            "(1D10 structure) or an accident. So is structure 0."
        ),
        _("In an accident, a D6 over the vehicle’s safety costs an occupant D100 ÷ 4 health."),
        _(
            "Nobody dodges in a vehicle, but its resistance adds to theirs. Past 10, nothing "
            "gets through."
        ),
    ]


def setting() -> list[str]:
    return [
        _(
            "Aliens live among us in human shape, and undermine the world by crime and sabotage. "
            "Nobody knows why they send no army. A human who sees a true form faints."
        ),
        _(
            "The Supreme Government hides the invasion behind ever sillier cover stories, and "
            "drugs the tap water. It rules from Honshu, now a single city from shore to shore."
        ),
        _(
            "Its answer is the Kommando: cyborgs grown in a year, wired to obey, whose scanners "
            "see through any disguise. To the public they are a friendly secret police."
        ),
        _(
            "Western Europe is one vast factory, the United States a poisoned waste of nomads, and "
            "the Soviet bloc a blank on the map. Rockets fetch energy crystals from Mars."
        ),
        _("A cyborg that lasts 25 missions has become dangerous, and its makers destroy it."),
    ]
