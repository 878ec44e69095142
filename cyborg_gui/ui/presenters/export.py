"""What the window offers to export, and what it calls the file."""

from cyborg_gui.core.language import _, local
from cyborg_gui.store.campaign import Campaign

FORMATS = {
    ".json": "JSON",
    ".pdf": "PDF",
    ".csv": "CSV",
    ".xlsx": "Excel (xlsx)",
    ".md": "Markdown",
}


def export_parts() -> dict[str | None, str]:
    return {
        None: _("The whole campaign"),
        "characters": _("Characters"),
        "foes": _("Foes"),
        "missions": _("Missions"),
        "material": _("Your material"),
    }


def export_name(campaign: Campaign, part: str | None) -> str:
    name = local(campaign.info.name)
    return f"{name} - {export_parts()[part]}" if part else name
