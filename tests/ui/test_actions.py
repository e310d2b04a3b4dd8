import pytest

from game.features.coach.steps import StepOn
from game.ui.actions.board import ScoreBox
from game.ui.actions.codec import Action, Control, UnknownActionError, decode, encode
from game.ui.actions.page import OpenScreen, Retry
from game.ui.platform import Tap
from game.ui.registry import ScreenName
from game.ui.screen_parts.sharing import Copy
from tests.support import in_a_loop
from tests.ui.player import visit


@pytest.mark.parametrize(
    "action", [Retry(), ScoreBox(1, "chance", 20), OpenScreen(ScreenName.HELP), Copy('"<\n\\é')]
)
def test_an_action_comes_back_from_the_markup_with_its_types(action):
    back = decode(encode(action))
    assert back == action
    assert list(map(type, vars(back).values())) == list(map(type, vars(action).values()))


@pytest.mark.parametrize(
    "control",
    [
        Control("Cheat"),
        Control("StepOn"),
        Control("StepOn", "[1"),
        Control("OpenScreen", '["bar"]'),
    ],
)
def test_what_is_no_action_is_an_error(control):
    with pytest.raises(UnknownActionError):
        decode(control)


def test_two_actions_cannot_have_one_name():
    with pytest.raises(TypeError, match="two actions"):
        type("StepOn", (Action,), {})


@pytest.mark.parametrize("in_a_dialog", [False, True])
@in_a_loop
async def test_an_action_that_nothing_handles_is_reported(in_a_dialog):
    player = await visit()
    if in_a_dialog:
        await player.open("How to play")
    player.events.tapped(Tap(encode(StepOn(1)), player.page.now()))
    assert "UnknownActionError" in player.site.errors[0]
    assert "Something went wrong" in player.alerts
