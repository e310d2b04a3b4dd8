"""Fields and grids for screens."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from game.engine.rule_sets import RULES
from game.model.names import MAX_NAME, characters, clean_name, told_apart
from game.ui.actions.codec import Action, Typed, encode
from game.ui.text.rule_sets import rules_blurb, rules_name
from game.ui.text.words import _
from game.ui.widgets.markup import Attribute, Child, Html, acting, button, h, join

Value = TypeVar("Value")


def labelled(label: str, control: Html, note: str = "") -> Html:
    """A control beside its label."""
    return h("label.field", h("span", label), control, note and h("small", note))


def select(
    choose: Callable[[Value], Action], names: Mapping[Value, str], chosen: Value, **more: Attribute
) -> Html:
    """A drop-down list of values, by their names. `choose` gives the action for a value."""
    options = (
        h("option", name, value=str(value), selected=value == chosen, **acting(choose(value)))
        for value, name in names.items()
    )
    return h("select", options, **more)


def switch(turn: Callable[[bool], Action], on: bool) -> Html:
    """An on-off control."""
    return h("input", type="checkbox", role="switch", checked=on, **acting(turn(not on)))


def text_field(action: Typed, value: str, enter: Action | None = None, **more: Attribute) -> Html:
    """A line of text. `action` comes with what was typed, and `enter` is for the Enter key."""
    if enter:
        more["data_enter"], more["data_enter_args"] = encode(enter)
    return h("input", type="text", value=value, autocomplete="off", **acting(action), **more)


def name_field(action: Typed, value: str, enter: Action | None = None, **more: Attribute) -> Html:
    """A field for a person's name, which says so if the name will be cut.

    The browser's own limit would cut an emoji in half, and stop an input method in mid-word.
    """
    field = text_field(
        action, value, enter, autocapitalize="words", spellcheck="false", dir="auto", **more
    )
    too_long = len(characters(value.strip())) > MAX_NAME and _(
        "A name can have {most} letters, so this one becomes “{name}”.",
        most=MAX_NAME,
        name=clean_name(value),
    )
    return join(field, too_long and h("small.too-long", too_long, role="status"))


def tabs(
    choose: Callable[[Value], Action], label: str, names: Mapping[Value, str], chosen: Value
) -> Html:
    """A row of buttons, one of which is pressed."""
    buttons = (
        button("", choose(value), name, aria_pressed=value == chosen)
        for value, name in names.items()
    )
    return h("div.tabs", buttons, role="group", aria_label=label)


def rules_field(choose: Callable[[str], Action], chosen: str, house: Iterable[str] = ()) -> Html:
    """The choice of rule set, in one list: the games, their variants, and these house rules."""
    ids = [*sorted(RULES, key=lambda rules_id: bool(RULES[rules_id].variant_of)), *house]
    names = dict(zip(ids, told_apart([rules_name(each) for each in ids]), strict=True))
    about = "" if chosen in RULES else rules_blurb(chosen)
    return labelled(_("Rules"), select(choose, names, chosen), about)


def radio(group: str, value: str, action: Action, about: Child, *, is_chosen: bool) -> Html:
    """One row of a list from which one is chosen."""
    choice = h("input", type="radio", name=group, value=value, checked=is_chosen, **acting(action))
    return h("label", choice, about)


def grid(head: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Html:
    """Figures in rows, each headed by its first cell."""

    def row(cells: Iterable[Child]) -> Html:
        first, *rest = cells
        return h("tr", h("th", first, scope="row"), (h("td", cell) for cell in rest))

    columns = h("tr", (h("th", name, scope="col") for name in head))
    return h("table.figures", h("thead", columns), h("tbody", map(row, rows)))


def folded_grid(head: Iterable[Child], rows: Iterable[Iterable[Child]]) -> Html:
    """A chart's figures, folded away under it."""
    return h("details", h("summary", _("Show as a table")), grid(head, rows))


def tiles(figures: Mapping[str, str]) -> Html:
    """A few headline figures, by name."""
    return h(
        "dl.tiles", (h("div", h("dt", name), h("dd", value)) for name, value in figures.items())
    )


def waiting() -> Html:
    """Stands in for what is still being read."""
    return h("p.note.waiting", _("One moment…"))


def chart_width(window: int) -> int:
    """A chart's width in a screen, so that its text is drawn at its true size."""
    return min(window - 32, 560)


def sum_table(terms: Iterable[tuple[Child, str]], total: tuple[Child, str]) -> Html:
    """Named figures, and under a line their sum."""
    *rows, last = (
        h("tr", h("th", name, scope="row"), h("td", figure)) for name, figure in (*terms, total)
    )
    return h("table.sum-table", h("tbody", rows), h("tfoot", last))
