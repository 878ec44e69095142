"""What the window offers to export, and what it calls the file."""

from typing import TypeAlias

from cyborg_gui.core.language import _, labelled, local
from cyborg_gui.exchange.exporting import MISSION_SUFFIXES, export, export_mission, suffixes_for
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import PaperSize, Printed, likeliest_first
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.records import Mission

FORMATS = {
    ".json": "JSON",
    ".pdf": "PDF",
    ".csv": "CSV",
    ".xlsx": "Excel (xlsx)",
    ".md": "Markdown",
}
Part: TypeAlias = str | None
"""The whole campaign, a group of its records, or the id of one mission."""


class ExportChoices:
    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._groups: dict[Part, str] = {
            None: _("The whole campaign"),
            "characters": _("Characters"),
            "foes": _("Foes"),
            "missions": _("Missions"),
            "notebook": _("Notebook"),
            "material": _("Your material"),
        }
        if campaign.count(RandomTable):
            self._groups["tables"] = _("Random tables")

    def _mission(self, part: Part) -> Mission | None:
        return None if part is None or part in self._groups else self._campaign.get(Mission, part)

    def parts(self) -> dict[Part, str]:
        missions = likeliest_first(self._campaign)
        return self._groups | {m.id: labelled(_("Mission"), local(m.title)) for m in missions}

    def formats(self, part: Part) -> dict[str, str]:
        words = FORMATS | {".zip": _("Markdown for Obsidian (zip)")}
        suffixes = MISSION_SUFFIXES if self._mission(part) else suffixes_for(part)
        return {suffix: words[suffix] for suffix in suffixes}

    def always_has_secrets(self, part: Part) -> bool:
        return part in ("notebook", "tables") or self._mission(part) is not None

    def tells_the_story(self, part: Part, suffix: str) -> bool:
        return part in (None, "missions") and suffix in (".pdf", ".md")

    def advice(self, part: Part) -> str:
        if part == "notebook":
            return _(
                "For a GM, secrets included. What you change in Obsidian can be imported back."
            )
        if part == "tables":
            return _("Your own tables, with their notes. Each of these files can be imported back.")
        if self._mission(part):
            return _(
                "For another GM, secrets included, with the people, places, pictures and fights "
                "that it uses."
            )
        return _(
            "JSON keeps everything, secrets too. A spreadsheet of the whole campaign has its "
            "foes, and one of the missions has the log."
        )

    def name(self, part: Part) -> str:
        if mission := self._mission(part):
            return local(mission.title)
        name = local(self._campaign.info.name)
        return f"{name} - {self._groups[part]}" if part else name

    def make(
        self, part: Part, suffix: str, paper: PaperSize, secrets: bool, every_blow: bool = False
    ) -> Printed:
        if mission := self._mission(part):
            return export_mission(self._campaign, self._game, mission, suffix)
        return export(self._campaign, self._game, suffix, part, paper, secrets, every_blow)
