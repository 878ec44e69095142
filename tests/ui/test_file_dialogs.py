from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from cyborg_gui.ui.widgets import file_dialogs
from cyborg_gui.ui.widgets.saving import usual_folder


def test_qts_own_dialog_speaks_french_and_saves_under_the_name_proposed(gm, qtbot, tmp_path):
    gm.start(demo=True, language="fr")
    labels = []

    def accept():
        dialog = QApplication.activeModalWidget()
        labels.extend(each.text().replace("&", "") for each in dialog.findChildren(QLabel))
        qtbot.keyClick(dialog.findChild(QLineEdit), Qt.Key.Key_Return)

    QTimer.singleShot(0, accept)
    assert file_dialogs.file_to_save(gm.window, tmp_path / "Véga.pdf") == tmp_path / "Véga.pdf"
    assert labels == ["Dossier\xa0:", "Nom de fichier\xa0:", "Type de fichier\xa0:"]


def test_a_folder_that_is_gone_is_not_proposed(gm, tmp_path):
    gm.start(demo=True)
    session = gm.window.library.session
    session.settings.set(output_folder=str(tmp_path))
    assert usual_folder(session) == tmp_path
    session.settings.set(output_folder=str(tmp_path / "unplugged stick"))
    assert usual_folder(session).is_dir()
