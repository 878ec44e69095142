"""A real process, killed in mid-write. For the long run: pytest --kills 200 -s, on this file."""

import random
import subprocess
import sys
import time
from contextlib import closing

from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Search

# Each action renames the campaign and logs a note, then says that it is finished.
WRITER = """
import random, sys
from pathlib import Path
from msgspec.structs import replace
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.missions import Note
campaign = Campaign.open(Path(sys.argv[1]))
while True:
    number = campaign.log.next_id()
    with campaign.change() as change:
        change.put(replace(campaign.info, name=str(number)))
        change.log(Note(f"{number} " + "x" * random.choice([10, 10, 5000])))
    print(number, flush=True)
"""


def test_no_finished_action_is_ever_lost(campaign, request):
    chance, path, in_mid_write, kills = (
        random.Random(7),
        campaign.path,
        0,
        request.config.getoption("kills"),
    )
    journal = path.with_name(f"{path.name}-journal")
    for kill in range(kills):
        with subprocess.Popen(
            [sys.executable, "-c", WRITER, path], stdout=subprocess.PIPE
        ) as child:
            first = child.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            while kill % 2 and not journal.exists():  # Every other kill waits for a write.
                assert child.poll() is None
            child.kill()
            finished = int((first + child.stdout.read()).split()[-1])
        in_mid_write += journal.exists()
        with closing(Campaign.open(path)) as opened:
            numbers = [int(entry.fact.text.split()[0]) for entry in opened.log.latest(Search())]
            assert numbers == list(range(1, len(numbers) + 1))
            assert len(numbers) in (finished, finished + 1)
            assert opened.info.name == str(len(numbers))
            assert opened.undo() and opened.redo() and opened.info.name == str(len(numbers))
    print(f"{kills} kills, {in_mid_write} inside a transaction, {len(numbers)} actions kept")
