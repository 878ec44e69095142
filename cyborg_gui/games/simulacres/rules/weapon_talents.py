"""Talents for one weapon. Each weapon of the catalogue has one, which no list holds until taken."""

from cyborg_gui.games.simulacres.rules.book import Book, Formula, Means, Talent, Weapon

PREFIX = "only_"
"""Before the id of a weapon, it makes that of its talent."""


def usual_test(weapon: Weapon) -> Formula:
    """The three scores with which it is used."""
    means: Means = "perception" if weapon.ranged else "action"
    return Formula("body", means, "human" if weapon.bare else "material")


def made_for(book: Book, weapon_id: str) -> Talent | None:
    """It starts from the base of the weapon's usual talent. Fangs and claws have none."""
    weapon = book.weapons.get(weapon_id)
    if weapon is None or weapon.talent not in book.talents:
        return None
    base = book.talents[weapon.talent].base
    return Talent(PREFIX + weapon.id, weapon.name, base, usual_test(weapon), weapons=(weapon.id,))


def on_offer(book: Book) -> dict[str, Talent]:
    """In the campaign's setting; not for a blast's edge, nor where the GM made one already."""
    left_out = {weapon.edge for weapon in book.weapons.values()}
    left_out |= {talent.weapons[0] for talent in book.talents.values() if len(talent.weapons) == 1}
    offered = (weapon.id for weapon in book.weapons.values() if book.offers(weapon))
    made = (made_for(book, id_) for id_ in offered if id_ not in left_out)
    return {talent.id: talent for talent in made if talent}
