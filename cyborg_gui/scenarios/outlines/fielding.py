"""The outline's fight: the enemy, their band and an event, fitted to the party."""

from msgspec.structs import replace

from cyborg_gui.core.language import in_every_language
from cyborg_gui.engine import lineup
from cyborg_gui.engine.events import Event, Fallen, FoesArrive, FoesLeave, Group, RoundBegins
from cyborg_gui.engine.fight import FOES, BaseFight
from cyborg_gui.engine.people import BaseOpponent
from cyborg_gui.engine.records import Record, edited
from cyborg_gui.forecast.balance import AIMS
from cyborg_gui.forecast.fitting import fit
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import figures_from
from cyborg_gui.scenarios.outlines.drawing import checksum
from cyborg_gui.scenarios.outlines.records import Outline
from cyborg_gui.scenarios.outlines.vocabulary import Vocabulary, entry_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import NotebookEntry

AIM = "hard"
_FIRST_BAND = 3
_FEWEST = 2
"""The texts speak of a band."""


def new_enemy(campaign: Campaign, game: AnyGame, outline: Outline) -> BaseOpponent:
    """The figures of one who was just invented."""
    role = outline.roles["enemy"]
    foe = game.rules.bestiary.usual(campaign, outline.faction.leader)
    figure = figures_from(campaign, game, NotebookEntry(role.entry, "person", role.name), foe)
    return edited(figure, id=role.figure, gender=role.gender)


def present_enemy(campaign: Campaign, game: AnyGame, outline: Outline) -> BaseOpponent | None:
    entry = entry_of(campaign, outline.roles["enemy"])
    return campaign.find(game.rules.fights.arena_kind.OPPONENT, entry.figure) if entry else None


def field(
    campaign: Campaign, game: AnyGame, change: Change, outline: Outline, enemy: BaseOpponent | None
) -> Outline:
    """Add the fight to a change. An enemy who is down, or too much for the party, stays out."""
    attempt = _Attempt(campaign, game, outline, enemy)
    weakest = outline.faction.bands[-1]
    if (attempt.is_too_hard or attempt.band < _FEWEST) and outline.band != weakest:
        threads = tuple(each for each in outline.threads if each.kind != "runaway")
        outline = replace(outline, band=weakest, threads=threads)
        attempt = _Attempt(campaign, game, outline, enemy)
    if (attempt.is_too_hard or not attempt.band) and attempt.outline.enemy_fights:
        attempt = _Attempt(campaign, game, outline, None)
    change.records.update(attempt.change.records)
    made = attempt.change.records.values()
    fight = next(each for each in made if isinstance(each, BaseFight))
    foes = [each for each in made if isinstance(each, BaseOpponent)]
    checksums = outline.checksums | {fight.id: fight_checksum(fight, foes)}
    return replace(attempt.outline, party=fight.fitted_for, checksums=checksums)


def fight_checksum(fight: BaseFight, foes: list[BaseOpponent]) -> int:
    """Of all but the numbers, which follow the party. A GM who sets those clears the ``aim``."""
    copies = {checksum(edited(foe, id="", name="", cover="")) for foe in foes if not foe.unique}
    people = sorted(foe.id for foe in foes if foe.unique)
    return checksum([replace(fight, places=(), numbers={}, fitted_for=()), sorted(copies), people])


class _Attempt:
    """One way to field the fight, fitted in a change of its own."""

    def __init__(
        self, campaign: Campaign, game: AnyGame, outline: Outline, enemy: BaseOpponent | None
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._words = Vocabulary(campaign, game, outline)
        self._enemy = enemy if enemy and self._can_fight(enemy) else None
        if outline.battle.needs_leader and not self._enemy:
            rout = next(each for each in self._words.tables.battles if each.turn == "rout")
            outline = replace(outline, battle=rout)
        self.outline = replace(outline, enemy_fights=self._enemy is not None)
        self.change = Change()
        self.band = self._fit(_FIRST_BAND)
        if outline.battle.turn == "rout" and _half(self.band) != _half(_FIRST_BAND):
            # The losses that rout them depend on how many they are.
            self.band = self._fit(self.band)

    def _can_fight(self, enemy: BaseOpponent) -> bool:
        fights = self._game.rules.fights
        arena = fights.arena_of(self._campaign, fights.kind("", "", ""))
        lineup.join(arena, [enemy], FOES)
        return arena.can_act(enemy.id)

    def _fit(self, band: int) -> int:
        """From so many of the band. Gives how many there are in the end."""
        campaign = self._campaign
        rules = self._game.rules
        outline = self.outline
        name = in_every_language(lambda: self._words.plainly(outline.battle.name))
        events = (self._event(band),)
        fight = rules.fights.kind(outline.ids["fight"], name, outline.id, events=events, aim=AIM)
        arena = rules.fights.arena_of(campaign, fight)
        if self._enemy:
            lineup.join(arena, [self._enemy], FOES)
        foe = rules.bestiary.usual(campaign, outline.band)
        lineup.add_foes(arena, foe, [new_id() for _copy in range(band)], FOES)
        self.change = change = Change()
        change.put(*arena.outcome().records)
        if not campaign.find(rules.bestiary.kind, foe.id) and outline.battle.turn.endswith("wave"):
            change.put(foe)  # A wave is copied from the bestiary.
        found = fit(campaign, self._game, fight.id, change)
        self.outline = replace(outline, chance=found.chance if found else None)
        self.is_too_hard = bool(found and not found.is_near and found.chance < AIMS[AIM])
        return sum(map(_is_a_copy, change.records.values()))

    def _event(self, band: int) -> Event:
        foe = self.outline.band
        enemy = Group(figure=self._enemy.id if self._enemy else "")
        routed = FoesLeave("fled", Group(foe))
        events = {
            "wave": Event("turn", RoundBegins(3), (FoesArrive(foe, 2),)),
            "early_wave": Event("turn", RoundBegins(2), (FoesArrive(foe),)),
            "rout": Event("turn", Fallen(Group(foe), _half(band)), (routed,)),
            "surrender": Event("turn", Fallen(enemy), (FoesLeave("surrendered"),)),
            "escape": Event("turn", RoundBegins(4), (FoesLeave("fled", enemy),)),
        }
        return events[self.outline.battle.turn]


def _half(band: int) -> int:
    return max(1, (band + 1) // 2)


def _is_a_copy(record: Record | None) -> bool:
    return isinstance(record, BaseOpponent) and not record.unique
