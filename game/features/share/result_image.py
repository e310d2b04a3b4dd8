"""A finished game's result as a picture."""

from urllib.parse import urlsplit

from game.model.game import Game
from game.model.origins import RaceGame
from game.ui.platform import Caption, Drawing
from game.ui.text import outcome
from game.ui.text.names import origin_name, player_names, your_seat
from game.ui.text.ranking import caveats_line
from game.ui.text.rule_sets import game_name
from game.ui.text.words import _, number
from game.ui.widgets.badges import tint
from game.ui.widgets.faces import Mood
from game.ui.widgets.icons import drawings
from game.ui.widgets.markup import Html, h, join

_SIZE, _MIDDLE, _TEXT_WIDTH = 1080, 540, 820
_FELT, _PAPER = "#14604a", "#fffdf6"
_INK, _SOFT_INK, _PEN = "#22271f", "#63604f", "#14503e"


def result_drawing(game: Game, home: str) -> Drawing:
    """The result card on the felt. Dice that others are still to play are left out."""
    seat = outcome.best_person(game) or 0
    turn = None if game.day or isinstance(game.origin, RaceGame) else outcome.best_turn(game, seat)
    kind = [game_name(game.state.rules), origin_name(game.origin), game.day]
    address = urlsplit(home)
    captions = [
        _line(" · ".join(filter(None, kind)), 84, 50, _PAPER),
        _line(_headline(game), 430, 84, _PEN),
        *_totals(game),
        _line(caveats_line(game), 950, 32, _SOFT_INK),
        _line((address.netloc + address.path).rstrip("/"), 1046, 34, _PAPER),
    ]
    if turn:
        captions.append(_line(outcome.best_turn_line(turn), 880, 38, _INK))
    else:
        captions.append(_line(outcome.bonus_line(game.state.cards[seat]), 810, 44, _INK))
    art = h(
        "svg",
        drawings(),
        h("rect", width=_SIZE, height=_SIZE, fill=_FELT),
        h("rect", x=80, y=142, width=920, height=850, rx=56, opacity=0.3),
        h("rect", x=80, y=130, width=920, height=850, rx=56, fill=_PAPER),
        _winners_faces(game),
        _dice(tuple(sorted(turn.dice)) if turn else ()),
        xmlns="http://www.w3.org/2000/svg",
        width=_SIZE,
        height=_SIZE,
    )
    return Drawing(_SIZE, art, [caption for caption in captions if caption.text])


def _line(text: str, y: int, size: int, colour: str) -> Caption:
    return Caption(text, _MIDDLE, y, size, colour, _TEXT_WIDTH)


def _headline(game: Game) -> str:
    """Whoever is sent the picture is not the "you" of the result card."""
    shown = game.shown
    if outcome.is_solo(game):
        return outcome.headline(game)
    if len(shown.state.winners) > 1:
        return _("A draw")
    has_won = shown.state.winners[0] == your_seat(shown.players, game.origin)
    return _("I won!") if has_won else outcome.headline(game)


def _totals(game: Game) -> list[Caption]:
    state = game.shown.state
    if outcome.is_solo(game):
        return [
            _line(number(state.cards[0].total), 600, 170, _INK),
            _line(_("points"), 660, 42, _SOFT_INK),
        ]
    you = your_seat(game.shown.players, game.origin)
    names = [
        _("Me") if seat == you and not game.shown.players[seat].name else name
        for seat, name in enumerate(player_names(game.shown.players, game.origin))
    ]
    seats = sorted(range(len(names)), key=lambda seat: -state.cards[seat].total)
    width = _TEXT_WIDTH // len(seats)
    captions = []
    for place, seat in enumerate(seats):
        x = _MIDDLE - _TEXT_WIDTH // 2 + place * width + width // 2
        colour = _INK if seat in state.winners else _SOFT_INK
        total = number(state.cards[seat].total)
        captions.append(Caption(total, x, 595, min(150, width * 2 // 5), colour, width))
        captions.append(Caption(names[seat], x, 655, min(42, width // 5), colour, width - 24))
    return captions


def _winners_faces(game: Game) -> Html:
    players = game.shown.players
    seats = (0,) if outcome.is_solo(game) else game.shown.state.winners
    size = min(180, _TEXT_WIDTH // len(seats))
    left = _MIDDLE - size * len(seats) // 2
    faces = (
        h(
            "g",
            (h("use", href=f"#i-{part}") for part in (tint(players[seat], seat), Mood.GLAD)),
            transform=f"translate({left + place * size} 160) scale({size / 48})",
        )
        for place, seat in enumerate(seats)
    )
    return join(faces)


def _dice(dice: tuple[int, ...]) -> Html:
    left = _MIDDLE + 5 - 60 * len(dice)
    uses = [
        h("use", href=f"#i-die{face}", x=left + 120 * place, y=710, width=110, height=110)
        for place, face in enumerate(dice)
    ]
    return h("g", uses, fill="#fff", stroke=_INK, stroke_linecap="round")
