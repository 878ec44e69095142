"""A campaign, or one part of it, as the bytes of a file."""

from collections.abc import Sequence

from cyborg_gui.core.blocks import as_markdown
from cyborg_gui.core.errors import UserError
from cyborg_gui.core.language import _, local
from cyborg_gui.engine.telling import tell
from cyborg_gui.exchange.bundle import gather
from cyborg_gui.exchange.json_file import write_json
from cyborg_gui.exchange.spreadsheet import write_csv, write_xlsx
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.print_job import Job, PaperSize, Printed, finished
from cyborg_gui.reports import report
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission

SUFFIXES = (".pdf", ".json", ".csv", ".xlsx", ".md")
GROUPS = ("characters", "foes", "missions", "material")


def export(
    campaign: Campaign,
    game: AnyGame,
    suffix: str,
    only: str | None = None,
    paper: PaperSize = "a4",
    secrets: bool = False,
) -> Printed:
    """JSON has everything. The other kinds leave out the GM's secrets unless asked."""
    if suffix == ".json":
        return Printed(write_json(game, gather(campaign, game, only)))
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
        return finished(
            game.render(campaign, Job(documents[only], paper, everyone, for_players=not secrets))
        )
    if suffix == ".md":
        whole = only in (None, "missions")
        blocks = (
            report.chronicle(campaign, game, not secrets)
            if whole
            else [game.paper.overview(campaign, only or "")]
        )
        return Printed(as_markdown(blocks).encode())
    write = write_csv if suffix == ".csv" else write_xlsx
    return Printed(write(_lines(campaign, game, only or "foes", secrets)))


def _lines(
    campaign: Campaign, game: AnyGame, only: str, secrets: bool
) -> Sequence[Sequence[object]]:
    if only == "characters":
        overview = game.paper.overview(campaign, only)
        return [overview.heads, *overview.rows]
    if only == "missions":
        titles = {mission.id: local(mission.title) for mission in campaign.all(Mission)}
        entries = report.entries_of(campaign, None, not secrets)
        told = (
            (titles.get(e.mission, ""), f"{e.at:%Y-%m-%d %H:%M}", tell(e.fact).sentence)
            for e in entries
        )
        return [(_("Mission"), _("Date"), _("What happened")), *told]
    return game.exchange.spreadsheets().write(campaign, only)
