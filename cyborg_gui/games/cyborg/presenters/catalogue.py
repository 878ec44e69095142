"""A cyborg and a foe, as cards."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.games.cyborg.wording import condition, names
from cyborg_gui.ui.presenters.cards import Card


def roster_card(book: Book, cyborg: Cyborg) -> Card:
    return Card(
        cyborg.id,
        local(cyborg.name),
        local(cyborg.player),
        local(sheet.rank(book, cyborg).name),
        condition.health(cyborg),
        cyborg.vigour,
        tuple(condition.badges(book, cyborg)),
    )


def foe_card(_book: Book, foe: Foe) -> Card:
    covered = foe.cover and foe.kind == "alien"
    return Card(
        foe.id,
        local(foe.name),
        local(foe.cover) if covered else capitalised(_(names.KINDS[foe.kind])),
        dotted(
            _("health {n}", n=foe.max_health),
            _("R {n}", n=foe.resistance),
            max((w.factor for w in foe.weapons), default=""),
        ),
        more=local(foe.cover),
        notes=(local(foe.true_form), local(foe.notes)),
    )
