"""What a character's adventure points can buy."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted, sort_key
from cyborg_gui.games.simulacres.play.adventures import spend_points
from cyborg_gui.games.simulacres.presenters.figure.weapon_talents import by_weapon
from cyborg_gui.games.simulacres.rules import advancement, creation, sheet
from cyborg_gui.games.simulacres.rules.beings import Advance, Hero
from cyborg_gui.games.simulacres.rules.book import Talent
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import (
    FormEntry,
    Menu,
    PlainMenu,
    Submenu,
    other_settings,
)
from cyborg_gui.ui.presenters.spending import Priced, Purse


class SpendingPresenter:
    """``mission``: the adventure whose log gets the purchases, if not the one under way."""

    def __init__(self, campaign: Campaign, hero: Hero, mission: str | None = None) -> None:
        self._book = book_of(campaign)
        self._hero = hero
        self._purse = advancement.purse(self._book, hero)
        self._buy = partial(spend_points, campaign, hero.id, mission=mission)

    @property
    def title(self) -> str:
        return _("Spend {points}…", points=names.adventure_points(self._purse))

    def menu(self) -> Menu["SpendingPresenter"]:
        """Its one form asks for the name of a hobby."""
        talents = sheet.talents_of(self._book, self._hero)
        trained = {talent.id for talent in sheet.trained(self._book, self._hero)}
        known = []
        others = []
        elsewhere = []
        scores = []
        for offer in advancement.offers(self._book, self._hero):
            if offer.kind != "talent":
                scores.append((names.advance(offer, ""), offer))
            elif offer.key in trained:
                known.append((names.advance(offer, talents[offer.key].name), offer))
            elif self._book.offers(talents[offer.key]):
                others.append((names.advance(offer, talents[offer.key].name), offer))
            else:
                elsewhere.append((names.advance(offer, talents[offer.key].name), offer))
        for by_name in (known, others, elsewhere):
            by_name.sort(key=lambda pair: sort_key(pair[0]))
        return [
            Submenu(_("Its talents"), self._entries(known)),
            Submenu(
                _("Other talents"),
                [*self._entries(others), *other_settings(self._entries(elsewhere))],
            ),
            Submenu(_("For one weapon"), by_weapon(self._book, self._hero, self._for_one_weapon)),
            Submenu(_("Scores"), self._entries(scores)),
            FormEntry(dotted(_("A hobby…"), names.adventure_points(creation.HOBBY)), self),
        ]

    def _for_one_weapon(self, talent: Talent) -> PlainMenu:
        """At 0, the first level from which it can outdo the talent for all such weapons."""
        offer = advancement.talent_offers(self._book, self._hero, talent.id)[-1]
        return self._entries([(names.advance(offer, talent.name), offer)])

    def _entries(self, offers: list[tuple[str, Advance]]) -> PlainMenu:
        purse = Purse(self._purse, names.adventure_points)
        return purse.entries(
            Priced(text, offer.cost, partial(self._buy, offer)) for text, offer in offers
        )

    def buy_hobby(self, typed: str) -> None:
        self._buy(advancement.hobby(typed.strip() or _("Hobby")))
