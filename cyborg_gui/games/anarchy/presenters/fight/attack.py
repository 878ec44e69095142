"""The action panel in this game: the weapons, the pools, and what Enter does."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.play.actions import Attack, GoOn
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.aim import Aim, again
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.fight.at_hand import AtHand
from cyborg_gui.games.anarchy.presenters.fight.circumstances import Circumstances
from cyborg_gui.games.anarchy.presenters.fight.figure_menu import FigureMenuPresenter
from cyborg_gui.games.anarchy.presenters.fight.magic import MagicMenu
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.games.anarchy.rules import attack, deeds, sheet, turns
from cyborg_gui.games.anarchy.rules.attack import Situation
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.orders import Shot
from cyborg_gui.games.anarchy.rules.pools import Pool
from cyborg_gui.games.anarchy.wording import aiming, names, overviews, rolls
from cyborg_gui.play.action import Action
from cyborg_gui.ui.presenters.fight.action import ActionPresenter, Heading
from cyborg_gui.ui.presenters.roll import Offer
from cyborg_gui.ui.presenters.tiles import Chip, TileText


def _pool_line(purpose: str, pool: Pool) -> str:
    return labelled(
        f"{rolls.role(purpose)}, {names.dice_count(pool.dice.value)}", names.pool_terms(pool)
    )


class AttackPresenter(ActionPresenter[Battlefield]):
    tracker: TurnPresenter

    def __init__(self, tracker: TurnPresenter) -> None:
        super().__init__(tracker)
        self.declarations = Declarations(self.campaign, self.referee)
        self.circumstances = Circumstances(tracker, self.declarations)
        self.at_hand = AtHand(tracker)

    @property
    def aim(self) -> Aim:
        return self.tracker.selection

    @property
    def shots(self) -> list[Shot]:
        return self.circumstances.shots

    @property
    def shows_attack(self) -> bool:
        return super().shows_attack and (self.referee.in_progress or not self._is_moving_on)

    @property
    def _is_moving_on(self) -> bool:
        """Enter rolls initiative, or ends a turn in which the GM has set up nothing more."""
        return self.aim.is_idle or bool(turns.unranked(self.arena))

    def prepare(self) -> None:
        self.circumstances.prepare()

    def verb(self) -> str:
        if self.shots[0].weapon.is_spell:
            return ngettext("casts a spell on", "cast a spell on", len(self.aim.actors))
        return ngettext("attacks", "attack", len(self.aim.actors))

    def heading(self) -> Heading:
        heading = super().heading()
        if self.shots[0].how.purpose != "covering":
            return heading
        verb = ngettext("covers", "cover", len(self.aim.actors))
        return replace(heading, verb=verb, targets=_("the others"))

    def weapons(self) -> list[TileText]:
        arena = self.arena
        fighter = arena.figures[self.aim.actors[0]]
        tiles = []
        for weapon in sheet.arms(arena.book, fighter):
            usual = Situation(specialised=weapon.specialised)
            pool = attack.attack_pool(arena, fighter.id, weapon, usual)
            figures = dotted(names.dice(pool), aiming.damage(arena.book, fighter, weapon))
            tips = names.pool_terms(pool), overviews.weapon_state(arena.book, weapon)
            tone = "bad" if weapon.supply == "empty" else "plain"
            in_use = weapon.id == self.shots[0].weapon.id
            tiles.append(TileText(weapon.id, local(weapon.name), figures, tips, tone, in_use))
        return tiles

    def arm(self, weapon_id: str) -> None:
        self.aim.arm(weapon_id)

    def offer(self) -> Offer:
        arena = self.arena
        if self._is_moving_on:
            return Offer(GoOn(arena.fight.id, whole_turn=True), self.tracker.go_on_words())
        if refusal := aiming.refusal(arena, self.aim.actors[0], self.shots):
            return Offer(outlook=refusal)
        action = self.aim.action()
        if action is None:
            return Offer(outlook=_("Click a target."))
        purpose = self.shots[0].how.purpose
        verb = _("Attack") if purpose == "strike" else capitalised(_(names.PURPOSES[purpose]))
        if purpose == "covering":
            verb = _("Give cover")
        if self.shots[0].weapon.is_spell:
            verb = _("Cast the spell")
        return Offer(action, verb, self._outlook(self.shots[0]))

    def remarks(self) -> Sequence[str]:
        """Once dice have fallen, the account has this arithmetic, and needs the room."""
        if self.referee.in_progress and self.referee.correctable():
            return []
        first, *second = self.shots
        role = "covering" if first.how.purpose == "covering" else "attack"
        lines = [_pool_line("spell" if first.weapon.is_spell else role, first.pool)]
        if first.defence:
            lines.append(_pool_line("defence", first.defence))
        for shot in second:
            weapon = f"{local(shot.weapon.name)} ({names.dice_count(shot.pool.dice.value)})"
            lines.append(dotted(weapon, self._outlook(shot), names.pool_terms(shot.pool)))
        return lines

    def warning(self) -> str:
        if self.referee.in_progress and self.referee.correctable():
            return ""
        return aiming.warnings(self.arena, self.aim.actors[0], self.shots[0].weapon)

    def spread(self) -> Chip:
        if self.shots[0].weapon.blast and len(self.aim.actors) == 1:
            return Chip(_("Blast all"), len(self.aim.targets) > 1)
        return super().spread()

    def again(self, attack: Action) -> Action | None:
        assert isinstance(attack, Attack)
        return replace(attack, order=again(attack.order))

    def repeat(self) -> None:
        self.declarations.note_late(None)
        super().repeat()

    def skip(self) -> None:
        self._each_does(deeds.act)

    def dodge(self) -> None:
        self._each_does(deeds.total_dodge)

    def magic(self) -> MagicMenu:
        """That of the one who acts."""
        return MagicMenu(self.campaign, self.referee, self.arena, self.aim.actors[0])

    def way_out(self) -> str:
        """What getting away is called for the one who acts, if anyone is in its way."""
        id_ = self.aim.actors[0]
        if self.arena.holders(id_):
            return _("Break free…")
        return _("Disengage…") if self.arena.at_close_quarters(id_) else ""

    def _each_does(self, deed: Callable[[Battlefield, str], None]) -> None:
        """If that ends an interruption, the roll that it put on hold comes back."""
        menu = FigureMenuPresenter(self.campaign, self.referee, FIGHTS, self.arena, self.aim.actors)
        menu.each_does(deed)
        upcoming = turns.next_to_act(FIGHTS.load(self.campaign, self.arena.fight.id))
        parked = self.referee.parked_action()
        if parked and upcoming in parked.cast.actors:
            self.referee.resume()

    def _outlook(self, shot: Shot) -> str:
        book = self.arena.book
        odds = aiming.odds(book, shot.pool, shot.defence, _("{chance} to hit"))
        if shot.how.purpose != "strike":
            return odds
        points = attack.base_damage(book, self.arena.figures[self.aim.actors[0]], shot.weapon)
        damage = names.damage(points.value, shot.weapon.monitor)
        return dotted(odds, _("{damage} or more", damage=damage))
