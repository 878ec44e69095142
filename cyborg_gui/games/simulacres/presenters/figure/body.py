"""A figure's zones with their life points and armour, and all that troubles it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from cyborg_gui.core.language import _, labelled
from cyborg_gui.core.text import capitalised, number, signed
from cyborg_gui.engine.conditions import condition_name
from cyborg_gui.engine.fields import NOTHING, Number
from cyborg_gui.engine.silhouette import part_of
from cyborg_gui.games.simulacres.fields.figures import ARMOUR, PV_LEFT
from cyborg_gui.games.simulacres.rules import body, sheet
from cyborg_gui.games.simulacres.rules.beings import Being
from cyborg_gui.games.simulacres.rules.book import ZONES, Book, Formula, Zone
from cyborg_gui.games.simulacres.wording import condition, names
from cyborg_gui.ui.presenters.grid import Cell, CellValue, Column, NumberInput, ShortGrid

_PV_COLUMN = 1


class Diagram(Struct, frozen=True):
    """By part of the silhouette. A figure with one pool of life points has none."""

    out_of_use: dict[str, bool]
    """And whether the part is gone."""
    hurt: set[str]
    points: dict[str, str]


def diagram(book: Book, being: Being) -> Diagram | None:
    if body.pooled(book, being):
        return None
    drawn = Diagram({}, set(), {})
    for zone in ZONES:
        wound = being.wound(zone)
        left = body.pv(being, zone)
        if wound.lost or left <= 0:
            drawn.out_of_use[part_of(zone)] = bool(wound.lost)
        if wound.taken:
            drawn.hurt.add(part_of(zone))
        if not wound.lost:
            drawn.points[part_of(zone)] = number(left)
    return drawn


def zone_of(part: str) -> Zone:
    return next(zone for zone in ZONES if part_of(zone) == part)


def full_reserves(being: Being) -> tuple[int, int]:
    """Its PS and its EP, when none is spent."""
    return sheet.reserve(being, "ps"), sheet.reserve(being, "ep")


def _armour(zone: Zone) -> Number[Book, Being]:
    """A pool of life points is protected by what covers the torso."""
    return ARMOUR["torso" if zone == "pool" else zone]


class ZoneGrid(ShortGrid):
    """``in_play``: unlike an entry of the bestiary, the figure can be hurt."""

    _book: Book
    _being: Being

    def __init__(self, save: Callable[[Being], object], in_play: bool = True) -> None:
        self._save = save
        self._in_play = in_play
        self._zones: Sequence[Zone] = ()

    def show(self, book: Book, being: Being) -> None:
        self._book = book
        self._being = being
        self._zones = body.all_zones(book, being)
        self.rows = [self._row(zone) for zone in self._zones]

    def columns(self) -> Sequence[Column]:
        return (
            Column(width=20, stretch=True),
            Column("PV", 39, align="centre"),
            Column(width=32),
            Column(_("Armour"), 51, align="centre"),
        )

    def _row(self, zone: Zone) -> Sequence[Cell]:
        being = self._being
        name = PV_LEFT[zone].label
        left = PV_LEFT[zone].read(self._book, being)
        worn = _armour(zone).read(self._book, being)
        most = Cell(f"/ {body.max_pv(being, zone)}", tone="muted")
        points = Cell(number(left), tone="muted", align="centre")
        if being.wound(zone).lost:
            armour = Cell(str(worn or NOTHING), tone="muted", align="centre")
            return Cell(name, tone="muted"), points, most, armour
        if self._in_play:
            points = Cell(input=NumberInput(left, *PV_LEFT[zone].limits, relative=True), name=name)
        protection = NumberInput(worn, *_armour(zone).limits, zero=NOTHING)
        armour = Cell(input=protection, name=f"{_('Armour')} ({name})")
        return Cell(name), points, most, armour

    def edit(self, row: int, column: int, value: CellValue) -> None:
        zone = self._zones[row]
        field = PV_LEFT[zone] if column == _PV_COLUMN else _armour(zone)
        self._save(field.write(self._book, self._being, int(value)))


class TroubleList(ShortGrid):
    """Its malaise, its hindrance, its states, its zones and its ailments, a line each."""

    def show(self, book: Book, being: Being) -> None:
        self.rows = [
            [Cell(capitalised(text), tone=tone, small=True)]
            for text, tone in _troubles(book, being)
        ]

    def columns(self) -> Sequence[Column]:
        return [Column(stretch=True, wraps=True)]


def _troubles(book: Book, being: Being) -> list[tuple[str, str]]:
    lines = [] if body.pooled(book, being) else [_malaise(book, being)]
    if hindrance := sheet.hindrance(being, Formula()):
        burden = sheet.burden(being)
        text = _("hindrance {penalty} (burden {n})", penalty=signed(hindrance), n=burden)
        lines.append((text, "warning"))
    if earlier := condition.set_aside(book, being):
        lines.append((earlier, "warning"))
    lines += [(names.states([state], being.gender), "bad") for state in body.states(book, being)]
    for zone in body.all_zones(book, being):
        if state := condition.zone_state(being, zone):
            tone = "bad" if being.wound(zone).clock else "muted"
            lines.append((labelled(names.zone(zone), state), tone))
    for ailment in being.health.ailments:
        lines.append((condition_name(ailment.name, ailment.penalty, ailment.secret), "warning"))
    if due := being.health.ep_due:
        lines.append((_("{n} EP due after a day of rest", n=due), "good"))
    return lines


def _malaise(book: Book, being: Being) -> tuple[str, str]:
    """The whole track, with the last ticked box in brackets."""
    ticked = body.boxes(book, being)
    boxes = [*map(number, sheet.build(being).boxes), _("coma")]
    track = "  ".join(f"[{box}]" if n == ticked else box for n, box in enumerate(boxes, 1))
    text = f"{_('malaise')} {number(body.malaise(book, being))}   ({track})"
    return text, "warning" if ticked else "muted"
