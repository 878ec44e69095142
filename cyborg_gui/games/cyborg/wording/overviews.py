"""Figures side by side: the squad, the bestiary, a sheet as last printed."""

from cyborg_gui.core.blocks import Table, table
from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted, number, percent
from cyborg_gui.engine.records import Record
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Poison, Skill, Vehicle, Weapon
from cyborg_gui.games.cyborg.rules.fighters import Cyborg, Foe
from cyborg_gui.games.cyborg.tables import book_of, printed_book
from cyborg_gui.games.cyborg.wording import careers, condition, names
from cyborg_gui.play.manual_edits import free_text
from cyborg_gui.store.campaign import Campaign


def overview(campaign: Campaign, group: str) -> Table:
    book = book_of(campaign)
    if group == "characters":
        heads = _("Name"), _("Player"), _("Rank"), _("Career"), _("Health")
        squad = campaign.all(Cyborg)
        return table(
            _("Squad"),
            heads,
            (
                (
                    local(c.name),
                    c.player,
                    local(sheet.rank(book, c).name),
                    careers.totals(c),
                    condition.summary(book, c),
                )
                for c in squad
            ),
        )
    if group == "foes":
        rows = (
            (
                local(foe.name),
                local(foe.cover),
                foe.max_health,
                foe.resistance,
                foe.dodge,
                ", ".join(f"{local(w.name)} {w.factor}" for w in foe.weapons),
                local(foe.notes),
            )
            for foe in campaign.all(Foe)
        )
        return table(
            _("Bestiary"),
            (
                _("Name"),
                _("Human cover"),
                _("Health"),
                _("Resistance"),
                _("Dodge"),
                _("Attacks"),
                _("Notes"),
            ),
            rows,
        )
    return table(
        _("Weapons"),
        (_("Name"), _("Factor"), _("Damage type")),
        ((local(w.name), w.factor, names.weapon_traits(w)) for w in book.weapons.values()),
    )


def sheet_lines(campaign: Campaign, id_: str) -> dict[str, tuple[str, str]]:
    """All that a printed sheet shows, each with its label, under a key that outlives both."""
    book, cyborg = book_of(campaign), campaign.get(Cyborg, id_)
    lines = {
        "name": (_("Name"), local(cyborg.name)),
        "health": (_("Health"), number(cyborg.health)),
        "max_health": (_("Maximum health"), str(cyborg.max_health)),
        "state": (_("Wounds"), ", ".join(text for text, _tone in condition.badges(book, cyborg))),
        "missions": (_("Missions"), str(cyborg.missions)),
        "career": (_("Career"), careers.totals(cyborg) if cyborg.missions else ""),
        "resistance": (_("Resistance"), str(sheet.resistance(book, cyborg).value)),
        **free_text(cyborg),
        "rulings": (
            _("Rulings"),
            dotted(names.misprint_note(book.rulings), book.rulings.stat_test_tie),
        ),
    }
    for weapon in cyborg.weapons:
        figures = weapon.factor, str(weapon.rate), names.weapon_traits(weapon), local(weapon.name)
        lines[f"weapon.{weapon.id}"] = local(weapon.name), dotted(*figures).ljust(20)
        lines[f"loaded.{weapon.id}"] = (
            f"{capitalised(_('ammunition'))} ({local(weapon.name)})",
            names.ammunition(weapon),
        )
    lines |= {stat: (names.stat(stat), str(sheet.stat(cyborg, stat).value)) for stat in STATS}
    for key, skill in sheet.skills_of(book, cyborg).items():
        lines[f"skill.{key}"] = (
            local(skill.name),
            percent(sheet.skill(book, cyborg, key).value) + " •" * (key in cyborg.owned),
        )
    return lines


def describe(record: Record) -> str:
    """The main figures of any record, in a line."""
    if isinstance(record, Foe):
        attacks = (
            f"{local(w.name)} {percent(sheet.weapon_skill(printed_book(), record, w).value)} "
            f"{w.factor} ({names.weapon_traits(w)})"
            for w in record.weapons
        )
        figures = (
            _("health {n}", n=record.max_health),
            _("R {n}", n=record.resistance),
            _("dodge {n}", n=record.dodge),
        )
        return dotted(_(names.KINDS[record.kind]), *figures, *attacks)
    if isinstance(record, Cyborg):
        return dotted(record.player, condition.health(record), careers.totals(record))
    if isinstance(record, Weapon | Poison):
        traits = (
            dotted(names.weapon_traits(record), names.ammunition(record))
            if isinstance(record, Weapon)
            else local(record.symptoms)
        )
        return dotted(_("factor {f}", f=record.factor), traits)
    if isinstance(record, Vehicle):
        return names.vehicle_figures(record)
    return names.formula(record) if isinstance(record, Skill) else ""
