"""The Anarchy cases about the bonuses of entries, and about spending karma."""

from msgspec.structs import replace

from cyborg_gui.games.anarchy.fields.figures import KARMA
from cyborg_gui.games.anarchy.play import karma as spending
from cyborg_gui.games.anarchy.play.fights import arena_for
from cyborg_gui.games.anarchy.rules import advancement, sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, MONITORS, WORLDS, Perk, Weapon
from cyborg_gui.games.anarchy.rules.tests import Task


class KarmaCases:
    """Mixed into ``AnarchyCases``, whose figures and fights it uses."""

    def entries(self, figure, world="physical"):
        book = self._case.book
        (score,) = self.initiative([figure], [world])["scores"]
        runner = self._case.figure("0")
        arena = arena_for(self._case.campaign, ["0"])
        # The case wants them before any modifier, and wounds are one.
        arena.put(replace(runner, physical=0, stun=0))
        pools = {f"{each}_defence": tests.defence_pool(arena, "0", each) for each in WORLDS}
        pools["perception"] = tests.task_pool(arena, "0", Task("perception"))
        return {
            "attributes": {key: sheet.attribute(book, runner, key) for key in ATTRIBUTES},
            "boxes": {monitor: sheet.boxes(book, runner, monitor) for monitor in MONITORS},
            "natural_armour": sheet.natural(book, runner),
            "pools": {key: pool.dice.value for key, pool in pools.items()},
            "initiative": score,
            "figure": self._read("0"),
        }

    def advance(self, karma, purchases, figure=None, metatype="human"):
        book = self._case.book
        given = self._enlist("0", figure or {})
        runner = KARMA.write(book, replace(given, metatype=metatype), karma)
        for key in ATTRIBUTES:
            runner = sheet.with_attribute(book, runner, key, sheet.own_attribute(book, given, key))
        self._case.put(runner)
        refused = []
        paid = []
        for wanted in purchases:
            purchase = self._purchase(*wanted)
            before = self._case.figure("0")
            refused.append(advancement.refusal(book, before, purchase) or None)
            if not refused[-1]:
                spending.spend(self._case.campaign, "0", purchase)
            paid.append(before.karma - self._case.figure("0").karma)
        runner = self._case.figure("0")
        return {
            "refused": refused,
            "paid": paid,
            "karma": runner.karma,
            "attributes": {key: sheet.own_attribute(book, runner, key) for key in ATTRIBUTES},
            "skills": runner.skills,
            "boxes": {monitor: sheet.boxes(book, runner, monitor) for monitor in MONITORS},
        }

    def _purchase(self, kind, *details):
        book = self._case.book
        runner = self._case.figure("0")
        match kind, details:
            case "attribute", (key,):
                return advancement.attribute(book, runner, key)
            case "skill", (key,):
                return advancement.skill(book, runner, key)
            case "specialisation", (key,):
                return advancement.specialisation(book, key)
            case "amp", (0, cost):
                return advancement.entry(book, Perk("amp", "", cost=cost))
            case "amp", (now, cost):
                amp = Perk("owned", "", cost=now)
                self._case.put(replace(runner, entries=(*runner.entries, amp)))
                return advancement.upgrade(book, amp, cost)
            case "quality", ():
                return advancement.entry(book, Perk("quality", "", "good"))
            case "weapon", ():
                return advancement.weapon(book, Weapon("weapon", ""))
            case "gear", ():
                return advancement.gear(book, "Rope")
            case "contact", ():
                return advancement.contact(book, "A fixer")
        raise ValueError(kind)
