"""A QR code, drawn."""

import re

from game.ui.widgets.markup import Html, h

_MARGIN = 4  # Squares. A scanner needs them light, in any theme.


def qr_image(rows: list[str], label: str) -> Html:
    """From rows of "1" and "0"."""
    size = len(rows) + 2 * _MARGIN
    runs = (
        f"M{run.start() + _MARGIN} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows, _MARGIN)
        for run in re.finditer("1+", row)
    )
    return h(
        "svg.qr",
        h("rect", width=size, height=size, fill="#fff"),
        h("path", d="".join(runs), fill="#000"),
        viewBox=f"0 0 {size} {size}",
        shape_rendering="crispEdges",
        role="img",
        aria_label=label,
    )
