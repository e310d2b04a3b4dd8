"""How the page answers a move: what is said, heard and felt, and the big moments."""

import asyncio
from typing import TYPE_CHECKING

from game.engine.dice import five_alike
from game.engine.errors import RefusedError
from game.engine.state import Roll
from game.model.game import Game
from game.model.journal import Undo
from game.model.modes import Mark
from game.ui import browser
from game.ui.markup import NOTHING, h
from game.ui.names import five_alike_name, spoken
from game.ui.result import detail, headline
from game.ui.status import joker_note, scored_line, turn_line
from game.ui.text.words import _
from game.ui.tray import rolls_left_text

if TYPE_CHECKING:
    from game.ui.stage import Stage

_MOMENT_SECONDS = 2.2
_CONFETTI = 24


class Feedback:
    """Nothing in the game waits for any of this."""

    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._moments = 0
        self.moment = NOTHING
        self._touched = False

    def touched(self) -> None:
        """The player used the page. Until then it keeps silent, as browsers require."""
        self._touched = True
        if self._stage.preferences.sound_on:
            from game.ui import browser_sound

            browser_sound.wake()

    def respond(self, before: Game, after: Game) -> None:
        """Answer one change to the game."""
        more = len(after.record.events) - len(before.record.events)
        if (more or after.held != before.held) and before.mover.human:
            self._stage.notices.moved_on()
        if before.ranked and Mark.UNDONE in after.marks:
            self._stage.report(RefusedError("unranked-by-undo"))
        if after.journal != before.journal and isinstance(after.journal[-1], Undo):
            self.moment = NOTHING
            _say(_("Undone."), turn_line(after), spoken(after.state.dice))
        elif more and isinstance(after.record.events[-1], Roll):
            self._rolled(before, after)
        elif more:
            self._scored(before, after)
        elif after.held != before.held and after.mover.human:
            self._held(before, after)
        elif after.rival and not before.rival:
            _say(detail(after, after.shown))

    def _rolled(self, before: Game, after: Game) -> None:
        state, human = after.state, after.mover.human
        cheer = ""
        if five_alike(state.dice) and not five_alike(before.state.dice):
            cheer = _("{five_alike}!", five_alike=five_alike_name(state.rules))
            self._celebrate(cheer, confetti=human)
        self._play("five-alike" if cheer else "roll", felt=human)
        if human:  # The computer's turn is told once, when it is over.
            rolled = _("Rolled {dice}.", dice=spoken(state.dice))
            _say(rolled, cheer, rolls_left_text(state.rolls_left) + ".", joker_note(state))

    def _held(self, before: Game, after: Game) -> None:
        self._play("hold" if sum(after.held) >= sum(before.held) else "release", felt=True)
        changed = [slot for slot, held in enumerate(after.held) if held != before.held[slot]]
        # A focused die says "pressed" by itself.
        if len(changed) > 1 or not browser.focus_is(f'[data-die="{changed[0]}"]'):
            faces = tuple(
                face for face, held in zip(after.state.dice, after.held, strict=True) if held
            )
            _say(_("Holding {dice}.", dice=spoken(faces)) if faces else _("No dice held."))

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
        _say(*lines, _("Total {points}.", points=now.total), turn_line(after) * after.mover.human)

    def _ended(self, game: Game, lines: list[str], bonuses: list[str]) -> None:
        shown, state = game.shown, game.state
        winners = shown.state.winners
        won = len(winners) == 1 and shown.players[winners[0]].human
        won &= not game.mode.answers or winners == (0,)
        if won or bonuses:
            self._celebrate(headline(game, shown) if won else "\n".join(bonuses), confetti=won)
        self._play("win" if won else "score", felt=False)
        _say(*lines, headline(game, shown), detail(game, shown))
        if game.mode.from_position or Mark.REOPENED in game.marks:
            return
        self._stage.spawn(self._stage.game_scene.game_ended())
        scores = [card.total for card in state.cards]
        browser.tell_host(
            {
                "type": "game-over",
                "rules": state.rules.id,
                "scores": scores,
                "winners": state.winners,
            }
        )

    def _celebrate(self, text: str, *, confetti: bool) -> None:
        if self._stage.session.pace == "instant":
            return
        self._moments += 1
        paper = h("span.confetti", [h("i")] * _CONFETTI) if confetti else None
        self.moment = h("div.moment", paper, h("b", text), id=f"moment-{self._moments}")
        self._stage.spawn(self._end_moment(self._moments))

    async def _end_moment(self, number: int) -> None:
        await asyncio.sleep(_MOMENT_SECONDS)
        if number == self._moments:
            self.moment = NOTHING

    def _play(self, name: str, *, felt: bool) -> None:
        """`felt` marks the player's own move. A computer's turn that is skipped makes no noise."""
        preferences = self._stage.preferences
        if not self._touched or (not felt and name != "win" and self._stage.session.hurried):
            return
        from game.ui import browser_sound, sounds

        if preferences.sound_on:
            browser_sound.play(sounds.SOUNDS[name])
        if felt and preferences.settings.haptics and name in sounds.HAPTICS:
            browser_sound.vibrate(sounds.HAPTICS[name])


def _say(*sentences: str) -> None:
    browser.announce(" ".join(filter(None, sentences)))
