"""Fields and tables for dialogs. An edited field calls `on_<action>(arg, value)`."""

from collections.abc import Iterable, Mapping

from game.engine.rules import RULES
from game.ui.markup import Attribute, Child, Html, button, h
from game.ui.names import rules_name
from game.ui.text.words import _


def labelled(label: str, control: Html, note: str = "") -> Html:
    """A control beside its label."""
    return h("label.field", h("span", label), control, note and h("small", note))


def select(
    action: str, arg: str | int, choices: Mapping[str, str], value: object, **more: Attribute
) -> Html:
    """A drop-down list of values and their names."""
    options = (
        h("option", name, value=key, selected=key == str(value)) for key, name in choices.items()
    )
    return h("select", options, data_change=action, data_arg=arg, **more)


def switch(action: str, arg: str, on: bool) -> Html:
    """An on-off control."""
    return h("input", type="checkbox", role="switch", checked=on, data_change=action, data_arg=arg)


def text_field(action: str, arg: str | int, value: str, **more: Attribute) -> Html:
    """A line of text."""
    return h(
        "input",
        type="text",
        value=value,
        data_change=action,
        data_arg=arg,
        autocomplete="off",
        **more,
    )


def tabs(action: str, label: str, choices: Mapping[str, str], value: object) -> Html:
    """A row of buttons, one of which is pressed."""
    buttons = (
        button("", action, name, arg=key, aria_pressed=key == str(value))
        for key, name in choices.items()
    )
    return h("div.tabs", buttons, role="group", aria_label=label)


def rules_field(action: str, value: str, note: str = "") -> Html:
    """The choice of rule set."""
    choices = {rules_id: rules_name(rules_id) for rules_id in RULES}
    return labelled(_("Rules"), select(action, "rules", choices, value), note)


def table(head: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Html:
    """Figures in rows, each headed by its first cell."""

    def row(cells: Iterable[Child]) -> Html:
        first, *rest = cells
        return h("tr", h("th", first, scope="row"), (h("td", cell) for cell in rest))

    columns = h("tr", (h("th", name, scope="col") for name in head))
    return h("table.figures", h("thead", columns), h("tbody", map(row, rows)))


def as_table(head: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Html:
    """A chart's figures, folded away under it."""
    return h("details", h("summary", _("Show as a table")), table(head, rows))


def tiles(figures: Mapping[str, str]) -> Html:
    """A few headline figures, by name."""
    return h(
        "dl.tiles", (h("div", h("dt", name), h("dd", value)) for name, value in figures.items())
    )


def waiting() -> Html:
    """Stands in for what is still being read."""
    return h("p.note", _("One moment…"))


def chart_width(window: int) -> int:
    """A chart's width in a dialog, so that its text is drawn at its true size."""
    return min(window - 32, 560)
