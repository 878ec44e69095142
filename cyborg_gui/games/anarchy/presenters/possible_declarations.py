"""What each side could declare about a roll that waits or was just made, and whether it is late.

Edge before comes until a side's own dice fall, Edge after until the next roll begins, and a total
dodge until the defence is rolled.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.core.text import dotted
from cyborg_gui.engine.asking import Roll
from cyborg_gui.engine.kept_answers import Asked
from cyborg_gui.games.anarchy.play.actions import Attack, PoolAction, key_of
from cyborg_gui.games.anarchy.play.fights import FIGHTS
from cyborg_gui.games.anarchy.rules import attack, deeds, orders, sheet, turns
from cyborg_gui.games.anarchy.rules.fight import Place
from cyborg_gui.games.anarchy.rules.pools import REROLL, Edge
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.play.action import Action
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.tiles import Chip

_THROWN_TOGETHER = ("stealth", "perception", "assist")


class Declaration(Struct, frozen=True):
    """``amended`` is the action with it, or without it if it is ``made``."""

    words: str
    """In full, for a menu or a tooltip."""
    brief: str
    amended: Action
    made: bool
    late: bool
    objection: str = ""
    """What else speaks against it."""
    rerolls: bool = False

    @property
    def chip(self) -> Chip:
        return Chip(self.brief, self.made, tip=self.words)


class PossibleDeclarations:
    def __init__(self, campaign: Campaign, referee: Referee) -> None:
        self._campaign = campaign
        self._referee = referee

    def possible(self) -> list[Declaration]:
        """In the order of the dice."""
        action = self._referee.open_action()
        if not isinstance(action, PoolAction):
            return []
        asked = self._asked()
        found: list[Declaration] = []
        for position, each in enumerate(asked):
            roll = each.question
            if isinstance(roll, Roll) and action.edge_on(roll) is not None:
                found += self._edge(action, each, asked[position + 1 :])
                if isinstance(action, Attack) and roll.purpose == "defence":
                    found += self._dodge(action, roll, _has_fallen(each))
        return found

    def dodge_of(self, id_: str) -> Declaration | None:
        """If this figure's defence is awaited, the total dodge that it could declare."""
        action = self._referee.waiting_action()
        asked = self._referee.waiting
        roll = asked.question if asked else None
        if not (
            isinstance(action, Attack) and isinstance(roll, Roll) and roll.purpose == "defence"
        ):
            return None
        dodges = self._dodge(action, roll, late=False) if roll.who and roll.who.id == id_ else ()
        return next((each for each in dodges if not each.made), None)

    def have_fallen(self, *purposes: str) -> bool:
        """Whether the waiting action has thrown dice for one of these."""
        return self._referee.in_progress and any(
            asked.question.purpose in purposes and _has_fallen(asked) for asked in self._asked()
        )

    def _asked(self) -> list[Asked]:
        return [*self._referee.correctable(), *filter(None, [self._referee.waiting])]

    def _edge(self, action: PoolAction, asked: Asked, later: list[Asked]) -> Iterator[Declaration]:
        """One point a test: once it is spent one way, the other is not offered."""
        roll = asked.question
        assert isinstance(roll, Roll)
        declared = action.edge_on(roll)
        if not (declared or self._has_edge(action, roll)):
            return
        name = _name(roll)
        about = self._about(action, roll)
        if declared != "after":
            words = dotted(_("{name} hits on 4 too", name=name), about)
            amended = action.with_edge(roll, "" if declared else "before")
            yield Declaration(
                words, _edge_chip(name, "before"), amended, bool(declared), _has_fallen(asked)
            )
        if declared == "after" or (not declared and _has_misses_to_reroll(asked, later)):
            words = dotted(_("{name} rerolls the misses", name=name), about)
            amended = action.with_edge(roll, "" if declared else "after")
            late = any(_comes_after(each, roll) and _has_fallen(each) for each in later)
            yield Declaration(
                words,
                _edge_chip(name, "after"),
                amended,
                bool(declared),
                late,
                rerolls=not declared,
            )

    def _has_edge(self, action: PoolAction, roll: Roll) -> bool:
        """A waiting action has not yet paid for what it declared on its other rolls."""
        fighter = FIGHTS.find_figure(self._campaign, roll.who.id) if roll.who else None
        if fighter is None:
            return False
        promised = 0
        if self._referee.in_progress:
            own = (each.question for each in self._asked() if each.question.who == roll.who)
            promised = sum(bool(action.edge_on(each)) for each in own if isinstance(each, Roll))
        return sheet.edge_left(book_of(self._campaign), fighter) > promised

    def _about(self, action: PoolAction, roll: Roll) -> str:
        """What tells one roll of a figure from its others."""
        if not (isinstance(action, Attack) and (action.order.attackers[1:] or action.order.second)):
            return ""
        hand, attacker_id = attack.split_slot(roll.slot)
        if roll.purpose == "strength":  # A struggle is filed under its attacker alone.
            hand, attacker_id = "", roll.slot
        attacker = FIGHTS.find_figure(self._campaign, attacker_id)
        against = f"{_('against')} {local(attacker.name)}" if attacker else ""
        return dotted(against, _("off hand") if hand == orders.OFF_HAND else "")

    def _dodge(self, action: Attack, roll: Roll, late: bool) -> Iterator[Declaration]:
        arena = turns.caught_up(FIGHTS.load(self._campaign, action.fight))
        order = action.order
        if not (roll.who and arena.places.keys() >= {roll.who.id, order.attackers[0]}):
            return
        id_ = roll.who.id
        made = key_of(roll) in order.declared.dodges
        weapon = orders.weapon_of(arena, order.attackers[0], order.weapon)
        is_of_use = sheet.defence_against(arena.book, weapon) == "physical"
        is_dodging = arena.places[id_].total_dodge or any(
            key.startswith(f"{id_}/") for key in order.declared.dodges
        )
        if not made and (is_dodging or not is_of_use):
            return
        price = local(arena.places[id_].prepared) or _("1 Anarchy point")
        objection = ""
        if self._referee.in_progress:
            objection = names.objection(deeds.why_not_interrupt(arena, id_, to_dodge=True))
        words = _("{name} goes into total dodge", name=_name(roll))
        amended = replace(action, order=order.with_dodge(key_of(roll), not made))
        yield Declaration(
            dotted(words, self._about(action, roll), price, objection),
            priced(_("Total dodge"), arena.places[id_]),
            amended,
            made,
            late,
            objection and labelled(_name(roll), objection),
        )


