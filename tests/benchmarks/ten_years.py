"""Ten years of play, behind the demo's running fight."""

import shutil
from contextlib import closing

from msgspec.structs import replace

from cyborg_gui.engine.dice import Dice
from cyborg_gui.games import load_game
from cyborg_gui.reports.recap import mark_recap_seen
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import _LONG, Search
from cyborg_gui.store.records import new_id
from cyborg_gui.story.records import Mission

CHARACTERS, FOES, MISSIONS, ENTRIES = 200, 1000, 250, 100_000


def make(path):
    """Each past mission has a fight with its foes, and the demo's own log over and over."""
    game = load_game("cyborg")
    shutil.copy(game.demo, path)
    with closing(Campaign.open(path)) as campaign:
        veterans = game.rules.roster.random_squad(
            campaign, Dice(1), CHARACTERS, [f"Unit {n}" for n in range(CHARACTERS)], 10
        )
        foes, now = (
            game.rules.bestiary.everyone(campaign),
            game.rules.fights.load(campaign, campaign.info.fight),
        )
        mission, told = campaign.get(Mission, campaign.info.mission), campaign.log.latest(Search())
        past = [
            replace(
                mission,
                id=f"0{n:04}",
                title=f"Mission {n}",
                status="accomplished",
                squad=tuple(each.id for each in veterans[n % 196 :][:4]),
            )
            for n in range(MISSIONS)
        ]
        with campaign.change(lambda: "Ten years") as change:
            change.put(*(replace(each, retired=True) for each in veterans), *past)
            change.put(
                *(replace(foes[n % len(foes)], id=new_id(), name=f"Foe {n}") for n in range(FOES))
            )
            for each in past:
                copies = {
                    id_: replace(foe, id=new_id())
                    for id_, foe in now.figures.items()
                    if not foe.who.player
                }
                places = tuple(replace(now.places[id_], id=foe.id) for id_, foe in copies.items())
                change.put(
                    *copies.values(),
                    replace(now.fight, id=new_id(), mission=each.id, status="ended", places=places),
                )
        campaign.history.forget()
        mark_recap_seen(campaign)
        with campaign._database.transaction():
            campaign._database.rows(
                "UPDATE log SET id = id + ?, place = place + ?, body = json_set(body, '$.id', id "
                "+ ?, '$.place', place + ?)",
                *[ENTRIES] * 4,
            )
            campaign._database.rows(
                """
                WITH RECURSIVE numbers(n) AS
                (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < :all),
                rows AS (SELECT n, printf('0%04d', (n - 1) * :missions / :all) AS past FROM numbers)
                INSERT INTO log SELECT n, n, past, '', -n, '2016-01-01', topic, secret, people,
                    words_en, words_fr, json_set(body, '$.id', n, '$.place', n, '$.mission', past)
                FROM rows JOIN log ON log.id = :all + 1 + n % :told
                """.replace(":all", str(ENTRIES))
                .replace(":missions", str(MISSIONS))
                .replace(":told", str(len(told)))
            )
            # As in play, where writing this entry makes the search's index.
            campaign.log.write(str(_LONG), campaign.log.read(str(_LONG)))
        assert campaign._database.value("SELECT count(*) FROM log") > ENTRIES
    return path
