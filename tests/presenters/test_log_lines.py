"""The log as it is read and annotated, with no window."""

from datetime import datetime

import pytest

from cyborg_gui.games import load_game
from cyborg_gui.store.log import Search
from cyborg_gui.story import missions
from cyborg_gui.ui.presenters.log import LogPresenter, NotePresenter
from cyborg_gui.ui.presenters.missions.log_search import LogFilter, LogSearchPresenter
from tests.support.demo import GAME
from tests.support.menus import item_at, texts


@pytest.fixture
def presenter(campaign):
    """Two evenings, of which the first runs past midnight."""
    notes = NotePresenter(campaign, "test")
    campaign.clock = lambda: datetime(2026, 3, 6, 21, 5)
    notes.add("Arrival", secret=False)
    campaign.clock = lambda: datetime(2026, 3, 7, 1, 0)
    missions.add_mission(campaign, ())
    campaign.clock = lambda: datetime(2026, 3, 13, 20, 0)
    notes.add("Ambush", secret=True, turn=2)
    return LogPresenter(campaign, load_game("cyborg"))


def entries(campaign):
    return campaign.log.latest(Search())


def sentences(lines):
    return [line.account.sentence for line in lines]


def test_each_evening_has_a_heading_and_a_line_has_its_time_or_round(presenter, campaign):
    lines = presenter.by_evening(entries(campaign))
    assert [(line.when, line.account.sentence) for line in lines] == [
        ("", "Friday 6 March 2026"),
        ("21:05", "Arrival"),
        ("01:00", "Mission “Mission 1”: under way."),
        ("", "Friday 13 March 2026"),
        ("R2", "Ambush"),
    ]
    assert lines[-1].details == ["Secret", "Ambush"]
    assert sentences(presenter.newest_first(entries(campaign)))[::2] == ["Ambush", "Arrival"]


def test_across_missions_each_mission_has_a_heading_too(presenter, campaign):
    lines = presenter.by_evening(entries(campaign), name_missions=True)
    assert sentences(line for line in lines if line.entry is None) == [
        "Friday 6 March 2026",
        "Friday 6 March 2026 · Mission 1",
        "Friday 13 March 2026 · Mission 1",
    ]


def test_only_a_note_can_be_edited_and_its_line_follows(presenter, campaign):
    note, fact, _secret = entries(campaign)
    assert texts(presenter.menu(fact)) == ["Add a note after this…", "Secret"]
    assert item_at(presenter.menu(note), "Edit the note…").form.written == "Arrival"
    presenter.newest_first(entries(campaign))
    presenter.rewrite_note(note, "Landing")
    presenter.add_note(note, "  ", secret=False)
    presenter.add_note(note, " It rains ", secret=True)
    assert sentences(presenter.newest_first(entries(campaign)))[2:] == ["It rains", "Landing"]
    item_at(presenter.menu(fact), "Secret").run()
    assert [entry.secret for entry in entries(campaign)] == [False, True, True, True]


def test_half_a_note_is_kept_for_its_own_screen_until_it_is_added(campaign):
    NotePresenter(campaign, "scene").keep("The doctor", True)
    notes = NotePresenter(campaign, "scene")
    assert notes.draft() == ("The doctor", True)
    assert NotePresenter(campaign, "fight").draft() == ("", False)
    assert not notes.add(" ", True) and notes.add("The doctor lies", True)
    assert notes.draft() == ("", False)


@pytest.mark.parametrize(
    ("wanted", "count"),
    [
        (LogFilter(), 2),
        (LogFilter(all_missions=True), 3),
        (LogFilter(topic="note", all_missions=True), 2),
        (LogFilter(topic="secrets", all_missions=True), 1),
        (LogFilter(words="ÄMBUSH"), 1),
    ],
)
def test_the_log_is_filtered(presenter, campaign, wanted, count):
    search = LogSearchPresenter(campaign, GAME)
    search.mission = campaign.info.mission
    assert len(search.page(wanted).entries) == count


def test_a_long_log_comes_a_page_at_a_time_and_an_empty_one_says_why(campaign):
    search = LogSearchPresenter(campaign, GAME)
    assert search.page(LogFilter()).advice.endswith("will write themselves here.")
    assert search.page(LogFilter(words="x")).advice == "Nothing matches."
    with campaign.change() as change:
        change.log(*(missions.Note(str(number)) for number in range(151)))
    page = search.page(LogFilter())
    assert (page.entries[0].fact.text, page.has_earlier, page.advice) == ("1", True, "")
    search.reach_earlier()
    page = search.page(LogFilter())
    assert (page.entries[0].fact.text, page.has_earlier) == ("0", False)
