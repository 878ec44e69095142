"""The game clock, at the foot of the rail."""

from functools import partial

from cyborg_gui.campaign.log import Search
from cyborg_gui.core.game_time import DAY, HOUR, MINUTE, TURN, day_of
from cyborg_gui.core.language import _
from cyborg_gui.core.telling import tell
from cyborg_gui.core.text import capitalised
from cyborg_gui.core.time_in_words import hour_in_words, moment_in_words, span_in_words
from cyborg_gui.ui.kit.buttons import RailButton, button
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import Label, tip
from cyborg_gui.ui.kit.layout import row, titled
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.session import Session


class ClockButton(RailButton):
    def __init__(self, session: Session) -> None:
        super().__init__("clock")
        self._session = session
        self.setAccessibleName(_("Game clock"))
        self.setToolTip(tip(_("Move the clock on…")))
        self.clicked.connect(self._open)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        now = self._session.campaign.info.time
        self.setText(f"{capitalised(_('day {n}', n=day_of(now)))}\n{hour_in_words(now)}")

    def _open(self) -> None:
        game, campaign = self._session.game, self._session.campaign
        amount = NumberField(1, 999)
        unit = ChoiceField(
            {HOUR: _("hours"), DAY: _("days"), MINUTE: _("minutes"), TURN: _("turns")}
        )

        def move_on(seconds: int) -> None:
            popover.close()
            game.pass_time(campaign, seconds)
            news = (tell(entry.fact).sentence for entry in campaign.log.last_action(Search()))
            self._session.noticed.emit("\n".join(news))

        popover = Popover(
            self,
            moment_in_words(campaign.info.time),
            row(titled(_("Move on by"), amount), (titled(_("Unit"), unit), 1)),
            row(
                *(
                    button(f"+ {span_in_words(span)}", partial(move_on, span))
                    for span in (TURN, HOUR, DAY)
                )
            ),
            *(Label(line, "warning", wrap=True) for line in game.urgencies(campaign)),
            verb=_("Move on"),
            command=lambda: move_on(amount.value() * unit.value()),
        )
