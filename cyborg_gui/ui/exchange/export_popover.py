"""Choosing what to export, and as what."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _, local
from cyborg_gui.exchange.exporting import export
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.paper.screen import usual_paper
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.saving import save_as


def ask_export(anchor: QWidget, session: Session) -> None:
    parts = {
        None: _("The whole campaign"),
        "characters": _("Characters"),
        "foes": _("Foes"),
        "missions": _("Missions"),
        "material": _("Your material"),
    }
    what = ChoiceField(parts)
    kind = ChoiceField(
        {".json": "JSON", ".pdf": "PDF", ".csv": "CSV", ".xlsx": "Excel (xlsx)", ".md": "Markdown"}
    )
    secrets = CheckField(_("Keep the log’s secrets"))

    def save() -> None:
        name = local(session.campaign.info.name) + (
            f" - {parts[what.value()]}" if what.value() else ""
        )
        how = kind.value(), what.value(), usual_paper(session), secrets.isChecked()
        save_as(
            anchor,
            session,
            name,
            kind.value(),
            lambda: export(session.campaign, session.game, *how),
        )

    advice = caption(
        _("JSON keeps everything, secrets too. A spreadsheet of the whole campaign has its foes."),
        wrap=True,
    )
    Popover(
        anchor,
        _("Export"),
        titled(_("What"), what),
        titled(_("Format"), kind),
        secrets,
        advice,
        verb=_("Export…"),
        command=save,
    )
