"""A cyborg's career: missions, kills, wounds, grafts, promotions and followers."""

from functools import partial

from PySide6.QtCore import Qt

from cyborg_gui.core.language import _
from cyborg_gui.games.cyborg.fields.figures import KILLS
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.presenters.figure.career import CareerPresenter, followers_wanted
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, row
from cyborg_gui.ui.kit.theme import px
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import FieldForm
from cyborg_gui.ui.widgets.figure_forms import FigurePanel


def followers_offer(session: Session, cyborg: Cyborg) -> list[Item]:
    """The button that makes its followers' sheets, while any is missing."""
    text = followers_wanted(session.campaign, cyborg)
    enlist = partial(roster.enlist_followers, session.campaign, session.dice, cyborg)
    return [button(text, enlist, "outline")] if text else []


class CareerPanel(FigurePanel[Cyborg]):
    def __init__(self, session: Session) -> None:
        self._campaign = campaign = session.campaign
        self._presenter = CareerPresenter(campaign)
        self._form = form = FieldForm[Book, Cyborg](partial(book_of, campaign), self.save)
        self._totals = ElidedLabel(tone="muted")
        self._warning = Label(tone="warning")
        self._followers = button(
            "", lambda: roster.enlist_followers(campaign, session.dice, form.value), "outline"
        )
        self._chapters = GridView(self._presenter, _("Career"), row_height=20, whole=True)
        self._chapters.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        kills = form.number(KILLS)
        kills.setFixedWidth(px(48))
        head = row(heading(_("Career")), (self._totals, 1), caption(KILLS.label), kills)
        top = column(head, self._warning, self._followers, gap=4)
        # Cells have a margin of their own: the rest is set in by as much, to line up with them.
        top.setContentsMargins(px(4), px(4), px(4), 0)
        super().__init__(top, self._chapters, STRETCH, gap=2, margin=8)

    def show_value(self, value: Cyborg) -> None:
        self._form.show(value)
        self._presenter.show(value)
        self._totals.setText(self._presenter.totals)
        self._warning.say(self._presenter.warning)
        offer = followers_wanted(self._campaign, value)
        self._followers.setText(offer)
        self._followers.setVisible(bool(offer))
        self._chapters.refresh()
