import pytest

from cyborg_gui.games.cyborg.play.fights import FIGHTS
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Opponent, armed_with
from cyborg_gui.games.cyborg.tables import printed_book
from cyborg_gui.store.log import Search
from tests.support.cyborg import Skirmish, recruit
from tests.support.gm import CTRL
from tests.support.playing import stored


def gunner(name, **changes):
    return armed_with(recruit(name, **changes), printed_book().weapons["submachine_gun"])


@pytest.fixture
def tracker(gm, campaign):
    """Kessler is to act. Every die is typed."""
    Skirmish(campaign, gunner("Kessler"), recruit("Véga"), recruit("Moloch"), spitter=1, guard=2)
    gm.start(campaign.path).session.set_typist("everybody")
    return gm.screen.tracker


def marks(tracker):
    return {
        card.title: card.mark for cards in tracker.lists for card in cards.cards.rows if card.mark
    }


def attacks(gm):
    return [e.fact for e in gm.campaign.log.latest(Search()) if hasattr(e.fact, "shots")]


def test_a_prepared_fight_is_three_clicks_from_its_first_attack(gm, campaign):
    Skirmish(campaign, recruit(), guard=2, start=False)
    gm.start(campaign.path)
    for text in ("Fight", "Start", "Attack"):
        gm.click(text)
    assert (len(attacks(gm)), gm.clicks) == (1, 3)


def test_a_whole_burst_takes_three_clicks_and_one_repeats_it(gm, tracker):
    gm.session.set_typist("nobody")
    gm.click_card("Spitter")
    gm.click("Submachine gun")
    gm.click("Attack")
    gm.click("Again")
    assert [(a.attacker.name, a.rounds, a.chance.value) for a in attacks(gm)] == [
        ("Kessler", 5, 76)
    ] * 2
    assert gm.named(Cyborg, "Kessler").weapons[3].loaded == 40


@pytest.mark.parametrize(("last", "targets"), [("Spread", 2), ("Véga", 1)])
def test_eight_like_foes_attack_within_four_clicks(gm, campaign, last, targets):
    Skirmish(campaign, recruit(), recruit("Véga", health=500), guard=8)
    gm.start(campaign.path)
    gm.click("All 8")
    gm.click(last) if last == "Spread" else gm.click_card(last)
    gm.click("Attack")
    assert gm.clicks <= 4 and len(attacks(gm)) == 8
    assert len({attack.targets for attack in attacks(gm)}) == targets


@pytest.mark.parametrize("cyborgs", [1, 4, 6, 8])
def test_twelve_combatants_are_seen_without_scrolling(gm, campaign, cyborgs):
    Skirmish(campaign, *(recruit(f"C{n}") for n in range(cyborgs)), guard=12 - cyborgs)
    tracker = gm.start(campaign.path, language="fr").screen.tracker
    for cards in tracker.lists:
        last = cards.visualRect(cards.cards.index(len(cards.cards.rows) - 1))
        assert (
            last.bottom() <= cards.viewport().height() and cards.verticalScrollBar().maximum() == 0
        )
        assert cards.viewport().visibleRegion().boundingRect().height() == cards.viewport().height()


def test_the_chance_and_the_matrix_follow_the_aim(gm, tracker):
    gm.click("Sawn-off shotgun")
    gm.click("Cover −15")
    assert "56 = firearms 71 − cover 15" in gm.words()
    assert "56 % to hit · deals 8, or 16 on a master stroke" in gm.words()
    assert (tracker.matrix.reading.factor, tracker.matrix.reading.resistance) == ("G", 3)
    gm.click_card("Guard 1")
    assert "71 %" in gm.words() and tracker.matrix.reading.resistance == 2


def test_the_whole_matrix_is_one_click_away_and_reckons(gm, tracker):
    gm.click("All")
    matrix = gm.field("Damage matrix")
    columns, rows = matrix.heads()
    columns = {matrix.table.columns[index]: rect for index, rect in columns.items()}
    assert (len(columns), len(rows)) == (26, 11)
    gm.click(matrix, columns["Q"].translated(0, rows[7].y()).center())
    gm.click("Master stroke")
    assert "28 damage" in gm.words()


