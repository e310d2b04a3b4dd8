"""The score pad, for people who roll real dice."""

from contextlib import suppress

from game.engine.dice import Dice
from game.engine.state import Entry, State
from game.model.game import Game
from game.model.journal import Correction
from game.model.origins import is_own
from game.model.summary import summarise
from game.storage.backends import StorageError
from game.storage.stats.together import evening_before
from game.ui.actions.board import AskHint, ScoreBox, ViewSeat
from game.ui.actions.codec import Action
from game.ui.actions.page import OpenScreen
from game.ui.board.view import Board, LatestTurns, SumRow
from game.ui.context import Context
from game.ui.registry import ScreenName
from game.ui.scenes.game_scene import GameScene
from game.ui.scenes.tapped_dice import KEYPAD, AddDie, RemoveDie, dice_after, removable
from game.ui.text.extra import extra_note
from game.ui.text.names import rolls_left_text, spoken
from game.ui.text.status import addressed, correction_line, scored_line, turn_line, welcome
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import Html, button, h


class ClearDice(Action):
    pass


class FewerRolls(Action):
    """Have the hint assume one roll fewer. After none it goes back to the most."""

    repeatable = True


class PadScene(GameScene):
    """The score pad on the board.

    Dice that are tapped in are offered like a roll. Without them, a box asks for its points.
    """

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._rolls_used = 0
        """After the turn's first, as the hint is to assume."""
        self._writer: int | None = None
        """The lane of whoever has been given the dice out of turn."""
        self._corrected = ""
        self._seen: Game | None = None
        self.earlier: tuple[tuple[int | None, ...], ...] = ()
        """The totals, by seat, of the evening's earlier games."""

    def position(self) -> State:
        """The state with the tapped-in dice on the table, once all are there."""
        state, draft = self._game.state, self._game.draft
        whole = len(draft) == state.rules.dice
        return state._replace(dice=draft, rolls_left=self._rolls_left) if whole else state

    def game_changed(self, before: Game | None) -> None:
        game, seen = self.game, self._seen
        self._seen, is_reseated = game, not seen or seen.record.players != game.record.players
        if seen and seen.journal != game.journal:
            self._writer, self._corrected = None, ""
            if before and isinstance(game.journal[-1], Correction):
                self._corrected = correction_line(before, game)
        if is_reseated and is_own(game.origin):
            self.earlier = ()
            self.ctx.tasks.spawn(self._add_up_evening())
        super().game_changed(before)

    def plain_board(self) -> Board:
        game, state = self._game, self.position()
        board = self.board_of(game)
        entry = None if self.ctx.session.visiting else ScreenName.ENTRY
        board = board._replace(entry_screen=entry, last_row=self._evening_row())
        if self._corrected:
            board = board._replace(latest=LatestTurns())
        if state.over:
            return board
        note, whole = extra_note(state), bool(state.dice)
        prompt = _("Pick a box to score.") if whole else _("Tap in the dice, or tap a box.")
        news = self._corrected or scored_line(game) or welcome(game)
        if game.draft:
            status = addressed(game, note or prompt)
        else:
            status = f"{news} {turn_line(game)}" if news else f"{turn_line(game)} {prompt}"
        clear = button(".main-button.quiet", ClearDice(), h("b", _("Clear dice")))
        return board._replace(
            state=state,
            status=status,
            urgent=bool(note),
            dice=removable(game.draft),
            controls=board.controls._replace(
                roll=None, hint=AskHint() if whole else None, instead_of_roll=clear
            ),
            beside=None if whole else KEYPAD,
        )

    def corner_button(self) -> Html:
        if self.ctx.session.visiting:
            return super().corner_button()
        action = OpenScreen(ScreenName.SEATS)
        return button(".round-button", action, icon("people"), id="seats", aria_label=_("Seats"))

    def hint_tools(self) -> Html:
        return button(".tool", FewerRolls(), rolls_left_text(self._rolls_left))

    def handle(self, action: Action) -> None:
        match action:
            case AddDie() | RemoveDie():
                self._draft(dice_after(self.game.state.rules, self.game.draft, action))
            case ClearDice():
                self._draft(())
            case FewerRolls():
                self._rolls_used += 1
                self.coach.handle(AskHint())
            case ScoreBox(box=box):
                lane = self._game.mover.lane
                self.ctx.session.act(lambda game: game.enter(Entry(box, game.draft, lane=lane)))
            case ViewSeat(seat):
                self._give_dice_to(seat)
            case _:
                super().handle(action)

    @property
    def _rolls_left(self) -> int:
        rules, card = self.game.state.rules, self._game.state.card
        return (rules.rolls - 1 - self._rolls_used) % (rules.most_rolls_left(card.turns_played) + 1)

    @property
    def _game(self) -> Game:
        """The game with whoever has the dice as its mover."""
        game = self.game
        lanes = [player.lane for player in game.record.players]
        if self._writer is None or self._writer not in lanes:
            return game
        state = game.state._replace(seat=lanes.index(self._writer))
        return game._replace(record=game.record._replace(state=state))

    def _give_dice_to(self, seat: int) -> None:
        if self.game.state.cards[seat].turns_left:
            self._writer = self.game.record.players[seat].lane
            self.coach.game_changed(None)
            self.ctx.platform.page.announce(turn_line(self._game))
            self.viewed = None
        else:
            super().handle(ViewSeat(seat))

    def _evening_row(self) -> SumRow | None:
        if not self.earlier:
            return None
        games = [*self.earlier, [card.total for card in self.game.state.cards]]
        sums = tuple(sum(filter(None, totals)) for totals in zip(*games, strict=True))
        return SumRow(_("All games"), _("Game {number}", number=len(games)), sums)

    async def _add_up_evening(self) -> None:
        with suppress(StorageError):  # This game can be played without the others.
            listing = await self.ctx.games.listing()
            self.earlier = evening_before(summarise(self.game), listing)

    def _draft(self, dice: Dice) -> None:
        self.ctx.session.act(lambda game: game.drafting(dice))
        self.ctx.platform.page.announce(
            f"{spoken(dice)} {extra_note(self.position())}" if dice else _("No dice.")
        )
