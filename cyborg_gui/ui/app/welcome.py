"""The first screen: a new campaign, the demo, or one that exists."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cyborg_gui.core.language import LANGUAGES, _, language
from cyborg_gui.core.text import without_stray_bytes
from cyborg_gui.ui.app.library import Library, campaigns_folder
from cyborg_gui.ui.kit.buttons import Segments, button
from cyborg_gui.ui.kit.cards import CardList, CardsModel
from cyborg_gui.ui.kit.empty import emblem
from cyborg_gui.ui.kit.fields import LineField
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, caption, heading
from cyborg_gui.ui.kit.layout import STRETCH, Panel, Slot, column, holder, row, scrolling, titled
from cyborg_gui.ui.kit.theme import font, px
from cyborg_gui.ui.presenters.cards import Card
from cyborg_gui.ui.widgets import file_dialogs
from cyborg_gui.ui.widgets.setting import setting_chips


class Welcome(QWidget):
    def __init__(self, library: Library, set_language: Callable[[str], None]) -> None:
        super().__init__()
        self._library = library
        self._folder = campaigns_folder()
        self.name = LineField(_("My campaign"), draft=True)
        self.name.returnPressed.connect(self._create)
        self._place = ElidedLabel(str(self._folder), "muted", font(12))
        languages = Segments(LANGUAGES)
        languages.show_value(language())
        languages.edited.connect(set_language)
        self.game = Segments(library.games.titles, "outline")
        self.game.edited.connect(self._offer_settings)
        self.setting: Segments[str] | None = None
        self._settings = Slot()
        self._settings.hide()
        new = Panel(
            heading(_("New campaign"), "accent"),
            titled(_("Name"), self.name),
            self._settings,
            row((self._place, 1), button(_("Change the folder…"), self._choose_folder, "quiet")),
            STRETCH,
            button(_("Create the campaign"), self._create, "primary"),
            margin=18,
        )
        demo = Panel(
            heading(_("Demo"), "foe"),
            Label(
                _(
                    "A party in mid-fight, in the game chosen above. Try anything: it is a fresh "
                    "copy each time."
                ),
                "muted",
                wrap=True,
            ),
            STRETCH,
            button(_("Open the demo"), lambda: library.open_demo(self.game.value()), "outline"),
            margin=18,
        )
        title = column(
            Label("CYBORG GM", face=font(46, title=True)),
            Label(_("Character sheets and a game master’s screen."), "muted"),
            gap=0,
        )
        page = holder(
            column(
                row(emblem("visor", 76, "accent"), title, STRETCH, languages, gap=14),
                row(heading(_("Game")), self.game, STRETCH, gap=14),
                row((new, 3), (demo, 2), gap=14),
                self._recent(library.recent()),
                caption(
                    _("An unofficial aid for other people’s games. It never uses the network.")
                ),
                gap=14,
            )
        )
        page.setFixedWidth(px(740))
        centred = holder(column(STRETCH, row(STRETCH, page, STRETCH), STRETCH, margin=12))
        self.setLayout(column(scrolling(centred)))
        self.setFocusProxy(self.name)

    def _recent(self, paths: Sequence[Path]) -> Panel:
        self.recent = CardList(CardsModel(), _("Recent campaigns"), height=48)
        cards = [
            Card(str(place), without_stray_bytes(path.stem), without_stray_bytes(str(path.parent)))
            for place, path in enumerate(paths)
        ]
        self.recent.cards.set_rows(cards)
        self.recent.setFixedHeight(px(48) * min(3, len(paths)))
        self.recent.on_click(lambda place: self._library.open(paths[int(place)]))
        title = heading(_("Recent campaigns") if paths else _("Already have a campaign?"))
        other = button(_("Open a file…"), lambda: self._library.browse(self))
        return Panel(row(title, STRETCH, other), *([self.recent] if paths else []), margin=18)

    def _offer_settings(self, game: str) -> None:
        switch = self._library.games.rules(game).rules.setting_switch
        self.setting = setting_chips(switch, wrap=True) if switch else None
        self._settings.fill(titled(_("Setting"), self.setting) if self.setting else column())
        self._settings.setVisible(switch is not None)
        previous: QWidget = self.name
        for chip in self.setting.buttons.values() if self.setting else ():
            self.setTabOrder(previous, chip)
            previous = chip

    def _choose_folder(self) -> None:
        self._folder = file_dialogs.folder(self, self._folder) or self._folder
        self._place.setText(str(self._folder))

    def _create(self) -> None:
        name = self.name.text().strip() or self.name.placeholderText()
        setting = self.setting.value() if self.setting else ""
        self._library.create(name, self._folder, self.game.value(), setting)
