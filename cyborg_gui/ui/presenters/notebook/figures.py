"""A person's figures, as their page shows them."""

from msgspec import Struct

from cyborg_gui.core.language import _, local
from cyborg_gui.core.text import capitalised, dotted
from cyborg_gui.play import people
from cyborg_gui.play.game import AnyGame
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.story.records import NotebookEntry
from cyborg_gui.ui.destinations import Destination, ScreenId
from cyborg_gui.ui.presenters.cards import Card


class FiguresShown(Struct, frozen=True):
    card: Card
    state: str
    """What they are to the players, and where they were left."""
    troubles: str
    attacks: str
    may_heal: bool


class FiguresPresenter:
    """Made anew at each refresh."""

    def __init__(self, campaign: Campaign, game: AnyGame, entry: NotebookEntry) -> None:
        self._campaign = campaign
        self._game = game
        self._entry = entry
        self._figure = people.figure_of(campaign, game, entry)

    def shown(self) -> FiguresShown | None:
        campaign = self._campaign
        game = self._game
        if (figure := self._figure) is None:
            return None
        glance = people.glance_at(campaign, game, figure)
        card = Card(
            figure.id, self._title(), glance.defences, value=glance.health, gauge=glance.vigour
        )
        state = dotted(people.guise(figure), people.whereabouts(campaign, game, figure))
        return FiguresShown(
            card,
            "" if glance.is_dead else capitalised(state),
            capitalised(dotted(*(words for words, _tone in glance.troubles))),
            "\n".join(glance.attacks),
            may_heal=not glance.is_dead and figure.healed() != figure,
        )

    def _title(self) -> str:
        """The page has the person's name already, so this says what they are."""
        assert self._figure
        if nature := people.true_nature(self._campaign, self._game, self._entry):
            return nature
        source = self._campaign.find(self._game.rules.bestiary.kind, self._figure.source)
        return _("Profile: {name}", name=local(source.name)) if source else local(self._figure.name)

    def sheet(self) -> Destination:
        return Destination(ScreenId.FIGHT, self._entry.figure)

    def give(self, foe_id: str) -> None:
        foe = self._campaign.get(self._game.rules.bestiary.kind, foe_id)
        people.give_figures(self._campaign, self._game, self._entry, foe)

    def heal(self) -> None:
        assert self._figure
        people.heal(self._campaign, self._game, self._figure)

    def take_away(self) -> None:
        people.take_figures_away(self._campaign, self._game, self._entry)
