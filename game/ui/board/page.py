"""The first screen: fixed regions, and what each holds for a given board."""

from game.ui.board.across import rival_choice, rival_place
from game.ui.board.scorecard import scorecard
from game.ui.board.top_bar import top_bar
from game.ui.board.tray import controls, dice
from game.ui.board.view import Board, Remark, Result
from game.ui.text.names import five_alike_name
from game.ui.text.words import _
from game.ui.widgets.icons import icon
from game.ui.widgets.markup import NOTHING, Html, h, join

LAYERS = join(
    h("div", id="notices"),
    h("div", id="moment", aria_hidden=True),
    h("div", id="flights", aria_hidden=True),
    h("div.unseen", id="said", role="log", aria_live="polite"),
    h("dialog", id="dialog", aria_labelledby="dialog-title"),
    h("div", id="print"),
)
"""What lies over the board."""


def regions(board: Board) -> dict[str, Html]:
    """The contents of each region, by its element's id."""
    return {
        "status": join(board.status),
        **dice(board),
        **scorecard(board),
        "top": top_bar(board),
        "brand": join(five_alike_name(board.state.rules)),
        "rival": rival_place(board),
        "round": join(_round(board)),
        "mode": join(board.label),
        "rivals": rival_choice(board),
        "unranked": join(board.unranked_label),
        "coach": board.panel,
        "result": board.beside.html if isinstance(board.beside, Result) else NOTHING,
        "controls": controls(board),
    }


def first_answer(board: Board) -> dict[str, Html]:
    """The least that answers a move. A throw is an answer in itself."""
    if board.dice.flying:
        return {}
    return dice(board) if board.dice.faces else {"status": join(board.status)}


def layout(board: Board) -> dict[str, str]:
    """The attributes of #board that the style sheet lays the regions out by."""
    beside = board.beside
    flags = {
        "coach": bool(board.panel) and not isinstance(beside, Remark),
        "remarking": isinstance(beside, Remark),
        "over": isinstance(beside, Result),
        "folded": isinstance(beside, Result) and beside.folded,
        "choosing": board.controls.can_pick_rival,
        "pad": board.editable,
        "sheet-of-all": board.is_sheet,
        "drafting": board.editable and bool(board.dice.faces),
        "urgent": board.urgent,
        "tall": len(board.state.rules.lower) > 7,
        "no-extras": not board.state.rules.extra_bonus,
        "unranked": bool(board.unranked_label),
        "metered": bool(board.chances),
    }
    return {
        "data-players": str(len(board.players)),
        "class": " ".join(name for name, on in flags.items() if on),
    }


def page(board: Board) -> Html:
    """The whole first screen."""
    parts, attributes = regions(board), layout(board)
    logo = h("span.logo", icon("die5"), icon("die6"))
    places = (h("div", die, id=place) for place, die in dice(board).items())
    sections = [
        h("table", parts["upper"], id="upper", role="table", aria_label=_("Upper section")),
        h("table", parts["lower"], id="lower", role="table", aria_label=_("Lower section")),
    ]
    return h(
        "main",
        h("div", parts["top"], id="top"),
        h("div.brand", logo, h("h1", parts["brand"], id="brand")),
        h("div", parts["rival"], id="rival"),
        h("p", parts["round"], id="round"),
        h("p", parts["mode"], id="mode"),
        h("section", sections, id="card", aria_label=_("Scorecard")),
        h("p", parts["unranked"], id="unranked"),
        h("div", parts["coach"], id="coach"),
        h("p", parts["status"], id="status"),
        h("div", parts["rivals"], id="rivals", role="group", aria_label=_("Opponent")),
        h("div", parts["result"], id="result"),
        h("div", places, id="dice", role="group", aria_label=_("Dice")),
        h("div", parts["controls"], id="controls"),
        id="board",
        **attributes,
    )


def _round(board: Board) -> str:
    rounds = len(board.state.rules.boxes)
    now = min(board.state.card.turns_played + 1, rounds)
    return _("Round {now}/{rounds}", now=now, rounds=rounds)
