"""The entries of the notebook that a mission uses."""

from msgspec.structs import replace

from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story import dossier, notebook, playing
from cyborg_gui.story.records import Mission, NotebookEntry
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.presenters.missions.arrangement import Arrangement
from cyborg_gui.ui.presenters.missions.parts import whereabouts
from cyborg_gui.ui.presenters.notebook.cards import entry_card


class EntriesPresenter:
    """The view sets ``mission`` at each refresh. Edits go to the selected entry."""

    mission: Mission

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self.selected = ""

    @property
    def entry(self) -> NotebookEntry:
        return self._campaign.get(NotebookEntry, self.selected)

    @property
    def can_be_removed(self) -> bool:
        """Not one that is only named in a scene's text."""
        return self.selected in notebook.entries_used_by(self.mission)

    def arrangement(self) -> Arrangement:
        return Arrangement(self._campaign, self._game, self.mission)

    def cards(self) -> list[Card]:
        """People come before places, groups and notes."""
        arrangement = self.arrangement()
        entries = notebook.entries_with(self._campaign, arrangement.entry_ids())
        entries.sort(key=lambda entry: list(notebook.NEW_NAMES).index(entry.kind))
        return [
            replace(
                entry_card(self._campaign, self._game, entry),
                left=whereabouts(arrangement, entry.id),
                right="",
            )
            for entry in entries
        ]

    def add(self, entry: NotebookEntry) -> None:
        self.selected = entry.id  # First, as the change itself refreshes the screen.
        playing.put_in_scene(self._campaign, self.mission, entry)

    def write(self, field: str, value: str) -> None:
        notebook.edit_entry(self._campaign, self.selected, field, value)

    def remove(self) -> None:
        dossier.stop_using(self._campaign, self.mission, self.entry)
