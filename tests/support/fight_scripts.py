"""Random fights as scripts, which can be played again with a difference, in any game."""

from random import Random

from msgspec.structs import replace

from cyborg_gui.core.errors import UserError
from cyborg_gui.engine import lineup
from cyborg_gui.engine.asking import Choice
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES
from cyborg_gui.games import load_game
from cyborg_gui.games.anarchy.play import actions as anarchy
from cyborg_gui.games.anarchy.rules import deeds as anarchy_deeds
from cyborg_gui.games.anarchy.rules import orders as anarchy_orders
from cyborg_gui.games.anarchy.rules import turns as anarchy_turns
from cyborg_gui.games.cyborg.play import actions as cyborg
from cyborg_gui.games.cyborg.play.by_hand import Heal
from cyborg_gui.games.cyborg.rules import chase, deeds, orders, turns
from cyborg_gui.games.simulacres.play import actions as simulacres
from cyborg_gui.games.simulacres.rules import passes
from cyborg_gui.games.simulacres.rules.engagement import Engagement
from cyborg_gui.play.moves import BaseMove, make_move
from cyborg_gui.play.referee import Referee
from cyborg_gui.play.waiting import first_new
from cyborg_gui.store.change import NewEntry
from cyborg_gui.story import missions
from tests.support import anarchy as anarchy_support
from tests.support import cyborg as cyborg_support
from tests.support import simulacres as simulacres_support


def begin(campaign, kind):
    """Two characters against three foes. ``kind`` is a game, or a chase."""
    if kind == "anarchy":
        runner = anarchy_support.runner
        return anarchy_support.Skirmish(campaign, runner(), runner("Bo"), guard=3).id
    if kind == "simulacres":
        hero = simulacres_support.hero
        return simulacres_support.Brawl(campaign, hero(), hero("Bo"), thug=3).id
    squad = cyborg_support.recruit(), cyborg_support.recruit("Bo")
    return cyborg_support.Skirmish(campaign, *squad, is_chase=kind == "chase", guard=3).id


class Table:
    """Plays a script's lines. Each line has its own dice, whenever and however it is played."""

    def __init__(self, campaign, fight_id):
        self.campaign = campaign
        self.fight_id = fight_id
        self.game = load_game(campaign.info.game)
        self.fights = self.game.rules.fights
        self.referee = Referee(campaign, Dice(0), "everybody")

    @property
    def arena(self):
        return self.fights.load(self.campaign, self.fight_id)

    def move(self, rule, *arguments, **marks):
        return self.fights.move_kind.of(self.fight_id, rule, arguments, marks)

    def play(self, line):
        """As a GM would: nobody does what has become senseless since the script was written."""
        action = line.action
        if callable(action):
            action(self)
            return
        if line.tolerated is None:  # At its first playing. Later ones aim at the same targets.
            action = line.action = action.pinned(self.campaign)
        try:
            while action and (objection := self._objection(action, line)):
                is_an_actor = objection.about in action.cast.actors
                action = action.without(objection.about) if is_an_actor else None
            if isinstance(action, BaseMove):
                make_move(self.campaign, action)
            elif action:
                self._roll(action, line)
        except (LookupError, UserError):
            self.referee.cancel()

    def _objection(self, action, line):
        found = action.objections(self.campaign)
        if line.tolerated is None:
            line.tolerated = found
        return first_new([each for each in found if each.kind != "out_of_turn"], line.tolerated)

    def _roll(self, action, line):
        self.referee.start(action)
        while asked := self.referee.waiting:
            self.referee.answer(asked.key, line.answer(asked))
        self.referee.cancel()


class Line:
    """An action, or a function that edits by hand."""

    def __init__(self, action, seed):
        self.action = action
        self.seed = seed
        self.tolerated = None
        self.given = {}
        self.step = 0

    def answer(self, asked):
        question = asked.question
        if isinstance(question, Choice):
            return question.options[0]
        chance = Random(f"{self.seed} {self.given.get(asked.key, '')} {_without_ids(asked.key)}")
        thrown = len(asked.thrown.answer) if asked.thrown else 0
        dice = [chance.randint(1, question.sides) for _die in range(thrown + question.count)]
        return tuple(dice[thrown:])


