"""This game's screens, for the shell."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.games.anarchy.presenters.cards import npc_card, runner_card
from cyborg_gui.games.anarchy.tables import book_of
from cyborg_gui.games.anarchy.views.points_button import PointsButton
from cyborg_gui.ui.app.game_screens import GameScreens, RailTool
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


def _build(screen: ScreenId, session: Session) -> Screen:
    """A screen's code is imported when it is first shown, which keeps the start short."""
    match screen:
        case ScreenId.SQUAD:
            from cyborg_gui.games.anarchy.views.team.screen import TeamScreen

            return TeamScreen(session)
        case ScreenId.TESTS:
            from cyborg_gui.games.anarchy.views.tests import TestsScreen

            return TestsScreen(session)
        case ScreenId.BESTIARY:
            from cyborg_gui.games.anarchy.views.npcs import NpcScreen

            return NpcScreen(session)
        case ScreenId.FIGHT:
            from cyborg_gui.games.anarchy.views.fight.screen import FightScreen

            return FightScreen(session)
        case ScreenId.DEBRIEF:
            from cyborg_gui.games.anarchy.views.team.run_screen import RunScreen

            return RunScreen(session)
        case ScreenId.MATERIAL:
            from cyborg_gui.games.anarchy.fields.entries import MATERIAL_FORMS
            from cyborg_gui.ui.reference.material_screen import MaterialScreen

            return MaterialScreen(session, book_of, MATERIAL_FORMS)
    raise LookupError(screen)


def _ask_care(session: Session, anchor: QWidget, patient_id: str) -> None:
    from cyborg_gui.games.anarchy.play.fights import FIGHTS
    from cyborg_gui.games.anarchy.views.figure.care import ask_care

    ask_care(session, anchor, [FIGHTS.figure(session.campaign, patient_id)])


SCREENS = GameScreens(
    rail=(ScreenId.SQUAD, ScreenId.TESTS, ScreenId.BESTIARY, ScreenId.FIGHT),
    build=_build,
    character_card=runner_card,
    foe_card=npc_card,
    ask_care=_ask_care,
    rail_tools=(RailTool(PointsButton, "Ctrl+0"),),
)
