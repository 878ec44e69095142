"""A cyborg's career: missions, kills, wounds, grafts, promotions and followers."""

from PySide6.QtCore import Signal

from cyborg_gui.core.language import _, local, ngettext
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.cyborg.play import roster
from cyborg_gui.games.cyborg.rules import promotion
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import NumberField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, row
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.session import Session


def followers_offer(session: Session, cyborg: Cyborg) -> list[Item]:
    """The button that makes its followers' sheets, while any is missing."""
    missing = roster.missing_followers(session.campaign, cyborg) if cyborg.followers else 0
    text = ngettext("Make the sheet of {n} follower", "Make the sheets of {n} followers", missing)
    return (
        [
            button(
                text,
                lambda: roster.enlist_followers(session.campaign, session.dice, cyborg),
                "outline",
            )
        ]
        if missing
        else []
    )


class CareerPanel(Panel):
    edited = Signal(object)

    def __init__(self, session: Session) -> None:
        self._session, self._slot = session, Slot()
        self._form = Form[Cyborg](lambda cyborg, _field: self.edited.emit(cyborg))
        self._totals = ElidedLabel(tone="muted")
        kills = self._form.attribute(NumberField(0, 9999, _("Kills")), "kills")
        kills.setFixedWidth(px(48))
        super().__init__(
            row(heading(_("Career")), (self._totals, 1), caption(_("Kills")), kills),
            self._slot,
            STRETCH,
            gap=4,
        )

    def show_value(self, value: Cyborg) -> None:
        self._form.show(value)
        campaign = self._session.campaign
        vehicle, leader = (
            promotion.issued_vehicle(book_of(campaign), value),
            campaign.find(Cyborg, value.leader),
        )
        follows = _("follows {name}", name=local(leader.name)) if leader else ""
        self._totals.setText(
            dotted(careers.totals(value), local(vehicle.name) if vehicle else "", follows)
        )
        if not self._slot.is_stale(
            (value.id, value.career, value.missions, roster.missing_followers(campaign, value))
        ):
            return
        warning = "" if value.dead else careers.end_is_near(value.missions)
        lines: list[Item] = [Label(capitalised(warning), "warning")] if warning else []
        lines += followers_offer(self._session, value)
        for chapter in reversed(value.career):
            if chapter.title or chapter.rank:
                title = ElidedLabel(local(chapter.title) or _("Earlier"), face=font(bold=True))
                title.setFixedWidth(px(190))
                lines.append(
                    row(
                        title,
                        (Label(capitalised(careers.chapter_line(chapter)), "muted", wrap=True), 1),
                    )
                )
        self._slot.fill(column(*lines, gap=5))
