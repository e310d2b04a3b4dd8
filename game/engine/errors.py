"""Why something was refused. A refusal is data; the page puts it into the player's language."""


class RefusedError(ValueError):
    """Input that cannot be accepted. `cause` names the reason and `facts` its particulars."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(cause, facts)
        self.cause = cause
        self.facts = facts


class IllegalError(RefusedError):
    """A move or position that is well formed, but against the rules."""


class MalformedError(RefusedError):
    """Text or data that cannot be read."""
