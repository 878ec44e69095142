import re

import pytest
from PySide6.QtCore import QUrl

from cyborg_gui.core.resources import manual_folder

PAGES = sorted(manual_folder().glob("*.md"))


def test_the_help_menu_opens_it_and_its_links_lead_on(gm):
    gm.start()
    gm.menu("Help", "Manual")
    pages = gm.front.pages
    gm.press("Tab", "Return")
    assert pages.source().fileName() == "first-evening.md" and "first evening" in gm.words()
    picture = pages.loadResource(2, QUrl("pictures/fight.png"))
    assert 0 < picture.width() < pages.width()
    gm.click("Back")
    assert pages.source().fileName() == "README.md"


def test_the_first_evening_opens_in_french(gm):
    gm.start(language="fr")
    gm.menu("Aide", "Une première soirée")
    assert gm.front.pages.source().fileName() == "premiere-soiree.md"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_is_in_the_contents_and_links_only_to_what_ships(page):
    assert page.name == "README.md" or page.name in (page.parent / "README.md").read_text("utf-8")
    for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
        assert ".." not in target and (page.parent / target).is_file()