def test_a_die_then_enter_then_ctrl_z_undoes_the_attack(gm, tracker):
    before = stored(gm.campaign)
    gm.click_card("Guard 2")
    gm.dice(99)
    assert marks(tracker) == {"Véga": "actor", "Spitter": "target"}
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before
    assert marks(tracker) == {"Kessler": "actor", "Guard 2": "target"}
    gm.dice(11)
    gm.press("Ctrl+Z")
    assert not gm.session.referee.waiting and stored(gm.campaign) == before


def test_twelve_dealt_to_a_figure_at_four_is_undone_whole(gm, tracker):
    gm.card_menu("Spitter", "Damage…")
    gm.type("14\n")
    before = stored(gm.campaign)
    gm.click("Grenade launcher")
    gm.dice(11, 99)
    assert gm.named(Opponent, "Spitter").states == ("dead",)
    gm.press("Ctrl+Z")
    assert stored(gm.campaign) == before and gm.card("Spitter")[2].value == "4 / 18"


@pytest.mark.parametrize(
    ("typed", "die"), [("00", 100), ("0", 100), ("07", 7), ("çà", 90), ("101", None), ("x", None)]
)
def test_a_d100_is_read_or_refused_inline(gm, tracker, typed, die):
    gm.dice(typed)
    given = [asked.answer[0] for asked in gm.session.referee.correctable()]
    assert given == ([die] if die else [])
    assert ("type 1 to 100" in gm.words()) == (die is None)


def test_the_field_says_whose_die_it_is_and_enter_rolls_it(gm, tracker):
    gm.dice(11)
    assert "for Spitter" in gm.words() and "Dodge · D100 ≤ 20" in gm.words()
    gm.dice("")
    assert 1 <= attacks(gm)[0].shots[0].blows[0].dodge_die <= 100


def test_a_waiting_attack_is_still_there_after_a_restart(gm, tracker):
    gm.click_card("Guard 2")
    gm.dice(11)
    gm.restart()
    assert marks(gm.screen.tracker)["Guard 2"] == "target"
    gm.dice(99)
    assert gm.named(Opponent, "Guard 2").states == ("out",)


def test_a_mistyped_die_is_corrected_alone(gm, tracker):
    gm.dice(11, 99)
    gm.click("Correct a die")
    gm.pick("Kessler · Attack")
    gm.dice(10)
    assert "for Spitter" in gm.words() and "Location · D6" in gm.words()
    gm.dice(6)
    assert [(shot.die, shot.blows[0].dodge_die) for a in attacks(gm) for shot in a.shots] == [
        (10, 99)
    ]


def test_a_blast_takes_those_that_are_ctrl_clicked(gm, tracker):
    gm.click("Grenade launcher")
    gm.click_card("Guard 2", CTRL)
    gm.dice(11, 99, 99)
    assert [gm.named(Opponent, name).health for name in ("Spitter", "Guard 1", "Guard 2")] == [
        6,
        10,
        -3,
    ]


def test_a_round_by_keyboard_alone(gm, tracker):
    gm.press("Down", "Ctrl+Right", "Ctrl+B")
    gm.dice(99, 98)
    gm.press(
        "Ctrl+Shift+Return",
        "Ctrl+Up",
        "Ctrl+Up",
        "Ctrl+R",
        "Ctrl+E",
        "Ctrl+Down",
        "Ctrl+L",
        "Ctrl+T",
    )
    gm.dice(*[99] * 10)
    gm.press("Ctrl+J")
    gm.type("Sirens\n")
    gm.press("Ctrl+Shift+E")
    assert gm.clicks == 0
    assert [sentence.split(":")[0].split(" ends")[0] for sentence in gm.log()[-8:]] == [
        "Kessler attacks Guard 1 (Sawn-off shotgun, 2 rounds)",
        "Véga takes another action.",
        "Kessler reloads (Sawn-off shotgun).",
        "Round 1",
        "Guard 1 attacks Kessler (Machine pistol, 5 rounds)",
        "Guard 2 attacks Véga (Machine pistol, 5 rounds)",
        "Sirens",
        "“Spitter and 2 Guards”",
    ]
    assert "NO VICTOR" in gm.words()


