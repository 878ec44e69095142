"""The outline's fight: the enemy, their band and an event, fitted to the party."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from cyborg_gui.core.language import in_every_language
from cyborg_gui.engine import lineup
from cyborg_gui.engine.events import Event, Fallen, FoesArrive, FoesLeave, Group, RoundBegins
from cyborg_gui.engine.fight import FOES, BaseFight
from cyborg_gui.engine.people import BaseCharacter, BaseOpponent
from cyborg_gui.engine.records import edited
from cyborg_gui.forecast.balance import AIMS
from cyborg_gui.forecast.fitting import fit
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.people import figures_from
from cyborg_gui.scenarios.outlines.bands import band_of, is_made_for_a_band
from cyborg_gui.scenarios.outlines.casting import checksum
from cyborg_gui.scenarios.outlines.records import Outline
from cyborg_gui.scenarios.outlines.vocabulary import Vocabulary, entry_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.change import Change
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Mission, NotebookEntry

AIM = "hard"
_FIRST_BAND = 3
_NEAR_ENOUGH = 0.2
_COUNT = re.compile(rb',"count":\d+')


def new_enemy(campaign: Campaign, game: AnyGame, outline: Outline) -> BaseOpponent:
    """The figures of one who was just invented."""
    role = outline.roles["enemy"]
    foe = game.rules.bestiary.usual(campaign, outline.faction.leader)
    figure = figures_from(campaign, game, NotebookEntry(role.entry, "person", role.name), foe)
    cover = figure.cover if foe.passes_for_human else ""  # The foe's own would belie their trade.
    return edited(figure, id=role.figure, gender=role.gender, cover=cover)


def present_enemy(campaign: Campaign, game: AnyGame, outline: Outline) -> BaseOpponent | None:
    entry = entry_of(campaign, outline.roles["enemy"])
    return campaign.find(game.rules.fights.arena_kind.OPPONENT, entry.figure) if entry else None


def field(
    campaign: Campaign, game: AnyGame, change: Change, outline: Outline, enemy: BaseOpponent | None
) -> Outline:
    """Add the fight to a change.

    If numbers alone cannot balance it, the faction's other band is tried. An enemy who is down, or
    is too much for the party even so, stays out.
    """
    attempts = []
    for band, leader in _line_ups(outline, enemy):
        attempts.append(_Attempt(campaign, game, _with_band(outline, band), leader))
        if attempts[-1].is_good:
            break
    best = min(attempts, key=lambda each: (not each.is_good, not each.foes, each.miss))
    change.records.update(best.change.records)
    sums = fight_checksums(best.fight, [*best.foes, *filter(None, [best.enemy])])
    return replace(best.outline, party=best.fight.fitted_for, fight_checksums=sums)


def _line_ups(
    outline: Outline, enemy: BaseOpponent | None
) -> Iterator[tuple[str, BaseOpponent | None]]:
    for band in dict.fromkeys([outline.band, *outline.faction.bands]):
        yield band, enemy
    if enemy:
        yield outline.faction.bands[-1], None


def _with_band(outline: Outline, band: str) -> Outline:
    """A runaway of another band is no longer there."""
    threads = (each for each in outline.threads if each.kind != "runaway" or band == outline.band)
    return replace(outline, band=band, threads=tuple(threads))


def fight_checksums(fight: BaseFight, foes: Sequence[BaseOpponent]) -> tuple[int, int]:
    """Of the whole fight; then of all but its numbers, which follow a party that changes."""
    copies = [checksum(edited(foe, id="", name="", cover="")) for foe in foes if not foe.unique]
    people = sorted(foe.id for foe in foes if foe.unique)
    bare = replace(fight, places=(), numbers={}, fitted_for=(), written_counts={}, fitted_counts={})
    uncounted = _COUNT.sub(b"", msgspec.json.encode(bare))
    names = sorted(checksum(foe.name) for foe in foes if not foe.unique)
    return (
        checksum([bare, sorted(copies), people, names]),
        checksum([uncounted, sorted(set(copies)), people]),
    )


class _Attempt:
    """One way to field the fight, fitted in a change of its own."""

    def __init__(
        self, campaign: Campaign, game: AnyGame, outline: Outline, enemy: BaseOpponent | None
    ) -> None:
        self._campaign = campaign
        self._game = game
        self._words = Vocabulary(campaign, game, outline)
        self.enemy = enemy if enemy and self._can_fight(enemy) else None
        if outline.battle.needs_leader and not self.enemy:
            battles = filter(outline.faction.suits, self._words.tables.battles)
            outline = replace(outline, battle=next(b for b in battles if not b.needs_leader))
        self.change = self._unfitted(outline)
        found = fit(campaign, game, outline.ids["fight"], self._with_the_party_rested(outline))
        if found:
            records = (r for r in found.outcome.records if not isinstance(r, BaseCharacter))
            self.change.apply(replace(found.outcome, records=tuple(records)))
        chance = found.chance if found else None
        self.outline = replace(outline, enemy_fights=self.enemy is not None, chance=chance)
        made = self.change.records.values()
        self.fight = next(each for each in made if isinstance(each, BaseFight))
        self.foes = [each for each in made if isinstance(each, BaseOpponent) and not each.unique]
        self.miss = abs(found.chance - AIMS[AIM]) if found else 0
        # Every text speaks of a band, which a lone follower is not.
        is_a_band = len(self.foes) + _has_wave(outline) > 1 and bool(self.foes)
        self.is_good = is_a_band and self.miss <= _NEAR_ENOUGH

    def _with_the_party_rested(self, outline: Outline) -> Change:
        """For fitting only: the wounds of the last mission will not be those of this one."""
        party = self._game.rules.roster.squad_of(self._campaign, outline.id)
        change = Change()
        change.records.update(self.change.records)
        change.put(*(character.healed() for character in party))
        return change

    def _can_fight(self, enemy: BaseOpponent) -> bool:
        fights = self._game.rules.fights
        arena = fights.arena_of(self._campaign, fights.kind("", "", ""))
        lineup.join(arena, [enemy.healed()], FOES)
        return arena.can_act(enemy.id)

    def _unfitted(self, outline: Outline) -> Change:
        campaign = self._campaign
        rules = self._game.rules
        name = in_every_language(lambda: self._words.plainly(outline.battle.name))
        foe = band_of(campaign, self._game, outline)
        events = (self._event(outline, foe.id),)
        fight = rules.fights.kind(outline.ids["fight"], name, outline.id, events=events, aim=AIM)
        arena = rules.fights.arena_of(campaign, fight)
        if self.enemy:
            lineup.join(arena, [self.enemy], FOES)
        lineup.add_foes(arena, foe, [new_id() for _copy in range(_FIRST_BAND)], FOES)
        change = Change()
        change.put(*arena.outcome().records)
        if not campaign.find(Mission, outline.id):
            # It is written later. Meanwhile, this has the enemy fitted as they will be: recovered.
            change.put(Mission(outline.id, outline.title, supplied=True))
        if _has_wave(outline) or is_made_for_a_band(foe.id):
            change.put(foe)  # Newcomers are copied from the bestiary, from which it may be missing.
        return change

    def _event(self, outline: Outline, foe: str) -> Event:
        enemy = Group(figure=self.enemy.id if self.enemy else "")
        events = {
            "wave": Event("turn", RoundBegins(3), (FoesArrive(foe, 2),)),
            "early_wave": Event("turn", RoundBegins(2), (FoesArrive(foe),)),
            "rout": Event("turn", Fallen(Group(foe), 2), (FoesLeave("fled", Group(foe)),)),
            "surrender": Event("turn", Fallen(enemy), (FoesLeave("surrendered"),)),
            "escape": Event("turn", RoundBegins(4), (FoesLeave("fled", enemy),)),
        }
        return events[outline.battle.turn]


def _has_wave(outline: Outline) -> bool:
    return outline.battle.turn in ("wave", "early_wave")
