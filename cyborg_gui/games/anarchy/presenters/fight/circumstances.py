"""The circumstances of the attack that is set up: which bear on it, and what a change does."""

from cyborg_gui.core.language import N_, _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.presenters.aim import Aim
from cyborg_gui.games.anarchy.presenters.declarations import Declarations
from cyborg_gui.games.anarchy.presenters.fight.tracker import TurnPresenter
from cyborg_gui.games.anarchy.rules import attack, deeds, limits, orders, sheet
from cyborg_gui.games.anarchy.rules.orders import MAIN_HAND, Shot
from cyborg_gui.games.anarchy.wording import aiming, names
from cyborg_gui.ui.presenters.tiles import Chip

FLAGS = {
    "specialised": N_("Specialised +2"),
    "advantage": N_("Advantage +2"),
    "engaged": N_("Engaged −3"),
    "off_hand": N_("Off hand −2"),
    "one_hand": N_("One hand"),
    "weapon_changed": N_("Changed weapon −2"),
    "forced": N_("Allow it anyway"),
}
NUMBERS = {
    "distance": (N_("Distance"), limits.METRES),
    "cover": (N_("behind cover"), (0, attack.MOST_COVER)),
    "modifier": (N_("modifier"), limits.MODIFIER),
    "allies": (N_("allies"), (0, limits.MODIFIER[1])),
    "visibility": (N_("visibility"), (0, limits.MODIFIER[1])),
    "defence_modifier": (N_("Defence"), limits.MODIFIER),
}
"""Each with its name and its limits."""
SIDES = ("attacker", "target")
_COMMON = ("distance", "cover", "modifier", "specialised", "forced")
"""In view whenever they bear on the attack. The others are while they are set."""