def priced(interruption: str, place: Place) -> str:
    """For a chip. A prepared reaction pays in place of the point."""
    return interruption if place.prepared else _("{what} (1 point)", what=interruption)


def _edge_chip(name: str, edge: Edge) -> str:
    words = _("{name}: Edge, 4+") if edge == "before" else _("{name}: Edge, reroll")
    return words.format(name=name)


def _name(roll: Roll) -> str:
    return local(roll.who.name) if roll.who else ""


def _comes_after(asked: Asked, roll: Roll) -> bool:
    """At the table, a group throws its dice together, although they are typed one by one."""
    later = asked.question
    if not isinstance(later, Roll):
        return False
    return not (roll.purpose in _THROWN_TOGETHER and later.purpose.startswith(roll.purpose))


def _has_fallen(asked: Asked) -> bool:
    """Its dice may be asked for again, once a change has made it another roll."""
    return asked.answer is not None or bool(asked.thrown or asked.outdated)


def _has_misses_to_reroll(asked: Asked, later: list[Asked]) -> bool:
    """Beyond those that it rerolls without Edge."""
    roll = asked.question
    if not (isinstance(roll, Roll) and isinstance(asked.answer, tuple)):
        return False
    if roll.purpose == "dying" and any(die == 1 or die >= roll.hit_on for die in asked.answer):
        return False  # It has held on, or has a complication that no reroll undoes.
    following = later[0].question if later else None
    is_its_reroll = isinstance(following, Roll) and following.purpose == roll.purpose + REROLL
    rerolled = following.count if isinstance(following, Roll) and is_its_reroll else 0
    return sum(die < roll.hit_on for die in asked.answer) > rerolled
