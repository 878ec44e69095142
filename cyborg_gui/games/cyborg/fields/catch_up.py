"""A figure's line in the catch-up grid: health, wounds, state and ammunition."""

from functools import partial

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.fields import NOTHING, Number, OneOf
from cyborg_gui.games.cyborg.fields import entries, figures
from cyborg_gui.games.cyborg.rules.book import Book, Weapon
from cyborg_gui.games.cyborg.rules.fighters import (
    STATES,
    Fighter,
    Location,
    with_states,
    with_weapon,
)
from cyborg_gui.games.cyborg.rules.wounds import location_table, with_wound, wounds_possible
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.play.game_fields import CatchUpLine

_WOUND_COLUMNS = 5
"""A humanoid's limbs and trunk: the head takes no lasting wound."""


def _wound(place: Location, humanoid: bool) -> OneOf[Book, Fighter, str]:
    wounds = {str(wound): wound for wound in wounds_possible(place)}

    def words(_book: Book) -> dict[str, str]:
        return {"": NOTHING} | {key: names.wound_word(place, key, humanoid) for key in wounds}

    return OneOf(
        f"wound.{place.id}",
        lambda: capitalised(names.location(place, humanoid)),
        words,
        get=lambda _book, fighter: fighter.wounds.get(place.id, ""),
        put=lambda _book, fighter, key: with_wound(fighter, place.id, wounds.get(key)),
    )


def _in_state(_book: Book, fighter: Fighter, chosen: str) -> Fighter:
    return with_states(replace(fighter, states=()), *(each for each in STATES if each == chosen))


_STATE = OneOf[Book, Fighter, str](
    "state",
    N_("State"),
    lambda _book: {"": NOTHING} | {state: names.states([state]) for state in STATES},
    get=lambda _book, fighter: next(iter(fighter.states), ""),
    put=_in_state,
)


def _ammunition(weapon: Weapon) -> Number[Book, Fighter]:
    return Number(
        f"{entries.LOADED.key}.{weapon.id}",
        partial(local, weapon.name),
        (0, weapon.magazine or 0),
        get=lambda book, _fighter: entries.LOADED.read(book, weapon),
        put=lambda book, fighter, n: with_weapon(fighter, entries.LOADED.write(book, weapon, n)),
    )


def line(_book: Book, fighter: Fighter) -> CatchUpLine[Book, Fighter]:
    places = {place.id: place for place in location_table(fighter) if wounds_possible(place)}
    wounds = [_wound(place, fighter.humanoid) for place in places.values()]
    gaps = [None] * (_WOUND_COLUMNS - len(wounds))
    return CatchUpLine(
        [figures.HEALTH, *wounds, *gaps, _STATE],
        [_ammunition(weapon) for weapon in fighter.weapons if weapon.magazine],
        _("Ammunition"),
    )
