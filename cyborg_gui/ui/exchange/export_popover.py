"""Choosing what to export, and as what."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.ui.kit.fields import CheckField, ChoiceField
from cyborg_gui.ui.kit.labels import caption
from cyborg_gui.ui.kit.layout import titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.paper.screen import usual_paper
from cyborg_gui.ui.presenters.export import ExportChoices, Part
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.saving import save_as


def ask_export(anchor: QWidget, session: Session, proposed: Part = None) -> None:
    choices = ExportChoices(session.campaign, session.game)
    part = ChoiceField(choices.parts())
    part.show_value(proposed)
    suffix = ChoiceField(choices.formats(proposed))
    secrets = CheckField(_("Keep the log’s secrets"))
    if choices.always_has_secrets(proposed):
        secrets.hide()
    every_blow = CheckField(_("Blow by blow, with the dice"))
    every_blow.hide()
    advice = caption(choices.advice(proposed), wrap=True)

    def follow_choices() -> None:
        chosen = suffix.value()
        formats = choices.formats(part.value())
        suffix.offer(formats)
        suffix.show_value(chosen if chosen in formats else next(iter(formats)))
        secrets.setHidden(choices.always_has_secrets(part.value()))
        every_blow.setVisible(choices.tells_the_story(part.value(), suffix.value()))
        advice.setText(choices.advice(part.value()))
        popover.resize(popover.width(), popover.heightForWidth(popover.width()))

    def save() -> None:
        paper = usual_paper(session)
        ticks = secrets.isChecked(), every_blow.isChecked()
        make = partial(choices.make, part.value(), suffix.value(), paper, *ticks)
        save_as(anchor, session, choices.name(part.value()), suffix.value(), make)

    part.edited.connect(follow_choices)
    suffix.edited.connect(follow_choices)
    popover = Popover(
        anchor,
        _("Export"),
        titled(_("What"), part),
        titled(_("Format"), suffix),
        secrets,
        every_blow,
        advice,
        verb=_("Export…"),
        command=save,
    )
