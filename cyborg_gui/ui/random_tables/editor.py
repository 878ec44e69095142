"""A table while it is edited: its rows are one text, to be typed or pasted."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import _
from cyborg_gui.core.text import dotted
from cyborg_gui.play import table_edits
from cyborg_gui.play.random_tables import find_table
from cyborg_gui.story.random_tables import RandomTable
from cyborg_gui.story.table_dice import faults_in_words
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import Label, caption, heading
from cyborg_gui.ui.kit.layout import Panel, column, row
from cyborg_gui.ui.kit.markdown_editor import MarkdownEditor
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.random_tables import about, die_in_words
from cyborg_gui.ui.presenters.writing import WritingPresenter
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.markdown_field import MarkdownField


class _RowsField(MarkdownEditor):
    """It takes the room that is left, and scrolls: the faults under it stay in view."""

    def heightForWidth(self, width: int) -> int:
        return self.minimumHeight()


class TableEditor(Panel):
    def __init__(self, session: Session, done: QWidget) -> None:
        super().__init__()
        self._campaign = session.campaign
        self._writing = WritingPresenter(session.campaign, session.game)
        self._table = RandomTable("", "")
        self.name = LineField(_("Name"), role="name", patient=True).required()
        self.name.setFont(font(28, title=True))
        self.name.edited.connect(self._rename)
        self.die = LineField(_("Die"))
        self.die.setFixedWidth(px(130))
        self.die.edited.connect(self._write_rows)
        example = _("1-3 Nothing stirs\n4-5 1d4+1 guards\n6 [[Another table]]")
        self.rows = _RowsField(self._writing.vocabulary, example, lines=6)
        self.rows.setAccessibleName(_("Rows"))
        self.rows.setTabStopDistance(px(64))
        self.rows.edited.connect(self._write_rows)
        self.name.returnPressed.connect(self.rows.setFocus)
        self._about = Label(tone="good")
        self._faults = Label("", "warning", wrap=True)
        self.notes = MarkdownField(session, _("When to roll it, where it comes from…"), 2)
        self.notes.setAccessibleName(_("Notes"))
        self.notes.edited.connect(self._write_notes)
        advice = _("One result a line, with its range or without. Dice and [[tables]] are rolled.")
        head = row(heading(_("Rows")), (caption(advice, wrap=True), 1), caption(_("Die")), self.die)
        self.setLayout(
            column(
                row((self.name, 1), done),
                (column(head, (self.rows, 1), self._about, self._faults, gap=5), 1),
                column(heading(_("Notes")), self.notes, gap=5),
                gap=10,
                margin=16,
            )
        )

    def show_table(self, table: RandomTable) -> None:
        if table is self._table:
            return
        self._table = table
        self._writing.forget_names()
        text, die = table_edits.as_edited(table)
        self.name.show_value(table.name)
        self.rows.show_value(text)
        if self.die.text().strip() != die:
            self.die.show_value(die)
        self.notes.show_value(table.notes)
        guessed = die_in_words(table)
        self.die.setPlaceholderText(_("{die}, guessed", die=guessed) if guessed else _("guessed"))
        faults = [*table_edits.unread_in(table), *faults_in_words(table)]
        self._faults.say("\n".join(faults))
        is_whole = bool(table.rows) and not faults
        self._about.setText(dotted(about(table), _("no gap, no overlap") if is_whole else ""))
        self._about.set_tone("good" if is_whole else "muted")

    def _stored(self) -> RandomTable:
        """A field may be saved once its screen is out of view, and so no longer refreshed."""
        return find_table(self._campaign, self._table.id) or self._table

    def _rename(self, name: str) -> None:
        table_edits.rename_table(self._campaign, self._stored(), name)

    def _write_rows(self) -> None:
        table_edits.write_rows(self._campaign, self._stored(), self.rows.value(), self.die.text())

    def _write_notes(self, notes: str) -> None:
        table_edits.write_notes(self._campaign, self._stored(), notes)
