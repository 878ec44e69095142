"""The weapon, the purpose and the circumstances of an attack."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.aim import Aim, Shot
from cyborg_gui.games.anarchy.rules import attack, deeds, limits, orders, sheet
from cyborg_gui.games.anarchy.rules.attack import Situation
from cyborg_gui.games.anarchy.views.edge import edge_field
from cyborg_gui.games.anarchy.wording import aiming, names, overviews
from cyborg_gui.ui.fight.duel_header import TileChoice
from cyborg_gui.ui.kit.buttons import Segments, toggle
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField, options
from cyborg_gui.ui.kit.labels import caption, tip
from cyborg_gui.ui.kit.layout import Flow, column, holder, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session

_FLAGS = {
    "specialised": N_("Specialised +2"),
    "advantage": N_("Advantage +2"),
    "engaged": N_("Engaged −3"),
    "off_hand": N_("Off hand −2"),
    "one_hand": N_("One hand"),
    "weapon_changed": N_("Changed weapon −2"),
    "forced": N_("Allow it anyway"),
}


class Circumstances(QWidget):
    edited = Signal()
    _aim: Aim

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.weapons = TileChoice()
        self.weapons.chosen.connect(self._take)
        self.purpose = Segments(options(names.PURPOSES), "chip")
        self.edge = edge_field(names.attribute("edge"))
        self.defence_edge = toggle(_("Edge in defence"), self._toggle_defence_edge)
        """The panel places it, beside the defence that it changes."""
        self.defence_edge.setToolTip(tip(_(names.EDGES["before"])))
        self.second = ChoiceField(name=_("Second weapon"))
        self.second.edited.connect(lambda id_: self._change(second=id_))
        self.gloom = ChoiceField(name=_("Light and air"))
        self.gloom.edited.connect(self._darken)
        self.cover = NumberField(0, attack.MOST_COVER, names.term_name("cover"))
        self.cover.edited.connect(self._take_cover)
        self.numbers = {
            "distance": NumberField(*limits.METRES, _("Distance")),
            "visibility": NumberField(0, limits.MODIFIER[1], names.term_name("visibility")),
            "allies": NumberField(0, limits.MODIFIER[1], names.term_name("allies")),
            "modifier": NumberField(*limits.MODIFIER, names.term_name("modifier")),
            "defence_modifier": NumberField(*limits.MODIFIER, _("Defence")),
        }
        self.band = caption()
        distance = self.numbers["distance"]
        distance.lineEdit().textEdited.connect(self._measure)
        self._boxes = {
            key: self._box(field, key == "distance")
            for key, field in (self.numbers | {"cover": self.cover}).items()
        }
        self.flags = {
            key: toggle(_(text), partial(self._flag, key)) for key, text in _FLAGS.items()
        }
        chosen: dict[str, Any] = {**self.numbers, "purpose": self.purpose, "edge": self.edge}
        for key, field in chosen.items():
            field.edited.connect(partial(self.choose, key))
        boxes = (
            self._boxes[key]
            for key in ("distance", "cover", "allies", "visibility", "modifier", "defence_modifier")
        )
        self.setLayout(
            column(
                self.weapons,
                Flow(*boxes, gap=10),
                Flow(
                    self.purpose,
                    self.gloom,
                    self.second,
                    self.edge,
                    *self.flags.values(),
                    gap=4,
                ),
                gap=4,
            )
        )

    def _box(self, field: NumberField, metres: bool) -> QWidget:
        field.setFixedWidth(px(48 if metres else 34))
        return holder(
            row(field, self.band, gap=3)
            if metres
            else row(caption(field.accessibleName()), field, gap=3)
        )

    def show_aim(self, aim: Aim, shots: Sequence[Shot]) -> None:
        shot = shots[0]
        self._aim = aim
        arena = aim.arena
        order = aim.order
        how = shot.how
        book = arena.book
        id_ = order.attackers[0]
        fighter = arena.figures[id_]
        ranged = sheet.is_ranged(book, shot.weapon)
        melee = shot.weapon.type == "melee"
        arms = sheet.arms(book, fighter)
        for tile, weapon in zip(
            self.weapons.offer([w.id for w in arms], shot.weapon.id), arms, strict=True
        ):
            pool = attack.attack_pool(arena, id_, weapon, Situation(specialised=weapon.specialised))
            tile.show_text(
                local(weapon.name),
                dotted(names.dice(pool), aiming.damage(book, fighter, weapon)),
                overviews.weapon_state(book, weapon),
            )
        purposes = orders.purposes(book, shot.weapon)
        for key, each in self.purpose.buttons.items():
            each.setVisible(key in purposes and len(purposes) > 1)
        self.purpose.show_value(how.purpose)
        pairs = {
            w.id: f"+ {local(w.name)}"
            for w in arms
            if w.id != shot.weapon.id and orders.can_pair(book, w)
        }
        self.second.offer({"": _("One weapon")} | pairs)
        self.second.show_value(order.second if how.two_weapons else "")
        self.second.setVisible(
            bool(pairs) and orders.can_pair(book, shot.weapon) and how.purpose == "strike"
        )
        self.gloom.offer(
            {"": _("Clear view")} | {key: local(gloom.name) for key, gloom in book.glooms.items()}
        )
        self.gloom.show_value(arena.fight.gloom)
        self.edge.show_value(how.edge)
        self.edge.setVisible(bool(sheet.edge_left(book, fighter)))
        self.defence_edge.setChecked(how.defence_edge == "before")
        self.defence_edge.setVisible(
            shot.defence is not None
            and len(order.attackers) == 1
            and any(sheet.edge_left(book, arena.figures[i]) for i in order.targets)
        )
        for key, typed in (self.numbers | {"cover": self.cover}).items():
            typed.show_value(int(getattr(how, key)))
        self.band.setText(
            dotted("m", aiming.band(attack.reach_of(arena, id_, shot.weapon, how.distance)))
            if ranged
            else ""
        )
        skill = sheet.skill_of(book, shot.weapon)
        shown = {
            "distance": ranged,
            "cover": ranged and shot.defence is not None,
            "allies": melee,
            "visibility": ranged or melee,
            "defence_modifier": shot.defence is not None,
            "specialised": how.specialised
            or any(each.skill == skill for each in fighter.specialisations),
            "advantage": melee,
            "engaged": ranged,
            "off_hand": (ranged or melee) and not how.two_weapons,
            "one_hand": book.types[shot.weapon.type].two_hands,
            "weapon_changed": (ranged or melee) and len(arms) > 1,
            "forced": how.forced or any(each.refusal for each in shots),
        }
        for key, widget in (self._boxes | self.flags).items():
            widget.setVisible(shown.get(key, True))
        for key, flag in self.flags.items():
            flag.setChecked(getattr(how, key))

    def choose(self, key: str, value: int | bool | str) -> None:
        self._aim.choose(key, value)
        self.edited.emit()

    def _measure(self, typed: str) -> None:
        """The band follows each digit."""
        if typed.isdecimal() and int(typed) <= limits.METRES[1]:
            self.choose("distance", int(typed))

    def _toggle_defence_edge(self) -> None:
        self.choose("defence_edge", "before" if self.defence_edge.isChecked() else "")

    def _flag(self, key: str) -> None:
        self.choose(key, self.flags[key].isChecked())

    def _change(self, **changes: str) -> None:
        self._aim.change(**changes)
        self.edited.emit()

    def _take(self, weapon: str) -> None:
        for key in ("specialised", "forced", "weapon_changed"):
            self._aim.forget(key)
        self._change(weapon=weapon, second="")

    def _darken(self, gloom: str) -> None:
        self._aim.forget("visibility")
        FIGHTS.edit(self._session.campaign, self._aim.arena.fight.id, "gloom", gloom)

    def _take_cover(self, dice: int) -> None:
        FIGHTS.move(
            self._session.campaign,
            self._aim.arena.fight.id,
            deeds.set_marks,
            self._aim.order.targets,
            cover=dice,
        )
