"""Whether a game counts, and what has to be said of its scores, in words."""

from game.model.game import Game
from game.model.marks import Caveat
from game.model.origins import can_count
from game.ui.text.names import origin_name, player_names, your_seat
from game.ui.text.words import N_, _

_OF_THE_GAME = {Caveat.HELPED: N_("With help"), Caveat.KNOWN_DICE: N_("Dice seen before")}
_OF_YOU = {Caveat.HELPED: N_("You had help"), Caveat.KNOWN_DICE: N_("You could know the dice")}
_OF_A_PLAYER = {
    Caveat.HELPED: N_("{name} had help"),
    Caveat.KNOWN_DICE: N_("{name} could know the dice"),
}


def unranked_label(game: Game) -> str:
    """A word for a game that does not count for high scores; none for one that does."""
    if game.ranked:
        return ""
    return (
        _("No high score")
        if can_count(game.origin)
        else origin_name(game.origin) or _("No high score")
    )


def caveats(game: Game) -> list[str]:
    """That the game had help or known dice; or who did, where that differs between people."""
    players = game.shown.players
    noted = {seat: c for seat, c in enumerate(game.shown_caveats) if not players[seat].computer}
    if len(set(noted.values())) == 1:
        return [_(_OF_THE_GAME[caveat]) for caveat in set(noted.values()) if caveat]
    names, you = player_names(players, game.origin), your_seat(players, game.origin)
    return [
        _(_OF_YOU[caveat]) if seat == you else _(_OF_A_PLAYER[caveat], name=names[seat])
        for seat, caveat in noted.items()
        if caveat
    ]


def caveats_line(game: Game) -> str:
    """The caveats, side by side."""
    return " · ".join(caveats(game))
