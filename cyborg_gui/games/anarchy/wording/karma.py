"""Karma in words: what is earned, what is bought, and the table of prices."""

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import N_, _, labelled, local, ngettext
from cyborg_gui.core.text import number, signed
from cyborg_gui.engine.telling import Account, Tone, tell
from cyborg_gui.games.anarchy.rules import sheet
from cyborg_gui.games.anarchy.rules.advancement import Bought, Earned, Refusal, amp_price
from cyborg_gui.games.anarchy.rules.book import Attribute, Book
from cyborg_gui.games.anarchy.rules.fighters import Purchase, PurchaseKind, Runner
from cyborg_gui.games.anarchy.wording import names

REFUSALS: dict[Refusal, str] = {
    "over_max": N_("over its maximum"),
    "weak_specialisation": names.PROBLEMS["weak_specialisation"],
}
"""Karma that is short is said with its figure instead."""
_BOUGHT: dict[PurchaseKind, str] = {
    "attribute": N_("{name} to {to}"),
    "skill": N_("{name} to {to}"),
    "specialisation": N_("the specialisation “{name}”"),
    "amp": N_("the amp “{name}”"),
    "upgrade": N_("the amp “{name}” raised to a cost of {to}"),
    "quality": N_("the quality “{name}”"),
    "riddance": N_("the end of “{name}”"),
    "weapon": N_("the weapon “{name}”"),
    "gear": N_("the gear “{name}”"),
    "contact": N_("the contact “{name}”"),
}


def amount(karma: int) -> str:
    """In a menu or a heading."""
    return _("{n} karma", n=number(karma))


def _points(karma: int) -> str:
    """In a sentence."""
    return ngettext("{n} point of karma", "{n} points of karma", karma)


def bought(purchase: Purchase) -> str:
    """“Agility to 5”"""
    name = names.attribute(purchase.key) if purchase.kind == "attribute" else local(purchase.name)
    return _(_BOUGHT[purchase.kind], name=name, to=purchase.to)


def standing(left: int) -> str:
    """“4 karma to spend”, or the debt."""
    if left < 0:
        return _("a debt of {karma}", karma=amount(-left))
    return _("{karma} to spend", karma=amount(left))


def _balance(left: int) -> str:
    if left < 0:
        return _("That leaves a debt of {n}.", n=-left)
    return _("That leaves {n} to spend.", n=left) if left else _("None is left.")


@tell.register
def _earned(fact: Earned) -> Account:
    headline = _("{name} earns {karma}", name=local(fact.who.name), karma=_points(fact.karma))
    told = headline
    gender = fact.who.gender
    if fact.stood_out and fact.bonus == fact.karma:
        told = _("{earns}, having stood out", gender=gender, earns=headline)
    elif fact.stood_out and fact.bonus:
        told = _(
            "{earns}, {n} of them for standing out", gender=gender, earns=headline, n=fact.bonus
        )
    balance = ""
    if fact.left != fact.karma:
        balance = (
            _("That makes {n} to spend.", n=fact.left) if fact.left > 0 else _balance(fact.left)
        )
    return Account(f"{told}. {balance}".strip(), "good", headline)


@tell.register
def _bought(fact: Bought) -> Account:
    name = local(fact.who.name)
    what = bought(fact.purchase)
    price = _points(fact.purchase.price)
    if fact.refunded:
        told = _(
            "{name} gets {karma} back, and gives up {what}.", name=name, karma=price, what=what
        )
        return Account(f"{told} {_balance(fact.left)}", "muted", labelled(_("Refund"), what))
    told = _("{name} spends {karma}: {what}.", name=name, karma=price, what=what)
    tone: Tone = "warning" if fact.left < 0 else "good"
    return Account(f"{told} {_balance(fact.left)}", tone, labelled(name, what))


def _times(factor: int, what: str) -> str:
    return what if factor == 1 else _("{n} times {what}", n=factor, what=what)


def prices(book: Book) -> Table:
    scale = book.scale
    amps = ", ".join(str(amp_price(book, 0, cost)) for cost in (1, 2, 3))
    rows = (
        (_("A run pays") + " *", scale.run),
        (_("For standing out"), f"+{scale.standing_out}"),
        (_("An attribute or Edge, up to its maximum"), _times(scale.attribute, _("the new value"))),
        (_("A skill, up to {n}", n=scale.highest_rank), _times(scale.rank, _("the new rank"))),
        (_("New skill") + " *", scale.new_skill),
        (_("A specialisation, from rank 2") + " *", scale.specialisation),
        (_("An amp of cost 1, 2, 3…") + " *", f"{amps}…"),
        (_("A better amp"), _("the difference")),
        (_("A good quality gained, or a bad one lost") + " *", scale.quality),
        (_("A weapon") + " *", scale.weapon),
        (_("Piece of gear") + " *", scale.gear),
        (_("Contact") + " *", scale.contact),
    )
    note = _(
        "* Our defaults. By our ruling, prices and maxima "
        "ignore the bonuses of amps, and what karma buys is outside the budgets of creation."
    )
    return table(_("Karma"), (), rows, note, _("Edit them in Your material."))


def with_bonus(book: Book, runner: Runner, key: Attribute) -> str:
    """“5+1”, since karma is priced on the 5. Empty if the attribute has no bonus."""
    own = sheet.own_attribute(book, runner, key)
    bonus = sheet.attribute(book, runner, key) - own
    return f"{own}{signed(bonus)}" if bonus else ""
