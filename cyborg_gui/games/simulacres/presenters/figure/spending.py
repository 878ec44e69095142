"""What a character's adventure points can buy."""

from collections.abc import Iterable
from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.games.simulacres.play.adventures import spend_points
from cyborg_gui.games.simulacres.presenters.figure.talent_menus import alphabetical, by_setting
from cyborg_gui.games.simulacres.presenters.figure.weapon_talents import by_weapon, why_idle
from cyborg_gui.games.simulacres.rules import advancement, creation, sheet
from cyborg_gui.games.simulacres.rules.beings import Advance, Hero
from cyborg_gui.games.simulacres.rules.book import Talent
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import names
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.menu import (
    SEPARATOR,
    FormEntry,
    Menu,
    PlainMenu,
    Submenu,
    tidied,
)
from cyborg_gui.ui.presenters.spending import Priced, Purse
from cyborg_gui.ui.presenters.wizard import Remark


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
        book = self._book
        trained = sheet.trained(book, self._hero)
        others = [
            each for each in sheet.talents_of(book, self._hero).values() if each not in trained
        ]
        return [
            Submenu(_("Its talents"), alphabetical(trained, self._levels)),
            Submenu(_("Other talents"), by_setting(book, others, self._levels)),
            Submenu(_("For one weapon"), by_weapon(book, self._hero, self._for_one_weapon)),
            Submenu(_("Scores"), self._scores()),
            FormEntry(dotted(_("A hobby…"), names.adventure_points(creation.HOBBY)), self),
        ]

    def _levels(self, talent: Talent) -> PlainMenu:
        """The lowest first."""
        offers = advancement.talent_offers(self._book, self._hero, talent.id)
        return self._entries(offers, talent)

    def _for_one_weapon(self, talent: Talent) -> PlainMenu:
        """At 0, the first level from which it can outdo the talent for all such weapons."""
        return self._levels(talent)[-1:]

    def _scores(self) -> PlainMenu:
        offers = [
            each for each in advancement.offers(self._book, self._hero) if each.kind != "talent"
        ]
        groups = [
            Submenu(_(title), self._entries(each for each in offers if each.key in keys))
            for title, keys in names.SCORE_GROUPS.items()
        ]
        reserves = self._entries(each for each in offers if each.kind == "reserve")
        return tidied([*groups, SEPARATOR, *reserves])

    def _entries(self, offers: Iterable[Advance], talent: Talent | None = None) -> PlainMenu:
        purse = Purse(self._purse, names.adventure_points)
        priced = []
        for offer in offers:
            text = names.advance(offer, talent.name if talent else "")
            idle = why_idle(self._book, self._hero, talent, offer.to) if talent else ""
            objection = idle and dotted(purse.warning(offer.cost), idle)
            priced.append(Priced(text, offer.cost, partial(self._buy, offer), objection))
        return purse.entries(priced)

    def hobby_price(self) -> Remark:
        return Purse(self._purse, names.adventure_points).quote(creation.HOBBY)

    def buy_hobby(self, typed: str) -> None:
        self._buy(advancement.hobby(typed.strip() or _("Hobby")))
