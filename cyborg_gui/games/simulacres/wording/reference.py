"""Every table of the book, from the data that the rules use."""

from collections.abc import Iterator, Sequence

import msgspec

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, number, share, signed, sort_key
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.simulacres.rules import creation, damage, reloading, sheet, trials
from cyborg_gui.games.simulacres.rules.book import LEVELS, Book, Talent, Weapon
from cyborg_gui.games.simulacres.rules.fight import RANGES
from cyborg_gui.games.simulacres.rules.trials import Stake
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.games.simulacres.wording import blows, names, reminders
from cyborg_gui.games.simulacres.wording.settings import (
    settings_table,
    talents_in_play,
    weapons_in_play,
)
from cyborg_gui.store.campaign import Campaign


def damage_table(book: Book) -> Table:
    rows = [
        (band, *row) for band, row in zip(damage.bands(book.damage), book.damage.rows, strict=True)
    ]
    beyond = ("+4", *map(signed, book.damage.beyond))
    note = _(
        "MR + 2D6 − armour. The last row is added for each 4 begun past 26. Each shift left of A "
        "takes 1 off the total."
    )
    return table(_("Damage table"), (_("Total"), *book.damage.columns), [*rows, beyond], note)


def _difficulties() -> Table:
    return table(
        _("Difficulties"),
        (),
        ((capitalised(_(names.DIFFICULTY_NAMES[n])), names.level(n)) for n in trials.DIFFICULTIES),
    )


def _qualities() -> Table:
    rows = []
    for success, grades in trials.QUALITIES.items():
        for (least, name), over in zip(
            grades, (None, *(least for least, _name in grades)), strict=False
        ):
            span = f"{least}–{over - 1}" if over else f"{least}+"
            rows.append(
                (f"{'MR' if success else 'ME'} {span}", capitalised(_(names.QUALITY_NAMES[name])))
            )
    return table(_("Margins"), (), [*rows[:4], *rows[:3:-1]])


def _odds(book: Book) -> Table:
    values = range(3, 13)
    chances = (
        share(trials.chance(book, Stake(Total(value, ())))).removesuffix("\u00a0%")
        for value in values
    )
    return table(_("Odds"), (capitalised(_("value")), *map(str, values)), [("%", *chances)])


def _energies(book: Book) -> Table:
    rows = (
        (
            names.score(e[0]) if len(e) == 1 else _("Any energy"),
            capitalised(_(names.USE_NAMES[use])),
        )
        for use, e in trials.USES.items()
        if use in trials.uses(book, blow=True, duel=True)
    )
    return table(
        _("Energies"), (), rows, _("Up to the score in each. An action of over an hour takes EP.")
    )


def _ranges(book: Book) -> Table:
    shifts = book.rulings.range_damage == "shifts"
    rows = (
        (
            capitalised(_(names.RANGE_NAMES[id_])),
            names.level(n),
            names.level(shift if shifts else 0),
        )
        for id_, (n, shift) in RANGES.items()
    )
    return table(_("Range"), ("", _("Test"), _("Columns")), rows)


def locations() -> Table:
    rows = (
        (
            face + 1,
            *(
                names.zone(zone) if (zone := line[face]) else _("a leg")
                for line in damage.LOCATIONS.values()
            ),
        )
        for face in range(6)
    )
    heads = (
        "D6",
        _("Melee"),
        capitalised(_("shot")),
        *(capitalised(_(names.AIMS[aim])) for aim in ("upper", "legs")),
    )
    note = _(
        "For a leg in melee, roll another D6: even is left, odd is right. "
        "Aiming high or low is −2; at the head or an arm −4; at the torso or a leg −3, or −4 at "
        "range. On a pool it adds 4 or 8 to the total."
    )
    return table(capitalised(_("location")), heads, rows, note)


def _builds() -> Table:
    rows = (
        (
            capitalised(_(names.BUILD_NAMES[b.id])),
            span,
            b.torso,
            b.leg,
            b.pool,
            " ".join(map(number, b.boxes)),
        )
        for b, span in zip(sheet.BUILDS, ("≤ 5", "6–8", "9+"), strict=True)
    )
    heads = (
        "",
        _("Body + Resistance"),
        capitalised(_("torso")),
        _("Leg"),
        _("Pool"),
        capitalised(_("malaise")),
    )
    return table(
        _("Builds"),
        heads,
        rows,
        _("The head and each arm have 3 PV. The box after the last is a coma."),
    )


