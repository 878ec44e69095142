"""Anarchy's actions that ask for dice, and what may change while they wait."""

from msgspec.structs import replace

from cyborg_gui.games.anarchy.play.actions import Attack, Bleed, Escape, GoOn, Harm, TakeTest
from cyborg_gui.games.anarchy.play.care import Treat
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.anarchy.play.magic import Summon
from cyborg_gui.games.anarchy.rules import attack, care, deeds, orders, sheet
from cyborg_gui.games.anarchy.rules.book import MONITORS
from cyborg_gui.games.anarchy.rules.care import Care
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.tables import equipped
from cyborg_gui.games.anarchy.wording.names import AMMO_NAMES


def set_the_stage(campaign, random):
    """Special rounds and magic for all, and one time in two an ambush that is still to roll."""
    arena = FIGHTS.load(campaign, campaign.info.fight)
    for figure in arena.figures.values():
        loaded = tuple(replace(each, ammo=random.choice([*AMMO_NAMES])) for each in figure.weapons)
        skills = figure.skills | {"sorcery": 3, "conjuring": 3}
        spells = [random.choice(["fire_spell", "sleep_spell", "blast_spell"])]
        armed = equipped(arena.book, replace(figure, weapons=loaded, skills=skills), spells)
        MANUAL_EDITS.correct(campaign, armed)
    if random.random() < 1 / 2:
        FIGHTS.edit(campaign, arena.fight.id, "surprise", arena.fight.sides[1].id)
        FIGHTS.move(campaign, arena.fight.id, deeds.set_marks, [*arena.places], initiative=None)


def any_action(campaign, arena, random):
    able = arena.able(arena.places)
    actor = random.choice(able)
    some = tuple(random.sample(able, 2))
    actions = [
        Harm(some, random.randint(1, 9), random.choice(MONITORS)),
        TakeTest(some, Task("perception"), random.choice([0, 4, 8])),
        TakeTest(some[:1], Task("stealth"), rival=(some[1], Task("perception"))),
        Summon((actor,), Task("conjuring"), random.choice([4, 6])),
        GoOn(arena.fight.id, whole_turn=True),
        *[_attack(arena, actor, random)] * 6,
    ]
    for id_, figure in arena.figures.items():
        for need in care.needs(arena.book, figure)[:1]:
            actions.append(Treat(Care(actor, id_, need, "biotech", 4, modifier=3)))
    for id_ in arena.places:
        if "dying" in sheet.states(arena.book, arena.figures[id_]):
            actions.append(Bleed((id_,)))
        elif id_ in able and arena.at_close_quarters(id_):
            way = "break_free" if arena.holders(id_) else "disengage"
            actions.append(Escape(arena.fight.id, id_, way))
    return random.choice(actions)


def _attack(arena, actor, random):
    attackers = (arena.alike(actor) if random.random() < 0.3 else []) or [actor]
    arms = sheet.arms(arena.book, arena.figures[actor])
    weapon = random.choice(arms)
    purpose = random.choice(["strike", *orders.purposes(arena.book, weapon)])
    order = replace(
        orders.usual_order(arena, attackers),
        targets=tuple(random.sample(arena.enemies(actor), random.choice([1, 1, 2]))),
        weapon=weapon.id,
        second=random.choice(["", "", random.choice(arms).id]),
        chosen={"purpose": purpose},
    )
    if weapon.is_spell and random.random() < 1 / 2:
        order = order.with_counter(actor, random.choice(arena.enemies(actor)))
    return Attack(arena.fight.id, order)


def any_change(campaign, action, random):
    """The action with other arguments, and what is done to the campaign."""
    edge = random.choice(["before", "after"])
    modifier = random.randint(-3, 3)
    if isinstance(action, TakeTest):
        return replace(action, task=replace(action.task, edge=edge, modifier=modifier)), _nothing
    if isinstance(action, Treat):
        return Treat(replace(action.care, edge=edge, modifier=modifier)), _nothing
    if isinstance(action, Bleed):
        return replace(action, edge=edge), _nothing
    if isinstance(action, Escape):
        return replace(action, edge=edge, modifier=modifier), _nothing
    if isinstance(action, GoOn):
        places = FIGHTS.load(campaign, action.fight).places
        return replace(action, surprise_edge=dict.fromkeys(places, edge)), _nothing
    if not isinstance(action, Attack):
        return action, _nothing
    order = action.order
    attacker = order.attackers[0]
    target = FIGHTS.figure(campaign, order.targets[0])
    defence = attack.roll_key(target.id, attack.defence_slot(attacker, orders.MAIN_HAND))
    rearmed = _attack(FIGHTS.load(campaign, action.fight), attacker, random).order
    changed = [
        replace(order, chosen=order.chosen | {"modifier": modifier}),
        replace(order, chosen=order.chosen | {"defence_modifier": modifier}),
        replace(rearmed, attackers=order.attackers),
        order.with_edge(attack.roll_key(attacker, orders.MAIN_HAND), edge),
        order.with_edge(defence, edge),
        order.with_dodge(defence, True),
        order.with_counter(attacker, target.id),
    ]

    def take_cover():
        FIGHTS.move(campaign, action.fight, deeds.set_marks, [target.id], cover=2)

    return random.choice(
        [
            *((replace(action, order=each), _nothing) for each in changed),
            (action, take_cover),
            (action, lambda: MANUAL_EDITS.correct(campaign, replace(target, physical=6))),
        ]
    )


def _nothing():
    pass
