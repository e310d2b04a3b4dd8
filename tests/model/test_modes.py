import ast

from game.model.modes import MODES
from tools.paths import GAME


def is_a_mode(node):
    name = getattr(node, "attr", getattr(node, "id", ""))
    return name == "mode" or (name == "id" and is_a_mode(getattr(node, "value", None)))


def test_no_module_tells_kinds_of_game_apart_but_by_the_table():
    comparing = {
        path.relative_to(GAME).as_posix()
        for path in GAME.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Compare) and is_a_mode(node.left)
    }
    # Two read the mode from a save, and the third looks up its name.
    assert comparing == {"formats/saves.py", "formats/older_saves.py", "ui/text/names.py"}


def test_only_ones_own_game_on_unknown_dice_from_the_start_can_rank():
    for mode in MODES.values():
        assert mode.ranks == (mode.own and not mode.known_dice and not mode.from_position), mode
