"""The panel beside the screen: the pages that were opened in it, and what is done from them."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from cyborg_gui.core.language import N_, local
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.core.markdown.model import TextBlock
from cyborg_gui.core.text import Text, dotted
from cyborg_gui.engine.records import Who
from cyborg_gui.forecast.following_party import start_fight
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.names import names_of
from cyborg_gui.play.scene_contents import scenes_holding
from cyborg_gui.play.writings import kind_in_words
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, notebook, playing, revealing
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry
from cyborg_gui.ui.presenters.beside.page import Offer, Page, page_of
from cyborg_gui.ui.presenters.cards import Card

OFFER_LABELS: dict[Offer, str] = {
    "show": N_("Show to the players"),
    "enter_fight": N_("Bring into a fight"),
    "give_clue": N_("Give the clue"),
    "give_handout": N_("Show to the players"),
    "play": N_("Play this scene"),
    "start": N_("Start"),
}
_MOST_MENTIONS = 6
"""An entry's own page has them all."""


class BesidePresenter:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._trail: list[Target] = []
        self._sources: list[Target] = []
        self._opened_blank: Target | None = None

    @property
    def target(self) -> Target:
        return self._trail[-1]

    def open(self, target: Target) -> None:
        if self._trail[-1:] != [target]:
            self._trail.append(target)

    def go_back(self) -> None:
        """From the first page, this closes the panel."""
        del self._trail[-1:]

    def close(self) -> None:
        self._trail.clear()
        self._opened_blank = None

    def page(self) -> Page | None:
        """What has been deleted since it was opened is passed over."""
        while self._trail:
            if page := page_of(self._campaign, self._game, self.target):
                self._note_if_blank(page)
                return page
            self.go_back()
        return None

    def _note_if_blank(self, page: Page) -> None:
        target = page.named.target
        is_blank = not page.passages and (target.kind == "entry" or target.mission)
        has_nothing_to_give = target.kind in ("clue", "handout") and all(
            each.is_secret for each in page.passages
        )
        if is_blank or has_nothing_to_give:
            self._opened_blank = target
        elif target != self._opened_blank or self._has_revelations():
            self._opened_blank = None

    def _has_revelations(self) -> bool:
        entry = self._campaign.find(NotebookEntry, self.target.id)
        return bool(entry and entry.revealed)

    @property
    def is_new(self) -> bool:
        """The page lacked its text, as when it has just been made: it can be written here."""
        return self._opened_blank is not None

    def texts(self) -> tuple[Text, Text]:
        """Of a new page: the players', then the GM's."""
        entry = self._campaign.find(NotebookEntry, self.target.id)
        written = entry if entry and self.target.kind == "entry" else self.part()[1]
        return written.text, written.secrets

    def write(self, field: Literal["text", "secrets"], text: str) -> None:
        if self.target.kind == "entry":
            notebook.edit_entry(self._campaign, self.target.id, field, text)
        else:
            mission, part = self.part()
            dossier.edit_part(self._campaign, mission, replace(part, **{field: text}), field)

    def reveal(self, block: TextBlock) -> None:
        revealing.reveal(self._campaign, self.target.id, block.lines[0])

    def mention_cards(self) -> list[Card]:
        names = names_of(self._campaign, self._game)
        found = {
            each.source: (each.name, dotted(kind_in_words(each.kind), each.excerpt))
            for each in names.mentions(self.target, _MOST_MENTIONS)
        }
        if self.target.kind == "entry":
            entry = self._campaign.get(NotebookEntry, self.target.id)
            for mission in reversed(self._campaign.all(Mission)):
                for scene in scenes_holding(self._campaign, self._game, mission, entry):
                    about = dotted(kind_in_words(scene.kind), local(mission.title))
                    target = Target(scene.kind, scene.id, mission.id)
                    found.setdefault(target, (local(scene.title), about))
        self._sources = list(found)[:_MOST_MENTIONS]
        return [Card(str(place), *found[source]) for place, source in enumerate(self._sources)]

    def source_of(self, card_id: str) -> Target:
        return self._sources[int(card_id)]

    def part(self) -> tuple[Mission, MissionPart]:
        mission = self._campaign.get(Mission, self.target.mission)
        part = dossier.find_part(mission, self.target.id)
        assert part, "the page of a deleted part is no longer shown"
        return mission, part

    def give_clue(self, finders: Sequence[Who]) -> None:
        playing.find_clue(self._campaign, *self.part(), finders)

    def play_scene(self) -> None:
        playing.go_to(self._campaign, *self.part())

    def start_fight(self) -> None:
        start_fight(self._campaign, self._game, self.target.id)
