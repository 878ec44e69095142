"""The right of the tracker: the exchange about to be rolled, and what just happened."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import capitalised, dotted, share
from cyborg_gui.engine.lineup_in_words import listed
from cyborg_gui.games.simulacres.play.actions import PlayExchanges
from cyborg_gui.games.simulacres.play.fights import FIGHTS, declare
from cyborg_gui.games.simulacres.presenters.focus import Focus
from cyborg_gui.games.simulacres.presenters.stakes import stake_line
from cyborg_gui.games.simulacres.rules import passes
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.games.simulacres.views.fight.declaration import Declaration
from cyborg_gui.games.simulacres.wording import condition, names
from cyborg_gui.store.log import Entry
from cyborg_gui.ui.fight.duel_header import Opposition, selection_keys
from cyborg_gui.ui.fight.last_action import LastAction
from cyborg_gui.ui.kit.buttons import (
    action,
    button,
    button_for,
    icon_button,
    pop_menu,
    separator,
    toggle,
)
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Flow, Panel, column, holder, row
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.fight.selection import in_view_order, neighbour
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.dice_entry import DiceEntry

_MOST_LINES = 4


class ExchangePanel(Panel):
    aimed = Signal()
    focus: Focus

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._names = Opposition()
        self.odds = Odds()
        self.declaration = Declaration(session)
        self.declaration.declared.connect(lambda key, value: self._declare(**{key: value}))
        self.dice = DiceEntry(session, _("Roll"), self._prepare)
        self.dice.setMaximumWidth(px(256))
        self.others = [ElidedLabel("", "muted", font(12)) for _line in range(_MOST_LINES)]
        self.warning = Label("", "warning", font(12), wrap=True)
        self.alike = toggle("", self._toggle_alike)
        self.spread = button(_("Spread"), lambda: self._declare(target=""), "chip")
        self._whole = action(self, _("Whole pass"), self._roll_pass, "Ctrl+Space")
        self._again = action(self, _("Repeat the last exchange"), self._repeat, "Ctrl+G")
        skip = action(self, _("Other action, with no roll"), self._skip, "Ctrl+Shift+Return")
        treat = action(self, _("Care…"), self._treat, "Ctrl+Shift+F")
        hurt = action(self, _("Damage the target…"), self._hurt, "Ctrl+D")
        more = action(
            self,
            _("More for the attacker…"),
            lambda: self._pop_menu(self.focus.actors),
            "Ctrl+Shift+A",
        )
        self._more = button_for(more, _("More…"))
        weapons = self.declaration.weapons
        self.commands: list[QAction] = [
            separator(self),
            self._whole,
            *selection_keys(self, self._step_target, self._step_actor, weapons.step),
            action(self, _("Let the target act"), self._swap, "Ctrl+T"),
            action(self, _("All the like foes together"), self._toggle_alike, "Ctrl+L"),
            action(self, _("Next stance"), self._step_stance, "Ctrl+B"),
            action(self, _("Energy"), self.declaration.energy.add.click, "Ctrl+M"),
            separator(self),
            self._again,
            action(self, _("Correct a die"), self.dice.offer_corrections, "Ctrl+U"),
            skip,
            treat,
            hurt,
            more,
            action(
                self,
                _("More for the target…"),
                lambda: self._pop_menu(self.focus.targets),
                "Ctrl+Shift+T",
            ),
        ]
        deeds = (
            button_for(self._whole, role="lit"),
            button_for(skip, _("Other action")),
            button_for(treat),
            button_for(hurt, _("Damage…")),
            self._more,
        )
        self._live = holder(
            column(
                row(
                    self._names,
                    icon_button("swap", _("Let the target act"), self._swap),
                    STRETCH,
                    self.alike,
                    self.spread,
                    gap=6,
                ),
                self.declaration,
                row((self.odds, 1), self.dice, gap=8),
                column(*self.others, gap=1),
                self.warning,
                Flow(*deeds, gap=4),
                gap=5,
            )
        )
        advice = _(
            "Everyone already faces someone. Click to change that, then roll an exchange or the "
            "whole pass."
        )
        self.last = LastAction(session, self.dice, self._again, advice, in_full=True)
        self.setLayout(column(self._live, (self.last, 1), gap=6, margin=12))
        self.setFocusProxy(self.dice)

    def show_focus(self, focus: Focus) -> list[Entry]:
        """Gives what the last action told."""
        self.focus = focus
        live = focus.arena.fight.status == "running" and bool(focus.actors)
        self._live.setVisible(live)
        for command in self.commands:
            command.setEnabled(live)
        if live:
            self._show_exchange(focus.scene, focus.actors[0])
            self._again.setEnabled(self._last_exchange() is not None)
            self._whole.setEnabled(not self._refused(focus.now.waiting or focus.scene.waiting))
        return self.last.show_fight(focus.arena.fight, live)

    def _show_exchange(self, scene: Engagement, id_: str) -> None:
        focus = self.focus
        fighters = self.focus.fighters()
        verb = _("shoots at") if scene.role(id_) == "shot" else _("against")
        self._names.show_names(focus.arena, focus.actors, verb, focus.targets)
        group = max(len(focus.arena.alike(id_)), len(focus.actors))
        self.alike.setText(_("All {n}", n=group))
        self.alike.setVisible(group > 1)
        self.alike.setChecked(len(focus.actors) > 1)
        self.spread.setVisible(len(focus.actors) > 1)
        self.declaration.show_fighter(scene, id_, len(focus.actors) == 1)
        odds = stake_line(
            scene.book,
            scene.stake(id_),
            scene.refusals(id_),
            self._chance(scene, id_) if id_ in fighters else _("Does not fight in this pass"),
        )
        self.odds.show_line(odds)
        others = [other for other in fighters if other != id_]
        lines = [
            dotted(
                local(scene.beings[i].name),
                self._chance(scene, i),
                names.explained(scene.stake(i).value),
            )
            for i in others[:_MOST_LINES]
        ]
        if len(others) > _MOST_LINES:
            lines[-1] = _("and {n} more", n=len(others) - _MOST_LINES + 1)
        for label, line in zip(self.others, [*lines, *[""] * _MOST_LINES], strict=False):
            label.say(line)
        self.warning.say(capitalised(dotted(*self._warnings(scene, id_))))
        self.dice.verb = (
            _("Next pass")
            if focus.has_fought
            else _("Shoot")
            if scene.role(id_) == "shot"
            else _("Exchange")
        )
        self.dice.refresh()

    def _chance(self, scene: Engagement, id_: str) -> str:
        words = _("{chance} to parry") if scene.parries(id_) else _("{chance} to hit")
        return words.format(chance=share(scene.chance(id_)))

    def _warnings(self, scene: Engagement, id_: str) -> Iterator[str]:
        focus = self.focus
        if focus.has_fought and focus.now.waiting:
            yield _("it has fought in this pass, and others have yet to")
        yield from condition.useless_limbs(scene.book, scene.beings[id_])
        for other in self._refused(scene.waiting):
            if other != id_:
                yield labelled(
                    local(scene.beings[other].name), names.problems(scene.refusals(other))
                )
        if scene.weapons[id_].kind == "blast":
            caught = listed(
                scene.beings[i].who for i in focus.arena.places[id_].blast if i in scene.beings
            )
            yield (
                labelled(_("in the blast too"), caught)
                if caught
                else _("Ctrl+click or right-click puts others in the blast")
            )

    def _refused(self, ids: Iterable[str]) -> list[str]:
        return [id_ for id_ in ids if self.focus.scene.refusals(id_)]

    def _prepare(self) -> PlayExchanges | None:
        fighters = self.focus.fighters()
        return (
            PlayExchanges(self.focus.arena.fight.id, self.focus.actors)
            if fighters and not self._refused(fighters)
            else None
        )

    def select(self, ids: Sequence[str]) -> None:
        self.focus.actors = tuple(ids)
        self.aimed.emit()

    def _declare(self, **choices: Any) -> None:
        declare(self._session.campaign, self.focus.arena.fight.id, self.focus.actors, **choices)
        self.setFocus()

    def _step_actor(self, step: int) -> None:
        self.select([neighbour(in_view_order(self.focus.arena), self.focus.actors[0], step)])

    def _step_target(self, step: int) -> None:
        arena = self.focus.arena
        if enemies := arena.able(arena.enemies(self.focus.actors[0])):
            self._declare(target=neighbour(enemies, "".join(self.focus.targets[:1]), step))

    def _step_stance(self) -> None:
        stance = self.declaration.stance
        offered = [key for key, each in stance.buttons.items() if not each.isHidden()]
        self._declare(stance=neighbour(offered or ["all"], stance.value(), 1))

    def _swap(self) -> None:
        self.select(self.focus.targets[:1] or self.focus.actors)

    def _toggle_alike(self) -> None:
        actors = self.focus.actors
        self.select(actors[:1] if len(actors) > 1 else self.focus.arena.alike(actors[0]))

    def _roll_pass(self) -> None:
        self._session.referee.start(PlayExchanges(self.focus.arena.fight.id))

    def _last_exchange(self) -> PlayExchanges | None:
        last = self._session.referee.last_action()
        arena = self.focus.arena
        fits = (
            isinstance(last, PlayExchanges)
            and last.fight == arena.fight.id
            and arena.places.keys() >= set(last.leads)
        )
        return last if isinstance(last, PlayExchanges) and fits else None

    def _repeat(self) -> None:
        if last := self._last_exchange():
            self._session.referee.start(last)

    def _skip(self) -> None:
        FIGHTS.move(
            self._session.campaign,
            self.focus.arena.fight.id,
            passes.set_acted,
            self.focus.actors,
            True,
        )

    def _treat(self) -> None:
        from cyborg_gui.games.simulacres.views.figure import popovers

        arena = self.focus.arena
        healer = self.focus.actors[0]
        allies_first = sorted(arena.places, key=lambda id_: id_ in arena.enemies(healer))
        popovers.ask_care(
            self._session,
            self._more,
            [arena.figures[healer]],
            [arena.figures[id_] for id_ in allies_first],
        )

    def _hurt(self) -> None:
        from cyborg_gui.games.simulacres.views.figure import popovers

        struck = self.focus.targets or self.focus.actors
        popovers.ask_harm(
            self._session, self._more, [self.focus.arena.figures[id_] for id_ in struck]
        )

    def _pop_menu(self, ids: Sequence[str]) -> None:
        from cyborg_gui.games.simulacres.views.fight.figure_menu import FigureMenu

        if ids:
            pop_menu(self._more, FigureMenu(self._session, self._more, self.focus.arena, ids).fill)
