"""What a character's adventure points can buy."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted, sort_key
from cyborg_gui.games.simulacres.play.adventures import spend_points
from cyborg_gui.games.simulacres.rules import advancement, creation, sheet
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.ui.kit.buttons import entry, submenu
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


def fill_offers(
    menu: QMenu, session: Session, anchor: QWidget, hero: Hero, mission: str | None = None
) -> None:
    """What it cannot pay for is offered too, and says so: the GM decides."""
    book = book_of(session.campaign)
    talents, purse, known = (
        sheet.talents_of(book, hero),
        advancement.purse(book, hero),
        sheet.trained(book, hero),
    )
    buy = partial(spend_points, session.campaign, hero.id, mission=mission)
    shelves = {
        key: submenu(menu, title)
        for key, title in (
            ("known", _("Its talents")),
            ("talent", _("Other talents")),
            ("score", _("Scores")),
        )
    }
    offers = [
        (names.advance(each, talents[each.key].name if each.kind == "talent" else ""), each)
        for each in advancement.offers(book, hero)
    ]
    for text, offer in sorted(
        offers,
        key=lambda pair: (
            pair[1].cost > purse,
            sort_key(pair[0]) if pair[1].kind == "talent" else "",
        ),
    ):
        where = (
            "score"
            if offer.kind != "talent"
            else "known"
            if talents[offer.key] in known
            else "talent"
        )
        beyond = _("{n} too many", n=offer.cost - purse) if offer.cost > purse else ""
        entry(
            shelves[where],
            dotted(text, names.adventure_points(offer.cost), beyond),
            partial(buy, offer),
        )

    def ask_hobby() -> None:
        name = LineField(draft=True)
        Popover(
            anchor,
            _("Hobby"),
            titled(_("Name"), name),
            verb=_("Add"),
            command=lambda: buy(advancement.hobby(name.text().strip() or _("Hobby"))),
        )

    entry(menu, dotted(_("A hobby…"), names.adventure_points(creation.HOBBY)), ask_hobby)
