"""Pages, and parts of pages, that the wizards of all games have."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cyborg_gui.core.language import N_, _, ngettext
from cyborg_gui.core.text import number
from cyborg_gui.ui.kit.buttons import button
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.form import Form
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, row, titled
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.roster.wizard import WizardPage
from cyborg_gui.ui.widgets.portrait import Portrait


class IdentityPage(WizardPage[Any]):
    TITLE = N_("Identity")
    ADVICE = N_("Only the name is needed, and all of it can be changed later.")

    def more(self) -> list[Item]:
        """A game's own fields, under the player."""
        return []

    def build(self) -> None:
        self.name, self.player = LineField(draft=True), LineField(draft=True)
        self.name.setFont(font(26, title=True))
        self.player.setFont(font(16))
        self.portrait = Portrait(self.session, 300)
        self.form = form = Form[Any](
            self.does(lambda character, _key: self.draft.become(character))
        )
        form.attribute(self.name, "name")
        form.attribute(self.player, "player")
        form.attribute(self.portrait, "portrait")
        suggest = button(
            _("Suggest another name"), self.does(self.draft.suggest_name), picture="dice"
        )
        texts = column(
            titled(_("Name"), self.name),
            row(suggest, STRETCH),
            titled(_("Player"), self.player),
            *self.more(),
            STRETCH,
            gap=12,
        )
        picture = column(
            caption(_("Portrait")),
            self.portrait,
            button(_("Choose a portrait…"), self.portrait.choose),
            STRETCH,
            gap=5,
        )
        self.setLayout(column(row((texts, 1), picture, gap=28), STRETCH))
        self.setFocusProxy(self.name)
        self.setTabOrder(self.name, self.player)
        self.name.show_value(self.draft.character.name)
        self.name.selectAll()  # Typing replaces the suggestion.

    def refresh(self) -> None:
        self.form.show(self.draft.character)


class FormPage(WizardPage[Any]):
    """Its fields edit the character itself."""

    def fields(self, form: Form[Any]) -> QLayout:
        raise NotImplementedError

    def build(self) -> None:
        self.form = Form[Any](self.does(lambda character, _key: self.draft.become(character)))
        self.setLayout(self.fields(self.form))

    def refresh(self) -> None:
        self.form.show(self.draft.character)


class Verdict(Label):
    def __init__(self) -> None:
        super().__init__(face=font(14, bold=True), wrap=True)

    def show_departures(self, departures: str, fine: str = "") -> None:
        fine = fine or _("This character follows the rules.")
        self.setText(f"{departures} {_('You may finish all the same.')}" if departures else fine)
        self.set_tone("warning" if departures else "good")


class Budget(QWidget):
    """Points left to spend, or spent too many."""

    def __init__(self, size: int = 36) -> None:
        super().__init__()
        self.left, self._words = (
            Label(face=font(size, title=True)),
            Label(face=font(15 if size > 30 else 13)),
        )
        self.setLayout(row(self.left, self._words, STRETCH, gap=6))

    def show_left(self, left: int) -> None:
        self.left.setText(number(abs(left)))
        self.left.set_tone("bad" if left < 0 else "accent" if left else "good")
        self._words.setText(
            ngettext("point too many", "points too many", left)
            if left < 0
            else ngettext("point left", "points left", left)
        )
