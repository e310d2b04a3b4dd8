"""How the page answers a move: what is said, heard and felt, and the big moments."""

import asyncio
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.engine.dice import five_alike, kept
from game.engine.errors import RefusedError
from game.engine.state import Roll
from game.model.game import Game
from game.model.journal import Undo
from game.model.modes import Mark
from game.session.session import Session
from game.ui.platform import Focus, Page, Speaker
from game.ui.shell.notices import Notices
from game.ui.shell.preferences import Preferences
from game.ui.shell.sounds import HAPTICS, SOUNDS
from game.ui.shell.tasks import Tasks
from game.ui.text.names import five_alike_name, rolls_left_text, spoken
from game.ui.text.outcome import detail, headline
from game.ui.text.status import joker_note, scored_line, turn_line
from game.ui.text.words import _
from game.ui.widgets.markup import NOTHING, h

_MOMENT_SECONDS = 2.2
_CONFETTI = 24


class Unshown(NamedTuple):
    """A move that has changed the dice, and perhaps the card."""

    card_changed: bool


class Feedback:
    """Responds to moves as they are drawn. Nothing in the game waits for any of this."""

    def __init__(
        self,
        *,
        page: Page,
        focus: Focus,
        speaker: Speaker,
        tell_host: Callable[[Mapping[str, object]], None],
        session: Session,
        preferences: Preferences,
        notices: Notices,
        tasks: Tasks,
    ) -> None:
        self._page = page
        self._focus = focus
        self._speaker = speaker
        self._tell_host = tell_host
        self._session = session
        self._preferences = preferences
        self._notices = notices
        self._tasks = tasks
        self._moves: list[tuple[Game, Game]] = []
        self._moments = 0
        self._touched = False
        self.moment = NOTHING
        """The banner for a Yahtzee, a bonus or a win, while it shows."""

    def touched(self) -> None:
        """The player used the page. Until then it keeps silent, as browsers require."""
        self._touched = True
        if self._preferences.sound_on:
            self._speaker.wake()

    def game_changed(self, before: Game | None) -> None:
        """Note a move of this tab's, to respond to later."""
        if before:
            self._moves.append((before, self._session.game))

    def unshown_move(self) -> Unshown | None:
        """The move that is yet to be drawn, if there is one and the pace has time for show."""
        played = any(before.state != after.state for before, after in self._moves)
        held = any(before.held != after.held for before, after in self._moves)
        return Unshown(played) if (played or held) and self._session.pace != "instant" else None

    def respond(self) -> None:
        """Answer the moves that are about to be drawn."""
        while self._moves:
            self._respond_to(*self._moves.pop(0))

    def _respond_to(self, before: Game, after: Game) -> None:
        more = len(after.record.events) - len(before.record.events)
        if (more or after.held != before.held) and before.mover.human:
            self._notices.moved_on()
        if before.ranked and Mark.UNDONE in after.marks:
            self._notices.add(RefusedError("unranked-by-undo"))
        if after.journal != before.journal and isinstance(after.journal[-1], Undo):
            self.moment = NOTHING
            whose = "" if after.state.over else turn_line(after)
            self._say(_("Undone."), whose, spoken(after.state.dice))
        elif more and isinstance(after.record.events[-1], Roll):
            self._rolled(before, after)
        elif more:
            self._scored(before, after)
        elif after.held != before.held and after.mover.human:
            self._held(before, after)
        elif after.rival and not before.rival:
            self._say(detail(after, after.shown))

    def _rolled(self, before: Game, after: Game) -> None:
        state, human = after.state, after.mover.human
        cheer = ""
        if five_alike(state.dice) and not five_alike(before.state.dice):
            cheer = _("{five_alike}!", five_alike=five_alike_name(state.rules))
            self._celebrate(cheer, confetti=human)
        self._play("five-alike" if cheer else "roll", felt=human)
        if human:  # The computer's turn is told once, when it is over.
            rolled = _("Rolled {dice}.", dice=spoken(state.dice))
            self._say(rolled, cheer, rolls_left_text(state.rolls_left) + ".", joker_note(state))

    def _held(self, before: Game, after: Game) -> None:
        self._play("hold" if sum(after.held) >= sum(before.held) else "release", felt=True)
        changed = [slot for slot, held in enumerate(after.held) if held != before.held[slot]]
        # A focused die says "pressed" by itself.
        if len(changed) > 1 or not self._focus.is_on(f'[data-die="{changed[0]}"]'):
            faces = kept(after.state.dice, after.held)
            self._say(_("Holding {dice}.", dice=spoken(faces)) if faces else _("No dice held."))

    def _scored(self, before: Game, after: Game) -> None:
        seat, human = before.state.seat, before.mover.human
        was, now = before.state.cards[seat], after.state.cards[seat]
        bonuses = []
        if now.extra_bonus > was.extra_bonus:
            bonuses.append(_("Extra Yahtzee +{points}", points=now.rules.extra_bonus))
        if now.upper_bonus > was.upper_bonus:
            bonuses.append(_("Bonus +{points}", points=now.upper_bonus))
        lines = [scored_line(after), *(f"{bonus}." for bonus in bonuses)]
        if not human:
            lines.insert(0, _("The computer ended on {dice}.", dice=spoken(before.state.dice)))
        if after.state.over:
            self._ended(after, lines, bonuses)
            return
        if bonuses and human:
            self._celebrate("\n".join(bonuses), confetti=False)
        self._play("bonus" if bonuses else "score" if now.total > was.total else "zero", felt=human)
        whose = turn_line(after) if after.mover.human else ""
        self._say(*lines, _("Total {points}.", points=now.total), whose)

    def _ended(self, game: Game, lines: list[str], bonuses: list[str]) -> None:
        shown, state = game.shown, game.state
        winners = shown.state.winners
        won = len(winners) == 1 and shown.players[winners[0]].human
        won &= not game.mode.answers or winners == (0,)
        if won or bonuses:
            self._celebrate(headline(game, shown) if won else "\n".join(bonuses), confetti=won)
        self._play("win" if won else "score", felt=False)
        self._say(*lines, headline(game, shown), detail(game, shown))
        if game.mode.from_position or Mark.REOPENED in game.marks:
            return
        scores = [card.total for card in state.cards]
        self._tell_host(
            {
                "type": "game-over",
                "rules": state.rules.id,
                "scores": scores,
                "winners": state.winners,
            }
        )

    def _celebrate(self, text: str, *, confetti: bool) -> None:
        if self._session.pace == "instant":
            return
        self._moments += 1
        paper = h("span.confetti", [h("i")] * _CONFETTI) if confetti else None
        self.moment = h("div.moment", paper, h("b", text), id=f"moment-{self._moments}")
        self._tasks.spawn(self._end_moment(self._moments))

    async def _end_moment(self, number: int) -> None:
        await asyncio.sleep(_MOMENT_SECONDS)
        if number == self._moments:
            self.moment = NOTHING

    def _play(self, name: str, *, felt: bool) -> None:
        """`felt` marks the player's own move. A computer's turn that is skipped makes no noise."""
        if not self._touched or (not felt and name != "win" and self._session.hurried):
            return
        if self._preferences.sound_on:
            self._speaker.play(SOUNDS[name])
        if felt and self._preferences.settings.haptics and name in HAPTICS:
            self._speaker.vibrate(HAPTICS[name])

    def _say(self, *sentences: str) -> None:
        self._page.announce(" ".join(filter(None, sentences)))
