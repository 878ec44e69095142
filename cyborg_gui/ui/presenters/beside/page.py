"""What a link leads to, for the panel beside the screen and for the card under the mouse."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.model import plain_text
from cyborg_gui.core.markdown.parse import parse
from cyborg_gui.core.text import Text, dotted
from cyborg_gui.engine.lineup_in_words import FIGHT_STATUSES
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.names import names_of
from cyborg_gui.play.people import figure_of, standing_in_words
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.play.writings import Named, NamedKind, kind_in_words
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, playing
from cyborg_gui.story.clock_standing import Standing, standing_of
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.missions import STATUSES
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters import random_tables
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.notebook.cards import KIND_ICONS

Offer: TypeAlias = Literal["show", "enter_fight", "give_clue", "give_handout", "play", "start"]
"""Something to do with what a page is about."""

_OTHER_ICONS = {
    "scene": "scene",
    "clue": "search",
    "handout": "note",
    "mission": "missions",
    "fight": "fight",
    "chase": "chase",
    "clock": "clock",
    "table": "dice",
}
_OPENING = 1500
"""How many characters of a text are read for its first lines."""


class Passage(NamedTuple):
    title: str
    text: Text
    is_secret: bool = False


class Page(Struct):
    """For the GM's eyes."""

    named: Named
    icon: str
    about: str
    """Its kind, and whose it is."""
    home: Destination
    """Its own screen."""
    state: str = ""
    secret_names: str = ""
    has_figures: bool = False
    passages: list[Passage] = []
    offers: list[Offer] = []
    lines: list[Card] = []
    """The foes of a fight, or what a character can spend."""
    clock: Standing | None = None
    table: RandomTable | None = None

    def first_lines(self) -> list[Passage]:
        """The opening of each passage, without its styles."""
        return [
            passage._replace(text=plain_text(parse(local(passage.text)[:_OPENING])))
            for passage in self.passages
        ]


def icon_of(game: AnyGame, kind: NamedKind) -> str:
    icons = {"character": game.words.emblem, **_OTHER_ICONS}
    return next((icon for key, icon in KIND_ICONS.items() if key == kind), "") or icons[kind]


def page_of(campaign: Campaign, game: AnyGame, target: Target) -> Page | None:
    """``None`` once it is deleted."""
    named = names_of(campaign, game).named(target)
    if named is None:
        return None
    mission = campaign.find(Mission, named.mission)
    owner = local(mission.title) if mission and target.kind != "mission" else ""
    about = dotted(kind_in_words(named.kind), owner)
    page = Page(named, icon_of(game, named.kind), about, home_of(named))
    if target.kind == "entry":
        _fill_entry(page, campaign, game)
    elif target.kind == "character":
        _fill_character(page, campaign, game)
    elif target.kind == "fight":
        _fill_fight(page, campaign, game)
    elif target.kind == "table" and (table := find_table(campaign, target.id)):
        page.table = table
        page.about = dotted(page.about, random_tables.about(table))
        page.passages = [Passage(_("Notes"), table.notes)]
    elif target.kind == "clock":
        page.clock = standing_of(campaign, campaign.get(Clock, target.id))
        page.state = page.clock.with_stakes
    elif mission and (part := dossier.find_part(mission, target.id)):
        _fill_part(page, campaign, mission, part)
    elif mission:
        _fill_mission(page, mission)
    page.passages = [passage for passage in page.passages if local(passage.text).strip()]
    return page


def home_of(named: Named) -> Destination:
    target = named.target
    if target.kind == "clock":
        if named.mission:
            return Destination(ScreenId.MISSIONS, named.mission, "event")
        return Destination(ScreenId.SCENE)
    if target.mission:
        return Destination(ScreenId.MISSIONS, target.mission, target.kind, part=target.id)
    screens = {
        "character": ScreenId.SQUAD,
        "mission": ScreenId.MISSIONS,
        "fight": ScreenId.FIGHT,
        "chase": ScreenId.CHASE,
        "table": ScreenId.RANDOM_TABLES,
    }
    return Destination(screens.get(named.kind, ScreenId.NOTEBOOK), target.id)


def _for_the_gm(secrets: Text) -> Passage:
    return Passage(_("For the GM alone"), secrets, is_secret=True)


def _fill_entry(page: Page, campaign: Campaign, game: AnyGame) -> None:
    entry = campaign.get(NotebookEntry, page.named.target.id)
    public = ", ".join(local(alias.name) for alias in entry.aliases if not alias.secret)
    secret = ", ".join(local(alias.name) for alias in entry.aliases if alias.secret)
    page.about = dotted(page.about, public)
    page.secret_names = secret and _("{name} (secret)", name=secret)
    page.has_figures = figure_of(campaign, game, entry) is not None
    page.state = standing_in_words(campaign, game, entry)
    known = [entry.text, *(revelation.text for revelation in entry.revealed)]
    page.passages = [
        Passage(_("What the players may know"), "\n\n".join(map(local, known))),
        _for_the_gm(entry.secrets),
    ]
    page.offers = ["show", "enter_fight"] if entry.kind == "person" else ["show"]


def _fill_character(page: Page, campaign: Campaign, game: AnyGame) -> None:
    character = campaign.get(game.rules.roster.kind, page.named.target.id)
    supplies = game.wording.supplies(game.rules.material.book_of(campaign), character)
    page.about = dotted(page.about, character.player)
    page.state = game.condition(campaign, character)
    page.lines = [Card(name, name, value=left) for name, left in supplies.items()]
    page.passages = [
        Passage(_("Equipment"), character.equipment),
        Passage(_("Notes"), character.notes),
        _for_the_gm(character.secrets),
    ]


def _fill_fight(page: Page, campaign: Campaign, game: AnyGame) -> None:
    arena = game.rules.fights.load(campaign, page.named.target.id)
    page.state = _(FIGHT_STATUSES[arena.fight.status])
    page.lines = [
        Card(foe.id, local(foe.name), left=game.condition(campaign, foe))
        for foe in arena.foes().values()
    ]
    if arena.fight.status in ("prepared", "paused"):
        page.offers = ["start"]


def _fill_mission(page: Page, mission: Mission) -> None:
    page.state = _(STATUSES[mission.status])
    page.passages = [
        Passage(_("Briefing"), mission.briefing),
        _for_the_gm(mission.secrets),
        Passage(_("Outcome"), mission.outcome),
    ]


def _fill_part(page: Page, campaign: Campaign, mission: Mission, part: MissionPart) -> None:
    title = _("To read aloud") if part.kind == "scene" else _("What the players may know")
    page.passages = [Passage(title, part.text), _for_the_gm(part.secrets)]
    is_in_play = mission.id == campaign.info.mission
    if part.kind == "handout":
        page.state = _("Given") if part.done else ""
        page.offers = ["give_handout"] if is_in_play else []
    elif part.kind == "clue" and part.done:
        finders = playing.finders(campaign, mission).get(part.id, ())
        page.state = dotted(_("Found"), ", ".join(local(who.name) for who in finders))
    elif part.kind == "clue":
        page.offers = ["give_clue"] if is_in_play else []
    elif is_in_play:
        page.home = Destination(ScreenId.SCENE, part.id)
        if part == dossier.current_scene(mission):
            page.state = _("Current scene")
        else:
            page.state = _("Already played") if part.done else ""
            page.offers = ["play"]
