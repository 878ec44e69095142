"""What may go wrong in a mission, in a few lines."""

from cyborg_gui.core.language import N_, _, ngettext
from cyborg_gui.core.markdown.links import Target
from cyborg_gui.play.game import AnyGame
from cyborg_gui.play.mission_warnings import MissionWarning, Problem, warnings_of
from cyborg_gui.play.names import names_of
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import Mission
from cyborg_gui.ui.presenters.text_rows import RowText, TextRow

_FEW = 3
_PROBLEMS: dict[Problem, str] = {
    "secret_told": N_("Gives away: {subject}"),
    "lost_clue": N_("Clue in no scene"),
    "lone_clue": N_("Clue in one scene only"),
    "no_way_in": N_("Nothing leads to this scene"),
    "dead_link": N_("Dead link: {subject}"),
    "untrained": N_("Nobody has {subject}"),
    "lost_subject": N_("An event names something deleted: {subject}"),
    "dead_person": N_("Expected in a fight, but {subject}"),
    "wounded_person": N_("Expected in a fight, with old wounds: {subject}"),
}
_ADVICE: dict[Problem, str] = {
    "secret_told": N_("“{subject}” is secret, and stands in a text for the players."),
    "lost_clue": N_("Put this clue in a scene, or name it in a scene’s text."),
    "lone_clue": N_("The players may miss this clue: put it in a second scene."),
    "no_way_in": N_("Add a lead to this scene from another, or name it in a clue."),
    "dead_link": N_("Nothing is called “{subject}”. Click the link to create it, or correct it."),
    "untrained": N_("Nobody in the party has {subject}: plan another way through."),
    "lost_subject": N_("Edit this event or delete it: “{subject}”."),
    "dead_person": N_("Put someone else in the fight, or change this person’s figures."),
    "wounded_person": N_("If there has been time to recover, click Heal on this person’s page."),
}


class WarningsPresenter:
    """A long list shows its first lines, until the GM asks for the rest."""

    def __init__(self, campaign: Campaign, game: AnyGame) -> None:
        self._campaign = campaign
        self._game = game
        self._mission = ""
        self.warnings: list[MissionWarning] = []
        self.is_unfolded = False

    def read(self, mission: Mission | None) -> None:
        id_ = mission.id if mission else ""
        if id_ != self._mission:
            self._mission = id_
            self.is_unfolded = False
        self.warnings = warnings_of(self._campaign, self._game, mission) if mission else []

    def rows(self) -> list[TextRow]:
        shown = self.warnings if self.is_unfolded else self.warnings[:_FEW]
        return [self._row(place, warning) for place, warning in enumerate(shown)]

    def fold_words(self) -> str:
        """Of the button that shows or hides the rest, if there is any."""
        more = len(self.warnings) - _FEW
        if more <= 0:
            return ""
        return _("Show fewer") if self.is_unfolded else ngettext("{n} other", "{n} others", more)

    def place_of(self, row_id: str) -> Target:
        return self.warnings[int(row_id)].where

    def is_about_an_event(self, row_id: str) -> bool:
        return self.warnings[int(row_id)].problem == "lost_subject"

    def subject_of(self, row_id: str) -> str:
        """The words at fault, if any."""
        return self.warnings[int(row_id)].subject

    def advice_on(self, row_id: str) -> str:
        warning = self.warnings[int(row_id)]
        return _(_ADVICE[warning.problem], subject=warning.subject)

    def _row(self, place: int, warning: MissionWarning) -> TextRow:
        name = names_of(self._campaign, self._game).name_of(warning.where) or _("Untitled")
        problem = _(_PROBLEMS[warning.problem], subject=warning.subject)
        paragraphs = (RowText(name, size=12), RowText(problem, "muted", 12))
        return TextRow(str(place), paragraphs, opens=True)
