from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.tables import printed_book, shipped_foes

BOOK = printed_book()


def ids(test):
    return {weapon.id for weapon in BOOK.weapons.values() if test(weapon)}


def test_the_35_weapons_have_the_books_figures_in_its_order():
    ranged = [w for w in BOOK.weapons.values() if w.reach != "melee"]
    melee = [w for w in BOOK.weapons.values() if w.reach == "melee"]
    assert "".join(w.factor for w in ranged) == "HGGGHGGGHFGKKNFIQPHEDG"
    assert "".join(w.factor for w in melee) == "DEFGHCFDDFHGH"
    magazines = [6, 6, 2, 2, 6, 6, 6, 6, 50, 50, 50, 4, 0, 0, 2, 1, 1, 1, 6, 0, 0, 1]
    assert [w.magazine or 0 for w in ranged] == magazines
    assert "".join(str(w.rate) for w in ranged) == "1122212155511121111111"


def test_weapon_traits():
    assert ids(lambda w: w.automatic) == {"m60", "machine_pistol", "submachine_gun"}
    assert ids(lambda w: w.forearm) == {"automatic_crossbow", "circular_saw"}
    assert ids(lambda w: w.reach == "thrown" and w.skill == "melee") == {
        "javelin",
        "throwing_knife",
    }
    assert ids(lambda w: w.blast) == {
        "grenade_launcher",
        "explosive_crossbow",
        "rocket_launcher",
        "portable_mortar",
    }
    assert ids(lambda w: w.two_handed) == {
        "assault_rifle",
        "m60",
        "submachine_gun",
        "flamethrower",
        "laser_rifle",
        "rocket_launcher",
    }


def test_modifiers():
    assert {id_: modifier.value for id_, modifier in BOOK.modifiers.items()} == {
        "shield": -10, "attacker_pinned": -10, "free_fall": -25, "attacker_in_vehicle": -5,
        "invisible": -30, "darkness": -15, "surprise": 20, "cover": -15, "target_in_vehicle": -5,
        "running": -5, "engaged": -15, "point_blank": 15, "driving": -10,
    }  # fmt: skip


def test_the_shipped_foes():
    foes = {foe.id: foe for foe in shipped_foes()}
    human = foes["bystander"]
    assert (human.health, human.resistance, sheet.punch(human)) == (10, 1, "B")
    assert foes["guard"].weapons[0].magazine == 50
    assert len(foes) >= 20
    for foe in foes.values():
        assert all(text.keys() == {"en", "fr"} for text in (foe.name, foe.cover, foe.true_form)), (
            foe.id
        )
        assert len(foe.locations) == (6 if foe.body == "custom" else 0)
    assert all(foe.shipped for foe in foes.values())
    assert sheet.skill(BOOK, human, "chemistry").value == 30


def test_the_16_vehicles_and_six_poisons_have_the_books_figures():
    vehicles = list(BOOK.vehicles.values())
    assert "".join(str(v.resistance) for v in vehicles) == "3220020333102244"
    assert [v.structure for v in vehicles] == [
        45,
        35,
        30,
        25,
        10,
        25,
        25,
        50,
        60,
        70,
        30,
        25,
        40,
        45,
        100,
        100,
    ]
    assert "".join(str(v.safety) for v in vehicles) == "2210011333212245"
    assert "".join(poison.factor for poison in BOOK.poisons.values()) == "QNNOOM"
