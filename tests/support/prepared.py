"""A mission written as a GM would, with links, leads and clues in several scenes."""

from msgspec.structs import replace

from cyborg_gui.story import missions
from cyborg_gui.story.records import Lead, MissionPart, NotebookEntry

SPILLWAY = """Mrs Endo waits by the grille. She dreads Doctor Amano.

- {test} the mesh is beating: The filters are alive.
- In the rubbish, 1d4 things of use.

A second {test} shows that The night shift is missing."""


def prepare_mission(campaign, test="Spot -20"):
    """It is under way, in its first scene."""
    mission = missions.add_mission(campaign, ())
    parts = (
        MissionPart(
            "spillway",
            "scene",
            "The spillway",
            "The canal steams, and **something breathes**.",
            SPILLWAY.format(test=test),
            entries=("endo",),
            holds=("salt", "letter"),
            leads=(Lead("pumps", "Through the duct"), Lead("tanker", "They wait")),
        ),
        MissionPart("pumps", "scene", "The pump room", entries=("station",), holds=("shift",)),
        MissionPart("tanker", "scene", "The tanker"),
        MissionPart("salt", "clue", "The water tastes of the sea"),
        MissionPart("filters", "clue", "The filters are alive"),
        MissionPart("shift", "clue", "The night shift is missing"),
        MissionPart("eggs", "clue", "Cold kills the eggs"),
        MissionPart("letter", "handout", "The son’s letter", "Do not drink."),
    )
    with campaign.change(lambda: "Prepare") as change:
        change.put(
            NotebookEntry("endo", "person", "Mrs Endo", text="She lives in sector 9."),
            NotebookEntry("amano", "person", "Doctor Amano", secrets="Mother of the cisterns."),
            NotebookEntry("station", "place", "Pumping station 4"),
            replace(
                missions.current_mission(campaign),
                title="Osaka",
                briefing="Find out what is in the water.",
                parts=parts,
                entries=("endo", "station"),
            ),
        )
    return mission.id
