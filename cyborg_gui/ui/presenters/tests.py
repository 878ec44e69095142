"""What the Tests screen of any game keeps: the test that is set up, and the last ones rolled."""

from collections.abc import Callable, Collection

from cyborg_gui.core.language import _
from cyborg_gui.play.action import Action
from cyborg_gui.play.referee import Referee
from cyborg_gui.store.campaign import Campaign
from cyborg_gui.store.log import Entry, Search
from cyborg_gui.ui.presenters.roll import Offer

_LOG_LINES = 12


def still_offered(chosen: str, options: Collection[str]) -> str:
    """A choice that is no longer offered gives way to the first that is, if any."""
    return chosen if chosen in options else next(iter(options), "")


class BaseTestsPresenter:
    """A game's subclass holds what the GM has set in its forms."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.secret = False
        self.action: Action | None = None
        """What the die would roll. There is none while the test would be refused."""
        self.on_edited: Callable[[], None] = lambda: None
        """Called when something is set, as that is no change of the campaign."""
        self._next_entry = campaign.log.next_id()

    def set_tester(self, id_: str) -> None:
        raise NotImplementedError

    def forget_spending(self) -> None:
        """Points are declared for one roll only."""
        raise NotImplementedError

    def plan(self) -> Action | None:
        """Bring the forms in step with the campaign, and give the test that they describe."""
        raise NotImplementedError

    def follow(self, waiting: Action | None) -> None:
        """Set the forms to the test that waits for its dice, if it is one."""

    def verb(self) -> str:
        return _("Roll")

    def offer(self) -> Offer:
        return Offer(self.action, self.verb(), "" if self.action else _("No test is set up."))

    def carry_to(self, referee: Referee) -> None:
        """A test that waits for its dice follows its forms."""
        waiting = referee.waiting_action()
        if self.action and type(waiting) is type(self.action) and waiting != self.action:
            referee.amend(self.action)

    def set_secret(self, secret: bool) -> None:
        self.secret = secret
        self.edited()

    def edited(self) -> None:
        self.on_edited()

    def refresh(self) -> None:
        next_entry = self.campaign.log.next_id()
        if next_entry != self._next_entry:
            self._next_entry = next_entry
            self.forget_spending()
        self.action = self.plan()

    def recent_tests(self) -> list[Entry]:
        return self.campaign.log.latest(Search(topics=("test",), recent=True), _LOG_LINES)

    def last_test(self) -> list[Entry]:
        return self.campaign.log.last_action(Search(topics=("test",)))
