"""How the program plays magic, for the tables under Rules. The chapter has none of it."""

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import _, local
from cyborg_gui.games.anarchy.rules import attack, sheet, spirits
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.pools import DIFFICULTIES
from cyborg_gui.games.anarchy.wording import magic, names


def _rules() -> Table:
    lines = [
        _(
            "Sorcery casts and counters, Conjuring summons, and each takes a rank. The rest is "
            "our ruling, not the chapter’s. Drain and Essence are left to the GM."
        ),
        _(
            "A spell is an attack. Of its modifiers it takes only cover and the whole of "
            "visibility. Armour meets it only if its defence is physical."
        ),
        _(
            "A counterspell is an interruption after the spell’s roll, by anyone, and only one a "
            "spell: a test of Sorcery, which is no defence. With more successes it cancels the "
            "spell. Otherwise they come off the spell’s, for every target."
        ),
        _(
            "Summoning takes the action: Conjuring against the spirit’s grade in dice. The spirit "
            "owes one service, and one more for each net success. A fight is one service."
        ),
        _(
            "A spirit follows its summoner, and rolls astral initiative. It leaves after its last "
            "service, when it falls, when another comes, or at the end of the run."
        ),
        _("An Anarchy point spent for a spirit is its summoner’s."),
    ]
    return prose(_("Magic"), lines)


def _spells(book: Book) -> Table:
    rows = (
        (
            local(spell.name),
            names.listed_damage(spell),
            magic.spell_traits(spell),
        )
        for spell in book.weapons.values()
        if spell.is_spell
    )
    hint = _("Those that come with the program are our own. Your material edits them.")
    return table(_("Spells"), (), rows, hint=hint)


def _spirit(book: Book, grade: int) -> tuple[int, int, int, str]:
    spirit = spirits.of_grade(book, "", "", grade)
    blow = spirit.weapons[0]
    return (
        grade,
        sheet.attribute(book, spirit, "strength"),
        sheet.boxes(book, spirit, "physical"),
        names.points(attack.base_damage(book, spirit, blow).value, blow.monitor),
    )


def tables(book: Book) -> list[Table]:
    grades = table(
        _("Spirits"),
        (_("Grade"), _("Attributes"), _("Boxes"), _("Damage")),
        (_spirit(book, grade) for grade in DIFFICULTIES),
        _("Its grade is its pool in close combat and in astral combat. Its damage is our default."),
        _("Edit “Spirit’s blow” and “Spirit’s astral blow” in Your material."),
    )
    return [_rules(), _spells(book), grades]
