"""Pages, and parts of pages, that the wizards of all games have."""

from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.engine.book import BaseBook
from cyborg_gui.engine.fields import GENDER, NAME, PLAYER, PORTRAIT
from cyborg_gui.play.character_draft import C
from cyborg_gui.ui.kit.buttons import Segments, button, repeatable
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.grid import GridView
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption
from cyborg_gui.ui.kit.layout import STRETCH, Item, column, holder, row, titled
from cyborg_gui.ui.kit.number_field import NumberField
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.grid import GridPresenter
from cyborg_gui.ui.presenters.wizard import Remark, Score, WizardStep, budget
from cyborg_gui.ui.roster.wizard import WizardPage
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.field_form import B, FieldForm
from cyborg_gui.ui.widgets.gender import GenderChips
from cyborg_gui.ui.widgets.portrait import Portrait


class FormPage(WizardPage, Generic[B, C]):
    """A page with a ``form``, whose fields edit the character itself."""

    def __init__(self, step: WizardStep[C], read_book: Callable[[], B]) -> None:
        super().__init__()
        self._draft = draft = step.draft
        self.form = FieldForm[B, C](read_book, lambda character, _key: draft.become(character))

    def refresh(self) -> None:
        self.form.show(self._draft.character)


class IdentityPage(FormPage[BaseBook, C]):
    """``more`` is a game's own fields, under the player."""

    def __init__(self, session: Session, step: WizardStep[C], *more: Item) -> None:
        super().__init__(step, lambda: session.game.rules.material.book_of(session.campaign))
        self.name = self.form.declared(LineField(draft=True), NAME)
        self.name.setFont(font(26, title=True))
        self.player = self.form.declared(LineField(draft=True), PLAYER)
        self.player.setFont(font(16))
        self.portrait = self.form.declared(Portrait(session, 240), PORTRAIT)
        self.gender = self.form.declared(GenderChips(), GENDER)
        suggest = button(_("Suggest another name"), step.draft.suggest_name, picture="dice")
        repeatable(suggest)
        self.missions = NumberField(0, session.game.rules.most_missions)
        self.missions.edited.connect(step.draft.set_missions)
        self._rewards = caption(wrap=True)
        missions = row(titled(_("Missions behind it, for a veteran"), self.missions), STRETCH)
        past = holder(column(missions, self._rewards, gap=4))
        texts = column(
            titled(NAME.label, self.name),
            row(suggest, STRETCH, caption(GENDER.label), self.gender),
            titled(PLAYER.label, self.player),
            past,
            *more,
            STRETCH,
            gap=12,
        )
        picture = column(
            caption(PORTRAIT.label),
            self.portrait,
            button(_("Choose a portrait…"), self.portrait.choose),
            STRETCH,
            gap=5,
        )
        self.setLayout(column(row((texts, 1), picture, gap=28), STRETCH))
        past.setHidden(step.draft.from_paper)  # Its past is among its figures.
        self.setFocusProxy(self.name)
        self.setTabOrder(self.name, self.player)
        self.name.show_value(step.character.name)
        self.name.selectAll()  # Typing replaces the suggestion.

    def refresh(self) -> None:
        super().refresh()
        self.missions.show_value(self._draft.missions)
        self._rewards.say(self._draft.past_in_words())


def show_remark(label: Label, remark: Remark) -> None:
    label.setText(remark.text)
    label.set_tone(remark.tone)


def verdict_label() -> Label:
    """Where the last page says whether the character follows the rules."""
    return Label(face=font(14, bold=True), wrap=True)


class Budget(QWidget):
    """Points left to spend, or spent too many."""

    def __init__(self, size: int = 36) -> None:
        super().__init__()
        self.left = Label(face=font(size, title=True))
        self._words = Label(face=font(15 if size > 30 else 13))
        self.setLayout(row(self.left, self._words, STRETCH, gap=6))

    def show_left(self, left: int) -> None:
        points, words = budget(left)
        show_remark(self.left, points)
        self._words.setText(words)


class ScoreRow(QWidget):
    """A score's name, a chip for each value that it may take, and what it comes to."""

    def __init__(self, score: Score) -> None:
        super().__init__()
        self._chips = Segments(score.options, "chip")
        self._chips.edited.connect(score.choose)
        for value, chip in self._chips.buttons.items():
            chip.setAccessibleName(f"{score.name} {score.options[value]}")
        self._total = Label("", "accent", font(24, title=True))
        self._total.setFixedWidth(px(34))
        name = ElidedLabel(score.name, face=font(14, bold=True))
        self.setLayout(row((name, 1), self._chips, self._total))
        self.show_score(score)

    def show_score(self, score: Score) -> None:
        self._chips.show_value(score.value)
        self._total.say(score.total)


class GridColumns(QWidget):
    """One long list in grids side by side, so that Tab runs down each before the next."""

    def __init__(self, presenters: Sequence[GridPresenter], name: str, row_height: int) -> None:
        super().__init__()
        self._grids = [GridView(each, name, row_height, whole=True) for each in presenters]
        self.setLayout(row(*((column(grid, STRETCH), 1) for grid in self._grids), gap=4))

    def refresh(self) -> None:
        for grid in self._grids:
            grid.refresh()