def test_removing_the_acting_figure_then_everyone_moves_play_forward(gm, tracker):
    gm.card_menu("Kessler", "Stop fighting", "Take off the fight")
    assert marks(tracker)["Véga"] == "actor"
    for name in ("Véga", "Moloch", "Spitter", "Guard 1", "Guard 2"):
        gm.card_menu(name, "Stop fighting", "Take off the fight")
    gm.press("Ctrl+E", "Down", "Return")
    assert "ROUND 2" in gm.words()
    gm.click("+ Add")
    gm.pick("Add a character", "Véga")
    assert marks(tracker) == {"Véga": "actor"}


def test_six_foes_join_in_mid_fight_hidden(gm, tracker):
    gm.press("Ctrl+I")
    gm.type("shear")
    gm.fill("How many", "6")
    gm.choose("Seen as", "Hidden")
    gm.click("Add")
    assert gm.card("Shearer 6")[2].badges == (("hidden", "muted"),)
    assert gm.campaign.log.latest(Search(), 1)[0].secret
    assert marks(tracker)["Kessler"] == "actor"


def test_the_rest_of_a_fight_is_in_each_figures_menu(gm, tracker):
    gm.card_menu("Guard 1", "Stop fighting", "Surrender")
    gm.card_menu("Kessler", "Other actions", "Pick up a weapon", "Machine pistol")
    gm.card_menu("Guard 2", "Change side", "Cyborgs")
    gm.card_menu("Spitter", "Seen as", "Revealed")
    gm.card_menu("Spitter", "Conditions", "Add a condition")
    gm.type("Blind\t-20\t2\n")
    gm.card_menu("Véga", "State", "Paralysed")
    gm.card_menu("Véga", "Damage…")
    gm.type("5\n")
    gm.card_menu("Véga", "State", "Heal by hand…")
    gm.type("2\n")
    gm.card_menu("Spitter", "Stop fighting", "Flee")
    assert [sentence[:58] for sentence in gm.log()[-9:]] == [
        "Guard 1 surrenders.",
        "Kessler takes a weapon from Guard 1 (Machine pistol).",
        "Guard 2 changes side (Cyborgs).",
        "Spitter is revealed. A walking bladder on two heron’s legs",
        "Set by hand for Spitter: gains “Blind −20 (2 turns)”.",
        "Set by hand for Véga: paralysed.",
        "Véga suffers damage (crushing, local): 5 damage, 30 left.",
        "Véga regains 2 health by the GM’s hand, and is at 32. No l",
        "Spitter flees.",
    ]
    gm.click("End the fight")
    assert "VICTORY: CYBORGS" in gm.words()


def test_a_foe_in_play_is_corrected_by_hand(gm, tracker):
    gm.card_menu("Guard 1", "Correct by hand")
    gm.fill("Resistance", "8\n")
    gm.click("Back")
    assert gm.card("Guard 1")[2].right.startswith("R 8") and gm.card("Guard 2")[2].right.startswith(
        "R 2"
    )


def test_a_free_modifier_serves_one_attack(gm, tracker):
    gm.click("Others…")
    gm.fill("Free figure", "-7\n")
    assert "melee 55 − modifier 7" in gm.words()
    gm.dice(99)
    assert attacks(gm)[0].chance.value == 48
    assert "Attack · D100 ≤ 55" in gm.words()


def test_pause_and_resume(gm, tracker):
    gm.dice(99)
    gm.press("Ctrl+Shift+P")
    assert "Paused" in gm.words()
    gm.click("Resume")
    assert marks(tracker)["Véga"] == "actor"


def test_a_fight_is_prepared_inside_a_later_mission(gm, tracker):
    playing = gm.campaign.info
    gm.press("F7", "Ctrl+N")
    gm.click("Prepare")
    gm.pick("Prepare a fight")
    gm.type("lamprey\n")
    gm.choose("Surprise", "The foes ambush the party")
    assert "Order: Foes, then Cyborgs." in gm.words()
    assert gm.campaign.info == playing
    gm.click("Start")
    assert len(FIGHTS.of_mission(gm.campaign, gm.campaign.info.mission)) == 1
    assert gm.campaign.info.mission != playing.mission and gm.button("Surprise +20").isChecked()
