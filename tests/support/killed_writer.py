"""A program that works on a campaign until it is killed, and says each time that it has finished.

python -m tests.support.killed_writer JOB CAMPAIGN SEED
"""

import hashlib
import sys
from itertools import count
from pathlib import Path
from random import Random

from msgspec.structs import replace

from cyborg_gui.games import load_game
from cyborg_gui.store import safekeeping, second_folder
from cyborg_gui.store.backing_up import back_up
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.upgrades import chain
from cyborg_gui.story.missions import Note
from tests.support.frozen import MarkFoes
from tests.support.playing import stored

IMPORTED = 150
"""How many foes each import brings or replaces."""


def digest(campaign):
    return hashlib.sha256(repr(stored(campaign)).encode()).hexdigest()[:16]


def actions(campaign, chance):
    """Each renames the campaign and logs a note."""
    while True:
        number = campaign.log.next_id()
        with campaign.change() as change:
            change.put(replace(campaign.info, name=str(number)))
            change.log(Note(f"{number} " + "x" * chance.choice([10, 10, 5000])))
        yield


def imports(campaign, chance):
    """Each gives the same foes a new note."""
    from cyborg_gui.exchange.importing import plan_import

    sheet = campaign.path.with_name("foes.csv")
    while True:
        note = f"imported {chance.random()} " + "x" * 300
        rows = [f"Foe {number},10,{note}" for number in range(IMPORTED)]
        sheet.write_text("\n".join(["name,health,notes", *rows]), encoding="utf-8")
        plan = plan_import(campaign, load_game("cyborg"), [sheet])
        for item in plan.items:
            item.decision = "replace"
        plan.apply()
        yield


def backups(campaign, chance):
    """Of every kind, in this thread and in the background, and to a second folder."""
    safekeeping.MINUTES_BETWEEN_BACKUPS = 0
    second = second_folder.prepare(campaign.path.parent)
    background = safekeeping.Background()
    keeper = safekeeping.Safekeeper(campaign.file, background, lambda: second, sys.exit, sys.exit)
    keeper.open()
    for _action in actions(campaign, chance):
        yield
        background.wait()
        if chance.random() < 0.3:
            back_up(campaign.path, "import")
        keeper.catch_up()


def corrections(campaign, chance):
    """Of the first die of an attack that several others have followed."""
    from cyborg_gui.engine.dice import Dice
    from cyborg_gui.play.corrections.correction import Correction

    dice = Dice(chance.randrange(1000))
    step = int(campaign.drafts.get("first attack", int))
    while True:
        correction = Correction(campaign, step, dice.answer)
        (played,) = correction.plays_of(step)
        first = played.answered[0]
        kept = played.kept | {first.key: first.kept((chance.randint(1, 100),))}
        correction.rewrite(step, [replace(played, kept=kept)])
        correction.apply()
        yield


def migrate_for_ever(path):
    """Each opening is by a release with one more upgrade than the last."""
    for upgrades in count(1):
        chain.UPGRADES.append(MarkFoes)
        Campaign.open(path).close()
        print(upgrades, flush=True)


def main(job, path, seed):
    load_game("cyborg")
    if job == "migrations":
        migrate_for_ever(Path(path))
    campaign = Campaign.open(Path(path))
    work = {each.__name__: each for each in (actions, imports, backups, corrections)}[job]
    for _finished in work(campaign, Random(seed)):
        print(digest(campaign), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
