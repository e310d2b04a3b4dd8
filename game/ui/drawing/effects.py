"""How the page answers a move: what is said, heard and felt, and the big moments."""

import asyncio
from typing import TYPE_CHECKING, NamedTuple

from game.engine.dice import all_alike, kept
from game.engine.state import Roll
from game.model.game import Game
from game.model.journal import Correction, Undo
from game.model.marks import Mark
from game.model.origins import PositionGame
from game.ui.board import moments
from game.ui.drawing.sounds import CHIMES, HAPTICS, KNOCKS, clatter
from game.ui.part import Part
from game.ui.text.extra import extra_note
from game.ui.text.names import all_alike_name, player_names, rolls_left_text, spoken
from game.ui.text.outcome import detail, headline, is_triumph
from game.ui.text.status import correction_line, hand_line, scored_line, turn_line
from game.ui.text.words import _
from game.ui.widgets.markup import NOTHING, Html, h

if TYPE_CHECKING:
    from game.ui.context import Context

_MOMENT_SECONDS = 3


class UndrawnMove(NamedTuple):
    """A move that is yet to be drawn. It has changed the dice, and perhaps the card."""

    card_changed: bool


class Effects(Part):
    """The speech, sound and celebration that follow a move. The game never waits for them."""

    def __init__(self, ctx: "Context") -> None:
        super().__init__(ctx)
        self._landings: list[float] = []
        self._thrown_at = 0.0
        self._has_clattered = False
        self._moves: list[tuple[Game, Game]] = []
        self._moments = 0
        self._to_say = ""
        self._touched = False
        self.moment = NOTHING
        """The banner for a Yahtzee, a bonus or a win, while it shows."""

    def touched(self) -> None:
        """The player used the page. Until then it keeps silent, as browsers require."""
        self._touched = True
        if self.ctx.preferences.sound_on:
            self.ctx.platform.speaker.wake()

    def cut_short(self) -> None:
        """The player has no time for show: end the throw, its noise, and any big moment."""
        if self.ctx.throws.in_the_air:
            self.ctx.platform.speaker.clatter([])
        self.ctx.throws.cut_short()
        self.moment = NOTHING

    def thrown(self, landings: list[float]) -> None:
        """Dice are on their way, and land after these many seconds."""
        self._landings, self._thrown_at = landings, self.ctx.platform.page.now()

    def game_changed(self, before: Game | None) -> None:
        """Note a move of this tab's, to respond to later. Only its points set off at once."""
        if not before:
            return
        game = self.game
        self._moves.append((before, game))
        is_shown = before.mover.human or not self.ctx.session.hurried
        has_filled = len(game.record.fillings) > len(before.record.fillings)
        if (
            has_filled
            and not _undoes(before, game)
            and is_shown
            and self.ctx.platform.motion.is_wanted()
        ):
            filling = game.record.fillings[-1]
            self.ctx.platform.motion.fly(
                str(filling.placement.points), filling.seat, filling.event.box
            )

    def undrawn_move(self) -> UndrawnMove | None:
        """The move that is yet to be drawn, if there is one and the pace has time for show."""
        played = any(before.state != after.state for before, after in self._moves)
        held = any(before.held != after.held for before, after in self._moves)
        return (
            UndrawnMove(played) if (played or held) and self.ctx.session.pace != "instant" else None
        )

    def respond(self) -> None:
        """Answer the moves that are about to be drawn. A roll is only heard until it has landed."""
        if self.ctx.throws.in_the_air:
            self._clatter()
            return
        while self._moves:
            self._respond_to(*self._moves.pop(0))
        if self._to_say:
            self._say(self._to_say)
            self._to_say = ""

    def say_next(self, text: str) -> None:
        """Have a screen reader say this once it has told the latest move."""
        self._to_say = text

    def _clatter(self) -> None:
        landings, self._landings = self._landings, []
        if landings:
            self._has_clattered = True
            if self._touched and self.ctx.preferences.sound_on:
                self.ctx.platform.speaker.clatter(
                    clatter(landings, (self.ctx.platform.page.now() - self._thrown_at) / 1000)
                )

    def _respond_to(self, before: Game, after: Game) -> None:
        more = len(after.record.events) - len(before.record.events)
        if (more or after.held != before.held) and before.mover.human:
            self.ctx.notices.moved_on()
        if _undoes(before, after):
            self.moment = NOTHING
            whose = "" if after.state.over else turn_line(after)
            self._say(_("Undone."), whose, spoken(after.state.dice))
        elif after.journal != before.journal and isinstance(after.journal[-1], Correction):
            self._say(correction_line(before, after))
        elif more and isinstance(after.record.events[-1], Roll):
            self._rolled(before, after)
        elif more:
            self._scored(before, after)
        elif after.held != before.held and after.mover.human:
            self._held(before, after)

    def _rolled(self, before: Game, after: Game) -> None:
        state, human = after.state, after.mover.human
        cheer = ""
        if all_alike(state.dice) and not all_alike(before.state.dice):
            cheer = _("{hand}!", hand=all_alike_name(state.rules))
            if human:
                self._celebrate(moments.all_alike(cheer))
        self._play(
            "five-alike" if cheer else "roll", felt=human, heard=self._has_clattered and not cheer
        )
        self._has_clattered = False
        if human:  # The computer's turn is told once, when it is over.
            faces = tuple(sorted(state.dice)) if self.ctx.preferences.settings.sort else state.dice
            rolled = _("Rolled {dice}.", dice=spoken(faces))
            left = rolls_left_text(state.rolls_left) + "."
            self._say(rolled, cheer or hand_line(state), left, extra_note(state))

    def _held(self, before: Game, after: Game) -> None:
        self._play("hold" if len(after.held) >= len(before.held) else "release", felt=True)
        changed = sorted(after.held ^ before.held)
        # A focused die says "pressed" by itself.
        if len(changed) > 1 or not self.ctx.platform.focus.is_on(
            f"[data-die][data-args='[{changed[0]}]']"
        ):
            faces = kept(after.state.dice, after.held)
            self._say(_("Holding {dice}.", dice=spoken(faces)) if faces else _("No dice held."))

    def _scored(self, before: Game, after: Game) -> None:
        seat, human = after.record.fillings[-1].seat, before.mover.human
        was, now = before.state.cards[seat], after.state.cards[seat]
        bonuses = []
        if now.extra_bonus > was.extra_bonus:
            bonuses.append(_("Extra Yahtzee +{points}", points=now.extra_bonus - was.extra_bonus))
        if now.upper_bonus > was.upper_bonus:
            bonuses.append(_("Bonus +{points}", points=now.upper_bonus - was.upper_bonus))
        lines = [scored_line(after), *(f"{bonus}." for bonus in bonuses)]
        if not human:
            name = player_names(after.record.players, after.origin)[seat]
            lines.insert(0, _("{name} ended on {dice}.", name=name, dice=spoken(before.state.dice)))
        if after.state.over:
            self._ended(after, lines)
            return
        if bonuses and human:
            self._celebrate(moments.bonus(bonuses))
        self._play("bonus" if bonuses else "score" if now.total > was.total else "zero", felt=human)
        whose = turn_line(after) if after.mover.human else ""
        self._say(*lines, _("Total {points}.", points=now.total), whose)

    def _ended(self, game: Game, lines: list[str]) -> None:
        state = game.state
        if is_triumph(game):
            self._celebrate(moments.win())
        self._play("win" if is_triumph(game) else "end", felt=True)
        self._say(*lines, headline(game), detail(game))
        if isinstance(game.origin, PositionGame) or Mark.REOPENED in game.marks:
            return
        scores = [card.total for card in state.cards]
        self.ctx.platform.site.tell_host(
            {
                "type": "game-over",
                "rules": state.rules.id,
                "scores": scores,
                "winners": state.winners,
            }
        )

    def _celebrate(self, art: Html) -> None:
        if self.ctx.session.pace == "instant":
            return
        self._moments += 1
        self.moment = h("div", art, id=f"moment-{self._moments}")
        self.ctx.tasks.spawn(self._end_moment(self._moments))

    async def _end_moment(self, number: int) -> None:
        await asyncio.sleep(_MOMENT_SECONDS)
        if number == self._moments:
            self.moment = NOTHING

    def _play(self, name: str, *, felt: bool, heard: bool = False) -> None:
        """`felt` marks the player's own move. A computer's turn that is skipped makes no noise."""
        if not self._touched or (not felt and self.ctx.session.hurried):
            return
        if self.ctx.preferences.sound_on and not heard:
            if name in KNOCKS:
                self.ctx.platform.speaker.clatter(KNOCKS[name])
            else:
                self.ctx.platform.speaker.play(CHIMES[name])
        if felt and self.ctx.preferences.settings.haptics and name in HAPTICS:
            self.ctx.platform.speaker.vibrate(HAPTICS[name])

    def _say(self, *sentences: str) -> None:
        self.ctx.platform.page.announce(" ".join(filter(None, sentences)))


def _undoes(before: Game, after: Game) -> bool:
    return after.journal != before.journal and isinstance(after.journal[-1], Undo)
