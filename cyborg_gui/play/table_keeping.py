"""Keeping what a table gave as a note, a person or a fight, in the current scene, if any."""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from cyborg_gui.core.language import _, as_typed, enumerated, in_every_language, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Gender, Text
from cyborg_gui.engine import lineup
from cyborg_gui.engine.dice import Dice
from cyborg_gui.engine.fight import FOES, AnyArena
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.play.fight_names import as_fielded, name_after_foes
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.inventing import invented_person
from cyborg_gui.play.moves import make_move
from cyborg_gui.play.named_foes import foes_named_in
from cyborg_gui.play.person_lists import GENDERS
from cyborg_gui.play.result_names import person_and_rest, title_and_rest
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story import notebook
from cyborg_gui.story.dossier import current_scene
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.records import Mission
from cyborg_gui.story.table_results import TableRolled, in_plain_words

_GENDERS: dict[str, Gender] = {"un": "masculine", "une": "feminine"}


def keep_as_note(campaign: Campaign, result: Text) -> Target:
    return _keep(campaign, "note", lambda: title_and_rest(as_typed(result)))


def keep_as_person(campaign: Campaign, game: AnyGame, fact: TableRolled) -> Target:
    """If the result names nobody, a name is invented."""
    dice = Dice()
    article = in_plain_words(fact.text).partition(" ")[0].lower()
    gender = _GENDERS.get(article) or dice.choice(GENDERS)
    invented = invented_person(campaign, game, dice, notebook.blank_entry("person"), gender, ())

    def name_and_rest() -> tuple[str, str]:
        name, rest = person_and_rest(campaign, fact)
        return name or local(invented.name), rest

    return _keep(campaign, "person", name_and_rest)


def _keep(
    campaign: Campaign, kind: Literal["note", "person"], split: Callable[[], tuple[str, str]]
) -> Target:
    """As secret as the roll was: the players learn of it when the GM shows it."""
    name = _simplest(in_every_language(lambda: split()[0]))
    rest = _simplest(in_every_language(lambda: split()[1]))
    entry = replace(notebook.blank_entry(kind, name), secrets=rest)
    notebook.add_entry(campaign, entry, current_mission(campaign), _scene_id(campaign))
    return Target("entry", entry.id)


def foes_in(campaign: Campaign, game: AnyGame, result: Text) -> list[tuple[BaseFoe, int]]:
    book = game.rules.material.book_of(campaign)
    foes = sorted(game.rules.bestiary.everyone(campaign), key=lambda foe: not book.offers(foe))
    return foes_named_in(in_plain_words(result), foes)


def keep_as_fight(campaign: Campaign, game: AnyGame, result: Text) -> Target:
    """It is prepared, and named after its foes. With none, it is named after the result."""
    fights = game.rules.fights
    name = _simplest(in_every_language(lambda: title_and_rest(as_typed(result))[0]))

    def title() -> str:
        if is_in_a_new_mission:
            return _("Add {name} to a new mission", name=local(arena.fight.name))
        return _("Add {name}", name=local(arena.fight.name))

    known = {mission.id for mission in campaign.all(Mission)}
    with campaign.change(title) as change:
        fight, mission = fights.add_blank(campaign, change, "", "fight", _scene_id(campaign))
        is_in_a_new_mission = mission.id not in known
        arena = fights.arena_of(campaign, replace(fight, name=name, named_after_foes=True))
        for foe, count in foes_in(campaign, game, result):
            ids = [new_id() for _copy in range(count)]
            lineup.add_foes(arena, as_fielded(arena, foe, count), ids, FOES)
        name_after_foes(arena)
        change.put(arena.fight)
        change.apply(arena.outcome())
    return Target("fight", fight.id)


def fight_to_join(campaign: Campaign, game: AnyGame) -> AnyArena | None:
    """The running one, unless it is a chase."""
    fights = game.rules.fights
    fight = campaign.find(fights.kind, campaign.info.fight)
    return fights.load(campaign, fight.id) if fight and fight.screen == "fight" else None


def join_the_fight(campaign: Campaign, game: AnyGame, result: Text) -> list[str]:
    """The foes that it names enter the running fight, in one step. Gives their figures' ids."""
    foes = foes_in(campaign, game, result)
    step = new_id()
    moves = game.rules.fights.move_kind
    joined = []

    def title() -> str:
        return _("Add {name}", name=in_words(foes))

    with campaign.transaction():
        for foe, count in foes:
            if arena := fight_to_join(campaign, game):
                ids = [new_id() for _copy in range(count)]
                arguments = as_fielded(arena, foe, count), ids, FOES, None
                move = moves.of(arena.fight.id, lineup.add_foes, arguments, {})
                make_move(campaign, move, title, merge=step)
                joined += ids
    return joined


def in_words(foes: list[tuple[BaseFoe, int]]) -> str:
    return enumerated([f"{count} × {local(foe.name)}" for foe, count in foes])


def _scene_id(campaign: Campaign) -> str:
    mission = current_mission(campaign)
    scene = current_scene(mission) if mission else None
    return scene.id if scene else ""


def _simplest(forms: dict[str, str]) -> Text:
    first, *others = forms.values()
    return first if all(other == first for other in others) else forms
