"""The cyborg so far, beside each page of the wizard."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import percent
from cyborg_gui.games.cyborg.rules import sheet
from cyborg_gui.games.cyborg.rules.book import STATS, Book
from cyborg_gui.games.cyborg.rules.fighters import Cyborg
from cyborg_gui.games.cyborg.wording import names
from cyborg_gui.ui.kit.labels import ElidedLabel, Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, row, scrolling
from cyborg_gui.ui.kit.theme import font, px


class Summary(Slot):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(px(232))

    def show_cyborg(self, book: Book, cyborg: Cyborg, reached: set[str]) -> None:
        """Only the parts that the wizard has reached, so that no roll is given away early."""
        skills = sheet.skills_of(book, cyborg)
        parts = {
            "stats": (
                _("Stats"),
                [(names.stat(s), str(sheet.stat(cyborg, s).value)) for s in STATS],
            ),
            "health": (
                _("Health"),
                [
                    (_("Health"), str(cyborg.max_health)),
                    (_("Resistance"), str(sheet.resistance(book, cyborg).value)),
                ],
            ),
            "skill": (
                _("Skills"),
                [
                    (local(skills[s].name), percent(sheet.skill(book, cyborg, s).value))
                    for s in cyborg.owned
                ],
            ),
        }
        if not self.is_stale((cyborg, reached)):
            return
        items: list[Item] = [ElidedLabel(local(cyborg.name) or "…", "accent", font(26, title=True))]
        for part, (title, lines) in parts.items():
            items.append(heading(title))
            items += (
                [
                    row((ElidedLabel(what), 1), Label(value, face=font(bold=True)))
                    for what, value in lines
                ]
                if part in reached
                else [Label("…", "muted")]
            )
        self.fill(scrolling(Panel(*items, STRETCH, gap=8, margin=16)))
