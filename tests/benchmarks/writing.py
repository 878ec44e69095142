"""A keystroke in a long text, against the same in Qt's own field."""

import statistics

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from cyborg_gui.ui.widgets.markdown_field import MarkdownField
from tests.benchmarks.window import opened, timed

LENGTH = 50_000
TYPED = "et Kessler reste **immobile** devant la grille, " * 6
SENTENCES = (
    "Le canal fume sous les projecteurs, et **quelque chose y respire**. La docteure Amano attend "
    "près de la grille, *sans un mot*. Repérage -20 montre que les mailles battent ; en fouillant, "
    "on trouve 2d6+1 crédits et le badge de [[Kessler]]. Personne ne parle de la nuit dernière. "
)
SCENE = f"## Le déversoir\n\n> {SENTENCES}\n\n{SENTENCES}\n\n- Forcer la grille\n- Attendre\n\n"


def keystrokes(path=None):
    """From the key to the paint, in the middle of the text. The two fields take turns."""
    with opened(path) as window:
        ours = MarkdownField(window.library.session)
        bare = QPlainTextEdit()
        bare.setFont(ours.font())
        while window.workspace.build_ahead():
            pass
        window.workspace.hide()
        for place, field in enumerate((ours, bare)):
            field.setParent(window)
            field.setGeometry(680 * place, 40, 680, 600)
            field.show()
        for shape, unit in (("scenes", SCENE), ("one paragraph", SENTENCES)):
            text = (unit * (LENGTH // len(unit) + 1))[:LENGTH]
            times = {ours: [], bare: []}
            for field in times:
                field.setPlainText(text)
                cursor = field.textCursor()
                cursor.setPosition(text.index("Personne", LENGTH // 2))
                field.setTextCursor(cursor)
            for word in TYPED.split(" "):
                for field, taken in times.items():
                    # While our field is unsaved, it watches every event, the other's included.
                    ours.settle()
                    field.setFocus()
                    QApplication.processEvents()
                    taken += [keystroke(field, key) for key in f"{word} "]
            assert ours.toPlainText() == bare.toPlainText() != text
            medians = map(statistics.median, times.values())
            yield f"a key in 50,000 characters, {shape}", *medians, "ms", 3


def keystroke(field, key):
    return timed(lambda: QTest.keyClicks(field, key))
