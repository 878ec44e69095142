"""The narrative half of a sheet, and the Anarchy points that it earns and spends."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Never

from msgspec import Struct
from msgspec.structs import replace

from cyborg_gui.core.language import N_, _, as_typed, labelled, local
from cyborg_gui.core.text import Text, dotted
from cyborg_gui.games.anarchy.play.fights import arena_for
from cyborg_gui.games.anarchy.play.roleplay import RewardCue, SetBoost
from cyborg_gui.games.anarchy.rules import roleplay
from cyborg_gui.games.anarchy.rules.fighters import Boost, Fighter, Runner
from cyborg_gui.games.anarchy.wording import names
from cyborg_gui.games.anarchy.wording.roleplay import quoted
from cyborg_gui.play.moves import make_move
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.ui.presenters.grid import Cell, CellValue, Column, ShortGrid, TextInput
from cyborg_gui.ui.presenters.menu import SEPARATOR, MenuEntry, MenuItem, PlainMenu, Submenu

_HINTS = {
    "keywords": N_("Keywords, with commas between them"),
    "behaviours": N_("How it acts when it matters"),
    "cues": N_("What it is known to say"),
    "contacts": N_("Whom it can call, and for what"),
}
_LISTED = ("behaviours", "cues", "contacts")
"""The keywords share one line."""
TEXT_COLUMN, _POINT_COLUMN, _DICE_COLUMN = range(3)


class _Line(Struct, frozen=True):
    """What a row stands for. With no ``place``, typing in it adds to its list."""

    part: str
    place: int | None = None
    is_heading: bool = False


class RolePresenter(ShortGrid):
    """Every text is typed where it stands, and one that is emptied goes."""

    def __init__(
        self, campaign: Campaign, save: Callable[[Runner], object], in_play: bool = True
    ) -> None:
        """A runner that is not yet ``in_play`` neither earns nor spends points."""
        self._in_play = in_play
        self._campaign = campaign
        self._save = save
        self._lines: list[_Line] = []

    def columns(self) -> Sequence[Column]:
        return Column(width=150, stretch=True, wraps=True), Column(width=24), Column(width=24)

    def show(self, runner: Runner) -> None:
        self._runner = runner
        listed = [(_Line("keywords"), self._keywords())]
        for part in _LISTED:
            texts = self._texts(part)
            listed.append((_Line(part, is_heading=True), self._heading(part)))
            listed += [(_Line(part, n), self._item(part, text)) for n, text in enumerate(texts)]
            if not texts:
                listed.append((_Line(part), [self._hint(part)]))
        self._lines = [line for line, _cells in listed]
        self.rows = [cells for _line, cells in listed]

    def _texts(self, part: str) -> tuple[Text, ...]:
        texts: tuple[Text, ...] = getattr(self._runner, part)
        return texts

    def _hint(self, part: str) -> Cell:
        name = _(names.ROLE_PARTS[part])
        return Cell(_(_HINTS[part]), TextInput(""), name, _("Click to write."), "muted", small=True)

    def _keywords(self) -> list[Cell]:
        words = self._runner.keywords
        hint = self._hint("keywords")
        if not words:
            return [hint]
        typed = TextInput(", ".join(map(as_typed, words)))
        shown = dotted(*map(local, words))
        return [Cell(shown, typed, hint.name, hint.text, "accent", bold=True)]

    def _heading(self, part: str) -> list[Cell]:
        title = _(names.ROLE_PARTS[part])
        add = labelled(_("Add"), title)
        heading = Cell(title.upper(), TextInput(""), add, tone="muted")
        return [heading, Cell(), Cell(button="plus", name=add, tone="muted")]

    def _item(self, part: str, text: Text) -> list[Cell]:
        words = quoted(local(text)) if part == "cues" else local(text)
        tip = _("Click to edit. A line that is emptied goes.")
        cells = [
            Cell(words, TextInput(as_typed(text)), local(text), tip, small=True),
            Cell(),
            Cell(),
        ]
        if self._in_play and part == "cues":
            give = labelled(_("Give an Anarchy point"), words)
            cells[_POINT_COLUMN] = Cell(button="anarchy", name=give, tone="accent")
        if self._in_play and part != "contacts":
            buy = labelled(_("Spend a point for dice"), words)
            cells[_DICE_COLUMN] = Cell(button="dice", name=buy, tone="muted")
        return cells

    def edit(self, row: int, column: int, value: CellValue) -> None:
        line = self._lines[row]
        typed = str(value).strip()
        texts = list(self._texts(line.part))
        if line.part == "keywords":
            # One that is left as it was keeps its other languages.
            known = {as_typed(text): text for text in texts}
            words = (word.strip() for word in typed.split(","))
            texts = [known.get(word, word) for word in words if word]
        elif line.place is None:
            texts += [typed] if typed else []
        elif typed:
            texts[line.place] = typed
        else:
            del texts[line.place]
        if tuple(texts) != self._texts(line.part):
            self._save(replace(self._runner, **{line.part: tuple(texts)}))

    def press(self, row: int, column: int) -> None:
        if column == _POINT_COLUMN and (cue := self._text_at(row)):
            make_move(self._campaign, RewardCue(self._runner.id, cue))

    def is_heading(self, row: int) -> bool:
        """Its button opens its input, in which a new line is typed."""
        return row < len(self._lines) and self._lines[row].is_heading

    def menu_at(self, row: int, column: int) -> PlainMenu:
        """For a button that opens one."""
        ground = self._text_at(row)
        if column != _DICE_COLUMN or not ground:
            return []
        return _boosts_for(self._campaign, self._runner, ground)

    def _text_at(self, row: int) -> Text:
        line = self._lines[row]
        return "" if line.place is None else self._texts(line.part)[line.place]


def _boosts_for(campaign: Campaign, fighter: Fighter, ground: Text) -> PlainMenu:
    """The most dice first."""
    return [
        MenuEntry(_offer(campaign, fighter, dice), _buying(campaign, fighter, Boost(ground, dice)))
        for dice in range(roleplay.MOST_BOOST, 0, -1)
    ]


def _offer(campaign: Campaign, fighter: Fighter, dice: int) -> str:
    objection = roleplay.why_not_boost(arena_for(campaign, [fighter.id]), fighter.id)
    price = "" if fighter.boost else _("1 Anarchy point")
    text = _("{dice} on the next test", dice=names.dice_change(dice))
    return dotted(text, names.objection(objection) or price)


def _buying(campaign: Campaign, fighter: Fighter, boost: Boost | None) -> Callable[[], None]:
    return partial(make_move, campaign, SetBoost(fighter.id, boost))


def has_boost_menu(fighter: Fighter) -> bool:
    return bool(fighter.boost or roleplay.grounds(fighter))


def boost_menu(campaign: Campaign, fighter: Fighter) -> PlainMenu:
    """Each thing that may fit a test, for the most dice that a point buys; then for fewer."""
    grounds = roleplay.grounds(fighter)

    def entries(dice: int) -> PlainMenu:
        return [
            MenuEntry(
                local(ground) or _("Another reason"),
                _buying(campaign, fighter, Boost(ground, dice)),
            )
            for ground in grounds
        ]

    items: list[MenuItem[Never]] = []
    if grounds:
        most = roleplay.MOST_BOOST
        heading = MenuEntry(_offer(campaign, fighter, most), lambda: None, enabled=False)
        fewer = (Submenu(names.dice_change(n), entries(n)) for n in range(most - 1, 0, -1))
        items += [heading, *entries(most), SEPARATOR, *fewer]
    if fighter.boost:
        text = _("Give up {dice}", dice=names.dice_change(fighter.boost.dice))
        items.append(MenuEntry(text, _buying(campaign, fighter, None)))
    return items


def role_items(campaign: Campaign, fighter: Fighter) -> PlainMenu:
    """For a figure's menu in play. What it lacks is left out."""
    cues = [
        MenuEntry(quoted(local(cue)), partial(make_move, campaign, RewardCue(fighter.id, cue)))
        for cue in (fighter.cues if isinstance(fighter, Runner) else ())
    ]
    submenus: tuple[Submenu[Never], ...] = (
        Submenu(_("Give a point for a cue"), cues),
        Submenu(_("Spend a point for dice"), boost_menu(campaign, fighter)),
    )
    return [submenu for submenu in submenus if submenu.items]
