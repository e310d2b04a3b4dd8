"""A hint: one sentence and its move, with every move ranked one tap away."""

from typing import NamedTuple

from game.engine.dice import holding, kept
from game.engine.state import Keep, Move, State
from game.features.coach.actions import PickMove, UnfoldMoves
from game.features.coach.reasons import compared, move_text, reason
from game.features.coach.verdicts import estimate_note, rough_points
from game.strategy.bonuses import Bonuses
from game.strategy.coach.advice import Ranked, ranked_moves, wins_more
from game.strategy.coach.parts import Part
from game.strategy.coach.reasons import Comparison
from game.strategy.coach.rounding import rounded_to_add_up
from game.strategy.evaluators import evaluator
from game.strategy.table import Table
from game.ui.actions.page import OpenScreen
from game.ui.board.view import Advice, Board, DiceRow
from game.ui.registry import ScreenName
from game.ui.text.names import move_name
from game.ui.text.words import _, cached_per_language, number, percent
from game.ui.widgets.forms import sum_table
from game.ui.widgets.icons import icon, small_dice
from game.ui.widgets.markup import Attribute, Child, Html, acting, button, h, join, unseen


class Hint(NamedTuple):
    """The moves of one position, best first."""

    bonuses: Bonuses | None
    """Without it the hint has no reason."""
    state: State
    moves: tuple[Ranked, ...]
    instead_of: Move | None = None
    """The player's own move, which the best is set against."""
    picked: int | None = None
    """The place of the move that the player has had set up."""
    wins: tuple[float, ...] = ()
    """Each move's chance of winning, where there is an opponent and the data is here."""

    @classmethod
    def of(
        cls, table: Table, bonuses: Bonuses | None, state: State, instead_of: Move | None
    ) -> "Hint":
        """The hint for a position."""
        return cls(bonuses, state, tuple(ranked_moves(table, state)), instead_of)

    def with_chances(self, chances: dict[Move, float]) -> "Hint":
        """The hint with its moves' chances of winning."""
        return self._replace(wins=tuple(chances[entry.move] for entry in self.moves))

    @property
    def pair(self) -> tuple[Move, Move | None]:
        """The move that is advised, and the player's own if there is one to set it against."""
        best, picked = self.moves[0], self.moves[self.picked or 0]
        if picked.lost:
            return best.move, picked.move
        return picked.move, self.instead_of

    def sentence(self) -> str:
        """The best move, and why."""
        said = reason(self.bonuses, self.state, *self.pair)
        if lost := self.moves[self.picked or 0].lost:
            return " ".join((_("Your pick costs {points}.", points=rough_points(lost)), said))
        return said


def hint_panel(board: Board, hint: Hint, tools: Html, *, unfolded: bool) -> Advice:
    """The hint's panel, which points at the best move."""
    picked, held = hint.moves[hint.picked or 0], Keep(kept(hint.state.dice, board.dice.held))
    move = hint.pair[0]
    to_hold = isinstance(move, Keep) and move != held and not board.editable
    panel = _panel(hint, tools, is_held=picked.move == held, to_hold=to_hold, unfolded=unfolded)
    return suggesting(panel, move, board.dice)


@cached_per_language(1)
def _panel(hint: Hint, tools: Html, *, is_held: bool, to_hold: bool, unfolded: bool) -> Html:
    advice, stop, rest = hint.sentence().partition(". ")
    said = h("p", h("span", h("b", advice + stop), rest, data_reason=True), _afterword(hint))
    hold = to_hold and button(".tool", PickMove(0), icon("check"), _("Hold"))
    fold = button(
        ".tool", UnfoldMoves(not unfolded), icon("bars"), _("Details"), aria_expanded=unfolded
    )
    ranking = _ranking(hint, is_held=is_held) if unfolded else _folded_ranking(hint)
    return h(
        "section.panel.hint", h("div.said", said, hold, tools, fold), ranking, aria_label=_("Hint")
    )


def _afterword(hint: Hint) -> Child:
    if not evaluator(hint.state.rules).is_exact:
        return join(" ", h("em.estimate", _("(An estimate.)")))
    if not hint.wins or not wins_more(hint.state, max(hint.wins), hint.wins[0]):
        return None
    decimals = 0 if round(100 * max(hint.wins)) > round(100 * hint.wins[0]) else 1
    text = _(
        "{move} wins more often, though: {chance} against {usual}.",
        move=move_text(hint.state, hint.moves[hint.wins.index(max(hint.wins))].move),
        chance=percent(max(hint.wins), decimals),
        usual=percent(hint.wins[0], decimals),
    )
    return join(" ", h("em", text))


