"""Karma: earning it, what it buys and at what price, and taking a purchase back.

A purchase changes the sheet itself and is listed in ``Runner.purchases``. The rules of creation
judge ``as_created``, which is the sheet without them.
"""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec.structs import asdict, replace

from cyborg_gui.core.text import Text
from cyborg_gui.engine.book import with_copy
from cyborg_gui.engine.records import Fact, Who
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, Attribute, Book, Perk, Weapon
from cyborg_gui.games.anarchy.rules.fighters import (
    Purchase,
    Runner,
    Specialisation,
    with_specialised,
)

SPECIALISED_FROM = 2
Refusal: TypeAlias = Literal["", "over_max", "weak_specialisation", "not_enough_karma"]


class Earned(Fact, frozen=True, tag="anarchy.karma"):
    TOPIC = "debrief"
    who: Who
    karma: int
    left: int
    stood_out: bool = False
    bonus: int = 1
    """What standing out pays. ``karma`` includes it, if it stood out."""


class Bought(Fact, frozen=True, tag="anarchy.purchase"):
    TOPIC = "debrief"
    who: Who
    purchase: Purchase
    left: int
    refunded: bool = False


def with_karma(runner: Runner, left: int) -> Runner:
    """With this much left to spend. What it gains or loses so counts in its total too."""
    total = max(0, runner.karma_total + left - runner.karma)
    return replace(runner, karma=left, karma_total=total)


def award(book: Book, runner: Runner, karma: int, stood_out: bool = False) -> tuple[Runner, Earned]:
    if stood_out:
        karma += book.scale.standing_out
    runner = with_karma(runner, runner.karma + karma)
    return runner, Earned(runner.who, karma, runner.karma, stood_out, book.scale.standing_out)


# Each of these prices one purchase. Nothing changes until it is given to ``buy``.


def attribute(book: Book, runner: Runner, key: Attribute) -> Purchase:
    value = sheet.own_attribute(book, runner, key) + 1
    return Purchase("attribute", book.scale.attribute * value, key, to=value)


def skill(book: Book, runner: Runner, key: str) -> Purchase:
    rank = runner.skills.get(key, 0) + 1
    price = book.scale.new_skill if rank == 1 else book.scale.rank * rank
    return Purchase("skill", price, key, sheet.skills_of(book, runner)[key].name, rank)


def specialisation(book: Book, key: str, name: Text = "", fits: tuple[str, ...] = ()) -> Purchase:
    return Purchase("specialisation", book.scale.specialisation, key, name, fits=fits)


def entry(book: Book, perk: Perk) -> Purchase:
    """A new amp, or a good quality."""
    if perk.kind != "amp":
        return Purchase("quality", book.scale.quality, name=perk.name, perk=perk)
    price = amp_price(book, 0, perk.cost)
    return Purchase("amp", price, name=perk.name, to=perk.cost, perk=perk)


def upgrade(book: Book, amp: Perk, cost: int, improved: Perk | None = None) -> Purchase:
    """An amp that it has, brought to a higher cost. ``improved`` has what it then does."""
    price = amp_price(book, amp.cost, cost)
    return Purchase("upgrade", price, amp.id, amp.name, cost, amp, improved=improved)


def riddance(book: Book, quality: Perk) -> Purchase:
    """Losing a bad quality that it has."""
    return Purchase("riddance", book.scale.quality, quality.id, quality.name, perk=quality)


def weapon(book: Book, wanted: Weapon) -> Purchase:
    return Purchase("weapon", book.scale.weapon, name=wanted.name, weapon=wanted)


def gear(book: Book, name: Text) -> Purchase:
    return Purchase("gear", book.scale.gear, name=name)


def contact(book: Book, name: Text) -> Purchase:
    return Purchase("contact", book.scale.contact, name=name)


def amp_price(book: Book, now: int, wanted: int) -> int:
    """Each point of its cost is paid its own number: a new amp of 3 is 1 + 2 + 3."""
    return book.scale.amp_point * sum(range(now + 1, wanted + 1))


def offers(book: Book, runner: Runner) -> list[Purchase]:
    """Whatever it could buy next without naming it, refused or not."""
    held = {each.source for each in runner.entries}
    new = [perk for perk in book.entries.values() if perk.kind != "bad" and perk.id not in held]
    return [
        *(attribute(book, runner, key) for key in ATTRIBUTES),
        *(skill(book, runner, key) for key in sheet.skills_of(book, runner)),
        *(upgrade(book, each, each.cost + 1) for each in runner.entries if each.kind == "amp"),
        *(entry(book, perk) for perk in new),
        *(riddance(book, each) for each in runner.entries if each.kind == "bad"),
        *(weapon(book, each) for each in book.weapons.values() if each.can_be_had),
    ]


def refusal(book: Book, runner: Runner, purchase: Purchase) -> Refusal:
    """The first thing that the rules hold against it. The GM may buy it all the same."""
    metatype = sheet.metatype(book, runner)
    match purchase.kind:
        case "attribute":
            bonus = metatype.bonus.get(_attribute_of(purchase), 0)
            if purchase.to > metatype.highest_attribute + bonus:
                return "over_max"
        case "skill" if purchase.to > book.scale.highest_rank:
            return "over_max"
        case "specialisation" if runner.skills.get(purchase.key, 0) < SPECIALISED_FROM:
            return "weak_specialisation"
    return "not_enough_karma" if purchase.price > runner.karma else ""


