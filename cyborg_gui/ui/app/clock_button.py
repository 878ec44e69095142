"""The game clock, at the foot of the rail."""

from functools import partial

from cyborg_gui.core.language import _
from cyborg_gui.core.text import capitalised
from cyborg_gui.engine.game_time import DAY, HOUR, MINUTE, TURN, day_of
from cyborg_gui.engine.telling import tell
from cyborg_gui.engine.time_in_words import hour_in_words, moment_in_words
from cyborg_gui.store.log import Search
from cyborg_gui.ui.kit.buttons import RailButton, button, toggle
from cyborg_gui.ui.kit.fields import ChoiceField, NumberField
from cyborg_gui.ui.kit.labels import Label, caption, shortened, tip
from cyborg_gui.ui.kit.layout import Flow, column, row, titled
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
        turns = _(game.words.turns)
        in_words = game.words.span
        unit = ChoiceField({HOUR: _("hours"), DAY: _("days"), MINUTE: _("minutes"), TURN: turns})

        party = [c for c in game.characters(campaign) if c.active and game.rules.rests]
        resting = {c.id: toggle(shortened(c.name, 20), lambda: None) for c in party}
        for chip in resting.values():
            chip.setChecked(True)

        def move_on(seconds: int) -> None:
            popover.close()
            active = [id_ for id_, chip in resting.items() if not chip.isChecked()]
            if dice := game.rules.pass_time(campaign, seconds, active):
                self._session.referee.start(dice)
            if self._session.referee.waiting:
                return
            news = (tell(entry.fact).sentence for entry in campaign.log.last_action(Search()))
            self._session.noticed.emit("\n".join(news))

        popover = Popover(
            self,
            moment_in_words(campaign.info.time),
            row(titled(_("Move on by"), amount), (titled(_("Unit"), unit), 1)),
            row(
                *(
                    button(f"+ {in_words(span)}", partial(move_on, span))
                    for span in (TURN, HOUR, DAY)
                )
            ),
            *([column(caption(_("At rest")), Flow(*resting.values()), gap=3)] if resting else []),
            *(Label(line, "warning", wrap=True) for line in game.urgencies(campaign)),
            verb=_("Move on"),
            command=lambda: move_on(amount.value() * unit.value()),
        )
