"""A mission with events, clocks and tables, in a campaign of any game."""

from msgspec.structs import replace

from cyborg_gui.engine import events as e
from cyborg_gui.engine.game_time import HOUR, Moment
from cyborg_gui.games import load_game
from cyborg_gui.play.people import give_figures
from cyborg_gui.story.clocks import Clock
from cyborg_gui.story.random_tables import RandomTable, TableRow
from cyborg_gui.story.records import Mission, MissionPart, NotebookEntry

NOISES = RandomTable(
    "noises",
    "Bruits du dock",
    "1d6",
    (TableRow("Une grue | grince", 1, 4), TableRow("Un cri : [[Cris lointains]]", 5, 6)),
    "À lancer **chaque heure**.",
)
CRIES = RandomTable("cries", "Cris lointains", rows=(TableRow("Un enfant"), TableRow("3 mouettes")))
LOOT = RandomTable("loot", "Fond de cale", "1d2", (TableRow("1d6 caisses", 1, 2),))
UNUSED = RandomTable("unused", "Table oubliée", rows=(TableRow("Rien"),))
ALARM = Clock("alarm", "Alerte du port", "dock", 6, 2, stakes="La garde boucle les quais.")
DAWN = Clock("dawn", "Le cargo appareille", "dock", deadline=Moment(5 * HOUR, after_start=True))
WAR = Clock("war", "Guerre des gangs", segments=8, shown=True)


def stock_eventful_mission(campaign):
    """Gives the mission, its fight, the foe that it fields and the foe that only arrives."""
    game = load_game(campaign.info.game)
    fights = game.rules.fights
    game.rules.bestiary.stock(campaign)
    guard, wave = game.rules.bestiary.everyone(campaign)[:2]
    guard = replace(guard, id="docker", name="Docker", shipped=False)
    wave = replace(wave, id="molosse", name="Molosse", shipped=False)
    boss = NotebookEntry("boss", "person", "Varga")
    scene = MissionPart("quay", "scene", "Le quai", "Il pleut.", "Lancez [[Bruits du dock]].")
    events = (
        e.Event("1", e.SceneEntered("quay"), (e.ClockMoves("war"),), scene="quay"),
        e.Event("2", e.ClockFills("alarm"), (e.Reminder("Les sirènes hurlent."),)),
    )
    mission = Mission("dock", "Nuit au dock", parts=(scene,), events=events)
    with campaign.change(lambda: "Prepare") as change:
        change.put(guard, wave, boss, mission, NOISES, CRIES, LOOT, UNUSED, ALARM, DAWN, WAR)
        change.put(Clock("other", "Ailleurs"))
    give_figures(campaign, game, boss, guard)
    fight_id = fights.prepare(campaign, mission.id, scene="quay")
    fights.add_foes(campaign, fight_id, guard, 3)
    docker = e.Group(foe=guard.id)
    events = (
        e.Event("1", e.RoundBegins(4), (e.FoesArrive(wave.id, 2), e.PersonArrives(boss.id))),
        e.Event("2", e.Fallen(docker, 2), (e.FoesLeave("surrendered", docker),)),
        e.Event("3", e.InWords("On ouvre la cale"), (e.TableRolled("loot"),)),
    )
    fights.edit(campaign, fight_id, "events", events)
    return campaign.get(Mission, mission.id), campaign.get(fights.kind, fight_id), guard, wave
