"""A number that counts up."""

from game.ui.text.words import number
from game.ui.widgets.markup import Html, h

_STEPS = 12  # As many as the animation `count` has, in assets/css/later/moments.css.


def counting(start: int, end: int) -> Html:
    """Its text is the final number. The earlier ones pass in front of it, as a strip that moves."""
    shares = (1 - (1 - step / _STEPS) ** 2 for step in range(_STEPS))
    strip = "\n".join([number(start + share * (end - start)) for share in shares])
    return h("span.counting", h("span", number(end)), data_counts=strip)
