"""This game's screens, for the shell."""

from PySide6.QtWidgets import QWidget

from cyborg_gui.games.simulacres.presenters.cards import hero_card, npc_card
from cyborg_gui.games.simulacres.tables import book_of
from cyborg_gui.ui.app.game_screens import GameScreens
from cyborg_gui.ui.destinations import ScreenId
from cyborg_gui.ui.session import Session
from cyborg_gui.ui.widgets.screen import Screen


def _build(screen: ScreenId, session: Session) -> Screen:
    """A screen's code is imported when it is first shown, which keeps the start short."""
    match screen:
        case ScreenId.SQUAD:
            from cyborg_gui.games.simulacres.views.party.screen import PartyScreen

            return PartyScreen(session)
        case ScreenId.TESTS:
            from cyborg_gui.games.simulacres.views.tests.screen import TestsScreen

            return TestsScreen(session)
        case ScreenId.BESTIARY:
            from cyborg_gui.games.simulacres.views.npcs import NpcScreen

            return NpcScreen(session)
        case ScreenId.FIGHT:
            from cyborg_gui.games.simulacres.views.fight.screen import FightScreen

            return FightScreen(session)
        case ScreenId.DEBRIEF:
            from cyborg_gui.games.simulacres.views.party.adventure_screen import AdventureScreen

            return AdventureScreen(session)
        case ScreenId.MATERIAL:
            from cyborg_gui.games.simulacres.fields.entries import MATERIAL_FORMS
            from cyborg_gui.ui.reference.material_screen import MaterialScreen

            return MaterialScreen(session, book_of, MATERIAL_FORMS)
    raise LookupError(screen)


def _ask_care(session: Session, anchor: QWidget, patient_id: str) -> None:
    from cyborg_gui.games.simulacres.play.fights import FIGHTS
    from cyborg_gui.games.simulacres.views.figure.popovers import ask_care

    campaign = session.campaign
    patient = FIGHTS.figure(campaign, patient_id)
    ask_care(session, anchor, FIGHTS.squad_in_play(campaign), [patient])


SCREENS = GameScreens(
    rail=(ScreenId.SQUAD, ScreenId.TESTS, ScreenId.BESTIARY, ScreenId.FIGHT),
    build=_build,
    character_card=hero_card,
    foe_card=npc_card,
    ask_care=_ask_care,
)