def _armour(book: Book) -> Table:
    note = _(
        "Add the six zones, and 6 or 12 for a shield: −1 from 12, −2 from 24, −3 from 31, on Body "
        "with Action or Perception."
    )
    return table(
        _("Armour"),
        (),
        ((local(each.name), each.protection) for each in book.on_offer(book.armours).values()),
        note,
    )


def _weapons(weapons: Sequence[Weapon]) -> Iterator[Table]:
    for title, ranged in ((_("Melee weapons"), False), (_("Ranged weapons"), True)):
        cells = [(local(w.name), names.columns(w)) for w in weapons if w.ranged == ranged]
        half = -(-len(cells) // 2)
        rows = (
            (*left, *right)
            for left, right in zip(cells[:half], [*cells[half:], ("", "")], strict=False)
        )
        yield table(title, (_("Weapon"), "PV/PS") * 2, rows)


def _reloading(book: Book, weapons: Sequence[Weapon]) -> Table:
    times = ((weapon, reloading.passes_for(book, weapon)) for weapon in weapons)
    note = _(
        "Our ruling: one shot a pass, and rounds are not counted. A weapon starts a fight loaded. "
        "These times are our own defaults, in whole passes out of melee."
    )
    rows = ((local(weapon.name), names.passes(passes)) for weapon, passes in times if passes)
    hint = _("Change them in Your material. Firing an empty weapon is only flagged.")
    return table(_("Reloading"), (), rows, note, hint)


def _kits(book: Book) -> Table:
    kits = book.on_offer(book.kits)
    note = _("F and J test Mind + Action + Material.") if kits.keys() & {"F", "J"} else ""
    return table(
        _("Surgical kits"), (), ((local(kit.name), id_) for id_, kit in kits.items()), note
    )


def _talents(talents: Sequence[Talent]) -> Table:
    rows = []
    for base in (None, *LEVELS[:3]):
        listed_here = sorted(
            (local(t.name) for t in talents if t.base == base),
            key=sort_key,
        )
        costs = (
            f"{names.level(goal)} ({creation.talent_cost(base, goal)})"
            for goal in LEVELS[:3]
            if creation.talent_cost(base, goal)
        )
        rows.append((names.level(base), ", ".join(listed_here), " ".join(costs)))
    return table(
        _("Talents"),
        (capitalised(_("base")), "", "PA"),
        rows,
        _("The steps on to +1, +2 and +3 cost 5, 20 and 40 PA."),
    )


def common_tests(book: Book) -> Table:
    rows = ((local(test.name), names.formula(book, test.formula)) for test in book.tests.values())
    return table(
        _("Common tests"), (), rows, _("Our own list: the excerpts of the book have none.")
    )


def tables(campaign: Campaign) -> list[Table]:
    book = book_of(campaign)
    weapons = weapons_in_play(campaign, book)
    grades = (
        (capitalised(_(names.GRADES[id_])), *msgspec.structs.astuple(quick))
        for id_, quick in book.grades.items()
    )
    afflictions = ((local(a.name), a.virulence, blows.effect(a)) for a in book.afflictions.values())
    return [
        damage_table(book),
        prose(_("How to play"), [*reminders.testing(book), *reminders.fighting()]),
        _difficulties(),
        _qualities(),
        _odds(book),
        _energies(book),
        common_tests(book),
        prose(_("Resisting"), reminders.resisting()),
        prose(_("Fights"), reminders.tactics(book)),
        _ranges(book),
        locations(),
        _armour(book),
        *_weapons(weapons),
        _reloading(book, weapons),
        prose(_("Surprise"), reminders.surprise()),
        _builds(),
        prose(_("Wounds and care"), reminders.wounds()),
        _kits(book),
        table(
            _("Diseases and poisons"),
            ("", _("Virulence"), _("Effect")),
            afflictions,
            _("Our own inventions."),
        ),
        table(
            _("Quick NPCs"),
            ("", capitalised(_("value")), "PV", "PS", "EP"),
            grades,
            _("An exceptional one has a point of one energy."),
            _(
                "Given a full sheet, a quick NPC keeps its value, talents, PS and EP, within the "
                "maxima of a character."
            ),
        ),
        _talents(talents_in_play(campaign, book)),
        prose(_("Talents for one weapon"), reminders.weapon_talents()),
        prose(_("Making a character"), reminders.creating()),
        settings_table(book),
    ]


def for_players(campaign: Campaign) -> list[Table]:
    """What fits on one page."""
    book = book_of(campaign)
    return [
        prose(_("How to play"), [*reminders.testing(book), *reminders.fighting()]),
        _difficulties(),
        _energies(book),
        common_tests(book),
        damage_table(book),
        prose(_("Fights"), reminders.tactics(book)),
        locations(),
    ]
