"""The first screen: fixed regions, and what each holds for a given board."""

from game.engine.rule_sets import OFFICIAL
from game.engine.rules import Rules
from game.engine.state import MAX_PLAYERS
from game.ui.board.across import rival_choice, rival_place
from game.ui.board.scorecard import filled_box, moved_up, scorecard
from game.ui.board.top_bar import top_bar
from game.ui.board.tray import controls, dice
from game.ui.board.view import Board, Result
from game.ui.text.rule_sets import game_name
from game.ui.text.words import _
from game.ui.widgets.badges import with_proper_names
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import NOTHING, Html, h, join

LAYERS = join(
    h("div", id="flights", aria_hidden=True),
    h("div.unseen", id="said", role="log", aria_live="polite"),
    h("dialog", id="dialog", aria_labelledby="dialog-title"),
    h("div", id="print"),
)
"""What lies over the board."""


def regions(board: Board) -> dict[str, Html]:
    """The contents of each region, by its element's id."""
    return {
        "status": _status(board),
        **dice(board),
        **scorecard(board),
        "top": top_bar(board),
        "brand": join(game_name(board.state.rules)),
        "rival": rival_place(board),
        "rivals": rival_choice(board),
        "notices": board.notices,
        "panel": board.panel.html if board.panel else NOTHING,
        "result": board.beside.html if isinstance(board.beside, Result) else NOTHING,
        "controls": controls(board),
    }


def first_answer(board: Board) -> dict[str, Html]:
    """The least that answers a move. A throw is an answer in itself."""
    if board.dice.flying:
        return {}
    if board.dice.faces:
        return dice(board)
    if board.latest.filled:
        return filled_box(board, *board.latest.filled)
    return {"status": _status(board)}


def layout(board: Board) -> dict[str, str]:
    """The attributes of #board that the style sheet lays the regions out by."""
    beside, rules, seats = board.beside, board.state.rules, len(board.players)
    flags = {
        "has-message": bool(board.panel or board.notices),
        "has-panel": bool(board.panel),
        "comparing": board.viewed != board.state.seat and not board.state.over,
        "over": isinstance(beside, Result),
        "folded": isinstance(beside, Result) and beside.folded,
        "choosing": board.controls.can_pick_rival,
        "pad": board.editable,
        "sheet-of-all": board.is_sheet,
        "drafting": board.editable and bool(board.dice.faces),
        "urgent": board.urgent,
        "tall": len(rules.one_column.lower) > 7,
        "long": bool(moved_up(rules)),
        "in-columns": board.has_columns,
        "six-dice": rules.dice == 6,
        "no-extras": not rules.extra_bonus,
        "crowded": seats > MAX_PLAYERS,
        "two-rows": seats > (4 if board.has_columns else MAX_PLAYERS) and not board.is_sheet,
        "metered": bool(board.chances),
    }
    return {
        "data-players": str(min(seats, MAX_PLAYERS)),
        "class": " ".join(name for name, on in flags.items() if on),
    }


def outline(rules: Rules) -> object:
    """What the rules decide of the page outside its regions."""
    return rules.dice, bool(moved_up(rules))


def is_usual(rules: Rules) -> bool:
    """Whether the board needs only the styles that come with the page, and has its outline."""
    return outline(rules) == outline(OFFICIAL) and len(rules.columns) == 1


def page(board: Board) -> Html:
    """The whole first screen."""
    parts, attributes = regions(board), layout(board)
    logo = h("span.logo", icon("die5"), icon("die6"))
    places = (h("div", die, id=place) for place, die in dice(board).items())
    message = h("div", parts["notices"], id="notices"), h("div", parts["panel"], id="panel")
    rack = _("Held dice go here")
    left = _("Upper section and pairs") if moved_up(board.state.rules) else _("Upper section")
    sections = [
        h("table", parts["upper"], id="upper", role="table", aria_label=left),
        h("table", parts["lower"], id="lower", role="table", aria_label=_("Lower section")),
    ]
    return h(
        "main",
        h("div", parts["top"], id="top"),
        h("div.brand", logo, h("h1", parts["brand"], id="brand")),
        h("div", parts["rival"], id="rival"),
        h("section", sections, id="card", aria_label=_("Scorecard")),
        h("div", message, id="message"),
        h("div", parts["status"], id="status"),
        h("div", id="moment", aria_hidden=True),
        h("div", parts["rivals"], id="rivals", role="group", aria_label=_("Opponent")),
        h("div", parts["result"], id="result"),
        h("div", places, id="dice", role="group", aria_label=_("Dice"), data_rack=rack),
        h("div", parts["controls"], id="controls"),
        id="board",
        **attributes,
    )


def title(board: Board) -> Html:
    """The tab's title."""
    return join(" · ".join(filter(None, (board.label, game_name(board.state.rules)))))


def _status(board: Board) -> Html:
    said, names = board.latest.reaction, board.proper_names
    words = said and said.words and not board.is_tip and f"{board.names[said.seat]}: {said.words}"
    text = h(
        "p.tip" if board.is_tip else "p",
        words and h("span.bubble", with_proper_names(words, names)),
        with_proper_names(board.status, names),
    )
    return join(board.status and text, board.status_button)
