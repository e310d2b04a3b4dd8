"""The form in which a family writes down its own rules."""

from collections.abc import Sequence

from game.engine.errors import RefusedError
from game.engine.rule_sets import RULES
from game.engine.rules import Rules
from game.model.house_rules import MOST_NAME_BYTES, house_id, settings_of
from game.model.names import clean_name
from game.ui.actions.codec import Action, Typed
from game.ui.text.refusals import explain
from game.ui.text.rule_sets import rules_name, setting_name
from game.ui.text.words import _
from game.ui.widgets.forms import labelled, name_field, text_field
from game.ui.widgets.markup import Child, h


class HouseAction(Action):
    """Handled by `HouseForm`."""


class TypeSetting(Typed, HouseAction):
    name: str


class NameRules(Typed, HouseAction):
    pass


class HouseForm:
    """House rules that are being written: new ones from a rule set, or a change to some."""

    def __init__(self, rules: Rules, others: Sequence[str]) -> None:
        self.replaces = rules.id if rules.based_on else ""
        self.base = rules.base
        self._taken = {
            rules_name(each).casefold() for each in (*RULES, *others) if each != self.replaces
        }
        self._name = rules_name(rules.id) if self.replaces else ""
        self._typed = {name: str(each.value) for name, each in settings_of(rules).items()}
        self._was_tried = False
        self.is_to_be_deleted = False
        """Delete has been tapped once."""

    def handle(self, action: HouseAction) -> None:
        """Take what is typed."""
        self.is_to_be_deleted = False
        match action:
            case NameRules(text):
                self._name = text
            case TypeSetting(text=text, name=name):
                self._typed[name] = text

    def finish(self) -> str:
        """The id of the rules. While a field is wrong it gives none, and the form says why."""
        self._was_tried = True
        if self._name_fault() or any(map(self._fault, self._typed)):
            return ""
        values = [int(text) for text in self._typed.values()]
        return house_id(self.base, values, clean_name(self._name))

    def body(self) -> Child:
        """The fields, each with any fault under it."""
        fault = self._name_fault() if self._was_tried else ""
        name = name_field(NameRules(""), self._name, aria_invalid=bool(fault))
        intro = _("Change what you like in {rules}.", rules=rules_name(self.base.id))
        return [
            h("p", intro, " ", explain(RefusedError("people-only"))),
            labelled(_("Name of these rules"), name),
            _warning(fault),
            h("div.house-numbers", map(self._field, self._typed)),
            self.replaces and h("p.note", _("Earlier games keep the rules that they had.")),
        ]

    def _field(self, name: str) -> Child:
        text = self._typed[name]
        fault = self._fault(name) if text.strip() or self._was_tried else ""
        field = text_field(
            TypeSetting("", name), text, inputmode="numeric", aria_invalid=bool(fault), name=name
        )
        return h("div", labelled(setting_name(name, self.base), field), _warning(fault))

    def _fault(self, name: str) -> str:
        text, (_value, least, most) = self._typed[name].strip(), settings_of(self.base)[name]
        if text.isdecimal() and len(text) < 10 and least <= int(text) <= most:
            return ""
        return _("This has to be a whole number from {least} to {most}.", least=least, most=most)

    def _name_fault(self) -> str:
        name = clean_name(self._name)
        if not name:
            return _("Give these rules a name.")
        if name.casefold() in self._taken:
            return _("Other rules already have this name.")
        return _("This name is too long.") if len(name.encode()) > MOST_NAME_BYTES else ""


def _warning(fault: str) -> Child:
    return fault and h("p.note.warning", fault, role="alert")
