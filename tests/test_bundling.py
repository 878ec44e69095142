"""The decisions of the bundle's build. The build itself is too long for the suite."""

import json
import plistlib
import shutil
import sqlite3
from importlib import import_module
from importlib.metadata import distribution
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parent.parent / "packaging")


@pytest.fixture
def licences():
    return import_module("licences.gather")


def file_of(wheel, name):
    return next(file.locate().resolve() for file in distribution(wheel).files if file.name == name)


def texts_for(licences, name, origin, is_library=False):
    """By the name of each owner, all of its texts."""
    return {
        owner.name: "".join(text.read_text(encoding="utf-8") for text in owner.texts)
        for owner in licences.gather([licences.Bundled(name, origin, is_library)])
    }


def test_a_module_brings_the_licence_of_its_wheel(licences):
    texts = texts_for(licences, "openpyxl.workbook", file_of("openpyxl", "defined_name.py"))
    assert list(texts) == ["openpyxl"]
    assert "Permission is hereby granted" in texts["openpyxl"]


def test_a_standard_module_brings_pythons_and_what_it_embeds(licences):
    texts = texts_for(licences, "sqlite3", Path(sqlite3.__file__).resolve())
    for words in ("PYTHON SOFTWARE FOUNDATION LICENSE", "libffi", "Mersenne Twister", "sqlite"):
        assert words in texts["Python"]


def test_qts_pdf_module_brings_the_lgpl_the_gpl_and_pdfium(licences):
    texts = texts_for(licences, "PySide6/QtPdf", file_of("PySide6-Pdf", "QtPdf.pyi"))
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["Qt"]
    assert "GNU GENERAL PUBLIC LICENSE" in texts["Qt"]
    assert "The PDFium Authors" in texts["PDFium"]


@pytest.mark.parametrize(
    ("library", "part"),
    [
        ("PySide6\\Qt6Core.dll", "Qt"),
        ("PySide6\\plugins\\platforms\\qwindows.dll", "Qt"),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", "Qt"),
        ("PySide6/libpyside6.abi3.6.12.dylib", "Qt"),
        ("PySide6/Qt/lib/libicudata.so.73", "ICU"),
        ("Python.framework/Versions/3.11/Python", "Python"),
        ("libcrypto-3-x64.dll", "Python"),
        ("libssl.3.dylib", "Python"),
        ("libffi-8.dll", "Python"),
        ("pi_heif/.dylibs/libde265.0.2.0.dylib", "libheif and libde265"),
        ("VCRUNTIME140_1.dll", "Microsoft Visual C++ runtime"),
    ],
)
def test_libraries_are_known_by_their_names_on_each_system(licences, library, part):
    assert licences.part_of_library(library).name == part


def test_every_kept_text_belongs_to_a_part_and_every_part_has_its_texts(licences):
    used = {text for name in licences.PARTS for text in licences.part(name).texts}
    assert used == set((licences.HERE / "texts").glob("*/*"))


@pytest.mark.parametrize("is_library", [False, True])
def test_a_file_from_nowhere_stops_the_build_by_name(licences, tmp_path, is_library):
    with pytest.raises(SystemExit, match=r"no licence text:\n  libstranger\.so"):
        texts_for(licences, "libstranger.so", tmp_path / "libstranger.so", is_library)


def test_a_wheels_licence_does_not_cover_a_new_library_inside_it(licences):
    with pytest.raises(SystemExit, match="libx265"):
        texts_for(licences, "libx265.so", file_of("pi-heif", "heif.py"), is_library=True)


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="only Debian's family has dpkg")
def test_a_system_library_brings_its_notice_and_the_licences_that_it_cites(licences):
    library = next(Path("/usr/lib").glob("*/libstdc++.so.6")).resolve()
    texts = texts_for(licences, "libstdc++.so.6", library, is_library=True)
    assert "GCC RUNTIME LIBRARY EXCEPTION" in texts["libstdc++6"]
    assert "END OF TERMS AND CONDITIONS" in texts["libstdc++6"]


def test_the_folder_of_licences_has_each_text_and_an_index(licences, tmp_path):
    module = licences.Bundled("calamine", file_of("python-calamine", "__init__.py"), False)
    licences.write(licences.gather([module]), tmp_path / "licences")
    wheel = tmp_path / "licences" / "python-calamine"
    crates = json.loads((wheel / "python-calamine.cyclonedx.json").read_bytes())["components"]
    assert "calamine" in [crate["name"] for crate in crates]
    assert "Permission is hereby granted" in (wheel / "LICENSE.txt").read_text(encoding="utf-8")
    index = (tmp_path / "licences" / "README.txt").read_text(encoding="utf-8")
    assert f"python-calamine {distribution('python-calamine').version}" in index


def test_the_uninstaller_names_each_file_and_removes_a_folder_after_its_contents(tmp_path):
    (tmp_path / "inner" / "deep").mkdir(parents=True)
    (tmp_path / "inner" / "deep" / "a$b.dll").touch()
    (tmp_path / "inner.txt").touch()
    assert import_module("make_installer").removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\inner.txt"',
        r'Delete "$INSTDIR\inner\deep\a$$b.dll"',
        r'RMDir "$INSTDIR\inner\deep"',
        r'RMDir "$INSTDIR\inner"',
    ]


def test_the_mac_application_owns_campaigns_and_asks_for_qts_system():
    keys = import_module("macos_info").info_plist("Tag: cp310-abi3-macosx_14_0_universal2\n")
    info = plistlib.loads(plistlib.dumps(keys))
    (exported,) = info["UTExportedTypeDeclarations"]
    assert info["LSMinimumSystemVersion"] == "14.0"
    assert info["CFBundleDocumentTypes"][0]["LSItemContentTypes"] == [exported["UTTypeIdentifier"]]
    assert exported["UTTypeTagSpecification"]["public.filename-extension"] == ["cyborg"]


def test_the_wine_script_names_the_tools_that_are_missing(monkeypatch):
    script = import_module("under_wine")
    monkeypatch.setattr(shutil, "which", lambda tool: tool != "makensis")
    with pytest.raises(SystemExit, match=r"again: makensis \(from nsis\)\.$"):
        script.main(["installer"])