def _folded_ranking(hint: Hint) -> Html:
    """Only what programs read, which is far quicker to make than the rows."""
    return h(
        "ol", (h("li", **_hooks(hint, place)) for place in range(len(hint.moves))), hidden=True
    )


def _ranking(hint: Hint, *, is_held: bool) -> Html:
    columns = [_("Move"), _("Expected score"), _("Points lost"), *([_("Win")] if hint.wins else [])]
    chosen = hint.picked if is_held else None
    rows = (_row(hint, place, is_chosen=place == chosen) for place in range(len(hint.moves)))
    # Under another id it is another element, and so is scrolled to its top.
    key = f"moves-{abs(hash(hint.state)):x}"
    found = compared(hint.bonuses, hint.state, *hint.pair) if hint.bonuses else None
    scrim = h("div.scrim", **acting(UnfoldMoves(unfolded=False)))
    ranking = h(
        "div.ranking",
        estimate_note(hint.state.rules),
        found is not None and _parts_table(found),
        h("div.columns", (h("span", name) for name in columns), aria_hidden=True),
        h("ol.moves", rows, aria_label=_("All moves, best first"), id=key),
        button(".pill", OpenScreen(ScreenName.POSITION), icon("link"), _share_label()),
        h("small", _("All figures assume the best moves after this one.")),
    )
    return join(scrim, ranking)


def _parts_table(found: Comparison) -> Html:
    """The gap between the two moves in its parts, which add up to it."""
    names = {
        Part.TURN: _("Points this turn"),
        Part.BONUS: _("Chance of the bonus"),
        Part.EXTRAS: _("Extra Yahtzees"),
        Part.BOXES: _("Boxes left open"),
        Part.ROLLS: _("Saved rolls"),
    }
    parts = rounded_to_add_up(found.parts, decimals=1)
    if not found.state.rules.extra_bonus:
        del parts[Part.EXTRAS]
    total = _("Better than “{move}” by", move=move_name(found.other))
    rows = [(names[part], number(points, 1, signed=True)) for part, points in parts.items()]
    return sum_table(rows, (total, number(found.gap, 1)))


def _hooks(hint: Hint, place: int) -> dict[str, Attribute]:
    entry = hint.moves[place]
    return {
        "data_move": entry.move.name,
        "data_expected": f"{entry.expected:.3f}",
        "data_win": f"{hint.wins[place]:.4f}" if hint.wins else None,
    }


def _row(hint: Hint, place: int, *, is_chosen: bool) -> Html:
    entry = hint.moves[place]
    if entry.lost:
        cost = _figure(
            "span.lost", _("Points lost"), number(entry.lost, 1 if entry.lost >= 0.1 else 2)
        )
    else:
        cost = _figure("span.best", "", _("equal") if place else _("best"))
    figures = [
        h("span.what", move_label(entry.move)),
        _figure("span", _("Expected score"), number(entry.expected, 1)),
        cost,
        bool(hint.wins) and _figure("span", _("Chance of winning"), percent(hint.wins[place], 1)),
    ]
    row = button(".move", PickMove(place), figures, aria_pressed=is_chosen)
    return h("li", row, **_hooks(hint, place))


def _figure(selector: str, name: str, text: str) -> Html:
    return h(selector, unseen(f", {name} "), text)


def suggesting(panel: Html, move: Move, dice: DiceRow) -> Advice:
    """A panel that points at a move's dice or box."""
    if isinstance(move, Keep):
        return Advice(panel, dice=holding(dice.faces, move.faces, dice.held))
    return Advice(panel, box=move.box)


def move_label(move: Move) -> Child:
    """A move in a list: the dice that it keeps, or its name."""
    name = move_name(move)
    return small_dice(move.faces, name) if isinstance(move, Keep) and move.faces else name


def copy_button() -> Html:
    """Copies a link to the position on the board."""
    action, label = OpenScreen(ScreenName.POSITION), _share_label()
    return button(".plain-icon", action, icon("link"), aria_label=label, title=label)


def _share_label() -> str:
    return _("Copy a link to this position")
