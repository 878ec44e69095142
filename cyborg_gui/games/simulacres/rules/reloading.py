"""How long a weapon takes to reload."""

from cyborg_gui.games.simulacres.rules.book import Book, Weapon


def passes_for(book: Book, weapon: Weapon) -> int:
    """Its own time; or else that of its entry in the catalogue; or else our default."""
    if not weapon.ranged:
        return 0
    for each in (weapon, book.weapons.get(weapon.model)):
        if each and each.reload is not None:
            return each.reload
    return book.reloads.get(weapon.model, 0)
