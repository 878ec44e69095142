"""A campaign, or one part of it, as the bytes of a file."""

from collections.abc import Sequence

from cyborg_gui.core.blocks import as_markdown
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _
from cyborg_gui.core.progress import stage
from cyborg_gui.exchange.bundle import gather
from cyborg_gui.exchange.formats.any_file import write_spreadsheet
from cyborg_gui.exchange.json_file import write_json
from cyborg_gui.exchange.mission_bundle import mission_bundle, missions_bundle
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import Job, PaperSize, Printed, finished
from cyborg_gui.reports import report
from cyborg_gui.reports.audience import Audience, audience_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission

SUFFIXES = (".json", ".pdf", ".csv", ".xlsx", ".md")
MISSION_SUFFIXES = (".md", ".json")
GROUPS = ("characters", "foes", "missions", "notebook", "material", "tables")


def suffixes_for(only: str | None) -> tuple[str, ...]:
    """The kinds of file that a group can be written as."""
    if only == "tables":
        return (".json", ".md", ".csv", ".xlsx")
    return (".zip", ".json") if only == "notebook" else SUFFIXES


def export(
    campaign: Campaign,
    game: AnyGame,
    suffix: str,
    only: str | None = None,
    paper: PaperSize = "a4",
    secrets: bool = False,
    every_blow: bool = False,
) -> Printed:
    """JSON and zip have everything. The other kinds leave out the GM's secrets unless asked."""
    stage(_("Reading the campaign"))
    if suffix == ".json":
        is_of_missions = only == "missions"
        bundle = missions_bundle(campaign, game) if is_of_missions else gather(campaign, game, only)
        stage(_("Making the file"))
        return Printed(write_json(game, bundle))
    if only == "tables":
        from cyborg_gui.exchange.notes.tables_out import write_tables

        return Printed(write_tables(campaign, suffix))
    if suffix == ".zip":
        from cyborg_gui.exchange.notes.notebook_out import write_notebook

        bundle = gather(campaign, game, "notebook")
        stage(_("Making the file"))
        return Printed(write_notebook(campaign, game, bundle))
    if suffix == ".pdf":
        everyone = tuple(character.id for character in game.characters(campaign))
        if only == "characters" and not everyone:
            raise UserError(_("This campaign has no character to print."))
        documents = {
            None: "campaign",
            "characters": "sheets",
            "foes": "foe_cards",
            "missions": "chronicle",
            "material": "screen",
        }
        # Foe cards and the GM's screen are for nobody else.
        for_players = not secrets and only not in ("foes", "material")
        job = Job(documents[only], paper, everyone, for_players=for_players, every_blow=every_blow)
        return finished(game.render(campaign, job))
    audience = audience_of(campaign, game, for_players=not secrets)
    if suffix == ".md":
        if only is None or only == "missions":
            return Printed(as_markdown(report.chronicle(audience, every_blow)).encode())
        return Printed(as_markdown([report.overview(audience, only)]).encode())
    lines = _lines(audience, only or "foes")
    stage(_("Making the file"))
    return Printed(write_spreadsheet(suffix, lines))


def export_mission(campaign: Campaign, game: AnyGame, mission: Mission, suffix: str) -> Printed:
    """For another GM, so always with its secrets."""
    bundle = mission_bundle(campaign, game, mission)
    if suffix == ".json":
        return Printed(write_json(game, bundle))
    from cyborg_gui.exchange.notes.mission_out import write_mission

    return Printed(write_mission(campaign, game, bundle))


def _lines(audience: Audience, only: str) -> Sequence[Sequence[object]]:
    if only == "characters":
        overview = report.overview(audience, only)
        return [overview.heads, *overview.rows]
    if only == "missions":
        return [report.log_header(), *report.log_lines(audience)]
    return audience.game.exchange.spreadsheets().write(audience.campaign, only)
