"""A daily game's result to post: a square for each round, and no word of the dice."""

from collections import defaultdict
from typing import NamedTuple

from game.features.daily.streak import streak_text
from game.model.game import Game
from game.session.tables import Tables
from game.strategy.coach.review import Decision, review
from game.ui.screen_parts.share_links import ShareLinks
from game.ui.text.outcome import points_text
from game.ui.text.ranking import caveats_line
from game.ui.text.words import _
from game.ui.widgets.markup import Html, h

# A round is coloured by its worst decision. On the page the squares are drawn, not written.
_COLOURS = {"inaccuracy": "yellow", "mistake": "yellow", "blunder": "orange"}
_EMOJI = {"green": "🟩", "yellow": "🟨", "orange": "🟧"}
_ROW = 7


class DailyResult(NamedTuple):
    """A finished daily game, with a colour for how well each round was played."""

    game: Game
    squares: list[str]
    streak: int

    @classmethod
    async def of(cls, game: Game, tables: Tables, streak: int) -> "DailyResult":
        """Raises RefusedError if the table cannot be had."""
        [seat] = await review(game.record, await tables.values(game.state.rules))
        rounds: dict[int, list[Decision]] = defaultdict(list)
        for decision in seat.decisions:
            rounds[decision.state.card.turns_played].append(decision)
        worst = [max(each, key=lambda decision: decision.lost) for each in rounds.values()]
        return cls(game, [_COLOURS.get(decision.grade, "green") for decision in worst], streak)

    def offer(self, links: ShareLinks) -> Html:
        """How it will look, and the buttons that post it."""
        head = _("Daily Yahtzee {date}", date=self.game.day)
        score = points_text(self.game.state.card.total)
        notes = [caveats_line(self.game), streak_text(self.streak) if self.streak > 1 else ""]
        emoji = "".join([_EMOJI[square] for square in self.squares])
        lines = [head, score, emoji[:_ROW], emoji[_ROW:], *notes, links.link("daily")]
        label = _(
            "{good} of {rounds} rounds well played",
            good=self.squares.count("green"),
            rounds=len(self.squares),
        )
        squares = (h(f"i.{square}") for square in self.squares)
        preview = h(
            "div.posting",
            h("p", h("b", score), " ", [h("small", line) for line in (head, *notes) if line]),
            h("span.squares", squares, role="img", aria_label=label),
        )
        about = _(
            "A mark for each round: green for good play, yellow for a slip, orange for a big one. "
            "It gives away no dice."
        )
        text = "\n".join(filter(None, lines))
        return links.offer("daily", _("Share your result"), about, text, preview=preview)
