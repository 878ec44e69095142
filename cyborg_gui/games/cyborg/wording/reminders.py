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
