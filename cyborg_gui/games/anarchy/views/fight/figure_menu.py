"""All that can be done with figures in a fight, other than an attack."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from cyborg_gui.core.language import N_, _, labelled, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.games.anarchy.play.actions import Escape
from cyborg_gui.games.anarchy.play.fights import FIGHTS, MANUAL_EDITS
from cyborg_gui.games.anarchy.rules import damage, deeds, escape, limits, sheet, turns
from cyborg_gui.games.anarchy.rules.book import WORLDS
from cyborg_gui.games.anarchy.rules.escape import Way
from cyborg_gui.games.anarchy.rules.fight import Battlefield
from cyborg_gui.games.anarchy.rules.fighters import with_weapon
from cyborg_gui.games.anarchy.views.edge import edge_field
from cyborg_gui.games.anarchy.views.figure.harm import ask_harm
from cyborg_gui.games.anarchy.wording import aiming, names
from cyborg_gui.play.material import named
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.fight.lineup_menu import LineupMenu
from cyborg_gui.ui.kit.buttons import Command, entry, submenu
from cyborg_gui.ui.kit.fields import CheckField, LineField, NumberField, options
from cyborg_gui.ui.kit.labels import Label, caption
from cyborg_gui.ui.kit.layout import grid, row, titled
from cyborg_gui.ui.kit.odds import Odds
from cyborg_gui.ui.kit.popover import Popover
from cyborg_gui.ui.roster.pages import Budget


def _warned(text: str, objection: str) -> str:
    """The GM may go on all the same."""
    return f"{text} ({names.objection(objection)})" if objection else text


class FigureMenu(LineupMenu[Battlefield]):
    def each(self, deed: Callable[..., None], *arguments: object) -> None:
        def all_of_them(arena: Battlefield) -> None:
            for id_ in self.ids:
                deed(arena, id_, *arguments)

        self.move(all_of_them)()

    def _mark(self, **marks: object) -> Command:
        return partial(
            FIGHTS.move, self.campaign, self.arena.fight.id, deeds.set_marks, self.ids, **marks
        )

    def deeds(self, menu: QMenu) -> None:
        arena, id_, place = self.arena, self.first.id, self.place
        cost = local(place.prepared) or _("1 Anarchy point")
        ahead = turns.caught_up(arena)
        for text, to_dodge in ((_("Interrupt"), False), (_("Interrupt to dodge"), True)):
            entry(
                menu,
                _warned(labelled(text, cost), deeds.why_not_interrupt(ahead, id_, to_dodge)),
                self.move(deeds.break_in, id_, to_dodge),
            )
        entry(
            menu,
            _warned(_("Total dodge"), deeds.why_not_dodge(arena, id_)),
            partial(self.each, deeds.total_dodge),
        )
        if place.broke_away:
            entry(
                menu,
                labelled(_("Act as well"), _("1 Anarchy point")),
                self.move(deeds.act_again, id_),
            )
        if place.covering:
            entry(menu, _("Share out the covering fire…"), self.ask_shares)
        if place.melee or place.held_by:
            entry(menu, _("Get away…"), self.ask_escape)
            entry(menu, _("No longer in melee"), self.move(deeds.release, id_))
        self._ammunition(menu)
        entry(
            menu,
            _("Spend an Anarchy point ({n} left)", n=arena.anarchy(id_)),
            self.move(deeds.spend_point, id_),
        )
        entry(menu, _("Set up any test"), partial(self.session.go, ScreenId.TESTS, id_))
        entry(menu, _("Has acted"), self._mark(acted=not place.acted), place.acted)
        entry(menu, _("This turn’s figures…"), self.ask_figures)

    def _ammunition(self, menu: QMenu) -> None:
        for weapon in self.first.weapons:
            if sheet.is_ranged(self.arena.book, weapon):
                shelf = submenu(menu, local(weapon.name))
                for supply, text in (
                    ("spare", _("Load the spare magazine")),
                    ("empty", capitalised(_(names.SUPPLIES["empty"]))),
                    ("last", labelled(_("Find a last magazine"), _("1 Anarchy point"))),
                ):
                    entry(
                        shelf,
                        text,
                        self.move(deeds.resupply, self.first.id, weapon, supply),
                        supply == weapon.supply,
                    )
                shelf.addSeparator()
                for ammo, text in options(names.AMMO_NAMES).items():
                    loaded = with_weapon(self.first, replace(weapon, ammo=ammo))
                    entry(
                        shelf,
                        text,
                        partial(MANUAL_EDITS.correct, self.campaign, loaded),
                        ammo == weapon.ammo,
                    )

    def body(self, menu: QMenu) -> None:
        ranking = submenu(menu, _("Initiative"))
        for world in WORLDS:
            entry(
                ranking,
                capitalised(_(names.WORLD_NAMES[world])),
                self._mark(world=world),
                world == self.place.world,
            )
        entry(
            ranking,
            _("With the lower of Logic and Agility"),
            self._mark(lower=not self.place.lower),
            self.place.lower,
        )
        entry(menu, _("Damage…"), self.ask_harm)
        if damage.is_bleeding(self.arena.book, self.first):
            entry(menu, _("Stabilise"), self.move(deeds.stabilise, self.first.id))

    def ask_harm(self) -> None:
        ask_harm(self.session, self.anchor, self.figures)

    def ask_move(self) -> None:
        legs, metres = sheet.metatype(self.arena.book, self.first), NumberField(*limits.METRES)
        metres.show_value(max(0, legs.walk - self.place.moved))
        told = _(
            "It walks {walk} m and still acts, or runs {run} m. So far: {n} m.",
            walk=legs.walk,
            run=legs.run,
            n=self.place.moved,
        )
        warning = Label("", "warning", wrap=True)

        def warn() -> None:
            warning.setText(
                capitalised(
                    names.objection(deeds.why_not_move(self.arena, self.first.id, metres.value()))
                )
                or " "
            )

        metres.edited.connect(warn)
        warn()
        Popover(
            self.anchor,
            local(self.first.name),
            titled(_("Metres"), metres),
            caption(told, wrap=True),
            warning,
            verb=_("Move"),
            command=lambda: self.each(deeds.move, metres.value()),
        )

    def ask_reaction(self) -> None:
        what = LineField(_("Total dodge"), draft=True)
        advice = caption(
            _("It takes the action, and pays for one interruption until its next narration."),
            wrap=True,
        )
        Popover(
            self.anchor,
            _("Prepare a reaction"),
            titled(_("Reaction"), what),
            advice,
            verb=_("Prepare"),
            command=lambda: self.each(
                deeds.prepare, what.text().strip() or named(N_("Total dodge"))
            ),
        )

    def ask_escape(self) -> None:
        arena, id_ = self.arena, self.first.id
        way: Way = "break_free" if arena.holders(id_) else "disengage"
        edge, modifier, odds = (
            edge_field(names.attribute("edge")),
            NumberField(*limits.MODIFIER),
            Odds(),
        )
        paid = CheckField(_("An Anarchy point in place of the test"))
        paid.setEnabled(way == "disengage" and bool(arena.anarchy(id_)))
        edge.setEnabled(bool(sheet.edge_left(arena.book, self.first)))

        def show() -> None:
            if others := escape.in_the_way(arena, id_, way):
                ours, theirs = escape.escape_pools(arena, id_, way, edge.value(), modifier.value())
                against = f"{_('against')} {names.dice(theirs)}" + f" + {_('help')}" * (
                    len(others) > 1
                )
                odds.show_odds(
                    names.dice(ours),
                    dotted(
                        against,
                        aiming.odds(arena.book, ours, theirs, _("{chance} to get away"), True)
                        * (len(others) == 1),
                    ),
                    names.pool_terms(ours),
                )

        for each in (edge, modifier):
            each.edited.connect(show)
        show()
        title = _("Break free") if way == "break_free" else _("Disengage")
        Popover(
            self.anchor,
            title,
            odds,
            row(
                (titled(names.attribute("edge"), edge), 1),
                titled(names.term_name("modifier"), modifier),
            ),
            paid,
            verb=title,
            command=lambda: self.session.referee.start(
                Escape(arena.fight.id, id_, way, paid.isChecked(), edge.value(), modifier.value())
            ),
        )

    def ask_shares(self) -> None:
        arena, id_, hits = self.arena, self.first.id, self.place.covering
        others = [other for other in arena.able(arena.members(self.place.side)) if other != id_]
        shares, left = {other: NumberField(0, hits) for other in others}, Budget(22)

        def given() -> dict[str, int]:
            return {other: each.value() for other, each in shares.items()}

        for other, each in shares.items():
            each.show_value(arena.places[other].covered.get(id_, 0))
            each.edited.connect(lambda: left.show_left(hits - sum(given().values())))
        left.show_left(hits - sum(given().values()))
        Popover(
            self.anchor,
            names.term_name("covered"),
            grid(
                [titled(local(arena.figures[other].name), each) for other, each in shares.items()],
                3,
            ),
            left,
            verb=_("Share out"),
            command=lambda: self.move(deeds.share_cover, id_, given())(),
        )

    def ask_figures(self) -> None:
        score, defences = NumberField(*limits.POINTS), NumberField(*limits.POINTS)
        surprised, before = (
            CheckField(capitalised(_("surprised"))),
            self.place.initiative.value if self.place.initiative else 0,
        )
        score.show_value(before)
        defences.show_value(self.place.defences)
        surprised.show_value(self.place.surprised)

        def apply(arena: Battlefield) -> None:
            deeds.set_marks(
                arena, self.ids[:1], defences=defences.value(), surprised=surprised.isChecked()
            )
            if score.value() != before:
                deeds.set_initiative(arena, self.first.id, score.value())

        Popover(
            self.anchor,
            local(self.first.name),
            row(titled(_("Initiative"), score), titled(_("Defences so far"), defences)),
            surprised,
            verb=_("Apply"),
            command=self.move(apply),
        )
