"""Ten years of play, with a notebook of 5,000 entries that name one another."""

import random
import shutil
import statistics
from contextlib import closing
from itertools import product

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from cyborg_gui.games import load_game
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Alias, NotebookEntry
from cyborg_gui.ui.app.finder.box import Finder
from tests.benchmarks.window import opened, timed

ENTRIES = 5000
SYLLABLES = ("ka", "mo", "ré", "zu", "li", "dè", "sho", "van", "tor")
PROSE = (
    "On le croise au **marché de nuit**, où il échange des pièces détachées contre des souvenirs. "
    "Il doit de l’argent à {}, et n’a plus reparlé à [[{}]] depuis l’incendie.\n\n"
    "- Repérage -20 : il porte la même montre que {}.\n"
    "- Interrogé sur Mme Endo, il détourne les yeux et commande 1d4 verres.\n\n"
)


def with_notebook(long, path):
    """Each entry has 900 characters and nine links, and all of them name Mrs Endo."""
    load_game("cyborg")
    chance = random.Random(1)
    names = [
        f"{(a + b).title()} {(c + d + a).title()}" for a, b, c, d in product(SYLLABLES, repeat=4)
    ][:ENTRIES]

    def prose():
        return PROSE.format(*chance.sample(names, 3))

    with closing(Campaign.open(shutil.copy(long, path))) as campaign:
        with campaign.change(lambda: "A notebook") as change:
            for number, name in enumerate(names):
                kind = ("person", "place", "group", "note")[number % 4]
                alias = Alias(f"Matricule {number}")
                entry = NotebookEntry(f"n{number:04}", kind, name, (alias,))
                change.put(replace(entry, text=prose(), secrets=prose() + prose()))
        campaign.history.forget()
    return path


def pages_and_searches(path):
    with opened(path) as window:
        session = window.library.session
        while window.workspace.build_ahead():  # As it does by itself in its first seconds.
            QApplication.processEvents()
        pages = ["n0007", "endo", *(f"n{number:04}" for number in range(100, ENTRIES, 250))]
        times = [timed(lambda id_=id_: session.go("notebook", id_)) for id_ in pages]
        yield "a page among 5,000, with links and mentions", statistics.median(times), 100, "ms", 1
        yield "the slowest of 22, the first included", max(times), 100, "ms", 1
        rounds = [searches(window) for _round in range(5)]
        usual = map(statistics.median, zip(*rounds, strict=True))
        yield "Ctrl+K among 5,000, its slowest step", max(usual), 100, "ms", 1
        yield "the same on its first use", max(rounds[0]), 100, "ms", 1


def searches(window):
    """Opening the box, its first letter, a name, an alias, words of a text, and nothing."""
    session = window.library.session
    times = [timed(lambda: Finder(session, window.workspace, window.menuBar()))]
    box = QApplication.activePopupWidget()
    for words in ("k", "kamo re", "matricule 42", "incendie", "montre verres", "introuvable"):
        times.append(timed(lambda words=words: box.query.setText(words)))
        assert bool(box.list.cards.rows) == (words != "introuvable"), words
    box.close()
    return times
