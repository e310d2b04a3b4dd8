"""The offer, on a first visit, of the rules that go with the visitor's language."""

from game.engine.errors import RefusedError
from game.engine.rules import OFFICIAL, RULES, Rules
from game.session.opening import Opening
from game.session.session import Session
from game.storage.settings import SettingsStore
from game.storage.store import GameStore
from game.ui.shell.notices import Notices
from game.ui.shell.preferences import Preferences
from game.ui.shell.routing.navigation import Navigation

_OFFERED = "local-rules"


class LocalRules:
    """It is a notice, so it is in nobody's way. It stands until the first box is filled."""

    def __init__(
        self,
        *,
        session: Session,
        games: GameStore,
        notes: SettingsStore,
        preferences: Preferences,
        navigation: Navigation,
        notices: Notices,
    ) -> None:
        self._session = session
        self._games = games
        self._notes = notes
        self._preferences = preferences
        self._navigation = navigation
        self._notices = notices

    def offer(self) -> None:
        """Make the offer, if the visitor has not been made it, nor played or chosen any rules."""
        game, rules = self._session.game, self._rules
        is_first = all(each.id == game.id for each in self._games.open_games())
        is_free = game.state.rules is OFFICIAL and "rules=" not in game.address
        if rules and self._can_change and is_first and is_free and not self._notes.noted(_OFFERED):
            self._notes.note(_OFFERED)
            self._notices.add(RefusedError("local-rules", rules=rules.id))

    def game_changed(self) -> None:
        """Withdraw it once it is too late."""
        if not self._can_change:
            self._notices.dismiss("local-rules")

    async def accept(self) -> None:
        """Go on under those rules, with the dice as they lie."""
        game, rules = self._session.game, self._rules
        self._notices.dismiss("local-rules")
        if rules and self._can_change:
            self._navigation.start(Opening(game.under(rules)))
            self._preferences.change({"rules": rules.id, "pad_rules": rules.id})
            self._notices.add(RefusedError("rules-changed", rules=rules.id))
            await self._games.delete(game.id)

    @property
    def _rules(self) -> Rules | None:
        language = self._preferences.first_language
        return next((rules for rules in RULES.values() if language in rules.local_to), None)

    @property
    def _can_change(self) -> bool:
        game = self._session.game
        return game.mode.open_table and game.mover.human and not game.record.fillings
