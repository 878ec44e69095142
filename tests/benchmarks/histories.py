"""An entry's history and a search under today's names, in ten years of log."""

import statistics
import time
from contextlib import closing

from cyborg_gui.games import load_game
from cyborg_gui.reports.audience import Audience
from cyborg_gui.reports.entry_history import history_of
from cyborg_gui.reports.log_search import search_log
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search
from cyborg_gui.story.records import NotebookEntry


def milliseconds(work):
    times = []
    for _run in range(9):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def ten_years(path):
    """Against one pass over the log's words, which is what a search for nothing costs."""
    game = load_game("cyborg")
    person = NotebookEntry("someone", "person", "Someone", figure="their figure")
    with closing(Campaign.open(path)) as campaign:
        one_pass = milliseconds(lambda: campaign.log.latest(Search(words="zzz"), 5))
        history = milliseconds(lambda: history_of(Audience(campaign, game), person))
        yield "a person's history sought / one pass over the log", history, one_pass, "ms", 1.5
        search = milliseconds(lambda: search_log(campaign, game, Search(words="unit 12 zzz"), 5))
        yield "a search that follows names / one pass over the log", search, one_pass, "ms", 4
