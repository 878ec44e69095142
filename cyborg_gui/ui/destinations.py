"""Places in the window: which screen, and what it is to show."""

from enum import StrEnum

from msgspec import Struct

from cyborg_gui.core.language import N_, _
from cyborg_gui.play.words import Words


class ScreenId(StrEnum):
    """The campaign remembers the last one by its value, so values never change."""

    SQUAD = "squad"
    TESTS = "tests"
    BESTIARY = "bestiary"
    FIGHT = "fight"
    CHASE = "chase"
    SCENE = "scene"
    NOTEBOOK = "notebook"
    MISSIONS = "missions"
    REFERENCE = "reference"
    PRINT = "print"
    RECAP = "recap"
    RULINGS = "rulings"
    IMPORT = "import"
    CATCH_UP = "catch_up"
    DEBRIEF = "debrief"
    MATERIAL = "material"
    RANDOM_TABLES = "random_tables"
    READY = "ready"
    FORECAST = "forecast"
    OUTLINE = "outline"

    def label(self, words: Words) -> str:
        labels = {
            ScreenId.SQUAD: words.party,
            ScreenId.TESTS: N_("Tests"),
            ScreenId.BESTIARY: words.bestiary,
            ScreenId.FIGHT: N_("Fight"),
            ScreenId.CHASE: N_("Chase"),
            ScreenId.SCENE: N_("Scene"),
            ScreenId.NOTEBOOK: N_("Notebook"),
            ScreenId.MISSIONS: N_("Missions"),
            ScreenId.REFERENCE: N_("Rules"),
            ScreenId.PRINT: N_("Print"),
            ScreenId.RECAP: N_("Recap"),
            ScreenId.RULINGS: N_("Rulings"),
            ScreenId.IMPORT: N_("Import"),
            ScreenId.CATCH_UP: N_("Catch up from paper"),
            ScreenId.DEBRIEF: words.closing,
            ScreenId.MATERIAL: N_("Your material"),
            ScreenId.RANDOM_TABLES: N_("Random tables"),
            ScreenId.FORECAST: N_("Forecast"),
            ScreenId.OUTLINE: N_("Draft of a mission"),
            ScreenId.READY: N_("Missions ready to play"),
        }
        return _(labels[self])


class Destination(Struct, frozen=True):
    """A screen, and what another screen asks it to bring up."""

    screen: ScreenId
    record: str = ""
    """The id of a character, a foe, a fight, a mission or an entry of a catalogue."""
    section: str = ""
    """A part of the screen: a tab, a catalogue, a table or a document."""
    search: str = ""
    """Words to search for there."""
    part: str = ""
    """The id of a scene, a clue or a handout of that mission, to be selected."""

    @property
    def has_subject(self) -> bool:
        return bool(self.record or self.section or self.search)
