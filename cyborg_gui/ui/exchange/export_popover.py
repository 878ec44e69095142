"""Choosing what to export, and as what."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.exchange.exporting import export
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.paper.screen import usual_paper
from cyborg_gui.ui.presenters.export import FORMATS, export_name, export_parts
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.saving import save_as


def ask_export(anchor: QWidget, session: Session) -> None:
    part = ChoiceField(export_parts())
    suffix = ChoiceField(FORMATS)
    secrets = CheckField(_("Keep the log’s secrets"))

    def save() -> None:
        campaign = session.campaign
        make = partial(
            export,
            campaign,
            session.game,
            suffix.value(),
            part.value(),
            usual_paper(session),
            secrets.isChecked(),
        )
        save_as(anchor, session, export_name(campaign, part.value()), suffix.value(), make)

    advice = caption(
        _(
            "JSON keeps everything, secrets too. A spreadsheet of the whole campaign has its "
            "foes, and one of the missions has the log."
        ),
        wrap=True,
    )
    Popover(
        anchor,
        _("Export"),
        titled(_("What"), part),
        titled(_("Format"), suffix),
        secrets,
        advice,
        verb=_("Export…"),
        command=save,
    )
