"""A figure's attributes, skills and specialisations, and the pools that they give."""

from cyborg_gui.core.language import _, labelled, local, ngettext
from cyborg_gui.core.text import dotted, signed
from cyborg_gui.engine.totals import Total
from cyborg_gui.games.anarchy.rules import creation, sheet, tests
from cyborg_gui.games.anarchy.rules.book import ATTRIBUTES, WORLDS, Attribute, Book
from cyborg_gui.games.anarchy.rules.fight import arena_without_fight
from cyborg_gui.games.anarchy.rules.fighters import Fighter, Runner
from cyborg_gui.games.anarchy.rules.tests import Task
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.ui.presenters.choices import named_options
from cyborg_gui.ui.presenters.sheet import SheetHeading
from cyborg_gui.ui.presenters.tiles import TileText
from cyborg_gui.ui.presenters.wizard import Remark


def karma_note(runner: Runner) -> Remark:
    """Beside the karma that is left: the total, and a warning of any debt."""
    total = runner.karma_total
    earned = _("of {total} earned", total=total) if total else ""
    if runner.karma < 0:
        return Remark(dotted(earned, _("in debt")), "warning")
    return Remark(earned, "muted")


def sheet_heading(book: Book, runner: Runner) -> SheetHeading:
    standing = dotted(
        names.archetype(runner),
        names.metatype(book, runner),
        local(creation.level_of(book, runner).name),
        ngettext("{n} run", "{n} runs", len(runner.runs)),
    )
    return SheetHeading(standing, names.departures(book, runner))


def with_bonuses(book: Book, fighter: Fighter) -> str:
    """The attributes that are not what the GM types, if there are any."""
    changed = [
        f"{names.attribute(key)}\u00a0{sheet.attribute(book, fighter, key)}"
        for key in ATTRIBUTES
        if sheet.bonus(fighter, key)
    ]
    return labelled(_("With its amps and qualities"), ", ".join(changed)) if changed else ""


def _bonus_tone(bonus: int) -> str:
    if not bonus:
        return "plain"
    return "accent" if bonus > 0 else "warning"


class Pools:
    """The tiles of one figure. With ``every``, the skills that it lacks are listed too."""

    def __init__(self, book: Book, fighter: Fighter, every: bool = False) -> None:
        self._book = book
        self._fighter = fighter
        self._arena = arena_without_fight(book, [fighter])
        self._known = sheet.skills_of(book, fighter)
        listed = named_options(self._known) if every else names.owned(book, fighter)
        skills = {key: Task(key) for key in ("perception", *listed)}
        for each in fighter.specialisations:
            if each.skill in self._known:
                skills[f"{each.skill}, specialised"] = Task(each.skill, specialised=True)
        self.attributes = [self._attribute_tile(key) for key in ATTRIBUTES]
        self.defences = [self._initiative_tile(), *self._defence_tiles()]
        self.skills = [self._skill_tile(id_, task) for id_, task in skills.items()]
        self.tasks = skills | {key: Task(key) for key in ATTRIBUTES}
        """What a click on each tile rolls, by its id."""

    def _attribute_tile(self, key: Attribute) -> TileText:
        """One that an amp or a quality changes is in colour, and says how."""
        total = Total.of(*sheet.attribute_terms(self._book, self._fighter, key))
        tips = (names.explained(total),) if total.terms[1:] else ()
        tone = _bonus_tone(sheet.bonus(self._fighter, key))
        return TileText(key, names.attribute(key), str(total.value), tips, tone)

    def _initiative_tile(self) -> TileText:
        world = sheet.world_of(self._fighter)
        total = Total.of(*sheet.initiative_terms(self._book, self._fighter, world))
        tone = _bonus_tone(sum(term.value for term in total.terms if term.key == "bonus"))
        tips = (f"2D6 + {names.terms(total)}",)
        return TileText("initiative", _("Initiative"), f"2D6{signed(total.value)}", tips, tone)

    def _defence_tiles(self) -> list[TileText]:
        tiles = []
        for world in WORLDS:
            pool = tests.defence_pool(self._arena, self._fighter.id, world)
            name = _(names.SPECIAL_POOLS[f"{world}_defence"])
            tiles.append(TileText(world, name, names.dice(pool), (names.pool_terms(pool),)))
        return tiles

    def _skill_tile(self, id_: str, task: Task) -> TileText:
        pool = tests.task_pool(self._arena, self._fighter.id, task)
        rank = self._fighter.skills.get(task.what, 0)
        if task.what == "perception":
            title = _("Perception")
        elif task.specialised:
            title = names.skill(self._book, self._fighter, task.what)
        else:
            title = f"{local(self._known[task.what].name)} {rank or ''}"
        return TileText(
            id_, title.strip(), names.dice(pool), (names.pool_terms(pool),), strong=bool(rank)
        )