def _without_ids(key):
    """Ids are new at each run, and the dice must not depend on them."""
    return [part for part in key.split("/") if len(part) < 20]


def next_line(table, chance):
    """Mostly the game's next attack; now and then a move, a note or an edit by hand."""
    arena = table.arena
    anyone = chance.choice(list(arena.places))
    luck = chance.random()
    if luck < 0.04:
        return _note
    if luck < 0.10:
        return _edit(anyone, chance.randint(1, 5))
    if luck < 0.12:
        return table.move(lineup.leave, [anyone], None if arena.places[anyone].exit else "fled")
    if luck < 0.14:
        foe = table.game.rules.bestiary.everyone(table.campaign)[0]
        return table.move(lineup.add_foes, foe, [f"z{chance.random():.20f}"], FOES)
    if len(arena.sides_standing()) < 2:
        return table.fights.move_kind(table.fight_id, "end")
    return _TURNS[table.game.id](table, arena, chance)


def _note(table):
    missions.add_note(table.campaign, NewEntry(missions.Note("Meanwhile"), scene=table.fight_id))


def _edit(id_, points):
    def edit(table):
        figure = table.fights.find_figure(table.campaign, id_)
        if figure is None:
            return
        if table.game.id == "simulacres":
            changed = replace(figure, health=replace(figure.health, ps_spent=points % 3))
        else:
            changed = replace(figure, **{"health" if table.game.id == "cyborg" else "stun": points})
        table.game.rules.manual_edits.correct(table.campaign, changed)

    return edit


def _target(arena, id_, chance):
    return (chance.choice(arena.able(arena.enemies(id_))),)


def _cyborg(table, arena, chance):
    actor = orders.next_to_act(arena)
    if arena.fight.chase and (actor is None or chance.random() < 0.4):
        if chase.is_decided(arena) or not chase.is_ready(arena):
            return table.move(chase.turn_to_fight)
        return cyborg.Drive(table.fight_id)
    if actor is None:
        return table.move(turns.end_phase)
    attackers = arena.alike(actor) if chance.random() < 0.4 else [actor]
    order = replace(orders.usual_order(arena, attackers), targets=_target(arena, actor, chance))
    luck = chance.random()
    if luck < 0.08:
        return table.move(orders.set_lasting, order, "darkness", chance.choice([0, -15]))
    if luck < 0.14:
        return table.move(deeds.reload, [actor], order.weapon)
    if luck < 0.20:
        return Heal((actor,), 3)
    return cyborg.Attack(table.fight_id, order)


def _anarchy(table, arena, chance):
    actor = anarchy_turns.next_to_act(arena)
    if actor is None or anarchy_turns.unranked(arena):
        return anarchy.GoOn(table.fight_id)
    luck = chance.random()
    if luck < 0.08:
        return table.move(anarchy_deeds.total_dodge, actor)
    if luck < 0.16:
        return table.move(anarchy_deeds.set_marks, [actor], cover=chance.randint(0, 2))
    order = anarchy_orders.usual_order(arena, [actor])
    return anarchy.Attack(table.fight_id, replace(order, targets=_target(arena, actor, chance)))


def _simulacres(table, arena, chance):
    waiting = list(Engagement(arena).waiting)
    if not waiting:
        return simulacres.EndPass(table.fight_id)
    actor = chance.choice(waiting)
    if chance.random() < 0.2:
        return table.move(passes.declare, [actor], target=_target(arena, actor, chance)[0])
    return simulacres.PlayExchanges(table.fight_id, (actor,))


_TURNS = {"cyborg": _cyborg, "anarchy": _anarchy, "simulacres": _simulacres}


def go_on(table, script, chance, lines):
    """Add lines to the script as they are played. One that changes nothing leaves no step."""
    for _line in range(lines):
        if table.arena.fight.status != "running":
            return
        line = Line(next_line(table, chance), chance.random())
        step = table.campaign.history.next_id()
        table.play(line)
        if table.campaign.history.next_id() > step:
            line.step = step
            script.append(line)
