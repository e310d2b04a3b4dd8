"""Actions that mean the same whatever is showing."""

from enum import StrEnum

from game.ui.actions.codec import Action


class DialogName(StrEnum):
    """Every dialog."""

    MENU = "menu"
    RECORDS = "records"
    MORE = "more"
    PROGRESS = "progress"
    RIVALS = "rivals"
    MILESTONES = "milestones"
    NEW_GAME = "new-game"
    NEW_PAD = "new-pad"
    DAILY = "daily"
    PEOPLE = "people"
    SEATS = "seats"
    FRIENDS = "friends"
    RACE = "race"
    SEND = "send"
    READER = "reader"
    SPOILER = "spoiler"
    ENTRY = "entry"
    ANALYSIS = "analysis"
    HISTORY = "history"
    STATISTICS = "statistics"
    REVIEW = "review"
    BACKUP = "backup"
    SHARE = "share"
    POSITION = "position"
    EMBED = "embed"
    HELP = "help"
    KEYS = "keys"
    LICENCES = "licences"
    SETTINGS = "settings"


class PageAction(Action):
    """Handled by `Commands`, and not by a scene or a dialog."""


class OpenDialog(PageAction):
    dialog: DialogName


class OpenDialogAbout(PageAction):
    """Open a dialog on one thing, such as the race with this key."""

    dialog: DialogName
    about: str


class OpenEntry(PageAction):
    """Ask for the points of a box on the score pad."""

    seat: int
    box: str


class CloseDialog(PageAction):
    dialog: DialogName


class TouchDialog(PageAction):
    """A tap on a dialog's text, links or lists, which the browser deals with."""

    repeatable = True
    dialog: DialogName


class Dismiss(PageAction):
    """Close the notices with this cause."""

    cause: str


class Retry(PageAction):
    """Try again whatever could not be loaded or read."""


class Reload(PageAction):
    pass


class SaveBackup(PageAction):
    pass


class SavePartialBackup(PageAction):
    """Save the games that can be read while the database cannot."""


class PlayAgain(PageAction):
    """Go on from a finished game."""

    deliberate = True


class PlayRival(PageAction):
    """Start a game against this level, under the rules on the board; solo, if it is empty."""

    level: str


class GoHome(PageAction):
    """Leave a position, a finished game or a race for the player's own game."""


class PlayRace(PageAction):
    """Begin or resume one's own game in a race."""

    race: str


class NextRace(PageAction):
    """Go on from a race with one friend; or without one, with all who were in it."""

    deliberate = True
    race: str
    friend: str


class ReadAs(PageAction):
    """Open the last link as this person in it; or without one, as someone else."""

    person: str


class SettleDoubt(PageAction):
    """Say whether a newcomer is the person whom they may be."""

    person: str
    is_same: bool


class UseLocalRules(PageAction):
    pass


class PrintGame(PageAction):
    pass


class ShowCode(PageAction):
    """Show a link as a QR code in the dialog's place; or without one, the dialog again."""

    link: str


class Copy(PageAction):
    text: str


class Send(PageAction):
    """Offer text to the device's share sheet."""

    text: str
