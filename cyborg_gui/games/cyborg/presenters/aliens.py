"""Generating an alien: of a chosen menace, or to the measure of the present squad."""

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.tactics import Fire
from cyborg_gui.forecast.balance import Balance
from cyborg_gui.forecast.wording import LEVELS, chance_found
from cyborg_gui.games.cyborg.play import alien_generator
from cyborg_gui.games.cyborg.play.roster import ROSTER
from cyborg_gui.games.cyborg.rules.fighters import Foe
from cyborg_gui.games.cyborg.rules.tactics import CyborgTactics
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.store.campaign import Campaign


class AlienGenerator:
    """What the popover offers, and the alien that its answers make."""

    FIRST_MENACE = "threat"

    def __init__(self, campaign: Campaign, dice: Dice) -> None:
        self.book = book_of(campaign)
        self.dice = dice
        squad = ROSTER.squad_of(campaign, campaign.info.mission)
        self.squad = [cyborg for cyborg in squad if cyborg.can_act]

    def menaces(self) -> dict[str, str]:
        recipes = alien_generator.recipes()
        menaces = {id_: local(row.name) for id_, row in recipes.menaces.items()}
        if self.squad:
            for level, name in LEVELS.items():
                menaces[level] = _("For the present squad: {level}", level=_(name).lower())
        return menaces

    def bodies(self) -> dict[str, str]:
        recipes = alien_generator.recipes()
        return {"": _("Any")} | {id_: local(row.name) for id_, row in recipes.bodies.items()}

    def generate(self, menace: str, body: str) -> "Foe | AlienSearch":
        """One made for the squad has first to be looked for."""
        if menace in LEVELS:
            return AlienSearch(self, menace, body)
        return alien_generator.invent_alien(self.book, self.dice, menace, body)


class AlienSearch:
    """Forecasts of the squad against one alien, made stronger or weaker until it fits."""

    def __init__(self, generator: AlienGenerator, level: str, body: str) -> None:
        self._generator = generator
        self._body = body
        self._seed = generator.dice.getrandbits(32)
        strongest = alien_generator.RUNGS
        self.balance = Balance(self._trial, level, strongest // 2, strongest)

    def result(self) -> tuple[Foe, str]:
        """Once the balance is found: the alien, and a line with the squad's chance against it."""
        alien = self._alien(self.balance.found)
        return alien, labelled(local(alien.name), chance_found(self.balance))

    def _alien(self, strength: int) -> Foe:
        return alien_generator.on_rung(self._generator.book, self._seed, self._body, strength)

    def _trial(self, strength: int) -> CyborgTactics:
        generator = self._generator
        arena = alien_generator.trial_fight(generator.book, generator.squad, self._alien(strength))
        return CyborgTactics(arena, Fire())
