"""Keeping what a table gave as a note, a person or a fight, in the current scene, if any."""

import re
from typing import Literal

from msgspec.structs import replace

from cyborg_gui.core.language import _, as_typed, in_every_language, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.text import Text, capitalised
from cyborg_gui.engine import lineup
from cyborg_gui.engine.fight import FOES
from cyborg_gui.engine.people import BaseFoe
from cyborg_gui.play.fight_names import as_fielded, name_after_foes
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.named_foes import foes_named_in
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.records import new_id
from cyborg_gui.story import notebook
from cyborg_gui.story.dossier import current_scene
from cyborg_gui.story.missions import current_mission
from cyborg_gui.story.table_results import in_plain_words

_LONGEST_NAME = 60
_AFTER_A_TITLE = r"\s*:(?!\d|//)\s*|\s+[-–—]\s+|\n"
_AFTER_A_NAME = rf"{_AFTER_A_TITLE}|\s*[,;]\s+|\s+(?=\()|(?<=[a-zà-ÿ]{{4}})\.\s+"
"""A full stop after fewer letters may be that of “Prof. Smith”."""
_IN_QUOTES = re.compile(r'[«“"](?P<words>[^«»“”"]+)[»”"]')
_IN_BOLD = re.compile(r"\*\*(?P<name>[^*\n]+?)[\s:.,]*\*\*[\s:.,–—-]*(?P<rest>.*)", re.DOTALL)


def keep_as_entry(campaign: Campaign, result: Text, kind: Literal["note", "person"]) -> Target:
    """As secret as the roll was: the players learn of it when the GM shows it."""
    mark = _AFTER_A_NAME if kind == "person" else _AFTER_A_TITLE
    name = _simplest(in_every_language(lambda: _split(as_typed(result), mark)[0]))
    rest = _simplest(in_every_language(lambda: _split(as_typed(result), mark)[1]))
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
    name = _simplest(in_every_language(lambda: _split(as_typed(result), _AFTER_A_TITLE)[0]))
    with campaign.change(lambda: _("Add {name}", name=local(arena.fight.name))) as change:
        fight, _mission = fights.add_blank(campaign, change, "", "fight", _scene_id(campaign))
        arena = fights.arena_of(campaign, replace(fight, name=name, named_after_foes=True))
        for foe, count in foes_in(campaign, game, result):
            ids = [new_id() for _copy in range(count)]
            lineup.add_foes(arena, as_fielded(arena, foe, count), ids, FOES)
        name_after_foes(arena)
        change.put(arena.fight)
        change.apply(arena.outcome())
    return Target("fight", fight.id)


def _scene_id(campaign: Campaign) -> str:
    mission = current_mission(campaign)
    scene = current_scene(mission) if mission else None
    return scene.id if scene else ""


def _split(result: str, mark: str) -> tuple[str, str]:
    """A name, and the Markdown that follows it. A name that had to be cut is followed by all."""
    result = result.strip()
    if quoted := _IN_QUOTES.fullmatch(result):
        return _split(quoted["words"], mark)[0], result
    head = result
    rest = ""
    if bold := _IN_BOLD.fullmatch(result):
        head = bold["name"]
        rest = bold["rest"]
    elif found := re.search(rf"(?:{mark})(?![^\[]*\]\])", result):  # Never inside a [[link]].
        head = result[: found.start()]
        rest = result[found.end() :]
    name = capitalised(in_plain_words(head).rstrip(" ."))
    if len(name) > _LONGEST_NAME:
        return name[:_LONGEST_NAME].rsplit(" ", 1)[0].rstrip(",;") + "…", result
    return name, result if "[" in head else capitalised(rest)


def _simplest(forms: dict[str, str]) -> Text:
    first, *others = forms.values()
    return first if all(other == first for other in others) else forms
