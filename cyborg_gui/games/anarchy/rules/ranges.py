"""Range bands, reach, and the weapons that take both hands."""

from msgspec import Struct

from cyborg_gui.games.anarchy.rules.book import Book, WeaponType

BANDS = (("short", 10), ("medium", 100), ("long", None))
CROSSBOW_LONG = -4
ONE_HAND_FROM = 6


class Reach(Struct, frozen=True):
    """With no ``modifier`` the shot is impossible."""

    band: str
    modifier: int | None
    maximum: int


def bands_of(book: Book, kind: WeaponType) -> dict[str, int]:
    """The modifier of each band in which it can shoot."""
    lenient = kind.id == "crossbow" and book.rulings.crossbow_long == "allowed"
    return kind.bands | {"long": CROSSBOW_LONG} if lenient else kind.bands


def reach(book: Book, kind: WeaponType, distance: float, strength: int) -> Reach:
    band = next(band for band, up_to in BANDS if up_to is None or distance <= up_to)
    maximum = kind.maximum * (strength if kind.by_strength else 1)
    return Reach(band, bands_of(book, kind).get(band) if distance <= maximum else None, maximum)


def needs_two_hands(kind: WeaponType, strength: int) -> bool:
    return kind.two_hands and strength < ONE_HAND_FROM
