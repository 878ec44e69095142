"""The end of an adventure: its points for the whole party, and what each buys with them."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.records import Fact
from cyborg_gui.engine.telling import tell
from cyborg_gui.games.simulacres.play.adventures import Award, unpaid
from cyborg_gui.games.simulacres.rules import advancement
from cyborg_gui.games.simulacres.rules.advancement import Advanced, Awarded
from cyborg_gui.games.simulacres.rules.beings import Hero
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.views.party.spending import fill_offers
from cyborg_gui.games.simulacres.wording import condition, names
from cyborg_gui.play.referee import Action
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.kit.buttons import button, with_menu
from cyborg_gui.ui.kit.fields import CheckField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption
from cyborg_gui.ui.kit.layout import Item, Panel, row
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.missions.closing_screen import ClosingScreen, closing_card
from cyborg_gui.ui.session import Session


class AdventureScreen(ClosingScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._heroic = self.campaign.drafts.get(_HEROIC, set[str]) or set()

    def start_afresh(self) -> None:
        self._heroic = set()
        self.campaign.drafts.keep(_HEROIC, None)

    def unpaid(self, mission: Mission) -> list[Hero]:
        return unpaid(self.campaign, mission)

    def verdict(self, accomplished: bool) -> Action:
        return Award(self.mission, accomplished, tuple(sorted(self._heroic)))

    def cards(self, waiting: list[Hero], told: list[Fact]) -> list[Panel]:
        paid = (self.campaign.find(Hero, fact.who.id) for fact in told if isinstance(fact, Awarded))
        return [
            *map(self._before, waiting),
            *(self._after(hero, told) for hero in paid if hero),
            *self.fallen(),
        ]

    def _purse(self, hero: Hero) -> list[Item]:
        book = book_of(self.campaign)
        points = Label(
            names.adventure_points(advancement.purse(book, hero)), "accent", font(40, title=True)
        )
        talents = [
            row((ElidedLabel(name), 1), Label(level, face=font(bold=True)))
            for name, level in names.talents(book, hero)
        ]
        return [
            caption(dotted(local(hero.profession), condition.summary(book, hero)), wrap=True),
            points,
            Panel(*talents, role="card", gap=3, margin=9),
        ]

    def _before(self, hero: Hero) -> Panel:
        def tick(heroic: bool) -> None:
            self._heroic = self._heroic | {hero.id} if heroic else self._heroic - {hero.id}
            self.campaign.drafts.keep(_HEROIC, self._heroic)

        box = CheckField(_("Heroism: 1 PA more"))
        box.setAccessibleName(dotted(local(hero.name), _("heroism")))
        box.setChecked(hero.id in self._heroic)
        box.edited.connect(tick)
        pay = _(
            "It earns {won} PA, or {lost} if the adventure failed.",
            won=advancement.PAY,
            lost=advancement.PAY_IF_FAILED,
        )
        return closing_card(hero.name, [*self._purse(hero), Label(pay, "muted", wrap=True), box])

    def _after(self, hero: Hero, told: list[Fact]) -> Panel:
        own = [
            Label(tell(fact).sentence, "good", wrap=True)
            for fact in told
            if isinstance(fact, Awarded | Advanced) and fact.who.id == hero.id
        ]
        spend = with_menu(
            button(_("Spend…"), role="outline"),
            lambda menu: fill_offers(menu, self.session, spend, hero, self.mission),
        )
        spend.setAccessibleName(dotted(local(hero.name), _("Spend…")))
        return closing_card(hero.name, [*self._purse(hero), spend, *own])


_HEROIC = "simulacres.heroic"
