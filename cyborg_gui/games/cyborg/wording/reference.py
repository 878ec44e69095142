"""Every table of the book, from the data that the rules use."""

from cyborg_gui.core.blocks import Table, prose, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, signed
from cyborg_gui.games.cyborg.rules import creation, debrief, matrix, pursuit, sheet, wounds
from cyborg_gui.games.cyborg.rules.attack import BURST_BONUS
from cyborg_gui.games.cyborg.rules.book import Book
from cyborg_gui.games.cyborg.tables import book_of
from cyborg_gui.games.cyborg.wording import careers, chases, names, reminders
from cyborg_gui.store.campaign import Campaign


def tables(campaign: Campaign) -> list[Table]:
    book = book_of(campaign)
    return [
        matrix_table(book),
        prose(_("How to play"), reminders.rules(book)),
        _modifiers(book),
        *_wounds(),
        *_weapons(book),
        _punch(),
        _skills(book),
        _chases(),
        _vehicles(book),
        _poisons(book),
        _surgery(),
        _ranks(book),
        prose(_("Making a cyborg"), reminders.creation()),
        prose(_("Directives"), reminders.directives()),
        prose(_("The world of 2051"), reminders.setting()),
    ]


def for_players(campaign: Campaign) -> list[Table]:
    """What fits on one page."""
    book = book_of(campaign)
    location, located, _whole = _wounds()
    return [
        matrix_table(book),
        prose(_("How to play"), reminders.rules(book)),
        _modifiers(book),
        location,
        located,
        _ranks(book),
    ]


def matrix_table(book: Book) -> Table:
    rows = (
        [r, *(names.cell(f, r, book.rulings) for f in matrix.FACTORS)] for r in matrix.RESISTANCES
    )
    note = f"{_('Factor across, resistance down.')} {names.misprint_note(book.rulings)}"
    return table(_("Damage matrix"), ("", *matrix.FACTORS), rows, note)


def _modifiers(book: Book) -> Table:
    rows = [
        (
            local(m.name),
            signed(m.value),
            dotted(_("ranged") if m.ranged_only else "", _("or worse") if m.open_ended else ""),
        )
        for m in book.modifiers.values()
    ]
    rows.append((capitalised(_("burst")), signed(BURST_BONUS), _("3 to 5 rounds")))
    return table(_("Modifiers"), (_("Situation"), "%", ""), rows)


def _wounds() -> list[Table]:
    faces = (
        (n, capitalised(names.location(p)), names.location(p, humanoid=False))
        for n, p in enumerate(wounds.LOCATIONS, 1)
    )
    located = [
        (
            capitalised(_(names.DAMAGE_TYPES[kind])),
            dotted(_(names.WOUNDS[row.limb]), _("test or unconscious") if row.limb_test else ""),
            dotted(_("test +{n} or dead", n=row.trunk_penalty), names.states([row.trunk_state])),
        )
        for kind, row in wounds.LOCATED.items()
    ]
    whole = [
        (
            capitalised(_(names.DAMAGE_TYPES[kind])),
            dotted(
                names.states([state]),
                _("1D6 turns") if state == "dying" else "",
                _("if it breathes") if kind in wounds.NEED_BREATH else "",
            ),
        )
        for kind, state in wounds.WHOLE_BODY.items()
    ]
    heads = "D6", capitalised(_("humanoid")), capitalised(_("non-humanoid"))
    return [
        table(
            _("At 0 health: location"),
            heads,
            faces,
            _("The head is death. Roll again on a severed limb."),
        ),
        table(
            _("At 0 health: wounds"),
            (_("Damage type"), capitalised(_("limb")), capitalised(_("trunk"))),
            located,
            _(
                "Tests are of constitution. A crushed trunk costs 2 strength and 2 dexterity. "
                "A human with any other trunk wound needs surgery within hours."
            ),
        ),
        table(_("At 0 health: the whole body"), (_("Damage type"), _("State")), whole),
    ]


def _weapons(book: Book) -> list[Table]:
    ranged = [w for w in book.weapons.values() if w.reach != "melee"]
    melee = [w for w in book.weapons.values() if w.reach == "melee"]
    return [
        table(
            _("Ranged weapons"),
            (_("Weapon"), _("Factor"), _("Magazine"), _("Rate"), ""),
            (
                (local(w.name), w.factor, w.magazine or "–", w.rate, names.weapon_traits(w))
                for w in ranged
            ),
            _("A grenade’s blast covers 3 m²."),
        ),
        table(
            _("Melee weapons"),
            (_("Weapon"), _("Factor"), ""),
            ((local(w.name), w.factor, names.weapon_traits(w)) for w in melee),
        ),
    ]


def _punch() -> Table:
    rows = ((f"{low}–{low + 5}", sheet.punch_factor(low)) for low in range(1, 30, 6))
    return table(_("Fist"), (_("Strength"), _("Factor")), rows)


def _skills(book: Book) -> Table:
    rows = [
        (skill.number or "", local(skill.name), names.formula(skill))
        for skill in book.skills.values()
    ]
    rows.append((creation.PLAYERS_CHOICE, _("The player’s choice"), ""))
    return table(
        _("Skills"),
        ("", _("Name"), capitalised(_("base"))),
        rows,
        _("First aid: once a day for each patient, 2D6 health."),
    )


def _chases() -> Table:
    gaps = ", ".join(_(chases.GAPS[gap]) for gap in pursuit.track(on_foot=False))
    return prose(_("Chases"), [_("Gap: {gaps}.", gaps=gaps), *reminders.chases()])


def _vehicles(book: Book) -> Table:
    heads = (
        _("Vehicle"),
        _("Resistance"),
        _("Structure"),
        capitalised(_("safety")),
        capitalised(_("skill")),
    )
    rows = (
        (
            local(v.name),
            v.resistance,
            v.structure,
            v.safety,
            local(book.skills[v.skill].name) if v.skill in book.skills else "",
        )
        for v in book.vehicles.values()
    )
    return table(_("Vehicles"), heads, rows)


def _poisons(book: Book) -> Table:
    rows = (
        (local(p.name), p.factor, _(names.ROUTES[p.route]), local(p.symptoms))
        for p in book.poisons.values()
    )
    note = _("It strikes each hour, against a resistance of health ÷ 5, until an antidote.")
    return table(_("Poisons"), (_("Poison"), _("Factor"), _("Route"), _("Symptoms")), rows, note)


def _surgery() -> Table:
    rows = (
        (
            die,
            *(
                _(careers.RESULTS[debrief.surgery_result(place, die)])
                for place in ("left_arm", "trunk")
            ),
        )
        for die in range(1, 7)
    )
    note = _(
        "A better arm gives +1 strength, a better leg +1 speed. "
        "Survivors then heal, and gain 1D6 health for good."
    )
    return table(_("Surgery"), ("D6", capitalised(_("limb")), capitalised(_("trunk"))), rows, note)


def _ranks(book: Book) -> Table:
    rows = [
        (r.missions, local(r.name), careers.rank_brings(r))
        for r in book.ranks.values()
        if r.missions
    ]
    rows.append((sheet.LAST_MISSION, "", _("eliminated by its makers")))
    return table(_("Ranks"), (_("Missions"), _("Rank"), ""), rows)
