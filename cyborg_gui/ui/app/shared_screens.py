"""The screens that are the same in every game."""

from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


def build_shared(screen: ScreenId, session: Session) -> Screen | None:
    """``None`` for a game's own. Its code is imported only now, which keeps the start short."""
    match screen:
        case ScreenId.NOTEBOOK:
            from cyborg_gui.ui.notebook.screen import NotebookScreen

            return NotebookScreen(session)
        case ScreenId.SCENE:
            from cyborg_gui.ui.scene.screen import SceneScreen

            return SceneScreen(session)
        case ScreenId.MISSIONS:
            from cyborg_gui.ui.missions.screen import MissionsScreen

            return MissionsScreen(session)
        case ScreenId.REFERENCE:
            from cyborg_gui.ui.reference.screen import ReferenceScreen

            return ReferenceScreen(session)
        case ScreenId.PRINT:
            from cyborg_gui.ui.paper.screen import PrintScreen

            return PrintScreen(session)
        case ScreenId.RECAP:
            from cyborg_gui.ui.missions.recap_screen import RecapScreen

            return RecapScreen(session)
        case ScreenId.IMPORT:
            from cyborg_gui.ui.exchange.import_screen import ImportScreen

            return ImportScreen(session)
        case ScreenId.RULINGS:
            from cyborg_gui.ui.reference.rulings_screen import RulingsScreen

            return RulingsScreen(session)
        case ScreenId.RANDOM_TABLES:
            from cyborg_gui.ui.random_tables.screen import RandomTablesScreen

            return RandomTablesScreen(session)
        case ScreenId.CATCH_UP:
            from cyborg_gui.ui.roster.catch_up_screen import CatchUpScreen

            return CatchUpScreen(session)
        case ScreenId.FORECAST:
            from cyborg_gui.ui.forecast.mission_screen import MissionForecastScreen

            return MissionForecastScreen(session)
        case ScreenId.READY:
            from cyborg_gui.ui.missions.ready_screen import ReadyScreen

            return ReadyScreen(session)
        case ScreenId.OUTLINE:
            from cyborg_gui.ui.outline.screen import OutlineScreen

            return OutlineScreen(session)
    return None
