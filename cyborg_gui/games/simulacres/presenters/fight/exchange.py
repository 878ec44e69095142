"""The action panel in this game: what a fighter declares, and the odds of its exchange."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct

from cyborg_gui.core.language import N_, _, labelled, local, ngettext, pgettext
from cyborg_gui.core.text import capitalised, dotted, number, share
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.games.simulacres.play.actions import EndPass, PlayExchanges, SenseSurprise
from cyborg_gui.games.simulacres.play.fights import FIGHTS, declare
from cyborg_gui.games.simulacres.presenters.fight.tracker import PassPresenter
from cyborg_gui.games.simulacres.presenters.focus import Focus
from cyborg_gui.games.simulacres.rules import limits, passes, reloading, sheet, surprise, trials
from cyborg_gui.games.simulacres.rules.beings import Being, Use
from cyborg_gui.games.simulacres.rules.book import ENERGIES
from cyborg_gui.games.simulacres.rules.engagement import Engagement, formula_of
from cyborg_gui.games.simulacres.rules.fight import RANGES, Battlefield, Place, Range, Stance
from cyborg_gui.games.simulacres.rules.trials import Attempt
from cyborg_gui.games.simulacres.wording import condition, names, overviews
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.fight.action import ActionPresenter
from cyborg_gui.ui.presenters.fight.selection import neighbour
from cyborg_gui.ui.presenters.menu import MenuEntry
from cyborg_gui.ui.presenters.roll import Offer
from cyborg_gui.ui.presenters.shortcuts import for_this_keyboard
from cyborg_gui.ui.presenters.tiles import Chip, TileText

_STANCES: dict[Stance, str] = {
    "all": N_("Faces all"),
    "single": N_("Faces one"),
    "parry": N_("Parries"),
}
_MOST_FIGHTERS = 4
"""A lone fighter duels three foes at most."""


class Declarable(Struct, frozen=True):
    """What the selected fighter has declared, and which controls mean anything for it."""

    place: Place
    being: Being
    attempt: Attempt
    stances: Sequence[Stance]
    has_range: bool
    has_aim: bool
    uses: Sequence[Use]
    """What energy can do for it. Empty when it can declare none."""


class ExchangePresenter(ActionPresenter[Battlefield]):
    DIFFICULTY_LIMITS = limits.DIFFICULTY
    tracker: PassPresenter

    @property
    def focus(self) -> Focus:
        return self.tracker.selection

    @property
    def _scene(self) -> Engagement:
        return self.focus.scene

    @property
    def _first(self) -> str:
        return self.focus.actors[0]

    def stances(self) -> dict[Stance, str]:
        return {key: _(words) for key, words in _STANCES.items()}

    def ranges(self) -> dict[Range, str]:
        return {
            key: f"{capitalised(_(name))} {names.level(RANGES[key][0])}"
            for key, name in names.RANGE_NAMES.items()
        }

    def aims(self) -> dict[str, str]:
        return {key: capitalised(_(name)) for key, name in names.AIMS.items()}

    def verb(self) -> str:
        return _("shoots at") if self._scene.role(self._first) == "shot" else _("against")

    def weapons(self) -> list[TileText]:
        book = self.arena.book
        being = self._scene.beings[self._first]
        in_hand = self._scene.weapons[self._first]
        tiles = []
        for weapon in sheet.arms(book, being):
            value = trials.stake(book, being, Attempt(formula_of(book, being, weapon))).value
            is_empty = reloading.passes_left(self._scene.arena, self._first, weapon)
            state = pgettext("weapon", "empty") if is_empty else ""
            figures = dotted(number(value.value), names.columns(weapon), state)
            tips = (names.explained(value), overviews.describe(weapon, book))
            in_use = weapon.id == in_hand.id
            tiles.append(TileText(weapon.id, local(weapon.name), figures, tips, strong=in_use))
        return tiles

    def fighters(self) -> list[TileText]:
        """Those of the exchange with their odds, so that each may be selected in its turn."""
        scene = self._scene
        ids = scene.exchange(self._first)
        if len(ids) < 2:
            return []
        # The most beset comes first, and no chip moves when another one is selected.
        ids.sort(key=lambda id_: (-len(scene.opponents(id_)), scene.waiting.index(id_)))
        if self._first not in ids[:_MOST_FIGHTERS]:
            ids[_MOST_FIGHTERS - 1] = self._first
        return [self._fighter(id_) for id_ in ids[:_MOST_FIGHTERS]]

    def declarable(self) -> Declarable:
        scene = self._scene
        id_ = self._first
        being = scene.beings[id_]
        place = self.arena.places[id_]
        has_energy = place.energy or any(sheet.score(being, energy) for energy in ENERGIES)
        stances = self._stances_open()
        if place.stance == "all" and len(scene.opponents(id_)) < 2 and "parry" not in stances:
            stances = []  # Against one foe, facing one and facing all are the same.
        return Declarable(
            place,
            being,
            scene.attempt(id_),
            stances,
            has_range=scene.role(id_) == "shot",
            has_aim=scene.weapons[id_].kind != "blast",
            uses=scene.uses(id_) if has_energy and len(self.focus.actors) == 1 else (),
        )

    def offer(self) -> Offer:
        focus = self.focus
        action = focus.action()
        if action is None:
            return Offer(outlook=_("Does not fight in this pass"))
        if refusal := self._refusal(focus.fighters(focus.actors)):
            return Offer(outlook=refusal)
        if self._scene.holds_empty(self._first) and not focus.fighters(()):
            return Offer(EndPass(self.arena.fight.id), _("Next pass"), _("Everyone is reloading"))
        verb = _("Shoot") if self._scene.role(self._first) == "shot" else _("Exchange")
        if not focus.now.waiting:
            verb = _("Next pass")
        return Offer(action, verb, self._outlook(focus.fighters(focus.actors)[0]))

    def remarks(self) -> Sequence[str]:
        value = self._scene.stake(self._first).value
        return [_("Roll under {n}: {terms}", n=number(value.value), terms=names.terms(value))]

    def sensing(self) -> str:
        """The words of the test against surprise, while anyone may still take it."""
        count = len(surprise.may_sense(self.arena))
        if not count or self.referee.IS_A_REHEARSAL:
            return ""
        return ngettext(
            "{n} surprised: test to sense the attack",
            "{n} surprised: test to sense the attack",
            count,
        )

    def sense(self) -> None:
        who = tuple(surprise.may_sense(self.arena))
        self.referee.start(SenseSurprise(self.arena.fight.id, who))

    def warning(self) -> str:
        return capitalised(dotted(*self._warnings()))

    def can_roll_the_pass(self) -> bool:
        return not self._refusal(self.focus.fighters(()), self.focus.scene_for(()))

    def again(self, attack: Action) -> Action | None:
        """Not once those who led it have fallen, nor with a weapon that it emptied."""
        cast = attack.cast
        scene = self.focus.scene_for(cast.actors)
        fighters = scene.fighters(cast.actors)
        if not fighters or any(map(scene.holds_empty, fighters)):
            return None
        return PlayExchanges(cast.fight, cast.actors)

    def arm(self, weapon_id: str) -> None:
        self.declare("weapon", weapon_id)

    def declare(self, field: str, value: object) -> None:
        """Set a field of the places of those who are selected."""
        declare(self.campaign, self.arena.fight.id, self.focus.actors, **{field: value})

    def hindrances(self) -> list[MenuEntry]:
        """Each is ticked while it is on the fight, and is put there or lifted by a click."""
        entries = []
        for each in self.arena.book.hindrances.values():
            words = f"{local(each.name)} {number(each.difficulty)}"
            is_on = self.arena.has_modifier(each.id)
            entries.append(MenuEntry(words, partial(self._hinder, each.id, not is_on), is_on))
        return entries

    def hindrance_chip(self) -> Chip:
        held = ", ".join(each.text for each in self.hindrances() if each.ticked)
        return Chip(held, ticked=True, tip=_("Stays on the fight until you lift it"))

    def _hinder(self, id_: str, on: bool) -> None:
        FIGHTS.move(self.tracker.campaign, self.arena.fight.id, passes.set_hindrance, id_, on)

    def toggle_pull(self) -> None:
        self.declare("pull", not self.arena.places[self._first].pull)

    def step_stance(self) -> None:
        stance = self.arena.places[self._first].stance
        self.declare("stance", neighbour(self._stances_open() or ["all"], stance, 1))

    def roll_the_pass(self) -> None:
        """An exchange of this pass that waits becomes a part of it, with its dice."""
        whole = PlayExchanges(self.arena.fight.id)
        focus = self.focus
        waiting = self.referee.waiting_action()
        if waiting is None or waiting == whole or not focus.can_take_up(waiting):
            self.referee.start(whole)
        elif set(focus.fighters(waiting.cast.actors)) <= set(focus.fighters(())):
            self.referee.amend(whole)
        else:
            self.referee.start(whole)

    def skip(self) -> None:
        FIGHTS.move(self.campaign, self.arena.fight.id, passes.set_acted, self.focus.actors, True)

    def everyone(self) -> list[Being]:
        """The actor's allies first."""
        ids = sorted(self.arena.places, key=self.focus.opposes)
        return [self.arena.figures[id_] for id_ in ids]

    def struck(self) -> list[Being]:
        """Those to whom damage with no attacker goes."""
        return [self.arena.figures[id_] for id_ in self.focus.targets or self.focus.actors]

    def _stances_open(self) -> list[Stance]:
        scene = self._scene
        if scene.beings[self._first].shield or scene.parries(self._first):
            return list(_STANCES)
        return [] if scene.role(self._first) == "shot" else ["all", "single"]

    def _fighter(self, id_: str) -> TileText:
        scene = self._scene
        value = scene.stake(id_).value
        odds = ""
        tips: tuple[str, ...] = (names.explained(value),)
        if not self._has_begun(id_):
            odds = share(scene.chance(id_))
            tips = (self._chance(id_), *tips)
        return TileText(
            id_,
            local(scene.beings[id_].name),
            odds,
            tips,
            "bad" if scene.refusals(id_) else "plain",
            strong=id_ in self.focus.actors,
        )

    def _has_begun(self, id_: str) -> bool:
        """Whether a die of its exchange has fallen: the odds from before then no longer hold."""
        if not self.referee.in_progress:
            return False
        questions = (asked.question for asked in self.referee.correctable())
        rolled = {each.who.id for each in questions if each.who and each.purpose == "test"}
        return not rolled.isdisjoint(self._scene.exchange(id_))

    def _chance(self, id_: str) -> str:
        words = _("{chance} to parry") if self._scene.parries(id_) else _("{chance} to hit")
        return words.format(chance=share(self._scene.chance(id_)))

    def _outlook(self, id_: str) -> str:
        scene = self._scene
        target = scene.targets[id_]
        foes = len(scene.attackers(id_))
        if not scene.parries(id_) and self.arena.is_dead(target):
            return _("{name} is already down", name=local(scene.beings[target].name))
        risk = scene.risk(id_)
        if not risk or (scene.parries(id_) and foes == 1):
            return self._chance(id_)
        words = _("{chance} to be hit") if foes == 1 else _("{chance} to be hit at least once")
        return dotted(self._chance(id_), words.format(chance=share(risk)))

    def _refusal(self, ids: Sequence[str], scene: Engagement | None = None) -> str:
        scene = scene or self._scene
        for id_ in ids:
            if problems := scene.refusals(id_):
                return labelled(local(scene.beings[id_].name), names.problems(problems))
        return ""

    def _empty_weapons(self) -> Iterator[str]:
        scene = self._scene
        if left := max(map(scene.holds_empty, self.focus.actors)):
            yield _(
                "the weapon is empty: it takes {span} more out of melee, doing nothing else",
                span=names.passes(left),
            )
        target = scene.targets.get(self._first, "")
        if target in scene.reloading and scene.role(self._first) == "attack":
            yield _(
                "{name} holds an empty weapon, and does not fight back without another",
                name=local(scene.beings[target].name),
            )

    def _warnings(self) -> Iterator[str]:
        focus = self.focus
        scene = self._scene
        id_ = self._first
        if focus.has_fought and focus.now.waiting and focus.action():
            yield _("it has fought in this pass: this exchange is an extra one")
        yield from self._empty_weapons()
        yield from condition.useless_limbs(scene.book, scene.beings[id_])
        own = focus.fighters(focus.actors)
        if refusal := self._refusal([other for other in scene.waiting if other not in own]):
            yield refusal
        if scene.weapons[id_].kind == "blast":
            blast = self.arena.places[id_].blast
            if caught := listed(scene.beings[i].who for i in blast if i in scene.beings):
                yield labelled(_("in the blast too"), caught)
            else:
                yield for_this_keyboard(_("Ctrl+click or right-click puts others in the blast"))
