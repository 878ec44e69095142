"""The dead of the Kommando."""

from functools import partial

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.empty import empty_state
from cyborg_gui.ui.kit.labels import ElidedLabel, Label
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row, scrolling
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.portrait import Portrait


class Memorial(Slot):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def refresh(self) -> None:
        dead = [cyborg for cyborg in self._session.campaign.all(Cyborg) if cyborg.dead]
        if not self.is_stale(dead):
            return
        if dead:
            self.fill(scrolling(holder(column(*map(self._stone, dead), STRETCH))))
        else:
            self.fill(
                empty_state(
                    "visor",
                    _("Nobody has fallen"),
                    _("The dead will be remembered here, with their sheets."),
                )
            )

    def _stone(self, cyborg: Cyborg) -> Panel:
        portrait = Portrait(self._session, 84)
        portrait.show_value(cyborg.portrait)
        portrait.setEnabled(False)
        rank = local(sheet.rank(book_of(self._session.campaign), cyborg).name)
        words = column(
            ElidedLabel(local(cyborg.name), face=font(26, title=True)),
            Label(careers.epitaph(cyborg), wrap=True),
            ElidedLabel(dotted(cyborg.player, rank, careers.totals(cyborg)), "muted"),
            gap=2,
        )
        read = button(_("Read the sheet"), partial(self._session.go, ScreenId.SQUAD, cyborg.id))
        return Panel(row(portrait, (words, 1), read, gap=16), margin=14)
