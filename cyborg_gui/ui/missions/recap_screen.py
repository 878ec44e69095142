"""Where the table had got to, shown when a campaign is opened on a later day."""

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import dotted
from cyborg_gui.reports.recap import last_evening, mark_recap_seen
from cyborg_gui.story.dossier import open_clues
from cyborg_gui.story.missions import current_mission
from cyborg_gui.ui.kit.buttons import button_for
from cyborg_gui.ui.kit.labels import Label, heading
from cyborg_gui.ui.kit.layout import STRETCH, Item, Panel, Slot, column, row, scrolling
from cyborg_gui.ui.kit.theme import font
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.log_view import LogView
from cyborg_gui.ui.widgets.screen import Screen


class RecapScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.title.setText(_("Last time").upper())
        self.log = LogView(session)
        self._standing = Slot()
        carry_on = self.command(_("Carry on"), self._carry_on, "Return")
        story = Panel(heading(_("What happened")), (self.log, 1), margin=16)
        self.lay_out(
            row((story, 3), (scrolling(self._standing), 2), gap=10),
            button_for(carry_on, role="primary"),
            dice=False,
        )

    def refresh(self) -> None:
        recap = last_evening(self.campaign)
        mission = current_mission(self.campaign) or (recap.mission if recap else None)
        self.subtitle.setText(local(mission.title) if mission else "")
        self.log.show_entries(recap.highlights if recap else [])
        game = self.session.game
        squad = [
            c
            for c in game.characters(self.campaign)
            if (c.id in mission.squad if mission else c.active)
        ]
        fights = game.encounters(self.campaign, mission.id) if mission else []
        sections = {
            _("Briefing"): [local(mission.briefing)] if mission and mission.briefing else [],
            _(game.words.party): [
                dotted(character.name, character.condition) for character in squad
            ],
            _("Time is running out"): game.urgencies(self.campaign),
            _("Open clues"): [local(clue.title) for clue in open_clues(mission)] if mission else [],
            _(game.words.encounters): [dotted(fight.name, fight.summary) for fight in fights],
        }
        items: list[Item] = [
            column(
                heading(title), *(Label(line, face=font(14), wrap=True) for line in lines), gap=5
            )
            for title, lines in sections.items()
            if lines
        ]
        self._standing.fill(Panel(*items, STRETCH, gap=18, margin=16))

    def _carry_on(self) -> None:
        self.session.go_back()
        mark_recap_seen(self.campaign)
