"""A figure's line in the catch-up grid: both monitors, armour, Edge, Anarchy points, karma."""

from msgspec.structs import replace

from cyborg_gui.core.language import N_, _
from cyborg_gui.engine.fields import NOTHING, Number, OneOf
from cyborg_gui.games.anarchy.fields.figures import ANARCHY, EDGE_SPENT, KARMA, MONITOR, WEAR
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import Book
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Runner
from cyborg_gui.play.game_fields import CatchUpLine

_ANARCHY = Number[Book, Fighter](ANARCHY.key, N_("Anarchy"), ANARCHY.limits)
_KARMA = Number[Book, Fighter](
    KARMA.key,
    KARMA.title,
    KARMA.limits,
    put=lambda book, runner, left: (
        KARMA.write(book, runner, left) if isinstance(runner, Runner) else runner
    ),
)
_STATE = OneOf[Book, Fighter, str](
    "stabilised",
    N_("State"),
    lambda _book: {"": NOTHING, "yes": _("stabilised")},
    get=lambda _book, fighter: "yes" if fighter.stabilised else "",
    put=lambda _book, fighter, chosen: replace(fighter, stabilised=bool(chosen)),
)


def line(book: Book, fighter: Fighter) -> CatchUpLine[Book, Fighter]:
    edge = sheet.attribute(book, fighter, "edge")
    return CatchUpLine(
        [
            replace(MONITOR["physical"], title=N_("Physical taken")),
            replace(MONITOR["stun"], title=N_("Stun taken")),
            replace(WEAR, limits=(0, max(fighter.armour, fighter.wear))),
            replace(EDGE_SPENT, limits=(0, max(edge, fighter.edge_spent))),
            _ANARCHY if isinstance(fighter, Runner) else None,
            _KARMA if isinstance(fighter, Runner) else None,
            _STATE,
        ]
    )