class Circumstances:
    """``shots`` are those of the attack as it was last shown."""

    shots: list[Shot]

    def __init__(self, tracker: TurnPresenter, declarations: Declarations) -> None:
        self._tracker = tracker
        self._declarations = declarations

    @property
    def _aim(self) -> Aim:
        return self._tracker.selection

    @property
    def is_rolling(self) -> bool:
        return self._tracker.referee.in_progress

    def prepare(self) -> None:
        self.shots = orders.shots(self._aim.arena, self._aim.order)

    def relevant(self) -> list[str]:
        """The keys of the numbers and flags that bear on this attack."""
        book = self._aim.arena.book
        fighter = self._aim.arena.figures[self._aim.actors[0]]
        shot = self.shots[0]
        ranged = sheet.is_ranged(book, shot.weapon)
        melee = shot.weapon.type == "melee"
        skill = sheet.skill_of(book, shot.weapon)
        has_specialisation = any(each.skill == skill for each in fighter.specialisations)
        bears = {
            "distance": ranged,
            "cover": (ranged or shot.weapon.is_spell) and shot.defence is not None,
            "modifier": True,
            "allies": melee,
            "visibility": ranged or melee or shot.weapon.is_spell,
            "defence_modifier": shot.defence is not None,
            "specialised": shot.how.specialised or has_specialisation,
            "advantage": melee,
            "engaged": ranged,
            "off_hand": (ranged or melee) and not shot.how.two_weapons,
            "one_hand": book.types[shot.weapon.type].two_hands,
            "weapon_changed": (ranged or melee) and len(sheet.arms(book, fighter)) > 1,
            "forced": shot.how.forced or any(each.refusal for each in self.shots),
        }
        return [key for key, it_does in bears.items() if it_does]

    def in_view(self) -> list[str]:
        """The defence's modifier is also at hand while the defence is awaited."""
        waiting = self._tracker.referee.waiting
        at_hand = list(_COMMON)
        if waiting and waiting.question.purpose == "defence":
            at_hand.append("defence_modifier")
        found = [key for key in self.relevant() if key in at_hand or self.value(key)]
        if "visibility" in found and "visibility" not in self._aim.order.chosen:
            found.remove("visibility")  # It comes from the light, which has its own chip.
        return found

    def value(self, key: str) -> int:
        return int(getattr(self.shots[0].how, key))

    def set_value(self, key: str, value: int) -> None:
        """Cover stays on the target. All the rest is for this attack."""
        aim = self._aim
        late = self._declarations.have_fallen("defence" if key == "defence_modifier" else "attack")
        if key != "cover":
            aim.choose(key, value)
        if late:
            self._declarations.note_late(aim.action())
        if key == "cover":
            FIGHTS.move(
                self._tracker.campaign,
                aim.arena.fight.id,
                deeds.set_marks,
                aim.targets,
                cover=value,
            )

    def toggle(self, key: str) -> None:
        self.set_value(key, not self.value(key))

    def band(self) -> str:
        shot = self.shots[0]
        reach = attack.reach_of(
            self._aim.arena, self._aim.actors[0], shot.weapon, shot.how.distance
        )
        return dotted("m", aiming.band(reach))

    def purposes(self) -> dict[str, str]:
        """What the weapon in hand can be used for."""
        possible = orders.purposes(self._aim.arena.book, self.shots[0].weapon)
        return {key: capitalised(_(names.PURPOSES[key])) for key in possible}

    def purpose(self) -> str:
        return self.shots[0].how.purpose

    def purpose_chip(self) -> Chip:
        """Any but a plain strike, while it is chosen. Covering fire is also offered."""
        purpose = self.purpose()
        purposes = self.purposes()
        if purpose != "strike":
            return Chip(purposes[purpose], ticked=True)
        if "covering" in purposes and self._has_allies() and not self.is_rolling:
            return Chip(purposes["covering"], tip=_("Each success is a die for an ally’s defence."))
        return Chip()

    def _has_allies(self) -> bool:
        arena = self._aim.arena
        return len(arena.able(arena.members(arena.places[self._aim.actors[0]].side))) > 1

    def toggle_purpose(self) -> None:
        self.set_purpose("covering" if self.purpose() == "strike" else "strike")

    def set_purpose(self, purpose: str) -> None:
        self._aim.choose("purpose", purpose)

    def second_weapons(self) -> dict[str, str]:
        """Nothing, if the weapon in hand cannot be one of two."""
        arena = self._aim.arena
        shot = self.shots[0]
        if not (orders.can_pair(arena.book, shot.weapon) and shot.how.purpose == "strike"):
            return {}
        others = {
            weapon.id: f"+ {local(weapon.name)}"
            for weapon in sheet.arms(arena.book, arena.figures[self._aim.actors[0]])
            if weapon.id != shot.weapon.id and orders.can_pair(arena.book, weapon)
        }
        return {"": _("One weapon")} | others if others else {}

    def second_weapon(self) -> str:
        return self._aim.order.second if self.shots[0].how.two_weapons else ""

    def second_chip(self) -> Chip:
        second = self.second_weapon()
        return Chip(self.second_weapons()[second], ticked=True) if second else Chip()

    def pair_with(self, weapon: str) -> None:
        self._aim.pair_with(weapon)

    def glooms(self) -> dict[str, str]:
        glooms = self._aim.arena.book.glooms
        return {"": _("Clear view")} | {key: local(each.name) for key, each in glooms.items()}

    def gloom(self) -> str:
        return self._aim.arena.fight.gloom

    def gloom_chip(self) -> Chip:
        gloom = self._aim.arena.book.glooms.get(self.gloom())
        if gloom is None:
            return Chip()
        return Chip(local(gloom.name), ticked=True, tip=_("Stays on the fight until you lift it"))

    def darken(self, gloom: str) -> None:
        self._aim.forget("visibility")
        if self._declarations.have_fallen("attack"):
            self._declarations.note_late(self._aim.action())
        FIGHTS.edit(self._tracker.campaign, self._aim.arena.fight.id, "gloom", gloom)

    def edge(self, side: str) -> Chip:
        """Edge before, for an attack that has not begun. After that it is a declaration."""
        aim = self._aim
        is_defended = self.shots[0].defence is not None
        if self.is_rolling or (side == "target" and not is_defended):
            return Chip()
        id_, key = self._first_roll(side)
        if not sheet.edge_left(aim.arena.book, aim.arena.figures[id_]):
            return Chip()
        text = _("Edge") if side == "attacker" else _("Edge in defence")
        return Chip(text, key in aim.order.declared.edge, tip=capitalised(_(names.EDGES["before"])))

    def edge_in_view(self, side: str) -> Chip:
        """A defender seldom declares it before hearing the attack's hits."""
        chip = self.edge(side)
        return chip if side == "attacker" or chip.ticked else Chip()

    def toggle_edge(self, side: str) -> None:
        order = self._aim.order
        _id, key = self._first_roll(side)
        self._aim.order = order.with_edge(key, "" if key in order.declared.edge else "before")

    def _first_roll(self, side: str) -> tuple[str, str]:
        """Who makes it on this side, and its key."""
        attacker = self._aim.actors[0]
        if side == "attacker":
            return attacker, attack.roll_key(attacker, MAIN_HAND)
        targets = self._aim.targets
        target = (self._aim.arena.able(targets) or targets)[0]
        return target, attack.roll_key(target, attack.defence_slot(attacker, MAIN_HAND))