def buy(book: Book, runner: Runner, purchase: Purchase) -> tuple[Runner, Bought]:
    """It asks no ``refusal``: what cannot be paid leaves a debt."""
    key = purchase.key
    match purchase.kind:
        case "attribute" | "skill":
            runner = _stepped(runner, purchase, 1)
        case "specialisation":
            added = Specialisation(key, purchase.name)
            runner = replace(runner, specialisations=(*runner.specialisations, added))
            runner = with_specialised(runner, purchase.fits)
        case "amp" | "quality" if purchase.perk:
            runner = replace(runner, entries=with_copy(runner.entries, purchase.perk))
            purchase = replace(purchase, key=runner.entries[-1].id, perk=None)
        case "upgrade" if purchase.perk:
            runner = _with_amp_changed(runner, purchase.perk, _raised(purchase.perk, purchase))
        case "riddance":
            runner = _without_entry(runner, key)
        case "weapon" if purchase.weapon:
            runner = replace(runner, weapons=with_copy(runner.weapons, purchase.weapon))
            purchase = replace(purchase, key=runner.weapons[-1].id, weapon=None)
        case "gear":
            equipment = _in_each_language(_joined, runner.equipment, purchase.name)
            runner = replace(runner, equipment=equipment)
        case "contact":
            runner = replace(runner, contacts=(*runner.contacts, purchase.name))
    runner = replace(
        runner, karma=runner.karma - purchase.price, purchases=(*runner.purchases, purchase)
    )
    return sheet.settled(book, runner), Bought(runner.who, purchase, runner.karma)


def refund_last(book: Book, runner: Runner) -> tuple[Runner, Bought]:
    """Only the last, since the price of each may rest on those before it."""
    purchase = runner.purchases[-1]
    runner = replace(
        _without(runner, purchase),
        karma=runner.karma + purchase.price,
        purchases=runner.purchases[:-1],
    )
    return sheet.settled(book, runner), Bought(runner.who, purchase, runner.karma, refunded=True)


def as_created(runner: Runner) -> Runner:
    """The sheet without what karma bought."""
    for purchase in reversed(runner.purchases):
        runner = _without(runner, purchase)
    return replace(runner, purchases=())


def _without(runner: Runner, purchase: Purchase) -> Runner:
    """What the GM has since removed by hand is passed over."""
    key = purchase.key
    match purchase.kind:
        case "attribute" | "skill":
            return _stepped(runner, purchase, -1)
        case "specialisation":
            gone = Specialisation(key, purchase.name)
            kept = list(runner.specialisations)
            if gone in kept:
                kept.remove(gone)
            runner = with_specialised(runner, purchase.fits, False)
            return replace(runner, specialisations=tuple(kept))
        case "amp" | "quality":
            return _without_entry(runner, key)
        case "upgrade" if purchase.perk:
            return _with_amp_changed(runner, _raised(purchase.perk, purchase), purchase.perk)
        case "riddance" if purchase.perk:
            return replace(runner, entries=with_copy(runner.entries, purchase.perk))
        case "weapon":
            return replace(runner, weapons=tuple(each for each in runner.weapons if each.id != key))
        case "gear":
            equipment = _in_each_language(_cut, runner.equipment, purchase.name)
            return replace(runner, equipment=equipment)
        case "contact":
            others = tuple(each for each in runner.contacts if each != purchase.name)
            return replace(runner, contacts=others)
    return runner


def _attribute_of(purchase: Purchase) -> Attribute:
    return next(key for key in ATTRIBUTES if key == purchase.key)


def _stepped(runner: Runner, purchase: Purchase, step: int) -> Runner:
    """With its attribute or its skill one higher, or one lower."""
    if purchase.kind == "attribute":
        key = _attribute_of(purchase)
        return replace(runner, points=runner.points | {key: runner.points.get(key, 0) + step})
    ranks = runner.skills | {purchase.key: runner.skills.get(purchase.key, 0) + step}
    if ranks[purchase.key] <= 0:
        del ranks[purchase.key]
    return replace(runner, skills=ranks)


def _raised(amp: Perk, purchase: Purchase) -> Perk:
    return replace(purchase.improved or amp, cost=purchase.to)


def _with_amp_changed(runner: Runner, old: Perk, new: Perk) -> Runner:
    """Its cost moves by as much. Whatever else the GM has edited by hand stays."""

    def changed(held: Perk) -> Perk:
        unedited = (key for key, value in asdict(old).items() if getattr(held, key) == value)
        amp = replace(held, **{key: getattr(new, key) for key in unedited})
        return replace(amp, cost=max(0, held.cost + new.cost - old.cost))

    entries = (changed(each) if each.id == old.id else each for each in runner.entries)
    return replace(runner, entries=tuple(entries))


def _without_entry(runner: Runner, id_: str) -> Runner:
    return replace(runner, entries=tuple(each for each in runner.entries if each.id != id_))


def _in_each_language(change: Callable[[str, str], str], text: Text, line: Text) -> Text:
    """Either may come in several languages, as what ships with the program does."""
    codes = [code for each in (text, line) if isinstance(each, dict) for code in each]
    changed = {code: change(_in(code, text), _in(code, line)) for code in codes or [""]}
    return changed if len(set(changed.values())) > 1 else next(iter(changed.values()))


def _in(code: str, text: Text) -> str:
    if isinstance(text, str):
        return text
    return text.get(code) or next(iter(text.values()), "")


def _joined(lines: str, line: str) -> str:
    return f"{lines}\n{line}" if lines else line


def _cut(lines: str, line: str) -> str:
    kept = lines.split("\n")
    if line in kept:
        kept.remove(line)
    return "\n".join(kept)
